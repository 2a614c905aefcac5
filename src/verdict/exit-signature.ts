import { shorten } from '../model/text.js';
import { comparable, readable, type Signature } from './signature.js';

/** By the code that a shell gives to a program which the signal ended. Only SIGBUS differs between systems. */
const CRASHES: Record<number, string> = {
  132: 'Illegal instruction',
  133: 'Trace trap',
  134: 'Aborted',
  135: 'Bus error',
  136: 'Floating point exception',
  138: 'Bus error',
  139: 'Segmentation fault',
};
const OF_A_PASS = /^\W*(?:PASS(?:ED)?|ok|OK|success)\b|[✓✔]|\b(?:PASS(?:ED)?|ok|OK)\W*$/;
// From the most telling to the least.
const OF_A_FAILURE: readonly RegExp[] = [
  /^(?!\s*(?:at|throw|raise|except) ).{0,60}?\b\w+(?:Error|Exception)\b(?: \[\w+\])?(?::|$)|^panic: /,
  /\bFAIL(?:ED|URE)?\b|^not ok\b|\bassert(?:ion)?\b.*\bfailed\b|[✗✘✖]/i,
  /\b(?:error|fatal|expected|mismatch|wrong)\b/i,
];
const WHEN_IT_RAN = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d\S*|\b\d+(?:\.\d+)? ?(?:ms|s|sec|seconds)\b/g;

export function crashOf(exitCode: number | undefined): string | undefined {
  return CRASHES[exitCode ?? 0];
}

/** Tells one failure of a program that writes no report from another, by how it ended and the line that says why. */
export function exitSignature(exitCode: number | undefined, log: string, root: string): Signature {
  const crash = crashOf(exitCode);
  const ending = crash ?? `Exit code ${exitCode}`;
  const lines = log
    .split('\n')
    .map((line) => readable(line, root))
    .filter((line) => line !== '' && !OF_A_PASS.test(line) && !(crash && line.includes(crash)));
  const telling = OF_A_FAILURE.map((pattern) => lines.find((line) => pattern.test(line))).find(Boolean);
  // Other output is shown but not compared, because it may differ between commits that have the same fault.
  const shown = telling ? [telling] : lines.slice(-3);
  return {
    kind: crash ? 'runtime' : 'exit-code',
    message: shorten([...shown, `${ending}.`].join('\n'), 600),
    text: `${ending} ${comparable((telling ?? '').replace(WHEN_IT_RAN, ''))}`,
  };
}
