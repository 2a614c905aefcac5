import { STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import { hunksOf } from '../git/diff.js';
import type { Candidate } from '../mutation/candidate.js';
import type { Circumstances } from '../mutation/figures.js';
import { repeats } from '../mutation/filter.js';
import { inTurns, ruleMutantsOf } from '../mutation/rules.js';
import { type Subject, sitesOf } from '../mutation/subject.js';
import { askModel } from './ask-model.js';
import type { Detector } from './detector.js';
import type { MutantTrials, Trial } from './try-mutants.js';

export interface Measurement extends Circumstances {
  trials: Trial[];
}

export interface MutationPlan {
  subjects: readonly Subject[];
  /** Undefined when there is no fix to revert. */
  reverts: { candidates: readonly Candidate[]; seconds: number } | undefined;
  detectors: readonly Detector[];
  trials: MutantTrials;
  notes: readonly string[];
  started: number;
}

/** Generates and tries the mutants. The model comes last, so that a slow or failing one takes no time from the rest. */
export async function measureMutants(context: StrengthContext, plan: MutationPlan): Promise<Measurement> {
  const { subjects, reverts, trials } = plan;
  const settings = { ...STRENGTH_DEFAULTS, ...context.config };
  const { model, 'model-url': url, mutants: most } = settings;
  const notes = [...plan.notes];
  const secondsSince = (start: number): number => (performance.now() - start) / 1000;

  let start = performance.now();
  const byRule = subjects.flatMap(ruleMutantsOf);
  const generating: Measurement['generating'] = {
    ...(reverts ? { revert: reverts.seconds } : {}),
    rule: secondsSince(start),
  };
  const sites = url && model ? subjects.flatMap(sitesOf) : [];
  context.emit({ type: 'phase', text: 'Running mutants' });
  const used = await trials.run(
    inTurns([...(reverts?.candidates ?? []), ...byRule], settings.seed),
    sites.length > 0 ? Math.ceil(most / 2) : most,
  );

  let use: Measurement['model'];
  if (model && !url) notes.push('No `model-url` was given, so the model was not asked.');
  if (url && model && sites.length > 0 && used < most && !context.workspace.signal.aborted) {
    context.emit({ type: 'phase', text: 'Asking the model for mutants' });
    start = performance.now();
    const test = settings['model-sees-test'] ? await testCodeOf(context, plan.detectors) : undefined;
    const answer = await askModel(context, {
      endpoint: { url, model },
      sites,
      byRule,
      wanted: most - used,
      test,
      isOfFix: reverts !== undefined,
    });
    generating.model = secondsSince(start);
    use = answer.use;
    notes.push(...answer.notes);
    await trials.run(await comparedWith(byRule, answer.candidates), most - used);
  }
  const mutated = subjects.filter(({ path }) => trials.trials.some(({ mutant }) => mutant.path === path));
  return {
    trials: trials.trials,
    generating,
    ...(use ? { model: use } : {}),
    sources: Object.fromEntries(mutated.map(({ path, text }) => [path, text])),
    notes: [...notes, ...trials.notes],
    seconds: Math.round(secondsSince(plan.started) * 10) / 10,
  };
}

/** Marks the candidates that no rule makes, whether or not the rule's mutant was in the sample that ran. */
async function comparedWith(
  byRule: readonly Candidate[],
  candidates: readonly Candidate[],
): Promise<Candidate[]> {
  const compared: Candidate[] = [];
  for (const candidate of candidates)
    compared.push({ ...candidate, isBeyondRules: !(await repeats(candidate, byRule)) });
  return compared;
}

/** The lines that the change adds to the test files, or else the files. */
async function testCodeOf(
  { store, change, project }: StrengthContext,
  detectors: readonly Detector[],
): Promise<string> {
  const parts: string[] = [];
  for (const file of new Set(detectors.flatMap(({ tests }) => tests.map((test) => test.file)))) {
    const lines = (project.fix.read(file) ?? '').split('\n');
    const added = (await hunksOf(store, change, file)).flatMap(({ after: { start, count } }) =>
      lines.slice(start - 1, start - 1 + count),
    );
    parts.push((added.length > 0 ? added : lines).join('\n'));
  }
  return parts.join('\n');
}
