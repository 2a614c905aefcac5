import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  checkShard,
  measureTests,
  overallOf,
  regressionTests,
  shareOf
} from "./chunk-3MSYDFG6.js";
import {
  hunt,
  openClone,
  readConfig,
  recentBugFixes,
  resolveCommit,
  testSideOf
} from "./chunk-I7RVT5WW.js";
import {
  asList,
  askGit,
  mergeConfig,
  milliseconds
} from "./chunk-PZBEOCYX.js";
import {
  SURVEY_DEFAULTS
} from "./chunk-Q55IJMHU.js";
import {
  UsageError,
  commitIdSchema
} from "./chunk-E25SW3ZT.js";

// src/survey/survey-plan.ts
async function requireCommit(repo, revision) {
  const commit = await resolveCommit(repo, revision);
  if (commit) return commit;
  throw new UsageError(`There is no commit \`${revision}\` in ${repo}.`, "Check its spelling, or fetch it.");
}
async function namedFixes(repo, revisions) {
  const subjects = /* @__PURE__ */ new Map();
  for (const revision of revisions) {
    const fix = commitIdSchema.safeParse(revision).data ?? await requireCommit(repo, revision);
    subjects.set(fix, await askGit(repo, ["log", "-1", "--format=%s", fix, "--"]) ?? "");
  }
  return [...subjects].map(([fix, subject]) => ({ fix, subject }));
}
async function fixesByMessage(repo, head, wanted) {
  const isTest = testSideOf(asList(wanted.config["test-files"]));
  const fixes = await recentBugFixes(repo, head, { count: wanted.count, isTest });
  const shallow = await askGit(repo, ["rev-parse", "--is-shallow-repository"]) === "true";
  if (shallow && fixes.length < wanted.count) {
    throw new UsageError(
      "The clone is too shallow to search its commit messages for bug fixes.",
      "Run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
    );
  }
  return fixes;
}

// src/survey/survey.ts
var NO_TIME_LIMIT = "500h";
async function survey(options = {}) {
  const started = Date.now();
  const { count = SURVEY_DEFAULTS.count, sampleSize: size = SURVEY_DEFAULTS.sampleSize } = options;
  const { seed = SURVEY_DEFAULTS.seed, shard, signal, remote, onEvent } = options;
  checkShard(shard);
  checkPositive({ count, sampleSize: size });
  const { root: repo } = await openClone(options.repo ?? process.cwd());
  const head = await requireCommit(repo, options.head ?? "HEAD");
  const today = await readConfig({ repo, fix: head, remote, signal });
  const { "time-limit": _limit, exhaustive: _exhaustive, ...fromFile } = today;
  const { "time-limit": timeLimit, exhaustive, ...config } = mergeConfig(fromFile, options.config);
  const deadline = started + milliseconds(timeLimit ?? (exhaustive ? NO_TIME_LIMIT : SURVEY_DEFAULTS.timeLimit));
  const sample = { size: exhaustive ? Number.MAX_SAFE_INTEGER : size, seed };
  const planned = options.fixes ? await namedFixes(repo, options.fixes) : await fixesByMessage(repo, head, { count, config });
  const share = shareOf(planned, shard);
  const fixes = [];
  for (const [position, commit] of share.entries()) {
    onEvent?.({ type: "fix-started", ...commit, number: position + 1, of: share.length });
    const budget = Math.floor((deadline - Date.now()) / (share.length - position));
    if (signal?.aborted || budget < 1) {
      fixes.push({
        ...commit,
        tests: [],
        skipped: "The survey ended before this fix.",
        notes: [],
        seconds: 0
      });
    } else {
      const limited = { ...config, exhaustive: false, strength: false, "time-limit": `${budget}ms` };
      fixes.push(await surveyFix(repo, commit, { config: limited, sample, remote, signal, onEvent }));
    }
  }
  return {
    schemaVersion: 1,
    head,
    sample: exhaustive ? void 0 : sample,
    planned: planned.map(({ fix }) => fix),
    fixes,
    overall: overallOf(fixes),
    interrupted: signal?.aborted ?? false,
    shard,
    notes: planned.length === 0 ? ["No bug fix that changes a test was found."] : [],
    seconds: (Date.now() - started) / 1e3
  };
}
async function surveyFix(repo, commit, options) {
  const { fix } = commit;
  const config = { ...options.config };
  const notes = [];
  if (config.fixup && await askGit(repo, ["cat-file", "-e", `${fix}:${config.fixup}`]) === void 0) {
    notes.push(`The fixup script ${config.fixup} is not in this fix, so it was not run.`);
    delete config.fixup;
  }
  try {
    const result = await hunt({ ...options, config, repo, fix, base: `${fix}^` });
    const tests = measureTests(result);
    const skipped = tests.length === 0 ? whyNothingWasMeasured(result) : void 0;
    const subject = result.commitInfo[fix]?.subject ?? commit.subject;
    const unmeasured = regressionTests(result).length - tests.length;
    if (!skipped && unmeasured > 0)
      notes.push(`Only one test suite is replayed. Tests left out: ${unmeasured}.`);
    return { fix, subject, tests, skipped, notes: [...notes, ...result.notes], seconds: result.seconds };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { ...commit, tests: [], skipped: error.message, notes, seconds: 0 };
  }
}
function whyNothingWasMeasured(result) {
  const { findings } = result;
  const [first] = findings;
  if (!first) return "The fix changes no test.";
  if (regressionTests(result).length > 0 || findings.some((finding) => !finding.complete)) {
    return "Time ran out before any ancestor was replayed. Raise the time limit, or survey fewer fixes.";
  }
  return `No regression test (${first.verdict}). ${first.reason ?? ""}`.trim();
}
function checkPositive(numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    if (Number.isSafeInteger(value) && value >= 1) continue;
    throw new UsageError(`\`${name}\` is ${value}.`, "Give a whole number of at least 1.");
  }
}

export {
  survey
};
