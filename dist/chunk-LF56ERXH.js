import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  overallOf,
  wholeSet
} from "./chunk-3MSYDFG6.js";
import {
  NO_HINTS,
  buildGraph,
  buildPrior,
  conclude,
  figuresOf,
  groupFindings,
  idOf,
  languageOf,
  transplantability,
  withPicture,
  withReplaysByDate
} from "./chunk-PZBEOCYX.js";
import {
  counted,
  generatorSchema,
  percent
} from "./chunk-E25SW3ZT.js";

// src/mutation/totals.ts
var COUNTS = ["requests", "cached", "failed", "malformed", "promptTokens", "replyTokens"];
function strengthsOf({ findings }) {
  return findings.flatMap(({ strength }) => strength ?? []);
}
function mutantsOf(strengths) {
  const earlier = /* @__PURE__ */ new Set();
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
  const models = /* @__PURE__ */ new Map();
  for (const use of firsts.flatMap(({ model }) => model ?? [])) {
    const total = { ...use };
    for (const count of COUNTS) total[count] += models.get(use.name)?.[count] ?? 0;
    models.set(use.name, total);
  }
  return { cases: changes.length, generators, models: [...models.values()] };
}

// src/report/mutation-report.ts
var STATUSES = {
  killed: "Killed",
  "timed-out": "Timeout",
  survived: "Survived",
  "not-built": "CompileError",
  "not-run": "Pending",
  duplicate: "Ignored",
  identical: "Ignored",
  outside: "Ignored"
};
function mutationReport(strengths) {
  const sources = Object.entries(
    Object.assign({}, ...strengths.map((one) => one.sources))
  );
  const mutants = mutantsOf(strengths);
  const files = sources.map(([path, source]) => [
    path,
    {
      language: languageOf(path).toLowerCase(),
      source,
      mutants: mutants.flatMap((mutant, id) => mutant.path === path ? [resultOf(mutant, id)] : [])
    }
  ]);
  const report = {
    schemaVersion: "2",
    thresholds: { high: 80, low: 60 },
    framework: { name: "firstfail" },
    files: Object.fromEntries(files)
  };
  return `${JSON.stringify(report, null, 2)}
`;
}
function resultOf({ generator, operator, start, end, replacement, status, message }, id) {
  return {
    id: String(id),
    mutatorName: `${generator}: ${operator}`,
    location: { start, end },
    replacement,
    status: STATUSES[status],
    statusReason: message ?? status
  };
}

// src/shards/join-findings.ts
function joinFindings(shards) {
  const tests = (shards[0]?.findings ?? []).flatMap((finding) => finding.tests);
  const joined = tests.map((test) => {
    const opinions = shards.flatMap(
      ({ findings }) => findings.find((finding) => finding.tests.some(isSame(test))) ?? []
    );
    return {
      ...agreed(shards, test, opinions),
      // Only the first shard runs mutants.
      ...opinions[0]?.strength ? { strength: opinions[0].strength } : {},
      tests: [test],
      complete: opinions.every(({ complete }) => complete)
    };
  });
  return groupFindings(joined);
}
function agreed(shards, test, opinions) {
  const [first] = opinions;
  const answerOf = (commits2) => commits2.toSorted().join();
  if (opinions.every(({ commits: commits2 }) => answerOf(commits2) === answerOf(first.commits))) return first;
  const undecided = opinions.find(({ commits: commits2 }) => commits2.length === 0);
  if (undecided) return undecided;
  const { base, fix, commitInfo } = shards[0];
  const graph = buildGraph(first.fixVerified ? base : fix, (id) => commitInfo[id]?.parents ?? []);
  const observations = /* @__PURE__ */ new Map();
  for (const probe of shards.flatMap(({ probes }) => probes.filter(({ purpose }) => purpose === "replay"))) {
    const node = graph.nodeOf.get(probe.commit);
    const run = probe.tests.find(isSame(test));
    if (node !== void 0 && run)
      observations.set(node, { outcome: run.outcome, symptom: run.message ?? "" });
  }
  const conclusion = conclude({ graph, prior: buildPrior(graph, NO_HINTS), observations });
  const nodes = conclusion.kind === "never-passed" ? [conclusion.failure] : conclusion.commits;
  const commits = nodes.map((node) => idOf(graph, node));
  const { mergedBy: _mergedBy, impact: _impact, ...common } = first;
  return opinions.find((opinion) => answerOf(opinion.commits) === answerOf(commits)) ?? {
    ...common,
    verdict: conclusion.kind === "never-passed" ? "at-least-since" : "candidates",
    commits,
    evidence: first.evidence.filter(({ role }) => role === "fix" || role === "base"),
    reason: "This follows from the runs of several shards together, and no one shard confirmed it."
  };
}
function isSame(test) {
  return ({ file, name }) => file === test.file && name === test.name;
}

// src/shards/merge.ts
function mergeResults(parts) {
  const shards = wholeSet(parts, (result) => ({
    fix: [result.fix, result.workingTree],
    base: result.base,
    tests: result.findings.flatMap(({ tests }) => tests.map(({ file, name }) => `${file}::${name}`)).sort()
  }));
  const [{ shard: _shard, ...first }] = shards;
  const commitInfo = Object.assign(
    {},
    ...shards.map((shard) => shard.commitInfo)
  );
  const isReplay = (probe) => probe.purpose === "replay";
  const isMutant = (probe) => probe.purpose === "mutant";
  const [searched = []] = shards.map((shard) => shard.probes.filter((probe) => !isReplay(probe) && !isMutant(probe))).sort((a, b) => b.length - a.length);
  const replays = shards.flatMap((shard) => shard.probes.filter(isReplay));
  const probes = withReplaysByDate({
    fix: first.fix,
    commitInfo,
    probes: [...searched, ...first.probes.filter(isMutant), ...replays]
  });
  const measured = shards.some((shard) => shard.transplantability);
  return {
    ...first,
    findings: joinFindings(shards).map(
      (finding) => withPicture(finding, { ...first, probes }, (id) => commitInfo[id])
    ),
    probes,
    commitInfo,
    transplantability: measured ? transplantability({ fix: first.fix, commitInfo, probes }) : void 0,
    notes: allNotes(shards),
    seconds: totalSeconds(shards)
  };
}
function mergeSurveys(parts) {
  const shards = wholeSet(parts, (survey) => ({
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

// src/report/effort.ts
function effortOf({ probes }, noun, time) {
  const cached = probes.filter((probe) => probe.cached).length;
  return `${counted(probes.length - cached, noun)} in ${time}${cached > 0 ? `, and ${cached} from the cache` : ""}`;
}

// src/report/verdict-sentence.ts
function verdictSentence(finding, result, nameCommit) {
  const test = finding.tests.length > 1 ? "the tests" : "the test";
  const named = () => listCommits(finding.commits, nameCommit);
  switch (finding.verdict) {
    case "culprit":
      return finding.commits.length > 1 ? `The bug was introduced on separate branches, by ${named()}.` : `The bug was introduced by ${named()}.`;
    case "candidates":
      return candidatesSentence(finding, nameCommit);
    case "born-with-feature":
      return `The bug came with the code that the fix repairs, added in ${named()}.`;
    case "since-first-commit":
      return `The bug has been there since the first commit, ${named()}.`;
    case "at-least-since":
      return finding.complete ? `The bug is at least as old as ${named()}, where the evidence stops.` : `The bug is at least as old as ${named()}, and the search was stopped early.`;
    case "not-reproduced":
      return `No bug was reproduced by ${test} at the base, ${nameCommit(result.base)}.`;
    case "unusable":
      return finding.complete ? `Nothing was searched, because ${test} cannot be used at the fix, ${nameCommit(result.fix)}.` : `The run was stopped before ${test} could be checked at the fix, ${nameCommit(result.fix)}.`;
    case "flaky":
      return `No commit can be named, because repeated runs of ${test} disagree.`;
  }
}
function caveatsOf({ commits, complete, fixVerified, exitCodeOnly }) {
  return [
    commits.length > 0 && !fixVerified ? "No fix was verified: the test was not seen to pass with one." : "",
    complete ? "" : "This is the best answer so far: a longer `time-limit` may narrow it down.",
    exitCodeOnly ? "The test command gave only an exit code, so the evidence is weaker." : ""
  ].filter(Boolean);
}
function labelSentence({ commit, verdict }) {
  return `The label ${commit.slice(0, 8)} is ${verdict}.`;
}
function candidatesSentence(finding, nameCommit) {
  const [likeliest] = finding.commits;
  if (likeliest === void 0) return "The commit that introduced the bug could not be narrowed down.";
  const ending = finding.complete ? "" : ", and the search was stopped early";
  return finding.commits.length === 1 ? `The only candidate for introducing the bug is ${nameCommit(likeliest)}, which is not confirmed${ending}.` : `The bug was introduced by one of ${finding.commits.length} commits, likeliest ${nameCommit(likeliest)}${ending}.`;
}
var MAX_NAMED = 5;
function listCommits(ids, nameCommit) {
  const names = ids.slice(0, MAX_NAMED).map((id) => nameCommit(id));
  if (ids.length > MAX_NAMED) names.push(`${ids.length - MAX_NAMED} more`);
  const last = names.pop() ?? "an unknown commit";
  return names.length > 0 ? `${names.join(", ")} and ${last}` : last;
}

// src/report/markdown/text.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
var HARMLESS_WORD = /^(?!.*gh-\d)(?:[\p{L}\p{N}]+(?:['’-][\p{L}\p{N}]+)*|\d+(?:[.,]\d+)*%?)$/iu;
var QUOTED_OR_WORD = /([("']*)(?:`([^`]+)`|(\S+?))([)"'.,;:?]*)(?= |$)/g;
function printable(text) {
  return stripVTControlCharacters(text).replace(UNPRINTABLE, "");
}
function code(text, longest) {
  const line = oneLine(text, longest).replaceAll("|", "\xA6");
  if (line === "") return "";
  const ticks = "`".repeat(longestTickRun(line) + 1);
  return line.includes("`") ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
function prose(text, longest) {
  return oneLine(text, longest).replace(
    QUOTED_OR_WORD,
    (_match, before, quoted, word, after) => before + (quoted === void 0 && HARMLESS_WORD.test(word) ? word : code(quoted ?? word, longest)) + after
  );
}
function block(text, longest, language = "text") {
  const lines = shorten(
    printable(text.slice(0, longest * 4)).replace(/^\n+/, "").trimEnd(),
    longest
  );
  const fence = "`".repeat(Math.max(3, longestTickRun(lines) + 1));
  return `${fence}${language}
${lines}
${fence}`;
}
function table(headings, rows) {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function bullets(items, most, render) {
  const lines = items.slice(0, most).map((item) => render(item));
  if (items.length > most) lines.push(`and ${items.length - most} more`);
  return lines.map((line) => `- ${line}`).join("\n");
}
function folded(title, body) {
  return `<details><summary>${title}</summary>

${body}

</details>`;
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function oneLine(text, longest) {
  const line = printable(text.slice(0, longest * 4)).replace(/\s+/g, " ");
  return shorten(line.trim(), longest);
}
function shorten(text, longest) {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}
function longestTickRun(text) {
  return Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
}

// src/report/strength-text.ts
var EQUIVALENT = "Some may be equivalent to the fixed code, so that no test could catch them.";
function scoreOf({ killed, survived }) {
  return killed + survived === 0 ? "no mutant was run" : `${killed} of ${killed + survived} caught`;
}
function withStatus({ mutants }, wanted) {
  return mutants.filter(({ status }) => status === wanted);
}
function placeOf({ path, start, generator, operator }) {
  return `${path}:${start.line} (${generator === "revert" ? "hunk reverted" : `${generator}: ${operator}`})`;
}
function generatorTable(generators) {
  const rate = (share) => share === null ? "-" : percent(share);
  return {
    title: "Mutants by generator",
    headings: [
      "Generator",
      "Made",
      "Identical",
      "Duplicate",
      "Outside",
      "Compilable",
      "Caught",
      "Seconds",
      "Compile errors"
    ],
    rows: generators.map(
      ({ generator, generated, outside, killed, survived, rates, buildErrors, seconds }) => [
        generator,
        String(generated),
        rate(rates.identical),
        rate(rates.duplicate),
        rate(generated > 0 ? outside / generated : null),
        rate(rates.compilable),
        `${killed} of ${killed + survived}`,
        seconds.toFixed(1),
        Object.entries(buildErrors).map(([kind, count]) => `${count} ${kind}`).join(", ")
      ]
    )
  };
}
function modelSentence(use) {
  const requests = `${counted(use.requests, "request")} (${use.cached} cached, ${use.failed} failed, ${use.malformed} malformed)`;
  return `${use.name}: ${requests}, ${counted(use.promptTokens, "prompt token")}, ${counted(use.replyTokens, "reply token")}.`;
}

// src/report/picture/labels.ts
var ROLES = {
  fix: "fix",
  base: "base",
  culprit: "CULPRIT",
  merge: "merge",
  candidate: "candidate",
  "oldest-failure": "oldest failure",
  "last-pass": "last pass"
};
var OUTCOMES = {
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

export {
  strengthsOf,
  mutantTotals,
  mutationReport,
  effortOf,
  labelOf,
  wasRun,
  parentsIn,
  EQUIVALENT,
  scoreOf,
  withStatus,
  placeOf,
  generatorTable,
  modelSentence,
  verdictSentence,
  caveatsOf,
  labelSentence,
  mergeResults,
  mergeSurveys,
  printable,
  code,
  prose,
  block,
  table,
  bullets,
  folded,
  paragraphs
};
