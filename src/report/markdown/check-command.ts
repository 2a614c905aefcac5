import type { HuntResult, TestId } from '../../model/result.js';
import { printable } from './text.js';

const LONGEST_TEST = 400;

/** The command that repeats a finding on the reader's machine. */
export function checkCommand(result: HuntResult, tests: readonly TestId[], most: number): string {
  const requests = tests.map(({ file, name }) => (name === '' ? file : `${file}::${name}`));
  // With no --test, the same tests are found again from the change.
  const listed = requests.length <= most && requests.every(isSafeToPaste) ? requests : [];
  const flags = listed.map((request) => `--test '${request.replaceAll("'", `'\\''`)}'`);
  return ['npx firstfail find', `--fix ${result.fix}`, `--base ${result.base}`, ...flags].join(' ');
}

// Inside single quotes, fish gives a backslash a meaning, and PowerShell ends the text at a curly quote.
function isSafeToPaste(request: string): boolean {
  return request.length <= LONGEST_TEST && request === printable(request) && !/[\n\t\\‘-‛]/.test(request);
}
