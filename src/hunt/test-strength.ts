import type { HuntContext } from '../context/context.js';
import { Detector } from '../strength/detector.js';
import type { Measurement } from '../strength/measure-mutants.js';
import { measureStrength } from '../strength/strength.js';
import type { HuntMode } from './mode.js';
import type { SuiteProgress } from './suite-progress.js';

/** Runs mutants against the verified tests, if the configuration asks for that. Of shards, only the first does. */
export async function strengthOfTests(
  context: HuntContext,
  { kind }: HuntMode,
  suites: readonly SuiteProgress[],
): Promise<Measurement | undefined> {
  const { config, shard, change, notes } = context;
  if (!config.strength || kind === 'label' || kind === 'sample' || (shard?.index ?? 1) > 1) return undefined;
  const detectors = suites
    .flatMap(({ sessions }) => sessions)
    .flatMap(({ suite, tests }) => {
      const passing = tests.filter((test) => test.fix && suite.passesAtFix(test));
      return passing.length > 0 ? [new Detector(change.fix, suite.probe, suite.listingRun, passing)] : [];
    });
  if (detectors.length > 0) return measureStrength(context, detectors);
  notes.push('Test strength was not measured: it needs a test that passes at the fix and fails before it.');
  return undefined;
}
