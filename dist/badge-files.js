import { makeBadge } from "./vendor-badge.js";
import { SURVEY_FILE, UsageError, counted, percent, percentRange } from "./common.js";
// src/report/badge.ts
const BADGE_FILE = "badge.svg";
const ENDPOINT_FILE = "endpoint.json";
const LABEL = "transplantability";
const COLORS = [
	[.75, "brightgreen"],
	[.5, "green"],
	[.25, "yellowgreen"],
	[.1, "yellow"]
];
function badgeFiles(survey) {
	if (survey.shard) throw new UsageError("A badge cannot be made from one shard.", "Join the shards with `firstfail merge`.");
	const badge = {
		label: LABEL,
		...messageOf(survey)
	};
	return {
		[BADGE_FILE]: `${makeBadge(badge)}\n`,
		[ENDPOINT_FILE]: `${JSON.stringify({
			schemaVersion: 1,
			...badge
		}, null, 2)}\n`,
		[SURVEY_FILE]: `${JSON.stringify(survey, null, 2)}\n`
	};
}
function badgeMarkdown(folder) {
	const address = folder.replace(/\/$/, "").replace(/[\s()<>]/g, (character) => escapeInLink(character));
	return `[![${LABEL}](${address}/${BADGE_FILE})](${address}/${SURVEY_FILE})`;
}
function escapeInLink(character) {
	return {
		"(": "%28",
		")": "%29"
	}[character] ?? encodeURIComponent(character);
}
function messageOf({ overall }) {
	if (!overall) return {
		message: "no tests measured",
		color: "lightgrey"
	};
	const { mean, intervals } = overall;
	return {
		message: `${intervals ? percentRange(intervals.testRunnability) : percent(mean.testRunnability)} of commits, ${intervals && intervals.days.high > intervals.days.low ? "\u2265" : ""}${counted(mean.days, "day")}`,
		color: COLORS.find(([least]) => mean.testRunnability >= least)?.[1] ?? "orange"
	};
}
export { BADGE_FILE, ENDPOINT_FILE, badgeFiles, badgeMarkdown };
