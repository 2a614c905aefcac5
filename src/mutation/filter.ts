import { createHash } from 'node:crypto';
import { parseSource } from '../ecosystems/table.js';
import type { Mutant } from '../model/strength.js';
import { firstLine } from '../model/text.js';
import { descendantsOf, fingerprintOf, isKind, type SourceFile } from '../syntax/node.js';
import { type Candidate, mutantOf, mutatedText } from './candidate.js';
import type { Span, Subject } from './subject.js';

/** Drops the candidate mutants that are not worth a build. */
export class MutantFilter {
  private readonly seen = new Set<string>();
  private readonly originals = new Map<Subject, string>();

  /** Resolves with the record of a dropped candidate, or with undefined for one that is kept. */
  async reject(candidate: Candidate): Promise<Mutant | undefined> {
    const { subject, scope } = candidate;
    if (candidate.quoted !== undefined)
      return mutantOf(candidate, {
        status: 'outside',
        message: 'The code that it replaces is not in the function.',
      });
    const text = mutatedText(candidate);
    const file = subject.file && (await parseSource(subject.path, text));
    const key = keyOf(subject.path, text, file);
    const original = this.originals.get(subject) ?? keyOf(subject.path, subject.text, subject.file);
    this.originals.set(subject, original);

    if (key === original) return mutantOf(candidate, { status: 'identical' });
    if (this.seen.has(key)) return mutantOf(candidate, { status: 'duplicate' });
    this.seen.add(key);
    const message = await syntaxErrorOf(candidate);
    if (message) return mutantOf(candidate, { status: 'not-built', buildError: 'syntax', message });
    if (scope && file && leavesFunction(candidate, file))
      return mutantOf(candidate, { status: 'outside', message: 'It adds code outside the function.' });
    return undefined;
  }
}

/** Undefined when it parses. A grammar that cannot read the original says nothing about the mutant. */
export async function syntaxErrorOf(candidate: Candidate): Promise<string | undefined> {
  const { subject } = candidate;
  if (!subject.file || subject.file.hasErrors) return undefined;
  const { hasErrors, root } = await parseSource(subject.path, mutatedText(candidate));
  if (!hasErrors) return undefined;
  const unread = descendantsOf(root, 'ERROR').at(-1)?.text;
  return unread ? `It does not parse at: ${firstLine(unread)}` : 'It does not parse: something is missing.';
}

/** Equal for candidates that give the same code, apart from layout and comments. */
async function identityOf(candidate: Candidate): Promise<string> {
  const { subject } = candidate;
  const text = mutatedText(candidate);
  return keyOf(subject.path, text, subject.file && (await parseSource(subject.path, text)));
}

/** Whether one of the others gives the same code. */
export async function repeats(candidate: Candidate, others: readonly Candidate[]): Promise<boolean> {
  const near = others.filter(
    ({ subject, start, end }) =>
      subject === candidate.subject && start <= candidate.end && end >= candidate.start,
  );
  return (await Promise.all(near.map(identityOf))).includes(await identityOf(candidate));
}

function keyOf(path: string, text: string, file: SourceFile | undefined): string {
  const code = file ? fingerprintOf(file.root) : text.replace(/\s+/g, ' ');
  return createHash('sha256').update(`${path}\0${code}`).digest('hex');
}

/** A replacement can close its function early and go on with other code. */
function leavesFunction(
  { subject, scope, start, end, replacement }: Candidate,
  mutated: SourceFile,
): boolean {
  const functionsIn = (file: SourceFile | undefined): Span[] =>
    file ? descendantsOf(file.root).filter((node) => isKind(node, 'function')) : [];
  const owner = functionsIn(subject.file).find((node) => scope && node.start >= scope.start);
  if (!owner || owner.start > start || owner.end < end) return false;
  const newEnd = owner.end + replacement.length - (end - start);
  const isBlank = (from: number, to: number): boolean => mutated.text.slice(from, to).trim() === '';
  return !functionsIn(mutated).some(
    (node) => isBlank(owner.start, node.start) && node.end > start && isBlank(node.end, newEnd),
  );
}
