import { posix } from 'node:path';
import type { MissingNames } from '../context/missing-names.js';
import type { Recipe } from '../model/recipe.js';
import { signatureIn } from '../verdict/judge.js';
import type { ProbeRequest, ProbeResult } from './request.js';
import { resultIn, type TestRun } from './test-run.js';

/** Whether the errors of the recipes that were tried show that this one cannot help. */
export async function isFutile(
  recipe: Recipe,
  tries: readonly ProbeResult[],
  request: ProbeRequest,
  missingNames: MissingNames,
): Promise<boolean> {
  const { mends } = recipe;
  if (mends && !tries.some(({ runs: [run] }) => errorsOfFiles(run).some((error) => mends.test(error))))
    return true;
  return cannotSupplyName(recipe, tries, request, missingNames);
}

function errorsOfFiles({ stop, files }: TestRun): string[] {
  return [
    stop?.cause ?? '',
    ...[...files.values()].map(({ unreported }) => signatureIn(unreported)?.message ?? ''),
  ];
}

/** No other toolchain, install or build brings a name that the commit's source does not have. */
async function cannotSupplyName(
  { changesOnly }: Recipe,
  tries: readonly ProbeResult[],
  { commit, targets }: ProbeRequest,
  missingNames: MissingNames,
): Promise<boolean> {
  if (!changesOnly || targets.length === 0) return false;
  for (const { runs } of tries) {
    for (const target of targets) {
      const { kind, message = '', testLine } = signatureIn(resultIn(runs[0], target)) ?? {};
      const isInTest = testLine !== undefined || message.includes(posix.basename(target.file));
      const mayBeHelper = changesOnly === 'configuration' && !isInTest;
      if (kind !== 'missing-api' || mayBeHelper || (await missingNames.at(commit, message)).length === 0)
        return false;
    }
  }
  return true;
}
