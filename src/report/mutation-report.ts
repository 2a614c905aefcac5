import type { MutantResult, MutantStatus, MutationTestResult } from 'mutation-testing-report-schema';
import { languageNameOf } from '../ecosystems/table.js';
import type { Mutant, Strength } from '../model/strength.js';
import { mutantsOf } from '../mutation/totals.js';

const STATUSES: Record<Mutant['status'], MutantStatus> = {
  killed: 'Killed',
  'timed-out': 'Timeout',
  survived: 'Survived',
  'not-built': 'CompileError',
  'not-run': 'Pending',
  duplicate: 'Ignored',
  identical: 'Ignored',
  outside: 'Ignored',
};

/** The mutants as JSON text in the mutation-testing-report-schema, which Stryker's viewer opens. */
export function mutationReport(strengths: readonly Strength[]): string {
  const sources = Object.entries(
    Object.assign({}, ...strengths.map((one) => one.sources)) as Strength['sources'],
  );
  const mutants = mutantsOf(strengths);
  const files = sources.map(([path, source]) => [
    path,
    {
      language: languageNameOf(path).toLowerCase(),
      source,
      mutants: mutants.flatMap((mutant, id) => (mutant.path === path ? [resultOf(mutant, id)] : [])),
    },
  ]);
  const report: MutationTestResult = {
    schemaVersion: '2',
    thresholds: { high: 80, low: 60 },
    framework: { name: 'firstfail' },
    files: Object.fromEntries(files),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}

function resultOf(
  { generator, operator, start, end, replacement, status, message }: Mutant,
  id: number,
): MutantResult {
  return {
    id: String(id),
    mutatorName: `${generator}: ${operator}`,
    location: { start, end },
    replacement,
    status: STATUSES[status],
    statusReason: message ?? status,
  };
}
