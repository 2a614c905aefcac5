import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  gotPast,
  measure,
  replaysOf
} from "./chunk-PZBEOCYX.js";
import {
  FIGURES
} from "./chunk-Q55IJMHU.js";
import {
  UsageError
} from "./chunk-E25SW3ZT.js";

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
var MAX_NAMED = 20;
function wholeSet(parts, identity) {
  const [first] = parts;
  if (!first) throw new UsageError("There is nothing to merge.", "Name the output of every shard.");
  const describe = ({ content }) => ({
    "number of shards": content.shard?.count,
    ...identity(content)
  });
  const expected = describe(first);
  const byIndex = /* @__PURE__ */ new Map();
  for (const part of parts) {
    const { shard } = part.content;
    if (!shard)
      throw new UsageError(`${part.source} is not a shard.`, "Merge only output made with --shard.");
    checkShard(shard);
    for (const [name, value] of Object.entries(describe(part))) {
      if (JSON.stringify(value) === JSON.stringify(expected[name])) continue;
      throw new UsageError(
        `${part.source} and ${first.source} differ in the ${name}.`,
        "Run every shard with the same input and options."
      );
    }
    const duplicate = byIndex.get(shard.index);
    if (duplicate) {
      throw new UsageError(
        `${duplicate.source} and ${part.source} are both shard ${shard.index}/${shard.count}.`,
        "Leave one out."
      );
    }
    byIndex.set(shard.index, part);
  }
  requireAll(new Set(byIndex.keys()), first.content.shard?.count ?? 0);
  const ordered = [...byIndex].sort(([a], [b]) => a - b).map(([, part]) => part.content);
  return ordered;
}
function requireAll(present, count) {
  const absent = count - present.size;
  if (absent === 0) return;
  const names = [];
  for (let index = 1; index <= count && names.length < MAX_NAMED; index += 1) {
    if (!present.has(index)) names.push(`${index}/${count}`);
  }
  const more = absent > names.length ? ` and ${absent - names.length} more` : "";
  throw new UsageError(
    absent === 1 ? `Shard ${names[0]} is missing.` : `Shards ${names.join(", ")}${more} are missing.`,
    "Run what is missing with --shard, and merge again."
  );
}

// src/metrics/intervals.ts
var TAIL = 0.025;
function intervalsOf({ ancestors, replays }) {
  const share = (counts) => shareInterval(replays.filter(counts).length, replays.length, ancestors.length);
  const replayAt = new Map(replays.map((replay) => [replay.commit, replay]));
  const seen = measure({ ancestors, replays });
  const best = measure({ ancestors, replays: ancestors.map((one) => replayAt.get(one.commit) ?? one) });
  return {
    commits: { low: seen.commits, high: best.commits },
    days: { low: seen.days, high: best.days },
    commitsShare: { low: seen.commitsShare, high: best.commitsShare },
    daysShare: { low: seen.daysShare, high: best.daysShare },
    sourceCompilability: share((replay) => gotPast(replay, "source-build")),
    testCompilability: share((replay) => gotPast(replay, "test-build")),
    testRunnability: share((replay) => !replay.stop)
  };
}
function shareInterval(hits, drawn, population) {
  if (drawn === 0) return { low: 0, high: 1 };
  const logChoose = logBinomials(population);
  const chanceOfAtMost = (found, total) => {
    let chance = 0;
    for (let k = Math.max(0, drawn - (population - total)); k <= Math.min(found, total); k += 1) {
      chance += Math.exp(
        logChoose(total, k) + logChoose(population - total, drawn - k) - logChoose(population, drawn)
      );
    }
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
var LONGEST_CAUSE = 300;
var ADVICE_BY_STAGE = {
  checkout: "Fetch the full history, with any submodules, so that these commits can be checked out.",
  fixup: "Make the fixup script cope with these commits; it can branch on FIRSTFAIL_COMMIT_DATE.",
  install: "Commit a lockfile, or replace the dependency that no longer installs in a fixup script.",
  "source-build": "Repair the old build in a fixup script, or set `build` to one that skips lint and types.",
  "test-build": "Keep the test self-contained: import only the public entry point and the test runner.",
  run: "Keep the test self-contained, with its set-up inside it, and call only long-standing API."
};
var ADVICE_BY_CAUSE = [
  [/time limit|timed out/i, "Raise `stage-time-limit` if this stage is slow rather than stuck."],
  [
    /(?:cannot find|failed to (?:load|resolve)|could not resolve) (?:module|import|url)?\s*['"`]?[./]/i,
    "The test imports a file that these commits lack. Import the public entry point, or list a helper in `test-files`."
  ],
  [
    /cannot find (?:module|package)|no module named/i,
    "A package is missing in these commits. Do without it in the test, or add it in a fixup script."
  ],
  [
    /is not a (?:function|constructor)|does not provide an export|no exported member|cannot find symbol/i,
    "The test calls API that these commits lack. Show the bug through the oldest API that can."
  ]
];
function obstaclesOf(replays) {
  const obstacles = /* @__PURE__ */ new Map();
  for (const { commit, stop } of replays) {
    if (!stop) continue;
    const advice = adviceFor(stop);
    const key = `${stop.stage} ${advice}`;
    const cause = stop.cause.trim().slice(0, LONGEST_CAUSE);
    const obstacle = obstacles.get(key) ?? { stage: stop.stage, ancestors: 0, commit, cause, advice };
    obstacles.set(key, { ...obstacle, ancestors: obstacle.ancestors + 1 });
  }
  return [...obstacles.values()].sort((a, b) => b.ancestors - a.ancestors);
}
function adviceFor({ stage, cause }) {
  const aboutTheTest = stage === "test-build" || stage === "run";
  const rules = aboutTheTest ? ADVICE_BY_CAUSE : ADVICE_BY_CAUSE.slice(0, 1);
  return rules.find(([pattern]) => pattern.test(cause))?.[1] ?? ADVICE_BY_STAGE[stage];
}

// src/metrics/statistics.ts
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const [low = Number.NaN, high = low] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return low + (high - low) * (position % 1);
}
function spreadOf(values) {
  return {
    mean: mean(values),
    lowerQuartile: quantile(values, 0.25),
    median: quantile(values, 0.5),
    upperQuartile: quantile(values, 0.75)
  };
}

// src/metrics/survey-figures.ts
var NO_REGRESSION_TEST = ["not-reproduced", "unusable", "flaky"];
function regressionTests({ findings }) {
  return findings.filter(({ verdict }) => !NO_REGRESSION_TEST.includes(verdict)).flatMap(({ tests }) => tests);
}
function measureTests(result) {
  const keyOf = ({ file, name }) => JSON.stringify([file, name]);
  const replayed = new Set(
    result.probes.filter(({ purpose }) => purpose === "replay").flatMap(({ tests }) => tests.map(keyOf))
  );
  return regressionTests(result).filter((test) => replayed.has(keyOf(test))).map((test) => {
    const replays = replaysOf({ ...result, test });
    const metrics = measure(replays);
    const sampled = metrics.replayed < metrics.ancestors ? { intervals: intervalsOf(replays) } : {};
    return { ...test, metrics, ...sampled, obstacles: obstaclesOf(replays.replays) };
  });
}
function overallOf(fixes) {
  const measured = fixes.filter(({ tests: tests2 }) => tests2.length > 0);
  if (measured.length === 0) return void 0;
  const tests = measured.flatMap((fix) => fix.tests);
  const perFix = (figureOf) => measured.map((fix) => mean(fix.tests.map(figureOf)));
  const bound = (figure, end) => mean(perFix((test) => test.intervals?.[figure][end] ?? test.metrics[figure]));
  return {
    fixes: measured.length,
    tests: tests.length,
    mean: eachFigure((figure) => mean(perFix((test) => test.metrics[figure]))),
    median: eachFigure(
      (figure) => quantile(
        perFix((test) => test.metrics[figure]),
        0.5
      )
    ),
    ...tests.some((test) => test.intervals) ? { intervals: eachFigure((figure) => ({ low: bound(figure, "low"), high: bound(figure, "high") })) } : {}
  };
}
function eachFigure(compute) {
  const entries = FIGURES.map((figure) => [figure, compute(figure)]);
  return Object.fromEntries(entries);
}

export {
  shareOf,
  checkShard,
  wholeSet,
  mean,
  spreadOf,
  regressionTests,
  measureTests,
  overallOf
};
