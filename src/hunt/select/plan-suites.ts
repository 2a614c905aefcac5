import type { SelectContext } from '../../context/stage-contexts.js';
import type { Project, Suite } from '../../ecosystems/ecosystem.js';
import type { TransplantedSuite } from '../../probe/transplant.js';
import type { CandidateFile } from '../../transplant/candidate-tests.js';
import { addedData, filesToCarry } from '../../transplant/carried-files.js';
import { otherCases } from '../../transplant/other-cases.js';
import { samplesInUse } from '../../transplant/samples.js';
import { candidateFiles } from './candidate-files.js';

export interface SuitePlan extends TransplantedSuite {
  candidates: CandidateFile[];
  /** It is run only if no earlier suite has a test that the change fixes. */
  isSpare: boolean;
}

const FILES_RUN_FIRST = 20;
const READERS_RUN_FIRST = 5;

/** Sorts the candidate test files into suites, each with the files that travel with it. */
export async function planSuites(
  context: SelectContext,
): Promise<{ plans: SuitePlan[]; withoutRunner: string[] }> {
  const { project, ecosystem } = context;
  const { runnable, unknown } = await candidateFiles(context);
  const files = runnable.map(({ file }) => file);
  // A file that only seems to read a changed one is a weaker clue than a test that was itself changed. The readers
  // of a shared helper are the weakest.
  const changed = files.filter((file) => project.changed.includes(file));
  const withCases = runnable.filter(({ caseNames }) => caseNames.length > 0).map(({ file }) => file);
  const likeliest =
    context.requests.length === 0 ? [changed, withCases].find(({ length }) => length > 0) : undefined;
  const first = (likeliest ?? files).slice(0, likeliest === withCases ? READERS_RUN_FIRST : FILES_RUN_FIRST);
  const spare = files.filter((file) => !first.includes(file));
  const groups = buildsEachFile(project) ? files.map((file) => [file]) : [first, spare];
  const suites: Suite[] = [];
  for (const group of groups.filter(({ length }) => length > 0))
    suites.push(...(await ecosystem.suites(group, project)));
  const plans: SuitePlan[] = [];
  for (const suite of suites.filter(({ harnesses }) => harnesses.length > 0)) {
    const nearby = filesToCarry({
      ...project,
      testFiles: suite.files,
      imported: suite.imported,
      isTestFile: (path) => ecosystem.isTestFile(path, project),
    });
    const cases = otherCases(project, nearby);
    const heldBack = new Set(cases);
    const carried = nearby.filter((path) => !heldBack.has(path));
    const isSpare = suite.files.every((file) => spare.includes(file));
    const candidates = runnable.filter(({ file }) => suite.files.includes(file));
    plans.push({
      ...suite,
      candidates,
      isSpare,
      carried,
      cases,
      samples: samplesInUse(
        project,
        candidates.flatMap(({ dataFiles }) => dataFiles),
      ),
      addedData: await addedData(project, carried),
    });
  }
  const unplanned = suites.filter(({ harnesses }) => harnesses.length === 0).flatMap((suite) => suite.files);
  plans.sort((a, b) => Number(a.isSpare) - Number(b.isSpare) || linesAddedTo(b) - linesAddedTo(a));
  return { plans, withoutRunner: [...unknown, ...unplanned] };
}

/** Whether a suite can be left out once the `answered` ones have shown the bug. One that only reads data adds nothing new. */
export function isNeedless(
  plan: SuitePlan,
  answered: readonly SuitePlan[],
  { project, requests }: SelectContext,
): boolean {
  const dataOf = ({ candidates }: SuitePlan): string[] => candidates.flatMap(({ dataFiles }) => dataFiles);
  const explained = new Set(answered.flatMap(dataOf));
  const isOnlyReader = requests.length === 0 && !plan.files.some((file) => project.changed.includes(file));
  return (
    answered.length > 0 &&
    (plan.isSpare || (isOnlyReader && dataOf(plan).every((path) => explained.has(path))))
  );
}

/** The regression test is likelier to be in a suite that grew than in one that was only kept in step. */
function linesAddedTo({ candidates }: SuitePlan): number {
  return candidates.flatMap(({ changedLines }) => changedLines).reduce((sum, { count }) => sum + count, 0);
}

/** A configured `test-build` that is told a test file needs a snapshot for each, or one build would replace another. */
function buildsEachFile({ overrides: { testBuild = '' }, fix }: Project): boolean {
  const scripts = testBuild.split(/\s+/).map((word) => fix.read(word.replace(/^\.\//, '')) ?? '');
  return [testBuild, ...scripts].some((text) => text.includes('FIRSTFAIL_TEST_FILE'));
}
