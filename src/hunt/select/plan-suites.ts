import { addedData } from '../../adaptations/added-data.js';
import type { HuntContext } from '../../context/context.js';
import { conditionsOf } from '../../probe/cache/conditions.js';
import { ResultCache } from '../../probe/cache/result-cache.js';
import { filesToCarry } from '../../transplant/carried-files.js';
import { candidateFiles } from './candidate-files.js';
import type { SuitePlan } from './list-tests.js';

/** Sorts the nominated test files into suites, each with the files that travel with it. */
export async function planSuites(
  context: HuntContext,
): Promise<{ plans: SuitePlan[]; withoutRunner: string[] }> {
  const { project, ecosystem, changed } = context;
  const { runnable, unknown } = await candidateFiles(context);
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
    const candidates = runnable.filter(({ file }) => suite.files.includes(file));
    const results = new ResultCache(
      context.config.cache === false ? undefined : await conditionsOf(context, suite),
    );
    plans.push({ ...suite, candidates, carried, results, addedData: await addedData(project, carried) });
  }
  const unplanned = suites.filter(({ harnesses }) => harnesses.length === 0).flatMap((suite) => suite.files);
  return { plans, withoutRunner: [...unknown, ...unplanned] };
}
