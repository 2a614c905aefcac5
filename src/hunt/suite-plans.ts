import { filesToCarry } from '../transplant/carried-files.js';
import { addedData } from './added-data.js';
import type { Case } from './case.js';
import { conditionsOf } from './conditions.js';
import { nominate } from './nominations.js';
import { ResultCache } from './result-cache.js';
import type { SuitePlan } from './run-at-fix.js';

/** Sorts the nominated test files into suites, each with the files that travel with it. */
export async function planSuites(theCase: Case): Promise<{ plans: SuitePlan[]; withoutRunner: string[] }> {
  const { project, ecosystem, changed } = theCase;
  const { runnable, unknown } = await nominate(theCase);
  const files = runnable.map(({ file }) => file);
  const suites = files.length > 0 ? await ecosystem.suites(files, project) : [];
  const plans: SuitePlan[] = [];
  for (const suite of suites.filter(({ harnesses }) => harnesses.length > 0)) {
    const carried = filesToCarry({
      ...project,
      testFiles: suite.files,
      imported: suite.imported,
      changed: changed.map(({ path }) => path),
      isTestFile: (path) => ecosystem.isTestFile(path, project),
    });
    const nominations = runnable.filter(({ file }) => suite.files.includes(file));
    const results = new ResultCache(
      theCase.config.cache === false ? undefined : await conditionsOf(theCase, suite),
    );
    plans.push({ ...suite, nominations, carried, results, addedData: await addedData(project, carried) });
  }
  const unplanned = suites.filter(({ harnesses }) => harnesses.length === 0).flatMap((suite) => suite.files);
  return { plans, withoutRunner: [...unknown, ...unplanned] };
}
