import type { SelectContext } from '../../context/stage-contexts.js';
import type { TransplantedSuite } from '../../probe/transplant.js';
import type { CandidateFile } from '../../transplant/candidate-tests.js';
import { addedData, filesToCarry } from '../../transplant/carried-files.js';
import { candidateFiles } from './candidate-files.js';

export interface SuitePlan extends TransplantedSuite {
  candidates: CandidateFile[];
}

/** Sorts the candidate test files into suites, each with the files that travel with it. */
export async function planSuites(
  context: SelectContext,
): Promise<{ plans: SuitePlan[]; withoutRunner: string[] }> {
  const { project, ecosystem } = context;
  const { runnable, unknown } = await candidateFiles(context);
  const files = runnable.map(({ file }) => file);
  const suites = files.length > 0 ? await ecosystem.suites(files, project) : [];
  const plans: SuitePlan[] = [];
  for (const suite of suites.filter(({ harnesses }) => harnesses.length > 0)) {
    const carried = filesToCarry({
      ...project,
      testFiles: suite.files,
      imported: suite.imported,
      isTestFile: (path) => ecosystem.isTestFile(path, project),
    });
    const candidates = runnable.filter(({ file }) => suite.files.includes(file));
    plans.push({ ...suite, candidates, carried, addedData: await addedData(project, carried) });
  }
  const unplanned = suites.filter(({ harnesses }) => harnesses.length === 0).flatMap((suite) => suite.files);
  return { plans, withoutRunner: [...unknown, ...unplanned] };
}
