import { __toESM } from "./rolldown-runtime.js";
import { Io, _enum, _null, array, boolean as boolean$1, int, literal, number, object, parse as parse$1, partialRecord, record, require_dist, require_shell_quote, strictObject, string, tuple, union } from "./vendor-common.js";
import { setFlagsFromString } from "node:v8";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { homedir } from "node:os";
// src/process/small-heap.ts
function keepHeapSmall() {
	setFlagsFromString("--heap-growing-percent=20");
}
// src/model/errors.ts
var UsageError = class extends Error {
	problem;
	cure;
	name = "UsageError";
	constructor(problem, cure) {
		super(`${problem} ${cure}`);
		this.problem = problem;
		this.cure = cure;
	}
};
var MachineError = class extends Error {
	name = "MachineError";
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
const NO_SPACE = /\bENOSPC\b|No space left on device|Disk quota exceeded/i;
function fullDiskError() {
	return new MachineError("The disk is full. Free some space, or point TMPDIR at a larger disk.");
}
function asMachineError(error) {
	return !(error instanceof UsageError || error instanceof MachineError) && NO_SPACE.test(messageOf(error)) ? fullDiskError() : error;
}
// src/git/run-git.ts
var GitError = class extends Error {
	name = "GitError";
};
const INHERITED = /^(?:PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|TMPDIR|SSH_AUTH_SOCK|(?:HTTPS?|NO|ALL)_PROXY|SSL_CERT_\w+|GIT_SSL_\w+|GIT_SSH(?:_COMMAND)?|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)|RUNNER_TRACKING_ID)$/i;
const NEUTRAL_CONFIG = {
	"core.quotePath": "false",
	"core.hooksPath": "/dev/null",
	"core.fsmonitor": "false",
	"color.ui": "false",
	"log.showSignature": "false",
	"gc.auto": "0",
	"maintenance.auto": "false"
};
async function runGit(directory, args, options = {}) {
	const config = Object.entries({
		...NEUTRAL_CONFIG,
		...options.config
	});
	const env = {
		...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
		LC_ALL: "C",
		GIT_OPTIONAL_LOCKS: "0",
		GIT_TERMINAL_PROMPT: "0",
		GIT_LITERAL_PATHSPECS: "1",
		GIT_CONFIG_COUNT: String(config.length),
		...options.env
	};
	for (const [index, [key, value]] of config.entries()) {
		env[`GIT_CONFIG_KEY_${index}`] = key;
		env[`GIT_CONFIG_VALUE_${index}`] = value;
	}
	try {
		return await Io({
			baseDir: directory,
			allowEnvironment: Object.keys(env),
			allowConfig: config.map(([key]) => key),
			completion: {
				onClose: true,
				onExit: false
			},
			errors: (error, { exitCode, stdErr }) => error ?? (exitCode === 0 ? void 0 : Buffer.concat([...stdErr, Buffer.from(`exit ${exitCode}`)])),
			...options.input === void 0 ? {} : { input: () => options.input },
			...options.signal ? { abort: options.signal } : {}
		}).env(env).outputHandler((_command, stdout) => setImmediate(() => stdout.emit("data", Buffer.alloc(0)))).raw([...args]);
	} catch (error) {
		throw classify(messageOf(error).trim());
	}
}
async function askGit(directory, args, options) {
	return (await orNothing(runGit(directory, args, options)))?.trim();
}
function orNothing(answer) {
	return answer.catch((error) => {
		if (error instanceof GitError) return void 0;
		throw error;
	});
}
function splitOutput(output, separator = "\n") {
	return (output ?? "").split(separator).filter(Boolean);
}
function classify(message) {
	if (/spawn git ENOENT/.test(message)) return new MachineError("git was not found. Install git 2.31 or newer.");
	if (NO_SPACE.test(message)) return fullDiskError();
	return new GitError(message);
}
// src/model/text.ts
function withoutColour(text) {
	return stripVTControlCharacters(text);
}
function withoutBom(text) {
	return text.replace(/^\uFEFF/, "");
}
function shorten$1(text, most) {
	return text.length <= most ? text : `${text.slice(0, most - 1)}\u2026`;
}
function firstLine(text) {
	return shorten$1(text.trim().split("\n", 1)[0] ?? "", 200);
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
function mentions(text, word) {
	return text.includes(word) && new RegExp(`(?<![\\w@-])${escapeRegExp(word)}(?![\\w-])`).test(text);
}
function listSome(items, most = 5) {
	const rest = items.length > most ? ` and ${items.length - most} more` : "";
	return items.slice(0, most).join(", ") + rest;
}
function sharedLines(a, b) {
	const most = Math.min(a.length, b.length);
	let [head, tail] = [0, 0];
	while (head < most && a[head] === b[head]) head++;
	while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
	return {
		head,
		tail
	};
}
function byVersion(a, b) {
	return a.localeCompare(b, "en", { numeric: true });
}
// src/report/terminal-text.ts
const UNPRINTABLE$1 = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
const BRACKET_COMMAND = /##(?=\w*\[)/g;
function plainText(text) {
	return stripVTControlCharacters(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(UNPRINTABLE$1, "").replace(BRACKET_COMMAND, "## ").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function plainLine(text, longest = 200) {
	const characters = [...plainText(text.slice(0, longest * 20)).replace(/\s+/g, " ").trim()];
	return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}\u2026` : characters.join("");
}
function plainLines(text, most) {
	const lines = plainText(text).split("\n").filter((line) => line.trim() !== "");
	const shown = lines.slice(0, most).map((line) => shorten$1(line, 200));
	return lines.length > most ? [...shown, "\u2026"] : shown;
}
function printableJson(value) {
	const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
	return `${JSON.stringify(value, null, 2).replace(UNPRINTABLE$1, escaped).replace(/[\u2028\u2029]/g, escaped).replace(BRACKET_COMMAND, `#${escaped("#")}`)}\n`;
}
// src/metrics/statistics.ts
function mean(values) {
	return values.reduce((sum, value) => sum + value, 0) / values.length;
}
function quantile(values, share) {
	const sorted = values.toSorted((a, b) => a - b);
	const position = (sorted.length - 1) * share;
	const [low = NaN, high = low] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
	return low + (high - low) * (position % 1);
}
function median(values) {
	return quantile(values, .5);
}
function tally(names) {
	const counts = {};
	for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
	return counts;
}
function spreadOf(values) {
	return {
		mean: mean(values),
		lowerQuartile: quantile(values, .25),
		median: median(values),
		upperQuartile: quantile(values, .75)
	};
}
// src/model/basics.ts
const commitIdSchema = string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/);
const outcomeSchema = _enum([
	"pass",
	"fail",
	"fail-differently",
	"untestable"
]);
const countSchema = int().nonnegative();
// src/model/impact.ts
const MAX_BOXES = 40;
const branchSchema = object({
	name: string(),
	commit: commitIdSchema.describe("Its tip."),
	outcome: outcomeSchema.optional().describe("What the test did at the tip, with `test-branches`.")
});
const excerptSchema = object({
	path: string(),
	line: countSchema,
	diff: string().describe("Lines that start with a space, + or -.")
});
const rangeSchema = object({
	line: string().describe("The release line, such as \"v2.x\"."),
	first: string(),
	last: string(),
	count: countSchema
});
const fixReachSchema = object({
	firstRelease: string().optional().describe("The first release that has the fix, if there is one."),
	releases: array(string()).describe("Release tags that have the fix or a copy of it, oldest first."),
	branchesWithout: array(branchSchema).describe("Release branches that lack it. They may not have the bug.")
});
const impactSchema = object({
	atLeast: boolean$1().describe("The bug may be older, so these count from its oldest known failure."),
	days: countSchema.describe("From the bug reaching the main line to the fix."),
	releases: array(string()).describe("Release tags that have the bug and not the fix, oldest first."),
	ranges: array(rangeSchema).optional().describe("The same releases, as ranges in the order of their versions."),
	firstRelease: string().optional().describe("The first of them that is not a pre-release, if there is one."),
	branches: array(branchSchema).describe("Release branches that have the bug and not the fix."),
	pullRequest: int().min(1).optional().describe("From the subject of the culprit's merge, or its own."),
	hunks: array(excerptSchema).describe("The culprit's changes that are most like the fix. Unverified."),
	trailers: array(string()).describe("A `Fixes:` line for each confirmed culprit.")
});
const boxSchema = object({
	commit: commitIdSchema.describe("The newest commit of the box."),
	commits: int().min(1),
	run: countSchema.describe("How many of them were run. The outcome of the others is inferred."),
	outcome: _enum([
		...outcomeSchema.options,
		"unknown",
		"mixed"
	]),
	role: _enum([
		"fix",
		"base",
		"culprit",
		"merge",
		"candidate",
		"oldest-failure",
		"last-pass"
	]).optional(),
	parents: array(countSchema).max(40).describe("Positions of later boxes in the list.")
});
const pictureSchema = array(boxSchema).max(40).describe("The history from the fix down to the last pass, with like commits folded into one box.");
const testDiffSchema = object({
	path: string(),
	commit: commitIdSchema.optional().describe("Set when this is how the test was adapted for that commit."),
	diff: string()
});
// src/model/strength.ts
const generatorSchema = _enum([
	"revert",
	"rule",
	"model"
]);
const buildErrorSchema = _enum([
	"syntax",
	"unknown-name",
	"type",
	"unused",
	"control-flow",
	"other"
]);
const rate$1 = number().min(0).max(1).nullable();
const positionSchema = object({
	line: int().min(1),
	column: int().min(1)
});
const mutantSchema = object({
	generator: generatorSchema,
	operator: string(),
	path: string(),
	start: positionSchema,
	end: positionSchema.describe("Just after the replaced text."),
	replacement: string(),
	edit: string().optional().describe("The kind of edit, such as \"change comparison\", in the same words for every generator."),
	isBeyondRules: boolean$1().optional().describe("A model's mutant that no rule makes."),
	failsLikeBug: boolean$1().optional().describe("It fails every test that the real bug fails."),
	diff: string().describe("The changed lines, each starting with - or +."),
	status: _enum([
		"killed",
		"timed-out",
		"survived",
		"not-built",
		"not-run",
		"duplicate",
		"identical",
		"outside"
	]).describe("`timed-out` counts as killed. `not-run` passed the filters, but gave no result."),
	buildError: buildErrorSchema.optional(),
	message: string().optional()
});
const generatorFiguresSchema = object({
	generator: generatorSchema,
	generated: countSchema,
	identical: countSchema,
	duplicate: countSchema,
	outside: countSchema,
	notBuilt: countSchema,
	notRun: countSchema,
	killed: countSchema,
	survived: countSchema,
	failLikeBug: countSchema.optional(),
	beyondRules: countSchema.optional().describe("Of those that were built."),
	edits: record(string(), countSchema).optional().describe("How many of those that were built have each kind of edit."),
	rates: object({
		compilable: rate$1.describe("Built, as a share of the mutants whose parse or build has a known result."),
		duplicate: rate$1,
		identical: rate$1
	}),
	buildErrors: partialRecord(buildErrorSchema, countSchema),
	seconds: number().describe("Spent on generating them.")
});
const modelUseSchema = object({
	name: string(),
	requests: countSchema,
	cached: countSchema.describe("Requests answered from the cache. Their tokens are counted, and cost nothing."),
	failed: countSchema.describe("Requests with no reply."),
	malformed: countSchema.describe("Replies that held no mutant."),
	promptTokens: countSchema,
	replyTokens: countSchema
});
const strengthSchema = object({
	killed: countSchema,
	survived: countSchema,
	mutants: array(mutantSchema),
	generators: array(generatorFiguresSchema),
	model: modelUseSchema.optional(),
	sources: record(string(), string()).describe("The text of each mutated file."),
	notes: array(string()),
	seconds: number()
});
// src/model/result.ts
const share = number().min(0).max(1);
const stageSchema = _enum([
	"checkout",
	"fixup",
	"install",
	"source-build",
	"test-build",
	"run"
]);
const verdictSchema = _enum([
	"culprit",
	"candidates",
	"born-with-feature",
	"since-first-commit",
	"at-least-since",
	"not-reproduced",
	"unusable",
	"flaky",
	"fixed-by"
]);
const testIdSchema = object({
	file: string(),
	name: string().describe("Suites and title, joined by \" > \". Empty when the whole file is meant.")
});
const testOutcomeSchema = testIdSchema.extend({
	outcome: outcomeSchema,
	stage: stageSchema.optional().describe("Where an untestable probe stopped."),
	message: string().optional().describe("The failure text, or why the test could not run."),
	lacksApi: boolean$1().optional().describe("The test names something that the commit does not have.")
});
const stageRecordSchema = object({
	stage: stageSchema,
	ok: boolean$1(),
	seconds: number(),
	forgiven: boolean$1().optional().describe("The build reported errors, but left what the tests need."),
	log: string().describe("The start and end of the output.")
});
const probeSchema = object({
	commit: commitIdSchema,
	outcome: outcomeSchema.describe("The worst of `tests`: fail, fail-differently, untestable, then pass."),
	purpose: _enum([
		"control",
		"search",
		"repeat",
		"confirm",
		"patch",
		"drift",
		"replay",
		"branch",
		"mutant",
		"trace"
	]).describe("`patch` ran with the fix's patch applied; `drift` in another way than the commit's other runs; `branch` at a release branch's tip; `mutant` with a fault put into the fix; `trace` with marks that record which code it reached."),
	workingTree: boolean$1().optional().describe("The run included uncommitted changes on top of `commit`."),
	cached: boolean$1().optional().describe("An earlier hunt made this run. The times are those that it took then."),
	stage: stageSchema.optional(),
	cause: string().optional(),
	tests: array(testOutcomeSchema),
	stages: array(stageRecordSchema),
	seconds: number().describe("The time of its stages, and of any other ways of running that were tried.")
});
const evidenceSchema = object({
	commit: commitIdSchema,
	role: _enum([
		"fix",
		"base",
		"culprit",
		"parent",
		"oldest-failure",
		"last-pass",
		"obstacle",
		"first-pass"
	]),
	outcome: outcomeSchema,
	runs: countSchema.describe("How many runs had this outcome."),
	message: string().optional()
});
const checkSchema = object({
	name: _enum([
		"trace",
		"pass",
		"fix",
		"lasting",
		"new-code"
	]).describe("`trace`: which code the test runs is known. `pass`: the passing parent tested the same thing. `fix`: the ported fix cures the failure. `lasting`: the change was not undone before the base. `new-code`: the repaired code has no counterpart in any parent."),
	result: _enum([
		"held",
		"failed",
		"not-made"
	]),
	detail: string().describe("What was found, or why the check could not be made, in one sentence.")
});
const findingSchema = object({
	tests: array(testIdSchema),
	verdict: verdictSchema,
	commits: array(commitIdSchema).describe("A `culprit` has two or more when branches each introduced it."),
	complete: boolean$1().describe("False when the time limit or an interrupt ended the search."),
	fixVerified: boolean$1().describe("False when the tests were not seen to pass at the fix."),
	reason: string().optional().describe("Why the verdict is not stronger, in plain sentences."),
	cure: string().optional().describe("What is most likely to let firstfail give an answer."),
	failure: string().optional().describe("The text with which the test fails because of the bug."),
	evidence: array(evidenceSchema),
	checks: array(checkSchema).optional().describe("What was checked beyond the test's passing and failing."),
	writtenIn: commitIdSchema.optional().describe("For `at-least-since`: the commit that probably wrote the repaired code. Unverified."),
	mergedBy: commitIdSchema.optional().describe("The mainline merge that brought the first commit in."),
	suspects: array(commitIdSchema).describe("Commits that blame points to. Unverified."),
	alterations: array(string()).describe("What was changed in old commits to make the test run."),
	exitCodeOnly: boolean$1().describe("The runner gave no report, so the evidence is weaker."),
	strength: strengthSchema.optional().describe("How many faults in the fixed lines the tests catch."),
	impact: impactSchema.optional(),
	fixReach: fixReachSchema.optional().describe("For `fixed-by`."),
	picture: pictureSchema.optional(),
	testDiffs: array(testDiffSchema).optional().describe("What the change did to the tests, and how they were adapted.")
});
const labelCheckSchema = object({
	commit: commitIdSchema,
	verdict: _enum([
		"confirmed",
		"refuted",
		"untestable"
	]),
	reason: string(),
	complete: boolean$1()
});
const commitInfoSchema = object({
	subject: string(),
	author: string(),
	date: string().describe("The committer date, in ISO 8601."),
	parents: array(commitIdSchema)
});
const transplantabilitySchema = object({
	ancestors: countSchema.describe("Ancestors of the fix."),
	replayed: countSchema.describe("Ancestors that the figures rest on. They are exact when this is all of them."),
	commits: countSchema.describe("Position by date of the oldest ancestor where the test ran, the fix being 0."),
	days: number().describe("Days from that ancestor to the fix."),
	commitsShare: share,
	daysShare: share,
	sourceCompilability: share,
	testCompilability: share,
	testRunnability: share
});
const shardSchema = object({
	index: int().min(1),
	count: int().min(1)
});
const resultSchema = object({
	schemaVersion: literal(1),
	fix: commitIdSchema,
	base: commitIdSchema,
	workingTree: boolean$1().describe("Uncommitted changes on top of `fix` were part of the change."),
	script: string().optional().describe("Set when a reproduction script was run, to its path in the snapshots."),
	seeksFix: boolean$1().optional().describe("Set by `firstfail fixed`. Then `base` is the bad revision and `fix` the good one."),
	flags: array(tuple([string(), string()])).optional().describe("The settings that did not come from the repository's file, as keys and values, without secrets."),
	findings: array(findingSchema).describe("Empty when the change touches no test."),
	probes: array(probeSchema).describe("Every run, controls and repeats too."),
	commitInfo: record(commitIdSchema, commitInfoSchema).describe("Every commit named elsewhere in the result; after a replay, every ancestor."),
	transplantability: transplantabilitySchema.optional(),
	shard: shardSchema.optional().describe("Set when only this part of the ancestors was replayed."),
	label: labelCheckSchema.optional().describe("Set when a labelled commit was checked, in place of a search."),
	notes: array(string()),
	seconds: number()
});
// src/report/survey-figures.ts
const FIGURE_NAMES = {
	sourceCompilability: "Source compilability",
	testCompilability: "Test compilability",
	testRunnability: "Test runnability"
};
function percent(share) {
	const whole = Math.round(share * 100);
	if (whole === 0 && share > 0) return "<1%";
	return whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}
function percentRange({ low, high }) {
	const slack = 1e-9;
	return `${Math.floor(low * 100 + slack)}\u2013${Math.ceil(high * 100 - slack)}%`;
}
function counted(amount, noun, plural = `${noun}s`) {
	const whole = Math.floor(amount);
	return `${whole.toLocaleString("en-US")} ${whole === 1 ? noun : plural}`;
}
function figureRows(figures, intervals, atLeast = false) {
	const reach = (figure, noun) => {
		const open = intervals ? intervals[figure].high > intervals[figure].low : atLeast;
		const share = percent(figures[`${figure}Share`]);
		return `${open ? "at least " : ""}${counted(figures[figure], noun)} (${share} of the history)`;
	};
	const shares = Object.entries(FIGURE_NAMES).map(([key, name]) => {
		const figure = key;
		const range = intervals ? ` (95% interval ${percentRange(intervals[figure])})` : "";
		return [name, `${percent(figures[figure])}${range}`];
	});
	return [
		["Reach in commits", reach("commits", "commit")],
		["Reach in days", reach("days", "day")],
		...shares
	];
}
// src/mutation/template.ts
var import_dist = __toESM(require_dist(), 1);
const PLACEHOLDERS = [
	"language",
	"function",
	"test",
	"examples",
	"element",
	"count"
];
const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const PAPER_PROMPT = "paper";
function isUsableTemplate(template) {
	if (template === "paper") return true;
	const names = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
	return names.includes("element") && names.every((name) => PLACEHOLDERS.some((known) => known === name));
}
// src/config/schema.ts
const CONFIG_PATH = ".github/firstfail.yml";
const CONFIG_PATHS = [CONFIG_PATH, CONFIG_PATH.replace(/yml$/, "yaml")];
const MODEL_KEY_VARIABLE = "FIRSTFAIL_MODEL_KEY";
const STRENGTH_DEFAULTS = {
	mutants: 30,
	"strength-time-limit": "10m",
	seed: 1,
	"model-tokens": 3e4,
	"model-time-limit": "5m"
};
const DURATION = /^(?:\d+(?:\.\d+)?\s*(?:ms|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)\s*)+$/i;
const DURATION_HELP = "must be a duration with a unit, from 1ms to 500h, such as 90s, 20m or 1h30m";
const LONGEST_DURATION_MS = 18e8;
const duration$1 = string(DURATION_HELP).trim().regex(DURATION, {
	error: DURATION_HELP,
	abort: true
}).refine((text) => milliseconds(text) >= 1 && milliseconds(text) <= LONGEST_DURATION_MS, DURATION_HELP);
const text = string("must be text").trim().min(1, "must not be empty");
const boolean = boolean$1("must be true or false");
const oneOrMore = union([text, array(text).min(1, "must not be empty")], "must be text or a list of texts");
const configSchema = strictObject({
	labels: oneOrMore.describe("Labels that mark a pull request as a bug fix, in any letter case."),
	"fix-titles": boolean.describe("Also take a pull request whose title starts with `fix:` for a bug fix."),
	fixup: text.describe("Path of a script to run in each snapshot, before the install."),
	install: text.describe("Shell command that installs dependencies."),
	build: text.describe("Shell command that builds the source."),
	"test-build": text.describe("Shell command that builds the test."),
	test: text.describe("Shell command that runs the test file named in $FIRSTFAIL_TEST_FILE."),
	report: _enum([
		"junit",
		"tap",
		"exit-code"
	], "must be junit, tap or exit-code").describe("What `test` reports its results in."),
	"report-path": text.describe("File or glob that `test` writes its report to."),
	"test-files": oneOrMore.describe("Globs of more files that belong to the tests."),
	"production-files": oneOrMore.describe("Globs of files that must never be carried into old commits."),
	runner: text.describe("Name of the test runner, in place of the detected one."),
	"runner-args": oneOrMore.describe("More arguments for the test runner, such as -race."),
	"working-directory": text.describe("Folder in which the tests run, from the top of the repository."),
	env: oneOrMore.describe("More variables for the replayed code: NAME to pass one on, or NAME=value."),
	toolchains: oneOrMore.describe("More folders that hold a Go, a JDK, a Node or a Python, or several of them."),
	"download-toolchains": boolean.describe("Download a Go, a JDK, a Node or a Python that a commit needs. On by default."),
	jobs: wholeNumber(1, 64).describe("Snapshots to build and run at once."),
	"time-limit": duration$1.describe("When to stop and give the best answer so far."),
	"stage-time-limit": duration$1.describe("The longest that one fixup, install, build or run may take."),
	exhaustive: boolean.describe("Replay every ancestor."),
	cache: boolean.describe("Keep results and installs for later runs. On by default."),
	"test-branches": boolean.describe("Run the test at the release branches that seem to need a backport."),
	strength: boolean.describe("Mutate the fixed lines, and report how many mutants the test catches."),
	mutants: wholeNumber(1, 500).describe("The most mutants to build and run."),
	"strength-time-limit": duration$1.describe("When to stop starting mutants."),
	seed: wholeNumber(0, 2 ** 31 - 1).describe("Chooses among the mutants, and the examples in the model's prompt."),
	"model-url": text.refine(isPlainAddress, `must be an http or https address, with any key in ${MODEL_KEY_VARIABLE} instead`).describe("An OpenAI-compatible endpoint to ask for mutants. The fixed functions are sent there."),
	model: text.describe("The name of the model to ask for mutants."),
	"model-prompt": text.refine(isUsableTemplate, `must hold {{element}}, and no placeholder but ${PLACEHOLDERS.join(", ")}`).describe("A template to use in place of the model's usual prompt, or `paper` for that of Wang et al."),
	"model-sees-test": boolean.describe("Put the regression test in the prompt."),
	"model-tokens": wholeNumber(1, 1e8).describe("The most tokens to use, prompts and replies together."),
	"model-time-limit": duration$1.describe("The longest to wait for all replies of the model.")
}).partial();
const configFileSchema = configSchema.omit({ "model-url": true }).extend({ env: union([configSchema.shape.env.unwrap(), record(string(), union([
	string(),
	number(),
	boolean$1(),
	_null()
]))]).optional() });
function wholeNumber(least, most) {
	return int(`must be a whole number from ${least} to ${most}`).min(least, `must be at least ${least}`).max(most, `must be at most ${most}`);
}
function isPlainAddress(address) {
	return /^https?:\/\/[^@?#\s]+$/i.test(address) && URL.canParse(address);
}
function typeOfSetting(key) {
	return Object.hasOwn(configSchema.shape, key) ? configSchema.shape[key].unwrap().def.type : void 0;
}
function milliseconds(durationText) {
	return parse$1(durationText.toLowerCase()) ?? 0;
}
function asList(value) {
	return value === void 0 ? [] : [value].flat();
}
// src/config/parse.ts
const MAX_FILE_SIZE = 65536;
const KEYS = Object.keys(configSchema.shape);
function parseConfig(text, path = CONFIG_PATH) {
	if (text.length > MAX_FILE_SIZE) throw new UsageError(`${path} is larger than 64 KiB.`, "Move long commands into a script.");
	let document;
	try {
		const plain = withoutBom(text).replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
		document = (0, import_dist.parse)(plain, { logLevel: "error" }) ?? {};
	} catch (error) {
		const [summary = ""] = messageOf(error).split("\n");
		throw new UsageError(`${path} is not valid YAML: ${summary.replace(/:$/, "")}.`, "Correct that line.");
	}
	if (typeof document !== "object" || Array.isArray(document)) throw new UsageError(`${path} does not hold settings.`, "Write one `key: value` pair a line.");
	const config = checkConfig(withCanonicalKeys(document, path), path);
	if (config["model-url"] === void 0) return config;
	throw new UsageError(`${path} may not set \`model-url\`, because any pull request can edit that file.`, "Give it as --model-url, or as an input of the Action.");
}
function checkConfig(settings, source) {
	const given = Object.entries(settings).filter(([, value]) => value !== void 0 && value !== null);
	const parsed = configSchema.safeParse(Object.fromEntries(given));
	if (parsed.success) return parsed.data;
	throw explain(parsed.error.issues[0], source);
}
function mergeConfig(file, overrides = {}) {
	const config = {
		...file,
		...checkConfig(overrides, "the options")
	};
	for (const key of ["report", "report-path"]) if (config[key] && !config.test) throw new UsageError(`\`${key}\` is set without \`test\`.`, `Add a \`test\` command, or remove \`${key}\`.`);
	for (const key of ["runner", "runner-args"]) if (config[key] && config.test) throw new UsageError(`\`${key}\` is set together with \`test\`.`, `Put it into the command, or remove \`test\`.`);
	if (config["model-url"] && !config.model) throw new UsageError("`model-url` is set without `model`.", "Name the model that the endpoint serves.");
	return config;
}
function withCanonicalKeys(document, path) {
	const settings = new Map();
	for (const [written, value] of Object.entries(document)) {
		const key = KEYS.find((known) => letters(known) === letters(written)) ?? written;
		if (settings.has(key)) throw new UsageError(`${path} sets \`${key}\` twice.`, "Remove one of them.");
		settings.set(key, valueMeantBy(key, value));
	}
	return Object.fromEntries(settings);
}
function valueMeantBy(key, text) {
	if (key === "env" && text && typeof text === "object" && !Array.isArray(text)) {
		const entryOf = ([name, value]) => value === null ? name : typeof value === "object" ? value : `${name}=${value}`;
		return Object.entries(text).map(entryOf);
	}
	if (typeof text !== "string") return text;
	const type = typeOfSetting(key);
	if (type === "number" && /^\d+$/.test(text)) return Number(text);
	if (type === "boolean" && /^(?:true|false|yes|no)$/i.test(text)) return /^[ty]/i.test(text);
	return key === "report" ? text.toLowerCase() : text;
}
function letters(key) {
	return key.toLowerCase().replace(/[-_\s]/g, "");
}
function explain(issue, source) {
	if (issue.code !== "unrecognized_keys") return new UsageError(`\`${String(issue.path[0])}\` in ${source} ${issue.message}.`, "Correct or remove it.");
	const unknown = issue.keys[0] ?? "";
	const near = KEYS.find((key) => letters(key).startsWith(letters(unknown).slice(0, 4)));
	const guess = near ? `Did you mean \`${near}\`? ` : "";
	return new UsageError(`Unknown key \`${unknown}\` in ${source}.`, `${guess}The keys are: ${KEYS.join(", ")}.`);
}
// src/model/collections.ts
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) getOrCompute(groups, keyOf(item), () => []).push(item);
	return groups;
}
function getOrCompute(map, key, compute) {
	if (!map.has(key)) map.set(key, compute());
	return map.get(key);
}
function commonest(items) {
	return [...groupBy(items, (item) => item).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
// src/model/lenient.ts
function valueAt(value, ...keys) {
	return keys.reduce((outer, key) => tableAt(outer)[key], value);
}
function tableAt(value, ...keys) {
	const found = keys.length > 0 ? valueAt(value, ...keys) : value;
	return typeof found === "object" && found !== null && !Array.isArray(found) ? found : {};
}
function orUndefined(read) {
	try {
		return read();
	} catch {
		return;
	}
}
function parseLeniently(text, parse) {
	return tableAt(orUndefined(() => parse(text ?? "")));
}
// src/process/cache-folder.ts
function cacheFolder(kind) {
	const { FIRSTFAIL_CACHE_DIR, XDG_CACHE_HOME } = process.env;
	return resolve(FIRSTFAIL_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "firstfail"), kind);
}
// src/search/graph.ts
var import_shell_quote = require_shell_quote();
function buildGraph(tip, parentsOf) {
	const ids = [];
	const parents = [];
	const nodeOf = new Map();
	const stack = [tip];
	for (let id = stack.at(-1); id !== void 0; id = stack.at(-1)) {
		const own = parentsOf(id);
		const waiting = own.find((parent) => !nodeOf.has(parent));
		if (waiting !== void 0) {
			stack.push(waiting);
			continue;
		}
		stack.pop();
		nodeOf.set(id, ids.length);
		ids.push(id);
		parents.push([...new Set(own)].map((parent) => nodeOf.get(parent)));
	}
	return {
		ids,
		parents,
		nodeOf,
		tip: ids.length - 1
	};
}
function parentsOf(graph, node) {
	return graph.parents[node] ?? [];
}
function idOf(graph, node) {
	return graph.ids[node];
}
function withAncestors(graph, starts) {
	const set = setOf(graph, starts);
	for (let node = set.lastIndexOf(1); node >= 0; node--) if (set[node]) for (const parent of parentsOf(graph, node)) set[parent] = 1;
	return set;
}
function withDescendants(graph, starts) {
	const set = setOf(graph, starts);
	for (let node = Math.max(0, set.indexOf(1)); node <= graph.tip; node++) for (const parent of parentsOf(graph, node)) if (set[parent]) set[node] = 1;
	return set;
}
function membersOf(set) {
	const members = [];
	for (let node = 0; node < set.length; node++) if (set[node]) members.push(node);
	return members;
}
function firstParentChain(graph, start) {
	const chain = [];
	for (let node = start; node !== void 0; node = parentsOf(graph, node)[0]) chain.push(node);
	return chain;
}
function mainlineMergeOf(graph, node) {
	const owner = firstParentChain(graph, graph.tip).findLast((mainline) => mainline >= node);
	return owner === node ? void 0 : owner;
}
function setOf(graph, nodes) {
	const set = new Uint8Array(graph.ids.length);
	for (const node of nodes) set[node] = 1;
	return set;
}
// src/verdict/findings.ts
function emptyFinding(verdict, tests, reason) {
	return {
		tests: tests.map(({ file, name }) => ({
			file,
			name
		})),
		verdict,
		commits: [],
		complete: true,
		fixVerified: false,
		reason,
		evidence: [],
		suspects: [],
		alterations: [],
		exitCodeOnly: false
	};
}
const STRONGEST_FIRST = [
	"fixed-by",
	"culprit",
	"born-with-feature",
	"since-first-commit",
	"candidates",
	"at-least-since",
	"flaky",
	"not-reproduced",
	"unusable"
];
function isStronger(a, b) {
	return STRONGEST_FIRST.indexOf(a.verdict) < STRONGEST_FIRST.indexOf(b.verdict);
}
function answerKeyOf({ verdict, commits, complete, fixVerified, reason }) {
	return JSON.stringify([
		verdict,
		commits.toSorted(),
		complete,
		fixVerified,
		commits.length > 0 || reason
	]);
}
function groupFindings(findings) {
	const groups = new Map();
	for (const finding of findings) {
		const key = answerKeyOf(finding);
		const earlier = groups.get(key);
		const alterations = [...new Set([...earlier?.alterations ?? [], ...finding.alterations])];
		groups.set(key, earlier ? {
			...earlier,
			tests: [...earlier.tests, ...finding.tests],
			alterations
		} : finding);
	}
	return [...groups.values()].sort((a, b) => placeOf$1(a) - placeOf$1(b));
}
function placeOf$1({ verdict, cure }) {
	return verdict === "unusable" && cure !== void 0 ? STRONGEST_FIRST.indexOf("not-reproduced") - .5 : STRONGEST_FIRST.indexOf(verdict);
}
function isSameTest(a, b) {
	return a.file === b.file && a.name === b.name;
}
function shortId(commit) {
	return commit.slice(0, 8);
}
// src/report/impact-text.ts
const AT_TIP = {
	fail: "the test fails there",
	pass: "the test passes there, so it needs none",
	"fail-differently": "the test fails there in another way",
	untestable: "the test cannot run there"
};
function fixesTrailers({ verdict, commits, complete }, infoOf) {
	if (verdict !== "culprit" || !complete) return [];
	return commits.map((commit) => `Fixes: ${commit.slice(0, 12)} ("${infoOf(commit)?.subject ?? ""}")`);
}
function lifeSentence({ atLeast, days, releases, firstRelease }, isFixed, quote) {
	const length = days > 0 ? `${atLeast ? "at least " : ""}${counted(days, "day")}` : "less than a day";
	const life = atLeast && days === 0 ? "Its age is not known" : `It ${isFixed ? "lived" : "has been there"} for ${length}`;
	if (firstRelease === void 0) return `${life}, and no release tag ${atLeast ? "is known to have" : "has"} it.`;
	const first = quote(firstRelease);
	if (releases.length === 1) return `${life}, and is in the release ${first}${atLeast ? " at least" : ""}.`;
	return `${life}, and is in ${`${atLeast ? "at least " : ""}${counted(releases.length, "release")}`}, from ${first}${atLeast ? " or earlier" : ""}.`;
}
function releaseLines({ ranges = [] }, quote) {
	return [...groupBy(ranges, ({ line }) => line)].map(([line, own]) => {
		const parts = own.map(({ first, last, count }) => count > 1 ? `${quote(first)} to ${quote(last)}` : quote(first));
		return `${quote(line)}: ${parts.join(", and ")}`;
	});
}
function hunksTitle(isFixed) {
	return isFixed ? "Its changes that are most like the fix" : "Its changes to the code under test";
}
function fixReachSentences({ firstRelease, branchesWithout }, quote) {
	const branches = listSome(branchesWithout.map(({ name }) => quote(name)), 10);
	return [firstRelease ? `The first release with the fix is ${quote(firstRelease)}.` : "No release has the fix yet.", ...branches ? [`Release branches that lack it: ${branches}.`] : []];
}
function needsBackport({ outcome }) {
	return outcome !== "pass";
}
function branchState({ outcome }) {
	return outcome ? AT_TIP[outcome] : "by its history, not run";
}
// src/search/state.ts
function outcomeAt(state, node) {
	return node === state.graph.tip ? "fail" : state.observations.get(node)?.outcome;
}
function lacksApiAt(state, node) {
	return state.observations.get(node)?.lacksApi === true;
}
function installedIn({ graph, prior, observations }) {
	const installed = new Set([graph.tip, ...observations.keys()].map((node) => prior.installs[node]));
	return (node) => installed.has(prior.installs[node]);
}
function unprobed(state, nodes) {
	return [...new Set(nodes)].filter((node) => outcomeAt(state, node) === void 0);
}
function withOutcome(state, outcome) {
	return [...new Set([...state.observations.keys(), state.graph.tip])].filter((node) => outcomeAt(state, node) === outcome).sort((a, b) => a - b);
}
function weightOf(state, nodes) {
	return nodes.reduce((sum, node) => sum + (state.prior.weights[node] ?? 0), 0);
}
// src/search/frontier.ts
function locateFrontiers(state) {
	const frontiers = new Map();
	const visited = new Set();
	const visit = (start, entry) => {
		if (visited.has(start)) return;
		visited.add(start);
		for (const frontier of frontiersBelow(state, start)) {
			const { failure } = frontier;
			const failingParents = parentsOf(state.graph, failure).filter((node) => outcomeAt(state, node) === "fail");
			if (failingParents.length === 0) frontiers.set(failure, {
				...frontier,
				entry: entry ?? failure
			});
			for (const parent of failingParents) visit(parent, entry ?? failure);
		}
	};
	visit(state.graph.tip, void 0);
	return [...frontiers.values()].sort((a, b) => a.failure - b.failure);
}
function frontiersBelow(state, start) {
	const { graph } = state;
	const later = withDescendants(graph, [start]);
	const cleared = withAncestors(graph, withOutcome(state, "pass").filter((node) => !later[node]));
	const earlier = withAncestors(graph, [start]);
	const failures = withOutcome(state, "fail").filter((node) => earlier[node] && !cleared[node]);
	const afterFailure = withDescendants(graph, failures);
	return failures.filter((failure) => !parentsOf(graph, failure).some((parent) => afterFailure[parent])).map((failure) => {
		const ancestors = membersOf(withAncestors(graph, [failure]));
		const suspects = ancestors.filter((node) => !cleared[node]);
		return {
			failure,
			suspects,
			blocked: suspects.filter((node) => node !== failure && state.observations.has(node)),
			bounded: suspects.length < ancestors.length
		};
	});
}
// src/search/split.ts
const INSTALL_PENALTY = .1;
const SLOW_INSTALL_PENALTY = .3;
function halve(state, region) {
	const isUnprobed = (node) => outcomeAt(state, node) === void 0;
	const open = region.filter(isUnprobed);
	if (open.length <= 1) return open[0];
	const half = weightOf(state, region) / 2;
	let running = 0;
	const median = region.find((node) => {
		running += weightOf(state, [node]);
		return running >= half;
	});
	const mainline = firstParentChain(state.graph, region.at(-1));
	const isInstalled = installedIn(state);
	const penalty = state.prior.isInstallSlow ? SLOW_INSTALL_PENALTY : INSTALL_PENALTY;
	const nearby = [
		open.findLast((node) => node < median),
		open.find((node) => node >= median),
		mainline.find((node) => node < median),
		mainline.findLast((node) => node >= median),
		...parentsOf(state.graph, median),
		open.findLast((node) => node < median && isInstalled(node)),
		open.find((node) => node >= median && isInstalled(node))
	].filter((node) => node !== void 0 && open.includes(node));
	const imbalance = (candidate) => {
		const below = withAncestors(state.graph, [candidate]);
		const older = region.filter((node) => below[node]);
		return Math.abs(weightOf(state, older) - half) + (isInstalled(candidate) ? 0 : penalty * 2 * half);
	};
	return [...new Set(nearby)].map((node) => ({
		node,
		imbalance: imbalance(node)
	})).sort((a, b) => a.imbalance - b.imbalance)[0]?.node;
}
function gapsIn(state, region) {
	const gaps = [{
		older: void 0,
		nodes: [],
		newer: void 0
	}];
	for (const node of region) {
		const gap = gaps.at(-1);
		if (outcomeAt(state, node) === void 0) gap.nodes.push(node);
		else {
			gap.newer = node;
			gaps.push({
				older: node,
				nodes: [],
				newer: void 0
			});
		}
	}
	return gaps.filter((gap) => gap.nodes.length > 0);
}
function splitHeaviestGap(state, region, leastWeight = 0) {
	const [heaviest] = gapsIn(state, region).map(({ nodes }) => ({
		nodes,
		weight: weightOf(state, nodes)
	})).sort((a, b) => b.weight - a.weight);
	return heaviest && heaviest.weight >= leastWeight ? halve(state, heaviest.nodes) : void 0;
}
// src/search/among-blocked.ts
const MAX_BLOCKED_FOR_SYMPTOMS = 32;
const MAX_BLOCKED_FOR_SAMPLING = 12;
const MAX_BLOCKED_WHERE_UNLIKELY = 6;
const MAX_HINTS_AMONG_BLOCKED = 8;
const MAX_BLOCKED_BEFORE_API = 3;
const MIN_SHARE_OF_HINT = .1;
const MIN_SHARE_OF_GAP = .3;
function amongBlocked(state, { suspects, blocked }) {
	const [hinted] = beforeHints(state, suspects, 0);
	if (hinted !== void 0) return [hinted];
	const lacksApi = (node) => lacksApiAt(state, node);
	const samples = blocked.every(lacksApi) ? MAX_BLOCKED_WHERE_UNLIKELY : MAX_BLOCKED_FOR_SAMPLING;
	if (blocked.length < samples) return [splitHeaviestGap(state, suspects)];
	if (blocked.length >= 32) return [];
	const change = symptomChanges(state, suspects).findLast(({ older, newer }) => !(lacksApi(older) && lacksApi(newer)));
	return [change && halve(state, change.nodes)];
}
function symptomChanges(state, region) {
	const symptomAt = (node) => state.observations.get(node)?.symptom;
	return gapsIn(state, region).flatMap(({ older, nodes, newer }) => older !== void 0 && newer !== void 0 && symptomAt(older) !== symptomAt(newer) ? [{
		older,
		nodes,
		newer
	}] : []);
}
function belowBlocked(state, { suspects, blocked }) {
	const withoutApi = blocked.filter((node) => lacksApiAt(state, node));
	const tooOld = withAncestors(state.graph, withoutApi.length >= MAX_BLOCKED_BEFORE_API ? withoutApi : []);
	const region = suspects.filter((node) => !tooOld[node] || blocked.includes(node));
	const isBroken = (node) => node !== void 0 && outcomeAt(state, node) === "untestable" && !lacksApiAt(state, node);
	const weight = isBroken(blocked.at(-1)) ? 0 : weightOf(state, suspects);
	const [hinted] = beforeHints(state, region, MIN_SHARE_OF_HINT * weight);
	if (hinted !== void 0 || blocked.length >= 32) return [hinted];
	const leastWeight = blocked.length < MAX_BLOCKED_WHERE_UNLIKELY ? 0 : MIN_SHARE_OF_GAP * weight;
	const sampled = blocked.length < MAX_BLOCKED_FOR_SAMPLING ? splitHeaviestGap(state, region, leastWeight) : void 0;
	const start = symptomChanges(state, region).findLast(({ older, nodes, newer }) => outcomeAt(state, newer) === "fail-differently" && !lacksApiAt(state, newer) && (isBroken(older) || lacksApiAt(state, older) && weightOf(state, nodes) >= MIN_SHARE_OF_HINT * weight));
	return [sampled ?? (start && halve(state, start.nodes))];
}
function beforeHints(state, region, leastWeight) {
	const isInRegion = new Set(region);
	const parents = [...state.prior.nearFix, ...state.prior.sameFile].filter((node) => isInRegion.has(node) && weightOf(state, [node]) >= leastWeight).slice(0, MAX_HINTS_AMONG_BLOCKED).flatMap((node) => parentsOf(state.graph, node));
	return unprobed(state, parents).filter((node) => isInRegion.has(node));
}
// src/search/narrow.ts
function narrow(state, frontier) {
	const steps = frontier.bounded ? [
		newerThanBlocked,
		parentsOfFailure,
		olderThanBlocked,
		parentsOfFirstFailures,
		amongBlocked
	] : [
		atArrival,
		newerThanBlocked,
		parentsOfFailure,
		atFormerPass,
		belowBlocked
	];
	for (const step of steps) {
		const proposed = step(state, frontier).filter((node) => node !== void 0);
		const nodes = unprobed(state, proposed);
		if (nodes.length > 0) return nodes;
	}
	return [];
}
function firstFailures(state, { blocked, suspects, bounded }) {
	const isSuspect = new Set(suspects);
	return blocked.filter((node) => {
		const parents = parentsOf(state.graph, node);
		const followsCleared = parents.length > 0 && !parents.some((parent) => isSuspect.has(parent));
		return bounded && followsCleared && outcomeAt(state, node) === "fail-differently";
	});
}
function atArrival(state, frontier) {
	const { arrival } = state;
	if (arrival === frontier.failure) return parentsOfFailure(state, frontier);
	return arrival !== void 0 && frontier.suspects.includes(arrival) ? [arrival] : [];
}
function atFormerPass(state, { suspects }) {
	return (state.formerPasses ?? []).filter((node) => suspects.includes(node)).slice(-1);
}
function newerThanBlocked(state, { suspects, blocked }) {
	const excluded = withAncestors(state.graph, blocked);
	const region = suspects.filter((node) => !excluded[node]);
	return [halve(state, region)];
}
function parentsOfFailure(state, { failure }) {
	return [...parentsOf(state.graph, failure)];
}
function olderThanBlocked(state, { suspects, blocked }) {
	if (blocked.length >= 32) return [];
	const excluded = withDescendants(state.graph, blocked);
	const region = suspects.filter((node) => !excluded[node]);
	return [halve(state, region)];
}
function parentsOfFirstFailures(state, frontier) {
	return firstFailures(state, frontier).flatMap((node) => parentsOf(state.graph, node));
}
// src/search/spot-checks.ts
const NEAR_FIX_RECHECKS = 6;
const SAME_FILE_RECHECKS = 3;
const OTHER_BRANCH_CHECKS = 4;
const MIN_CLEAR_PROBES = 4;
const NEVER_PASSED_MIN_PROBES = 8;
function spotChecks(state, frontiers) {
	const bounded = frontiers.filter((frontier) => frontier.bounded);
	const origins = frontiers.filter(({ failure }) => state.origins?.includes(failure));
	const answers = [bounded, origins].find(({ length }) => length > 0) ?? frontiers;
	const checks = [...laterBreaks(state, answers.map(({ failure }) => failure)), ...otherBranches(state, answers)].sort((a, b) => b.weight - a.weight);
	const nodesOf = (chosen) => chosen.map(({ node }) => node);
	const open = (chosen) => unprobed(state, nodesOf(chosen));
	const answerWeight = Math.min(...answers.map(({ failure, suspects }) => weightOf(state, answers === origins ? [failure] : suspects)));
	const needed = open(checks.filter(({ weight }) => weight >= answerWeight)).length;
	const clear = withOutcome(state, "pass").length + withOutcome(state, "fail").length - 1;
	const chosen = open(checks).slice(0, Math.max(needed, MIN_CLEAR_PROBES - clear));
	return chosen.length > 0 || answers !== frontiers ? chosen : lookForAnyPass(state);
}
function lookForAnyPass(state) {
	const { graph, observations } = state;
	const withoutApi = [...observations.keys()].filter((node) => lacksApiAt(state, node));
	const tooOld = withAncestors(graph, withoutApi);
	const root = 0;
	if (!tooOld[root] && outcomeAt(state, root) === void 0) return [root];
	if (observations.size >= NEVER_PASSED_MIN_PROBES) return [];
	const sampled = splitHeaviestGap(state, [...graph.ids.keys()].filter((node) => !tooOld[node]));
	return sampled === void 0 ? [] : [sampled];
}
function laterBreaks(state, failures) {
	const { graph, prior } = state;
	const later = withDescendants(graph, failures);
	const beforeLater = (hints, most) => hints.map((hint) => parentsOf(graph, hint).filter((parent) => later[parent]).map((node) => ({
		node,
		weight: weightOf(state, [hint])
	}))).filter((checks) => checks.length > 0).slice(0, most).flat();
	return [...beforeLater(prior.nearFix, NEAR_FIX_RECHECKS), ...beforeLater(prior.sameFile, SAME_FILE_RECHECKS)];
}
function otherBranches(state, frontiers) {
	const { graph, prior } = state;
	const failures = frontiers.map(({ failure }) => failure);
	const later = withDescendants(graph, failures);
	const explained = withAncestors(graph, [...failures, ...withOutcome(state, "pass")]);
	const isOpen = (node) => !later[node] && !explained[node];
	const tips = [...new Set([...prior.nearFix, ...prior.sameFile])].filter(isOpen).slice(0, OTHER_BRANCH_CHECKS).map((hint) => withDescendants(graph, [hint]).findLastIndex((member, node) => member === 1 && !later[node]));
	const merges = frontiers.flatMap(({ entry }) => mainlineMergeOf(graph, entry) ?? []);
	const mainlines = merges.flatMap((merge) => parentsOf(graph, merge).slice(0, 1));
	const weightBehind = (node) => weightOf(state, membersOf(withAncestors(graph, [node])).filter(isOpen));
	return [...[...mainlines, ...tips].map((node) => ({
		node,
		weight: weightBehind(node)
	})), ...merges.map((node) => ({
		node,
		weight: weightOf(state, [node])
	}))];
}
// src/search/search.ts
function nextProbes(state) {
	const frontiers = locateFrontiers(state);
	for (const frontier of frontiers.filter(({ failure, bounded }) => bounded || !state.origins?.includes(failure))) {
		const nodes = narrow(state, frontier);
		if (nodes.length > 0) return nodes;
	}
	return spotChecks(state, frontiers);
}
function conclude(state) {
	const frontiers = locateFrontiers(state);
	const boundaries = frontiers.map(({ failure }) => failure).filter((node) => parentsPass(state, node));
	if (boundaries.length > 0) return {
		kind: "boundary",
		commits: boundaries
	};
	const bounded = frontiers.filter((frontier) => frontier.bounded);
	if (bounded.length > 0) return range(state, bounded);
	return {
		kind: "never-passed",
		failure: frontiers[0].failure
	};
}
function countSuspects(state) {
	const all = new Uint8Array(state.graph.ids.length);
	for (const { suspects } of locateFrontiers(state)) for (const node of suspects) all[node] = 1;
	return all.reduce((count, member) => count + member, 0);
}
function parentsPass(state, node) {
	const parents = parentsOf(state.graph, node);
	return parents.length > 0 && parents.every((parent) => outcomeAt(state, parent) === "pass");
}
function range(state, frontiers) {
	const all = (pick) => [...new Set(frontiers.flatMap(pick))];
	const suspects = all((frontier) => frontier.suspects);
	const blocked = all((frontier) => frontier.blocked);
	const failures = all(({ failure }) => [failure]);
	const first = all((frontier) => firstFailures(state, frontier));
	const symptomChanges = [...blocked, ...failures].filter((node) => changesSymptom(state, node));
	const byWeight = suspects.toSorted((a, b) => weightOf(state, [b]) - weightOf(state, [a]) || b - a);
	return {
		kind: "range",
		commits: [...new Set([
			...first,
			...symptomChanges,
			...byWeight
		])],
		failures,
		lastPasses: lastPasses(state, suspects),
		firstFailures: first.filter((node) => parentsPass(state, node)),
		blocked
	};
}
function changesSymptom(state, node) {
	if (outcomeAt(state, node) === "untestable") return false;
	const symptom = state.observations.get(node)?.symptom;
	return parentsOf(state.graph, node).some((parent) => {
		const before = state.observations.get(parent);
		return before?.outcome === "fail-differently" && before.symptom !== symptom;
	});
}
function lastPasses(state, suspects) {
	const isSuspect = new Set(suspects);
	const edge = new Set(suspects.flatMap((node) => parentsOf(state.graph, node)).filter((n) => !isSuspect.has(n)));
	return withOutcome(state, "pass").filter((pass) => {
		if (edge.size === 0) return false;
		const cleared = withAncestors(state.graph, [pass]);
		return [...edge].filter((node) => cleared[node] && edge.delete(node)).length > 0;
	});
}
// src/search/prior.ts
const NO_HINTS = {
	fixedLines: [],
	nearbyLines: [],
	fixedFiles: [],
	loadedFiles: [],
	testFiles: [],
	anySource: [],
	manifests: []
};
const SHARES = {
	fixedLines: .4,
	nearbyLines: .2,
	fixedFiles: .18,
	fixedAndTestFiles: .05,
	testFiles: .04,
	loadedFiles: .05,
	anySource: .07,
	all: .01
};
const AGE_OFFSET = 1.5;
function buildPrior(graph, hints) {
	const newestFirst = (ids) => [...new Set(ids)].flatMap((id) => graph.nodeOf.get(id) ?? []).sort((a, b) => b - a);
	const editsTests = new Set(hints.testFiles);
	const fixedAndTestFiles = hints.fixedFiles.filter((id) => editsTests.has(id));
	const groups = {
		...hints,
		fixedAndTestFiles
	};
	const weights = new Float64Array(graph.ids.length);
	for (const group of Object.keys(SHARES)) {
		const nodes = group === "all" ? graph.ids.map((_, rank) => graph.tip - rank) : newestFirst(groups[group]);
		const total = nodes.reduce((sum, _, rank) => sum + 1 / (rank + AGE_OFFSET), 0);
		for (const [rank, node] of nodes.entries()) weights[node] = (weights[node] ?? 0) + SHARES[group] / (rank + AGE_OFFSET) / total;
	}
	const nearFix = new Set([...newestFirst(hints.fixedLines), ...newestFirst(hints.nearbyLines)]);
	const files = hints.fixedFiles.length > 0 ? hints.fixedFiles : hints.anySource;
	return {
		weights,
		installs: installsOf(graph, new Set(newestFirst(hints.manifests))),
		nearFix: [...nearFix],
		sameFile: newestFirst(files).filter((node) => !nearFix.has(node))
	};
}
function installsOf(graph, changes) {
	const installs = new Int32Array(graph.ids.length);
	for (let node = 0; node <= graph.tip; node++) {
		const inherited = parentsOf(graph, node).map((parent) => installs[parent] ?? 0);
		installs[node] = changes.has(node) ? node : Math.max(0, ...inherited);
	}
	return installs;
}
// src/storage/shard-set.ts
function shareOf(items, shard) {
	return items.filter((_, position) => !shard || position % shard.count === shard.index - 1);
}
function checkShard(shard) {
	if (!shard) return;
	const { index, count } = shard;
	if (Number.isSafeInteger(index) && Number.isSafeInteger(count) && index >= 1 && index <= count) return;
	throw new UsageError(`There is no shard ${index}/${count}.`, "Count from 1, as in 1/4 to 4/4.");
}
const MAX_NAMED$1 = 20;
function orderedShards(parts, identity) {
	const [first] = parts;
	if (!first) throw new UsageError("There is nothing to merge.", "Name the output of every shard.");
	const describe = ({ content }) => ({
		"number of shards": content.shard?.count,
		...identity(content)
	});
	const expected = describe(first);
	const byIndex = new Map();
	for (const part of parts) {
		const { shard } = part.content;
		if (!shard) throw new UsageError(`${part.source} is not a shard.`, "Merge only output made with --shard.");
		checkShard(shard);
		for (const [name, value] of Object.entries(describe(part))) {
			if (JSON.stringify(value) === JSON.stringify(expected[name])) continue;
			throw new UsageError(`${part.source} and ${first.source} differ in the ${name}.`, "Run every shard with the same input and options.");
		}
		const duplicate = byIndex.get(shard.index);
		if (duplicate) throw new UsageError(`${duplicate.source} and ${part.source} are both shard ${shard.index}/${shard.count}.`, "Leave one out.");
		byIndex.set(shard.index, part);
	}
	requireAll(new Set(byIndex.keys()), first.content.shard?.count ?? 0);
	return [...byIndex].sort(([a], [b]) => a - b).map(([, part]) => part.content);
}
function requireAll(present, count) {
	const absent = count - present.size;
	if (absent === 0) return;
	const names = [];
	for (let index = 1; index <= count && names.length < MAX_NAMED$1; index += 1) if (!present.has(index)) names.push(`${index}/${count}`);
	const more = absent > names.length ? ` and ${absent - names.length} more` : "";
	throw new UsageError(absent === 1 ? `Shard ${names[0]} is missing.` : `Shards ${names.join(", ")}${more} are missing.`, "Run what is missing with --shard, and merge again.");
}
// src/config/flags.ts
const FLAGS = {
	jobs: "--jobs <n>",
	"time-limit": "--time-limit <duration>",
	"stage-time-limit": "--stage-time-limit <duration>",
	exhaustive: "--exhaustive",
	cache: "--cache",
	"test-branches": "--test-branches",
	fixup: "--fixup <path>",
	install: "--install <command>",
	build: "--build <command>",
	"test-build": "--test-build <command>",
	test: "--test-command <command>",
	report: "--report <junit|tap|exit-code>",
	"report-path": "--report-path <glob>",
	"test-files": "--test-files <glob>",
	"production-files": "--production-files <glob>",
	runner: "--runner <name>",
	"runner-args": "--runner-args <arguments>",
	"working-directory": "--working-directory <folder>",
	env: "--env <name[=value]>",
	toolchains: "--toolchains <folder>",
	"download-toolchains": "--download-toolchains",
	strength: "--strength",
	mutants: "--mutants <n>",
	"strength-time-limit": "--strength-time-limit <duration>",
	seed: "--seed <n>",
	"model-url": "--model-url <url>",
	model: "--model <name>",
	"model-prompt": "--model-prompt <file>",
	"model-sees-test": "--model-sees-test",
	"model-tokens": "--model-tokens <n>",
	"model-time-limit": "--model-time-limit <duration>"
};
const TO_REPEAT = [
	"fixup",
	"install",
	"build",
	"test-build",
	"test",
	"report",
	"report-path",
	"test-files",
	"production-files",
	"runner",
	"runner-args",
	"working-directory",
	"env",
	"time-limit",
	"stage-time-limit"
];
const MAY_HOLD_SECRET = /token|passw|secret|credential|auth|(?:\b|_)(?:api)?key\b|:\/\/[^/\s]*@|(?=\w*\d)[A-Za-z0-9_]{24}/i;
function settingsToRepeat(config) {
	return TO_REPEAT.flatMap((key) => {
		const given = config[key] ?? [];
		const values = key === "runner-args" && Array.isArray(given) && given.length > 0 ? [(0, import_shell_quote.quote)(given)] : [given].flat().map(String);
		const withheld = (value) => key === "env" ? value.replace(/=.*/s, "") : "";
		return values.map((value) => [key, MAY_HOLD_SECRET.test(value) ? withheld(value) : value]);
	});
}
function flagToRepeat(key) {
	const setting = TO_REPEAT.find((one) => one === key);
	return setting && FLAGS[setting].split(" ")[0];
}
// src/search/picture.ts
const MAX_READABLE_BOXES = 16;
function foldHistory(input) {
	const { graph, runs, landmarks } = input;
	const shown = membersOf(withDescendants(graph, [...landmarks.keys(), ...input.candidates]));
	const inferred = inference(input);
	const candidates = new Set(input.candidates);
	const outcomeOf = (node) => runs.get(node) ?? inferred(node);
	const finestFirst = [
		(node) => `${outcomeOf(node)} ${runs.has(node)}`,
		outcomeOf,
		inferred
	];
	let groups = [];
	for (const kindOf of finestFirst) {
		groups = groupAlike(input, shown, (node) => `${candidates.has(node)} ${kindOf(node)}`);
		if (groups.length <= MAX_READABLE_BOXES) break;
	}
	const ordered = childrenFirst$1(groups);
	return ordered.map((group) => {
		const { members } = group;
		const newest = members.at(-1);
		const role = landmarks.get(newest) ?? (candidates.has(newest) ? "candidate" : void 0);
		return {
			commit: idOf(graph, newest),
			commits: members.length,
			run: members.filter((node) => runs.has(node)).length,
			outcome: members.every((node) => outcomeOf(node) === outcomeOf(newest)) ? outcomeOf(newest) : "mixed",
			...role ? { role } : {},
			parents: nearestParents(group).map((parent) => ordered.indexOf(parent))
		};
	});
}
function inference({ graph, start, oldestFailures, runs }) {
	const afterFailure = withDescendants(graph, oldestFailures);
	const beforeStart = withAncestors(graph, [start]);
	const passes = [...runs.keys()].filter((node) => runs.get(node) === "pass" && !afterFailure[node]);
	const beforePass = withAncestors(graph, passes);
	return (node) => afterFailure[node] && beforeStart[node] ? "fail" : beforePass[node] ? "pass" : "unknown";
}
function groupAlike({ graph, landmarks }, shown, kindOf) {
	const bits = new Map([...landmarks.keys()].map((node, index) => [node, 1n << BigInt(index)]));
	const groups = new Map();
	const groupOf = new Map();
	for (const node of shown) {
		const parents = parentsOf(graph, node).flatMap((parent) => groupOf.get(parent) ?? []);
		const kind = landmarks.has(node) ? `landmark ${node}` : kindOf(node);
		const depth = Math.max(0, ...parents.map((parent) => parent.depth + Number(parent.kind !== kind)));
		const below = parents.reduce((all, parent) => all | parent.below, bits.get(node) ?? 0n);
		const key = `${depth} ${below} ${kind}`;
		const group = groups.get(key) ?? {
			members: [],
			parents: new Set(),
			depth,
			kind,
			below
		};
		groups.set(key, group);
		groupOf.set(node, group);
		group.members.push(node);
		for (const parent of parents) if (parent !== group) group.parents.add(parent);
	}
	return [...groups.values()];
}
function childrenFirst$1(groups) {
	return groups.toSorted((a, b) => b.depth - a.depth || Number(b.below - a.below));
}
function nearestParents(group) {
	const further = new Set([...group.parents].flatMap((parent) => [...parent.parents]));
	for (const ancestor of further) for (const parent of ancestor.parents) further.add(parent);
	return [...group.parents].filter((parent) => !further.has(parent));
}
// src/impact/picture.ts
const MAX_OF_ONE_ROLE = 3;
const AS_IT_WAS = [
	"search",
	"repeat",
	"confirm",
	"replay"
];
function withPicture({ picture: _picture, ...finding }, { fix, base, probes }, infoOf) {
	if (finding.commits.length === 0) return finding;
	const graph = buildGraph(fix, (id) => infoOf(id)?.parents ?? []);
	const nodesOf = (ids) => ids.flatMap((id) => graph.nodeOf.get(id) ?? []);
	const having = (...roles) => nodesOf(finding.evidence.filter(({ role }) => roles.includes(role)).map(({ commit }) => commit));
	const isRange = finding.verdict === "candidates";
	const named = nodesOf(finding.commits);
	const start = graph.nodeOf.get(finding.fixVerified ? base : fix) ?? graph.tip;
	const roles = [
		[void 0, isRange ? [] : having("obstacle")],
		["last-pass", having("parent", "last-pass")],
		["merge", nodesOf(finding.mergedBy ? [finding.mergedBy] : [])],
		[finding.fixVerified ? "base" : void 0, [start]],
		[finding.fixVerified ? "fix" : void 0, start === graph.tip ? [] : [graph.tip]],
		["oldest-failure", having("oldest-failure")],
		["culprit", having("culprit")]
	];
	const landmarks = new Map(roles.flatMap(([role, nodes]) => nodes.slice(0, MAX_OF_ONE_ROLE).map((node) => [node, role])));
	const [test] = finding.tests;
	const observed = probes.filter(({ purpose }) => AS_IT_WAS.includes(purpose)).flatMap(({ commit, tests }) => tests.filter(({ file, name }) => file === test?.file && name === test.name).map(({ outcome }) => ({
		commit,
		outcome
	})));
	const runs = new Map();
	for (const { commit, outcome } of [...observed, ...finding.evidence]) for (const node of nodesOf([commit])) runs.set(node, outcome);
	const oldestFailures = isRange ? having("oldest-failure") : named;
	const picture = foldHistory({
		graph,
		start,
		landmarks,
		oldestFailures,
		candidates: isRange ? named : [],
		runs
	});
	return picture.length <= 40 ? {
		...finding,
		picture
	} : finding;
}
// src/metrics/ancestors.ts
const DAY_MS$1 = 864e5;
function ancestorsByDate(fix, commitInfo) {
	const timeOf = (commit) => Date.parse(commitInfo[commit]?.date ?? "") || 0;
	return childrenFirst(fix, commitInfo).slice(1).map((commit) => ({
		commit,
		time: timeOf(commit)
	})).sort((a, b) => b.time - a.time).map(({ commit, time }, index) => ({
		commit,
		position: index + 1,
		days: Math.max(0, (timeOf(fix) - time) / DAY_MS$1)
	}));
}
function childrenFirst(fix, commitInfo) {
	const parentsOf = (commit) => (commitInfo[commit]?.parents ?? []).filter((parent) => parent in commitInfo);
	const waitingChildren = new Map([[fix, 0]]);
	for (const commit of waitingChildren.keys()) for (const parent of parentsOf(commit)) waitingChildren.set(parent, (waitingChildren.get(parent) ?? 0) + 1);
	const order = [fix];
	for (const commit of order) for (const parent of parentsOf(commit)) {
		const waiting = (waitingChildren.get(parent) ?? 0) - 1;
		waitingChildren.set(parent, waiting);
		if (waiting === 0 && parent !== fix) order.push(parent);
	}
	return order;
}
// src/metrics/replays.ts
const STAGES = [
	"checkout",
	"fixup",
	"install",
	"source-build",
	"test-build",
	"run"
];
function replaysOf({ fix, commitInfo, probes, test }) {
	const ancestors = ancestorsByDate(fix, commitInfo);
	const probeAt = new Map(probes.filter((probe) => probe.purpose === "replay").map((probe) => [probe.commit, probe]));
	return {
		ancestors,
		replays: ancestors.flatMap((ancestor) => {
			const probe = probeAt.get(ancestor.commit);
			if (!probe) return [];
			const stop = stopIn(probe, test);
			return [stop ? {
				...ancestor,
				stop
			} : ancestor];
		})
	};
}
function withReplaysByDate({ fix, commitInfo, probes }) {
	const positions = new Map(ancestorsByDate(fix, commitInfo).map(({ commit, position }) => [commit, position]));
	const rank = ({ purpose, commit }) => purpose === "replay" ? positions.get(commit) ?? 0 : 0;
	return probes.toSorted((a, b) => rank(a) - rank(b));
}
function gotPast(replay, stage) {
	return !replay.stop || STAGES.indexOf(replay.stop.stage) > STAGES.indexOf(stage);
}
function stopIn(probe, test) {
	const outcomes = probe.tests.filter((outcome) => !test || isSameTest(outcome, test));
	const ran = (run) => run.outcome !== "untestable" && !("lacksApi" in run && run.lacksApi);
	if (probe.tests.length === 0 ? ran(probe) : outcomes.some(ran)) return void 0;
	const stage = probe.stage ?? probe.stages.find((record) => !record.ok)?.stage ?? "run";
	const cause = probe.cause ?? "";
	const [furthest] = outcomes.map((outcome) => ({
		stage: outcome.stage ?? stage,
		cause: outcome.message ?? cause
	})).sort((a, b) => STAGES.indexOf(b.stage) - STAGES.indexOf(a.stage));
	return furthest ?? {
		stage,
		cause
	};
}
// src/metrics/transplantability.ts
function transplantability(input) {
	return measure(replaysOf(input));
}
function measure({ ancestors, replays }) {
	const runs = replays.filter((replay) => !replay.stop);
	const { position = 0, days = 0 } = runs.at(-1) ?? {};
	const commitsShare = ratio(position, ancestors.length);
	const historyDays = ancestors.at(-1)?.days ?? 0;
	return {
		ancestors: ancestors.length,
		replayed: replays.length,
		commits: position,
		days: Math.round(days * 100) / 100,
		commitsShare,
		daysShare: historyDays > 0 ? days / historyDays : commitsShare,
		sourceCompilability: ratio(replays.filter((one) => gotPast(one, "source-build")).length, replays.length),
		testCompilability: ratio(replays.filter((one) => gotPast(one, "test-build")).length, replays.length),
		testRunnability: ratio(runs.length, replays.length)
	};
}
function ratio(part, whole) {
	return whole === 0 ? 0 : part / whole;
}
// src/mutation/figures.ts
function strengthOf(mutants, { generating, ...rest }) {
	const used = Object.entries(generating);
	return {
		killed: mutants.filter(isCaught).length,
		survived: mutants.filter(({ status }) => status === "survived").length,
		mutants: mutants.toSorted((a, b) => a.path.localeCompare(b.path) || a.start.line - b.start.line || a.start.column - b.start.column),
		generators: used.map(([generator, seconds]) => figuresOf(generator, mutants, seconds)),
		...rest
	};
}
function figuresOf(generator, all, seconds) {
	const mutants = all.filter((mutant) => mutant.generator === generator);
	const count = (wanted) => mutants.filter(({ status }) => status === wanted).length;
	const buildErrors = {};
	for (const { buildError } of mutants) if (buildError) buildErrors[buildError] = (buildErrors[buildError] ?? 0) + 1;
	const counts = {
		generated: mutants.length,
		identical: count("identical"),
		duplicate: count("duplicate"),
		outside: count("outside"),
		notBuilt: count("not-built"),
		notRun: count("not-run"),
		killed: mutants.filter(isCaught).length,
		survived: count("survived")
	};
	const ran = mutants.filter((mutant) => isCaught(mutant) || mutant.status === "survived");
	const byEdit = [...groupBy(ran, ({ edit, operator }) => edit ?? operator)].sort((a, b) => b[1].length - a[1].length);
	const likeness = {
		failLikeBug: ran.filter(({ failsLikeBug }) => failsLikeBug).length,
		beyondRules: ran.filter(({ isBeyondRules }) => isBeyondRules).length,
		edits: Object.fromEntries(byEdit.map(([edit, own]) => [edit, own.length]))
	};
	const built = ran.length;
	const share = (part, whole) => whole > 0 ? part / whole : null;
	const rates = {
		compilable: built === 0 && counts.notRun > 0 ? null : share(built, built + counts.notBuilt),
		duplicate: share(counts.duplicate, counts.generated),
		identical: share(counts.identical, counts.generated)
	};
	return {
		generator,
		...counts,
		...likeness,
		rates,
		buildErrors,
		seconds: Math.round(seconds * 100) / 100
	};
}
function isCaught({ status }) {
	return status === "killed" || status === "timed-out";
}
// src/report/terminal/layout.ts
const OUTCOME_COLORS = {
	pass: "green",
	fail: "red",
	"fail-differently": "magenta",
	untestable: "yellow"
};
function testLabel({ file, name }) {
	return plainLine(name ? `${file}::${name}` : file);
}
function paintOutcome(outcome, colors, width = 0) {
	return colors[OUTCOME_COLORS[outcome]](outcome.padEnd(width));
}
function indented(lines) {
	return lines.map((line) => line === "" ? line : `  ${line}`);
}
function section(title, lines, colors) {
	return lines.length === 0 ? [] : [
		"",
		colors.bold(title),
		...indented(lines)
	];
}
function firstFew(items, most, line) {
	const lines = items.slice(0, most).map((item) => line(item));
	return items.length > most ? [...lines, `and ${items.length - most} more; --json lists them all`] : lines;
}
function aligned(rows) {
	const width = Math.max(...rows.map(([name]) => name.length));
	return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}
function duration(seconds) {
	if (seconds < 60) return `${seconds.toFixed(1)} s`;
	const whole = Math.round(seconds);
	return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
// src/mutation/totals.ts
const COUNTS = [
	"requests",
	"cached",
	"failed",
	"malformed",
	"promptTokens",
	"replyTokens"
];
function strengthsOf({ findings }) {
	return findings.flatMap(({ strength }) => strength ?? []);
}
function mutantsOf(strengths) {
	const earlier = new Set();
	return strengths.flatMap(({ mutants }) => {
		const fresh = mutants.filter((mutant) => !earlier.has(JSON.stringify(mutant)));
		for (const mutant of fresh) earlier.add(JSON.stringify(mutant));
		return fresh;
	});
}
function mutantTotals(results) {
	const changes = results.map(strengthsOf).filter(({ length }) => length > 0);
	if (changes.length === 0) return void 0;
	const mutants = changes.flatMap(mutantsOf);
	const firsts = changes.flatMap((strengths) => strengths.slice(0, 1));
	const generators = generatorSchema.options.flatMap((name) => {
		const uses = firsts.flatMap((one) => one.generators).filter(({ generator }) => generator === name);
		const seconds = uses.reduce((sum, use) => sum + use.seconds, 0);
		return uses.length > 0 ? figuresOf(name, mutants, seconds) : [];
	});
	const models = new Map();
	for (const use of firsts.flatMap(({ model }) => model ?? [])) {
		const total = { ...use };
		for (const count of COUNTS) total[count] += models.get(use.name)?.[count] ?? 0;
		models.set(use.name, total);
	}
	return {
		cases: changes.length,
		generators,
		models: [...models.values()]
	};
}
// src/report/effort.ts
function effortOf({ probes }, noun, time) {
	const cached = probes.filter((probe) => probe.cached).length;
	return `${counted(probes.length - cached, noun)} in ${time}${cached > 0 ? `, and ${cached} from the cache` : ""}`;
}
// src/report/verdict-sentence.ts
const DAY_MS = 864e5;
function verdictSentence(finding, result, nameCommit) {
	const test = result.script ? "the script" : finding.tests.length > 1 ? "the tests" : "the test";
	const [atFix, atBase] = hasFix(result) ? ["the fix, ", "the base, "] : ["", ""];
	const named = () => listCommits(finding.commits, nameCommit);
	switch (finding.verdict) {
		case "culprit": return finding.commits.length > 1 ? `The bug was introduced on separate branches, by ${named()}.` : `The bug was introduced by ${named()}.`;
		case "fixed-by": return `The bug was fixed ${finding.commits.length > 1 ? "on separate branches, " : ""}by ${named()}.`;
		case "candidates": return candidatesSentence(finding, nameCommit, result.seeksFix ? FIXING : INTRODUCING);
		case "born-with-feature": return `The bug came with the code that the fix repairs, added in ${named()}.`;
		case "since-first-commit": return `The bug has been there since the first commit, ${named()}.`;
		case "at-least-since": return finding.complete ? atLeastSinceSentence(finding, result, nameCommit) : `The bug is at least as old as ${named()}, and the search was stopped early.`;
		case "not-reproduced": return `No bug was reproduced by ${test} at ${atBase}${nameCommit(result.base)}.`;
		case "unusable":
			if (finding.evidence.length > 0) return `No commit can be named, because ${test} never passed.`;
			return finding.complete ? `Nothing was searched, because ${test} cannot be used at ${atFix}${nameCommit(result.fix)}.` : `The run was stopped before ${test} could be checked at ${atFix}${nameCommit(result.fix)}.`;
		case "flaky": return `No commit can be named, because repeated runs of ${test} disagree.`;
	}
}
function hasFix({ script, seeksFix, fix, base }) {
	return !seeksFix && !(script && fix === base);
}
function roleOf({ role }, result) {
	if (hasFix(result)) return role;
	return role === "fix" ? "good" : role === "base" ? "bad" : role;
}
function caveatsOf({ commits, complete, cure, fixVerified, exitCodeOnly }, { script }) {
	return [
		commits.length > 0 && !fixVerified && !script ? "No fix was verified: the test was not seen to pass with one." : "",
		complete || cure ? "" : "This is the best answer so far: a longer `time-limit` may narrow it down.",
		exitCodeOnly && !script ? "The test command gave only an exit code, so the evidence is weaker." : ""
	].filter(Boolean);
}
function labelSentence({ commit, verdict }) {
	return `The label ${commit.slice(0, 8)} is ${verdict}.`;
}
function atLeastSinceSentence({ commits, impact, writtenIn }, { commitInfo, fix }, nameCommit) {
	const [oldest = ""] = commits;
	const days = Math.floor((Date.parse(commitInfo[fix]?.date ?? "") - Date.parse(commitInfo[oldest]?.date ?? "")) / DAY_MS);
	const age = days >= 1 ? `, ${ageOf(days)} before the fix` : "";
	const release = /^v?\d+(?:\.\d+)*$/.exec(impact?.firstRelease ?? "")?.[0];
	const since = `at least as old as ${listCommits(commits, nameCommit)}${age}`;
	const known = release ? `The bug is in every release since ${release}, and is ${since}` : `The bug is ${since}`;
	return writtenIn ? `${known}; its code was probably written in ${nameCommit(writtenIn)}, which is not verified.` : `${known}, where the evidence stops.`;
}
function ageOf(days) {
	if (days >= 730) return counted(Math.floor(days / 365), "year");
	return days >= 60 ? counted(Math.floor(days / 30), "month") : counted(days, "day");
}
const CHECK_RESULTS = {
	held: "Held",
	failed: "Failed",
	"not-made": "Not made"
};
function checkSentence({ result, detail }) {
	return `${CHECK_RESULTS[result]}: ${detail}`;
}
const INTRODUCING = ["introduced", "introducing"];
const FIXING = ["fixed", "fixing"];
function candidatesSentence(finding, nameCommit, [did, doing]) {
	const [likeliest] = finding.commits;
	if (likeliest === void 0) return `The commit that ${did} the bug could not be narrowed down.`;
	const ending = finding.complete ? "" : ", and the search was stopped early";
	return finding.commits.length === 1 ? `The only candidate for ${doing} the bug is ${nameCommit(likeliest)}, which is not confirmed${ending}.` : `The bug was ${did} by one of ${finding.commits.length} commits, likeliest ${nameCommit(likeliest)}${ending}.`;
}
const MAX_NAMED = 5;
function listCommits(ids, nameCommit) {
	const names = ids.slice(0, MAX_NAMED).map((id) => nameCommit(id));
	if (ids.length > MAX_NAMED) names.push(`${ids.length - MAX_NAMED} more`);
	const last = names.pop() ?? "an unknown commit";
	return names.length > 0 ? `${names.join(", ")} and ${last}` : last;
}
// src/report/picture/labels.ts
const ROLES = {
	fix: "fix",
	base: "base",
	culprit: "CULPRIT",
	merge: "merge",
	candidate: "candidate",
	"oldest-failure": "oldest failure",
	"last-pass": "last pass"
};
const OUTCOMES = {
	pass: "pass",
	fail: "fail",
	"fail-differently": "other failure",
	untestable: "untestable",
	unknown: "not run",
	mixed: "mixed outcomes"
};
function labelOf({ commit, commits, run, outcome, role }) {
	const name = commits > 1 ? counted(commits, role === "candidate" ? "candidate" : "commit") : [commit.slice(0, 7), role && ROLES[role]].filter(Boolean).join(" ");
	const basis = run >= commits ? "run" : run === 0 ? "inferred" : `${run} run`;
	return [name, outcome === "unknown" ? OUTCOMES.unknown : `${OUTCOMES[outcome]} (${basis})`];
}
function wasRun({ commits, run }) {
	return run >= commits;
}
function parentsIn(picture, index) {
	return [...new Set(picture[index]?.parents)].filter((parent) => parent > index && parent < picture.length);
}
// src/report/strength-text.ts
const EQUIVALENCE_CAVEAT = "Some may be equivalent to the fixed code, so that no test could catch them.";
function strengthParts(strength) {
	const { killed, survived, mutants, generators, model } = strength;
	return {
		title: `Test strength: ${killed + survived === 0 ? "no mutant was run" : `${killed} of ${killed + survived} caught`}`,
		survivors: mutants.filter(({ status }) => status === "survived"),
		figures: generatorTable(generators),
		modelUse: model ? [modelSentence(model)] : []
	};
}
function placeOf({ path, start, generator, operator }) {
	return `${path}:${start.line} (${generator === "revert" ? "hunk reverted" : `${generator}: ${operator}`})`;
}
const GENERATOR_COLUMNS = {
	Generator: ({ generator }) => generator,
	Made: ({ generated }) => String(generated),
	Identical: ({ rates }) => rate(rates.identical),
	Duplicate: ({ rates }) => rate(rates.duplicate),
	Outside: ({ generated, outside }) => rate(generated > 0 ? outside / generated : null),
	Compilable: ({ rates }) => rate(rates.compilable),
	Caught: ({ killed, survived }) => `${killed} of ${killed + survived}`,
	"Like the bug": ({ failLikeBug }) => String(failLikeBug ?? "-"),
	"Beyond the rules": ({ generator, beyondRules }) => String((generator === "model" ? beyondRules : void 0) ?? "-"),
	"Kinds of edit": ({ edits }) => edits ? String(Object.keys(edits).length) : "-",
	Seconds: ({ seconds }) => seconds.toFixed(1),
	"Compile errors": ({ buildErrors }) => Object.entries(buildErrors).map(([kind, count]) => `${count} ${kind}`).join(", ")
};
function generatorTable(generators) {
	const rows = generators.map((figures) => Object.values(GENERATOR_COLUMNS).map((cell) => cell(figures)));
	return {
		title: "Mutants by generator",
		headings: Object.keys(GENERATOR_COLUMNS),
		rows
	};
}
function rate(share) {
	return share === null ? "-" : percent(share);
}
function modelSentence(use) {
	const requests = `${counted(use.requests, "request")} (${use.cached} cached, ${use.failed} failed, ${use.malformed} malformed)`;
	return `${use.name}: ${requests}, ${counted(use.promptTokens, "prompt token")}, ${counted(use.replyTokens, "reply token")}.`;
}
// src/report/markdown/text.ts
const UNPRINTABLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const HARMLESS_WORD = /^(?!.*gh-\d)(?:[\p{L}\p{N}]+(?:['\u2019-][\p{L}\p{N}]+)*|\d+(?:[.,]\d+)*%?)$/iu;
const QUOTED_OR_WORD = /([("']*)(?:`([^`]+)`|(\S+?))([)"'.,;:?]*)(?= |$)/g;
function printable(text) {
	return stripVTControlCharacters(text).replace(UNPRINTABLE, "");
}
function code(text, longest) {
	const line = oneLine(text, longest).replaceAll("|", "\u00A6");
	if (line === "") return "";
	const ticks = "`".repeat(longestTickRun(line) + 1);
	return line.includes("`") ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
function prose(text, longest) {
	return oneLine(text, longest).replace(QUOTED_OR_WORD, (_match, before, quoted, word, after) => before + (quoted === void 0 && HARMLESS_WORD.test(word) ? word : code(quoted ?? word, longest)) + after);
}
function block(text, longest, language = "text") {
	const lines = shorten(printable(text.slice(0, longest * 4)).replace(/^\n+/, "").trimEnd(), longest);
	const fence = "`".repeat(Math.max(3, longestTickRun(lines) + 1));
	return `${fence}${language}\n${lines}\n${fence}`;
}
function table(headings, rows) {
	return [
		headings,
		headings.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function bullets(items, most, render) {
	const lines = items.slice(0, most).map((item) => render(item));
	if (items.length > most) lines.push(`and ${items.length - most} more`);
	return lines.map((line) => `- ${line}`).join("\n");
}
function folded(title, body) {
	return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function paragraphs(...parts) {
	return parts.filter(Boolean).join("\n\n");
}
function oneLine(text, longest) {
	return shorten(printable(text.slice(0, longest * 4)).replace(/\s+/g, " ").trim(), longest);
}
function shorten(text, longest) {
	return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}
function longestTickRun(text) {
	return Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
}
// src/report/diagnosis.ts
const LINES_OF_CAUSE = 15;
const LONGEST_SUMMARY = 2e4;
function renderDiagnosis(diagnosis, colors) {
	const { ready, detected, test, runs, cause = "", cure = "", config, notes } = diagnosis;
	const found = detected.map(({ what, value, source }) => [what, plainLine(`${value} (from ${source})`, 300)]);
	const ending = ready ? [colors.green(colors.bold("ready"))] : [
		colors.red(colors.bold("not ready")),
		...plainLines(cause, LINES_OF_CAUSE),
		...plainLines(cure, LINES_OF_CAUSE),
		...config.length > 0 ? [
			"",
			`Start from these lines in ${CONFIG_PATH}:`,
			...indented(config.map((line) => plainLine(line, 500)))
		] : []
	];
	return `${[
		...section("Detected", found.length > 0 ? aligned(found) : [], colors),
		...section("Test", test ? [testLabel(test), ...runs.map(trialLine)] : [], colors),
		...section("Notes", notes.map((note) => plainLine(note, 500)), colors),
		"",
		...ending
	].join("\n").trimStart()}\n`;
}
function diagnosisSummary(diagnosis, colors) {
	const title = `### firstfail is ${diagnosis.ready ? "ready" : "not ready"}`;
	return paragraphs(title, block(renderDiagnosis(diagnosis, colors), LONGEST_SUMMARY));
}
function trialLine({ commit, date, outcome, works, stage, message = "" }) {
	const what = outcome === "pass" ? "passes" : works ? "runs, and fails or is too new for this commit" : `${stage ? `stops at the ${stage} stage` : "fails"}: ${firstLine(message)}`;
	return plainLine(`${shortId(commit)} (${date.slice(0, 10)}) ${what}`, 300);
}
// src/model/survey.ts
const SURVEY_DEFAULTS = {
	count: 5,
	sampleSize: 100,
	seed: 1,
	timeLimit: "30m"
};
const intervalSchema = object({
	low: number(),
	high: number()
});
const figuresSchema = transplantabilitySchema.omit({
	ancestors: true,
	replayed: true
}).extend({ commits: number().nonnegative() });
const intervalsSchema = record(figuresSchema.keyof(), intervalSchema).describe("95% intervals for the three build and run shares; certain bounds for the commits and days.");
const obstacleSchema = object({
	stage: stageSchema,
	ancestors: countSchema.describe("Replayed ancestors where the test stopped in this way."),
	commit: commitIdSchema.describe("The newest of them."),
	cause: string().describe("What went wrong in that one."),
	advice: string()
});
const surveyedTestSchema = object({
	file: string(),
	name: string(),
	metrics: transplantabilitySchema,
	intervals: intervalsSchema.optional().describe("Left out when every ancestor was replayed."),
	obstacles: array(obstacleSchema).describe("The most common first.")
});
const surveyedFixSchema = object({
	fix: commitIdSchema,
	subject: string(),
	tests: array(surveyedTestSchema),
	skipped: string().optional().describe("Why no test of this fix was measured."),
	notes: array(string()),
	seconds: number()
});
const overallSchema = object({
	fixes: countSchema,
	tests: countSchema,
	mean: figuresSchema.describe("Each fix counts once, however many tests it has."),
	median: figuresSchema,
	intervals: intervalsSchema.optional().describe("Around `mean`. Left out when every figure is exact.")
});
const surveySchema = object({
	schemaVersion: literal(1),
	head: commitIdSchema.describe("The commit whose history was surveyed."),
	sample: object({
		size: int().min(1),
		seed: int()
	}).optional().describe("The most ancestors replayed for one fix. Left out when all were asked for."),
	planned: array(commitIdSchema).describe("The fixes to survey, those of other shards too."),
	fixes: array(surveyedFixSchema),
	overall: overallSchema.optional().describe("Left out when no test was measured."),
	interrupted: boolean$1().describe("The survey was cancelled, so it lacks fixes that had time left."),
	shard: shardSchema.optional().describe("Set when only this part of `planned` was surveyed."),
	notes: array(string()),
	seconds: number()
});
const FIGURES = figuresSchema.keyof().options;
const SURVEY_FILE = "survey.json";
// src/metrics/intervals.ts
const TAIL = .025;
function intervalsOf({ ancestors, replays }) {
	const share = (counts) => shareInterval(replays.filter(counts).length, replays.length, ancestors.length);
	const replayAt = new Map(replays.map((replay) => [replay.commit, replay]));
	const seen = measure({
		ancestors,
		replays
	});
	const best = measure({
		ancestors,
		replays: ancestors.map((one) => replayAt.get(one.commit) ?? one)
	});
	return {
		commits: {
			low: seen.commits,
			high: best.commits
		},
		days: {
			low: seen.days,
			high: best.days
		},
		commitsShare: {
			low: seen.commitsShare,
			high: best.commitsShare
		},
		daysShare: {
			low: seen.daysShare,
			high: best.daysShare
		},
		sourceCompilability: share((replay) => gotPast(replay, "source-build")),
		testCompilability: share((replay) => gotPast(replay, "test-build")),
		testRunnability: share((replay) => !replay.stop)
	};
}
function shareInterval(hits, drawn, population) {
	if (drawn === 0) return {
		low: 0,
		high: 1
	};
	const logChoose = logBinomials(population);
	const chanceOfAtMost = (found, total) => {
		let chance = 0;
		for (let k = Math.max(0, drawn - (population - total)); k <= Math.min(found, total); k += 1) chance += Math.exp(logChoose(total, k) + logChoose(population - total, drawn - k) - logChoose(population, drawn));
		return chance;
	};
	const largestTotal = (found) => {
		let [plausible, limit] = [found, population - (drawn - found)];
		while (plausible < limit) {
			const middle = Math.ceil((plausible + limit) / 2);
			if (chanceOfAtMost(found, middle) > TAIL) plausible = middle;
			else limit = middle - 1;
		}
		return plausible;
	};
	return {
		low: (population - largestTotal(drawn - hits)) / population,
		high: largestTotal(hits) / population
	};
}
function logBinomials(largest) {
	const logFactorials = new Float64Array(largest + 1);
	const at = (n) => logFactorials[n] ?? 0;
	for (let n = 2; n <= largest; n += 1) logFactorials[n] = at(n - 1) + Math.log(n);
	return (n, k) => at(n) - at(k) - at(n - k);
}
// src/metrics/obstacles.ts
const LONGEST_CAUSE = 300;
const ADVICE_BY_STAGE = {
	checkout: "Fetch the full history, with any submodules, so that these commits can be checked out.",
	fixup: "Make the fixup script cope with these commits; it can branch on FIRSTFAIL_COMMIT_DATE.",
	install: "Commit a lockfile, or replace the dependency that no longer installs in a fixup script.",
	"source-build": "Repair the old build in a fixup script, or set `build` to one that skips lint and types.",
	"test-build": "Keep the test self-contained: import only the public entry point and the test runner.",
	run: "Keep the test self-contained, with its set-up inside it, and call only long-standing API."
};
const ADVICE_BY_CAUSE = [
	[/time limit|timed out/i, "Raise `stage-time-limit` if this stage is slow rather than stuck."],
	[/(?:cannot find|failed to (?:load|resolve)|could not resolve) (?:module|import|url)?\s*['"`]?[./]/i, "The test imports a file that these commits lack. Import the public entry point, or list a helper in `test-files`."],
	[/cannot find (?:module|package)|no module named/i, "A package is missing in these commits. Do without it in the test, or add it in a fixup script."],
	[/is not a (?:function|constructor)|does not provide an export|no exported member|cannot find symbol/i, "The test calls API that these commits lack. Show the bug through the oldest API that can."]
];
function obstaclesOf(replays) {
	const obstacles = new Map();
	for (const { commit, stop } of replays) {
		if (!stop) continue;
		const advice = adviceFor(stop);
		const key = `${stop.stage} ${advice}`;
		const cause = stop.cause.trim().slice(0, LONGEST_CAUSE);
		const obstacle = obstacles.get(key) ?? {
			stage: stop.stage,
			ancestors: 0,
			commit,
			cause,
			advice
		};
		obstacles.set(key, {
			...obstacle,
			ancestors: obstacle.ancestors + 1
		});
	}
	return [...obstacles.values()].sort((a, b) => b.ancestors - a.ancestors);
}
function adviceFor({ stage, cause }) {
	return (stage === "test-build" || stage === "run" ? ADVICE_BY_CAUSE : ADVICE_BY_CAUSE.slice(0, 1)).find(([pattern]) => pattern.test(cause))?.[1] ?? ADVICE_BY_STAGE[stage];
}
// src/metrics/survey-figures.ts
const NO_REGRESSION_TEST = [
	"not-reproduced",
	"unusable",
	"flaky"
];
function regressionTests({ findings }) {
	return findings.filter(({ verdict }) => !NO_REGRESSION_TEST.includes(verdict)).flatMap(({ tests }) => tests);
}
function measureTests(result) {
	const keyOf = ({ file, name }) => JSON.stringify([file, name]);
	const replayed = new Set(result.probes.filter(({ purpose }) => purpose === "replay").flatMap(({ tests }) => tests.map(keyOf)));
	return regressionTests(result).filter((test) => replayed.has(keyOf(test))).map((test) => {
		const replays = replaysOf({
			...result,
			test
		});
		const metrics = measure(replays);
		const sampled = metrics.replayed < metrics.ancestors ? { intervals: intervalsOf(replays) } : {};
		return {
			...test,
			metrics,
			...sampled,
			obstacles: obstaclesOf(replays.replays)
		};
	});
}
function overallOf(fixes) {
	const measured = fixes.filter(({ tests }) => tests.length > 0);
	if (measured.length === 0) return void 0;
	const tests = measured.flatMap((fix) => fix.tests);
	const perFix = (figureOf) => measured.map((fix) => mean(fix.tests.map(figureOf)));
	const bound = (figure, end) => mean(perFix((test) => test.intervals?.[figure][end] ?? test.metrics[figure]));
	return {
		fixes: measured.length,
		tests: tests.length,
		mean: eachFigure((figure) => mean(perFix((test) => test.metrics[figure]))),
		median: eachFigure((figure) => median(perFix((test) => test.metrics[figure]))),
		...tests.some((test) => test.intervals) ? { intervals: eachFigure((figure) => ({
			low: bound(figure, "low"),
			high: bound(figure, "high")
		})) } : {}
	};
}
function eachFigure(compute) {
	const entries = FIGURES.map((figure) => [figure, compute(figure)]);
	return Object.fromEntries(entries);
}
// src/shards/join-findings.ts
function joinFindings(shards) {
	const joined = (shards[0]?.findings ?? []).flatMap((finding) => finding.tests).map((test) => {
		const shardFindings = shards.flatMap(({ findings }) => findings.find((finding) => finding.tests.some((one) => isSameTest(one, test))) ?? []);
		return {
			...combine(shards, test, shardFindings),
			...shardFindings[0]?.strength ? { strength: shardFindings[0].strength } : {},
			tests: [test],
			complete: shardFindings.every(({ complete }) => complete)
		};
	});
	return groupFindings(joined);
}
function combine(shards, test, shardFindings) {
	const [first] = shardFindings;
	const answerOf = (commits) => commits.toSorted().join();
	if (shardFindings.every(({ commits }) => answerOf(commits) === answerOf(first.commits))) return first;
	const undecided = shardFindings.find(({ commits }) => commits.length === 0);
	if (undecided) return undecided;
	const { base, fix, commitInfo } = shards[0];
	const graph = buildGraph(first.fixVerified ? base : fix, (id) => commitInfo[id]?.parents ?? []);
	const observations = new Map();
	for (const probe of shards.flatMap(({ probes }) => probes.filter(({ purpose }) => purpose === "replay"))) {
		const node = graph.nodeOf.get(probe.commit);
		const run = probe.tests.find((one) => isSameTest(one, test));
		if (node !== void 0 && run) observations.set(node, {
			outcome: run.outcome,
			symptom: run.message ?? ""
		});
	}
	const conclusion = conclude({
		graph,
		prior: buildPrior(graph, NO_HINTS),
		observations
	});
	const commits = (conclusion.kind === "never-passed" ? [conclusion.failure] : conclusion.commits).map((node) => idOf(graph, node));
	const { mergedBy: _mergedBy, impact: _impact, ...common } = first;
	return shardFindings.find((finding) => answerOf(finding.commits) === answerOf(commits)) ?? {
		...common,
		verdict: conclusion.kind === "never-passed" ? "at-least-since" : "candidates",
		commits,
		evidence: first.evidence.filter(({ role }) => role === "fix" || role === "base"),
		reason: "This follows from the runs of several shards together, and no one shard confirmed it."
	};
}
// src/shards/merge.ts
function mergeResults(parts) {
	const shards = orderedShards(parts, (result) => ({
		fix: [result.fix, result.workingTree],
		base: result.base,
		tests: result.findings.flatMap(({ tests }) => tests.map(({ file, name }) => `${file}::${name}`)).sort()
	}));
	const [{ shard: _shard, ...first }] = shards;
	const commitInfo = Object.assign({}, ...shards.map((shard) => shard.commitInfo));
	const isReplay = (probe) => probe.purpose === "replay";
	const isMutant = (probe) => probe.purpose === "mutant";
	const [searched = []] = shards.map((shard) => shard.probes.filter((probe) => !isReplay(probe) && !isMutant(probe))).sort((a, b) => b.length - a.length);
	const replays = shards.flatMap((shard) => shard.probes.filter(isReplay));
	const probes = withReplaysByDate({
		fix: first.fix,
		commitInfo,
		probes: [
			...searched,
			...first.probes.filter(isMutant),
			...replays
		]
	});
	const measured = shards.some((shard) => shard.transplantability);
	return {
		...first,
		findings: joinFindings(shards).map((finding) => withPicture(finding, {
			...first,
			probes
		}, (id) => commitInfo[id])),
		probes,
		commitInfo,
		transplantability: measured ? transplantability({
			fix: first.fix,
			commitInfo,
			probes
		}) : void 0,
		notes: allNotes(shards),
		seconds: totalSeconds(shards)
	};
}
function mergeSurveys(parts) {
	const shards = orderedShards(parts, (survey) => ({
		"commit surveyed": survey.head,
		"list of fixes": survey.planned,
		"sample size or seed": survey.sample
	}));
	const [{ shard: _shard, ...first }] = shards;
	const surveyed = new Map(shards.flatMap((shard) => shard.fixes).map((entry) => [entry.fix, entry]));
	const fixes = first.planned.flatMap((fix) => surveyed.get(fix) ?? []);
	return {
		...first,
		fixes,
		overall: overallOf(fixes),
		interrupted: shards.some((shard) => shard.interrupted),
		notes: allNotes(shards),
		seconds: totalSeconds(shards)
	};
}
function allNotes(shards) {
	return [...new Set(shards.flatMap((shard) => shard.notes))];
}
function totalSeconds(shards) {
	return shards.reduce((sum, shard) => sum + shard.seconds, 0);
}
export { CONFIG_PATH, CONFIG_PATHS, EQUIVALENCE_CAVEAT, FIGURES, FIGURE_NAMES, FLAGS, GitError, MODEL_KEY_VARIABLE, MachineError, NO_SPACE, PAPER_PROMPT, PLACEHOLDER, STRENGTH_DEFAULTS, SURVEY_DEFAULTS, SURVEY_FILE, UsageError, aligned, answerKeyOf, asList, asMachineError, askGit, block, branchState, buildGraph, buildPrior, bullets, byVersion, cacheFolder, caveatsOf, checkConfig, checkSentence, checkShard, code, commitIdSchema, commonest, conclude, configSchema, countSuspects, counted, diagnosisSummary, duration, effortOf, emptyFinding, escapeRegExp, figureRows, firstFew, firstLine, firstParentChain, fixReachSentences, fixesTrailers, flagToRepeat, folded, fullDiskError, generatorTable, getOrCompute, groupBy, groupFindings, hasFix, hunksTitle, idOf, indented, installedIn, isCaught, isSameTest, isStronger, keepHeapSmall, labelOf, labelSentence, lifeSentence, listSome, locateFrontiers, mainlineMergeOf, mean, measureTests, membersOf, mentions, mergeConfig, mergeResults, mergeSurveys, messageOf, milliseconds, modelSentence, mutantTotals, mutantsOf, needsBackport, nextProbes, orNothing, orUndefined, orderedShards, outcomeSchema, overallOf, paintOutcome, paragraphs, parentsIn, parentsOf, parseConfig, parseLeniently, percent, percentRange, placeOf, plainLine, plainLines, plainText, printable, printableJson, prose, regressionTests, releaseLines, renderDiagnosis, resultSchema, roleOf, runGit, section, settingsToRepeat, shardSchema, shareOf, sharedLines, shortId, shorten$1 as shorten, splitOutput, spreadOf, stageRecordSchema, stageSchema, strengthOf, strengthParts, strengthsOf, surveySchema, table, tableAt, tally, testLabel, transplantability, typeOfSetting, valueAt, verdictSchema, verdictSentence, wasRun, weightOf, withAncestors, withDescendants, withPicture, withReplaysByDate, withoutBom, withoutColour };
