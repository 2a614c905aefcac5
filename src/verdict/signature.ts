import type { Failure, FailureKind, Frame } from '../model/test-run.js';
import { shorten, withoutColour } from '../model/text.js';

/** What stays the same about a failure from one snapshot to the next. */
export interface Signature {
  kind: FailureKind;
  /** For people. */
  message: string;
  /** For comparing. */
  text: string;
  /** The line of the test file that was running. The file is the same in every snapshot. */
  testLine?: number;
  /** When that line is in a helper, the file's lines that led to it, innermost first. */
  callLines?: number[];
  /** The error's class and the code that threw it, with its string literals blanked. */
  origin?: string;
  /** The expected and actual values, where an assertion labels them. What it says around them may be reworded. */
  values?: string;
}

export interface FailureContext {
  /** The snapshot's absolute path, as it appears in stack traces. */
  root: string;
  testFile: string;
  isTestSide(path: string): boolean;
  read(path: string): string | undefined;
}

const LONGEST_TEXT = 4000;
const LONGEST_RAW = 4 * LONGEST_TEXT;
const TIMEOUT =
  /^.{0,40}(?:timeout of \d+ ?ms exceeded|exceeded timeout of|(?:test|hook) timed out|test timeout exceeded|async callback was not invoked)/i;
const ASSERTION = /^.{0,20}(?:Assertion|expect\(|expected )/i;
const MISSING_NAME = /is not a (?:function|constructor)|is not defined|Cannot read propert/;
const MISSING_IMPORT =
  /Cannot find (?:module|package)|does not provide an export named|Named export .* not found|Export named .* not found|is not defined by "exports"|Failed to (?:load url|resolve import)|error TS(?:2305|2307|2339|2551|2614|2724)|TS(?:2305|2307|2339|2551|2614|2724):/;
const RUNTIME_WORDED =
  /is not (?:a function|a constructor|defined|iterable)|Cannot (?:read|set|convert|destructure|assign|access|use)|Maximum call stack|Invalid (?:array|string) length|^SyntaxError/;

const LABELLED_VALUES: readonly RegExp[] = [
  /\bexpected: ?<(.*)> but was: ?<(.*)>$/s,
  /^\s*(?:expected|want) *: *(\S.*)\n\s*(?:actual|received|result|got|but was) *: *(\S.*)$/im,
];

export function signatureOf(failure: Failure, context: FailureContext): Signature {
  const message = readable(failure.message, context.root);
  const frames = failure.frames ?? framesOf(`${failure.message}\n${failure.stack}`, context.root);
  const [top] = frames;
  const thrownInSource = top !== undefined && !context.isTestSide(top.path);
  const kind = failure.kind ?? kindOf(failure, message, thrownInSource);
  const [testLine, ...callLines] = new Set(
    frames.filter((frame) => frame.path === context.testFile).map(({ line }) => line),
  );
  const code = kind === 'thrown' && thrownInSource ? codeAt(context.read(top.path), top.line) : undefined;
  const values = kind === 'assertion' ? valuesIn(message) : undefined;
  return {
    kind,
    ...(values === undefined ? {} : { values }),
    message: shorten(message, 600),
    text: textOf(failure.message, kind, context.root),
    ...(testLine === undefined ? {} : { testLine }),
    ...(callLines.length === 0 ? {} : { callLines }),
    ...(code === undefined ? {} : { origin: `${/^\w*/.exec(message)?.[0]} ${code}` }),
  };
}

export function plainSignature(kind: FailureKind, message: string): Signature {
  return { kind, message, text: kind };
}

/** `textVaries`: the bug's own message changes from run to run, so only its place can be compared. */
export function sameFailure(a: Signature, b: Signature, textVaries = false): boolean {
  if (a.kind !== b.kind) return false;
  if (a.kind === 'timeout') return true;
  if (a.testLine !== undefined && b.testLine !== undefined && a.testLine !== b.testLine) return false;
  const share = (part: 'origin' | 'values'): boolean => a[part] !== undefined && a[part] === b[part];
  return a.text === b.text || textVaries || share('origin') || share('values');
}

/** Whether the text holds values, rather than one wording that any failure would get. */
export function isSpecific({ kind, text }: Signature): boolean {
  if (kind !== 'assertion' && kind !== 'thrown') return kind === 'runtime';
  return /\d|['"[{]/.test(text.replace(/^\w+(?: \[\w+\])?:/, '')) && !/falsy value|to be truthy/.test(text);
}

/** The text without colours, stack frames, code excerpts or the snapshot's location. */
export function readable(text: string, root: string): string {
  return withoutTraces(text.slice(0, LONGEST_RAW), root).slice(0, LONGEST_TEXT);
}

function withoutTraces(text: string, root: string): string {
  return withoutColour(text)
    .replaceAll(`file://${root}/`, '')
    .replaceAll(`${root}/`, '')
    .replaceAll(root, '.')
    .replace(/\nRequire stack:[\s\S]*/, '')
    .split(/\r?\n/)
    .filter(
      (line) => !/^\s+at .*(?::\d+:\d+|<anonymous>|native|index \d+)\)?(?: \{)?$|^\s*>?\s*\d* \|/.test(line),
    )
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The text without what differs between two runs of the same fault. */
export function comparable(message: string): string {
  return message
    .replace(/(?:file:\/\/)?\/(?:tmp|private|var|home|Users)\/[^\s'"`)]+/g, '<path>')
    .replace(/[\w@./-]{1,200}\.[a-z]{1,4}:\d+(?::\d+)?/g, '<place>')
    .replace(/\bline \d+(?:,? col(?:umn)? \d+)?/gi, '<place>')
    .replace(/\b0x[0-9a-f]{6,}\b/gi, '<address>')
    .replace(/(127\.0\.0\.1|localhost|::1\]?):\d+/g, '$1:<port>')
    .replace(/\b(?:after|in|took) \d+(?:\.\d+)? ?m?s\b|\(\d+\.\d+s\)/g, '<time>')
    .replace(/(?:\(0\s?, )?[\w$.]{0,200}\.([\w$]+)\)? is not a (function|constructor)/g, '$1 is not a $2')
    .replace(/\s+/g, ' ');
}

/** A long comparison often begins with its whole input, and ends with what differs. */
function textOf(message: string, kind: FailureKind, root: string): string {
  // It is cut last, since paths and times of other lengths would move the cut.
  const steady = (part: string): string => comparable(withoutTraces(part, root));
  const start = steady(message.slice(0, LONGEST_RAW));
  const isCut = start.length > LONGEST_TEXT && kind === 'assertion';
  return (
    start.slice(0, LONGEST_TEXT) + (isCut ? steady(message.slice(-LONGEST_RAW)).slice(-LONGEST_TEXT) : '')
  );
}

function kindOf(failure: Failure, message: string, thrownInSource: boolean): FailureKind {
  const [headline = ''] = message.split('\n');
  if (TIMEOUT.test(headline)) return 'timeout';
  if (failure.isAssertion || ASSERTION.test(headline)) return 'assertion';
  if (!thrownInSource && (MISSING_IMPORT.test(message) || MISSING_NAME.test(headline))) return 'missing-api';
  return RUNTIME_WORDED.test(headline) || MISSING_IMPORT.test(headline) ? 'runtime' : 'thrown';
}

function valuesIn(message: string): string | undefined {
  const [, expected, actual] = LABELLED_VALUES.map((pattern) => pattern.exec(message)).find(Boolean) ?? [];
  // Equal first lines mean that the difference lies further on, and a boolean is the same for every fault.
  const isTelling = expected !== actual && !/^(?:true|false)$/i.test(actual ?? '');
  return isTelling ? comparable(`${expected} ${actual}`) : undefined;
}

/** Stack frames inside the snapshot, innermost first. */
function framesOf(trace: string, root: string): Frame[] {
  return withoutColour(trace)
    .split('\n')
    .flatMap((line) => {
      const start = line.indexOf(`${root}/`);
      if (start < 0 || !/^\s*(?:at|❯|›) /.test(line)) return [];
      const place = /^(.+?)(?:\?[^:]*)?:(\d+):\d+/.exec(line.slice(start + root.length + 1));
      return place?.[1] ? [{ path: place[1], line: Number(place[2]) }] : [];
    });
}

function codeAt(source: string | undefined, line: number): string | undefined {
  const lines = source
    ?.split('\n')
    .slice(0, line)
    .filter((text) => text.trim() !== '');
  if (!lines || (lines.at(-1) ?? '').length > 400) return undefined;
  // A bare `throw` says little, so the condition on the line above is part of its identity.
  const own = /^\s*(?:throw|raise)\b/.test(lines.at(-1) ?? '') ? lines.slice(-2) : lines.slice(-1);
  return own
    .join('')
    .replace(/(['"`])(?:\\.|(?!\1).)*\1/g, '""')
    .replace(/\s+/g, '');
}
