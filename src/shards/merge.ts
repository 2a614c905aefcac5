import { withPicture } from '../impact/picture.js';
import { withReplaysByDate } from '../metrics/replays.js';
import { overallOf } from '../metrics/survey-figures.js';
import { transplantability } from '../metrics/transplantability.js';
import type { HuntResult, Probe } from '../model/result.js';
import type { Survey } from '../model/survey.js';
import { orderedShards, type Part } from '../storage/shard-set.js';
import { joinFindings } from './join-findings.js';

/** Joins the shards of an exhaustive hunt. `seconds` becomes their sum. */
export function mergeResults(parts: readonly Part<HuntResult>[]): HuntResult {
  const shards = orderedShards(parts, (result) => ({
    fix: [result.fix, result.workingTree],
    base: result.base,
    tests: result.findings.flatMap(({ tests }) => tests.map(({ file, name }) => `${file}::${name}`)).sort(),
  }));
  const [{ shard: _shard, ...first }] = shards;
  const commitInfo = Object.assign(
    {},
    ...shards.map((shard) => shard.commitInfo),
  ) as HuntResult['commitInfo'];
  const isReplay = (probe: Probe): boolean => probe.purpose === 'replay';
  const isMutant = (probe: Probe): boolean => probe.purpose === 'mutant';
  // Every shard ran the same controls and search, so one copy of those is kept: the longest, because
  // a shard whose replays overturned the search went on to confirm the new answer.
  const [searched = []] = shards
    .map((shard) => shard.probes.filter((probe) => !isReplay(probe) && !isMutant(probe)))
    .sort((a, b) => b.length - a.length);
  const replays = shards.flatMap((shard) => shard.probes.filter(isReplay));
  const probes = withReplaysByDate({
    fix: first.fix,
    commitInfo,
    probes: [...searched, ...first.probes.filter(isMutant), ...replays],
  });
  const measured = shards.some((shard) => shard.transplantability);
  return {
    ...first,
    findings: joinFindings(shards).map((finding) =>
      withPicture(finding, { ...first, probes }, (id) => commitInfo[id]),
    ),
    probes,
    commitInfo,
    transplantability: measured ? transplantability({ fix: first.fix, commitInfo, probes }) : undefined,
    notes: allNotes(shards),
    seconds: totalSeconds(shards),
  };
}

export function mergeSurveys(parts: readonly Part<Survey>[]): Survey {
  const shards = orderedShards(parts, (survey) => ({
    'commit surveyed': survey.head,
    'list of fixes': survey.planned,
    'sample size or seed': survey.sample,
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
    seconds: totalSeconds(shards),
  };
}

function allNotes(shards: readonly { notes: string[] }[]): string[] {
  return [...new Set(shards.flatMap((shard) => shard.notes))];
}

function totalSeconds(shards: readonly { seconds: number }[]): number {
  return shards.reduce((sum, shard) => sum + shard.seconds, 0);
}
