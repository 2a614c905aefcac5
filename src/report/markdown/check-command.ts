import { posix } from 'node:path';
import { flagToRepeat } from '../../config/flags.js';
import type { HuntResult, TestId } from '../../model/result.js';
import { hasFix } from '../verdict-sentence.js';
import { printable } from './text.js';

const LONGEST_VALUE = 400;
const MAX_SETTINGS = 30;

/** The command that repeats a finding on the reader's machine. Without `ownPackage`, it needs firstfail installed. */
export function checkCommand(
  result: HuntResult,
  tests: readonly TestId[],
  most: number,
  ownPackage?: string,
): string {
  const requests = tests.map(({ file, name }) => (name === '' ? file : `${file}::${name}`));
  // With no --test, the same tests are found again from the change.
  const listed = requests.length <= most && requests.every(isSafeToPaste) ? requests : [];
  const subject = result.script
    ? [`--script ${quoted(posix.basename(result.script), 'script')}`]
    : listed.map((request) => `--test ${quoted(request, 'test')}`);
  const settings = (result.flags ?? []).slice(0, MAX_SETTINGS).flatMap(([key, value]) => {
    const flag = flagToRepeat(key);
    return flag ? `${flag} ${quoted(value, `the input ${key} of the workflow`)}` : [];
  });
  return [ownPackage ? `npx ${ownPackage}` : 'firstfail', revisionsOf(result), ...subject, ...settings].join(
    ' ',
  );
}

function revisionsOf(result: HuntResult): string {
  if (result.seeksFix) return `fixed --bad ${result.base} --good ${result.fix}`;
  return hasFix(result) ? `find --fix ${result.fix} --base ${result.base}` : `find --bad ${result.base}`;
}

/** A value that was withheld, or is not safe to paste, is left for the reader to fill in. */
function quoted(value: string, placeholder: string): string {
  return value !== '' && isSafeToPaste(value) ? `'${value.replaceAll("'", `'\\''`)}'` : `'<${placeholder}>'`;
}

// Inside single quotes, fish gives a backslash a meaning, and PowerShell ends the text at a curly quote.
function isSafeToPaste(value: string): boolean {
  return value.length <= LONGEST_VALUE && value === printable(value) && !/[\n\t\\‘-‛]/.test(value);
}
