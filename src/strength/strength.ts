import type { StrengthContext } from '../context/stage-contexts.js';
import { hunksOf } from '../git/diff.js';
import type { Finding, TestId } from '../model/result.js';
import { listSome } from '../model/text.js';
import type { Candidate } from '../mutation/candidate.js';
import { strengthOf } from '../mutation/figures.js';
import { revertsOf } from '../mutation/reverts.js';
import { type Subject, subjectOf } from '../mutation/subject.js';
import { counted } from '../report/survey-figures.js';
import type { Detector } from './detector.js';
import { type Measurement, measureMutants } from './measure-mutants.js';
import { MutantTrials } from './try-mutants.js';

export const LARGEST_MUTATED_FILE: number = 512 * 1024;
const MAX_FILES = 10;

/** Mutates the lines that the fix changed, and runs the regression tests on each mutant. */
export async function measureStrength(
  context: StrengthContext,
  detectors: readonly Detector[],
): Promise<Measurement> {
  const started = performance.now();
  const { store, change, project } = context;
  const trials = new MutantTrials(context, detectors);
  const subjects: Subject[] = [];
  const reverts = { candidates: [] as Candidate[], seconds: 0 };
  const [unloaded, leftOut]: [string[], string[]] = [[], []];
  const paths = context.fixedFiles.filter(
    (path) => project.isCodeFile(path) && !project.isGenerated(path) && project.fix.has(path),
  );
  context.emit({ type: 'phase', text: 'Finding the fixed files that the tests load' });
  for (const [index, path] of paths.entries()) {
    const text = project.fix.read(path);
    if (text === undefined || text.length > LARGEST_MUTATED_FILE || index >= MAX_FILES) {
      leftOut.push(path);
      continue;
    }
    const hunks = await hunksOf(store, change, path);
    const subject = await subjectOf(
      path,
      text,
      hunks.map(({ after }) => after),
    );
    const reverting = performance.now();
    const undone = revertsOf(subject, (await project.readAtBase(path)) ?? '', hunks);
    reverts.seconds += (performance.now() - reverting) / 1000;
    const isLoaded = undone.length + subject.lines.size > 0 ? await trials.isLoaded(subject) : undefined;
    if (isLoaded === false) unloaded.push(path);
    if (!isLoaded) continue;
    subjects.push(subject);
    reverts.candidates.push(...undone);
  }
  const notes = [
    unloaded.length > 0 &&
      `The tests never load ${listSome(unloaded)}, so they would catch no fault there. That is not in the score.`,
    leftOut.length > 0 &&
      `At most ${MAX_FILES} files of up to 512 KiB are mutated, which left out ${listSome(leftOut)}.`,
  ].filter((note) => note !== false);
  return measureMutants(context, { subjects, reverts, detectors, trials, notes, started });
}

/** A change may fix several bugs, and one bug's test is not to blame for missing another's mutants. */
export function withStrength(finding: Finding, { trials, ...circumstances }: Measurement): Finding {
  if (!finding.fixVerified || finding.commits.length === 0) return finding;
  const isOwn = (test: TestId): boolean =>
    finding.tests.some(({ file, name }) => file === test.file && name === test.name);
  const own = trials.filter(({ caughtBy }) => caughtBy.length === 0 || caughtBy.some(isOwn));
  const others = trials.length - own.length;
  const note = `The score leaves out ${counted(others, 'mutant')} that only another finding's tests catch.`;
  const notes = others > 0 ? [...circumstances.notes, note] : circumstances.notes;
  const mutants = own.map(({ mutant }) => mutant);
  return { ...finding, strength: strengthOf(mutants, { ...circumstances, notes }) };
}
