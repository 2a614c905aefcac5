import { mentions } from '../model/text.js';
import { isIdentifier, type SourceFile } from '../syntax/node.js';
import { isTelling, type Token } from '../syntax/tokens.js';
import { localsOf, parameterNamesOf, type Unit } from '../syntax/units.js';
import { align, gapsOf, type Stretch, wholePhrases, within } from './align.js';
import { type Code, unitsIn } from './code.js';
import { counterpartIn, likelyHomesOf } from './counterpart.js';
import { versionsFor } from './merge.js';
import { type Patch, sourceOf } from './patch.js';
import type { Subject } from './repaired.js';
import { type Shingles, shareIn, shinglesOf } from './similarity.js';

/** A commit, one of its parents, and what differs between them. */
export interface Step {
  code: Code;
  parent: Code;
  patch: Patch;
}

/** `absent`: the code is younger than the commit. */
export interface Age {
  kind: 'absent' | 'new' | 'older';
  counterpart?: Unit;
}

// Any doubt counts for a counterpart, so these are low.
const MOVED_UNIT = 0.4;
const MOVED_SUBJECT = 0.6;
const COPIED = 0.75;
const MIN_SHINGLES_OF_MOVE = 3;
const MIN_SHINGLES_OF_COPY = 8;
// Unrelated functions share shorter statements, such as a check for null.
const MIN_SHINGLES_OF_IDIOM = 14;
const ALL_NEW = 0.8;
// When a commit removes more functions than this, it is a rewrite, and their number of parameters tells nothing.
const MAX_REPLACED = 3;
// Nor does it across files, when it adds more than this.
const MAX_REPLACING = 12;
const BINDERS = new Set(['=', ':', ':=']);

/** Whether a commit wrote the subject, or only renamed, moved, copied, extracted or kept it. */
export async function ageOf(subject: Subject, step: Step): Promise<Age> {
  const unit = await counterpartIn(step.code, subject.unit);
  if (!unit) return { kind: 'absent' };
  const own = step.patch.after.find(
    ({ file, start }) => file.path === unit.file.path && start === unit.start,
  );
  if (!own) return { kind: 'older', counterpart: unit };
  const unreadable = step.patch.before.find(({ file }) => mayHide(file, own));
  if (unreadable) return { kind: 'older', counterpart: unreadable };
  const here = { unit: own, stretch: stretchIn(own, subject) };
  const counterpart = own.kind === 'container' ? formerClassOf(own, step.patch) : await formerOf(here, step);
  return counterpart ? { kind: 'older', counterpart } : { kind: 'new' };
}

/** A file with a syntax error may hold the unit without showing it. */
function mayHide(older: SourceFile, { file, name }: Unit): boolean {
  return (
    older.hasErrors &&
    ((older.path === file.path && !file.hasErrors) || (name !== '' && mentions(older.text, name)))
  );
}

/** Where the subject stands in another version of its unit. If it has changed since, that is what it replaced. */
export function stretchIn(target: Unit, { unit, stretch }: Subject): Stretch {
  const { alignment } = versionsFor(target, unit, unit, []);
  const inside = [...alignment.subarray(stretch.start, stretch.end)].filter((position) => position >= 0);
  if (inside.length > 0) return { start: inside[0] as number, end: (inside.at(-1) as number) + 1 };
  const start = alignment.subarray(0, stretch.start).findLast((position) => position >= 0) ?? 0;
  const end = alignment.subarray(stretch.end).find((position) => position >= 0) ?? target.tokens.length - 1;
  return { start, end: end + 1 };
}

function formerClassOf(head: Unit, { after, formerOf }: Patch): Unit | undefined {
  const members = after.filter(({ owner }) => owner === head);
  const moved = members.flatMap((member) => formerOf.get(member) ?? []);
  return formerOf.get(head) ?? (moved.length >= MOVED_UNIT * members.length ? moved[0] : undefined);
}

async function formerOf({ unit, stretch }: Subject, step: Step): Promise<Unit | undefined> {
  const { patch, parent } = step;
  const former = patch.formerOf.get(unit);
  if (former && !isPureAddition(stretch, unit, former)) return former;
  const extractedFrom = former
    ? undefined
    : (sourceOf(unit, patch) ?? holderOfValue({ unit, stretch }, patch));
  if (extractedFrom) return extractedFrom;
  const whole = shinglesOf(unit);
  const part = shinglesOf(unit, wholePhrases(unit.tokens, stretch));
  const holds = (shingles: Shingles, source: Shingles, share: number, least: number): boolean =>
    shingles.size >= least && shareIn(shingles, source) >= share;
  const laterOf = new Map([...patch.formerOf].map(([later, earlier]) => [earlier, later]));
  const source = patch.before.find((old) => {
    const later = laterOf.get(old);
    const kept = later ? shinglesOf(later) : new Set();
    const lost = new Set([...shinglesOf(old)].filter((shingle) => !kept.has(shingle)));
    const tookAll = !former && holds(whole, lost, MOVED_UNIT, MIN_SHINGLES_OF_MOVE);
    const isLinked = !later || later === unit || later.tokens.some(({ text }) => text === unit.name);
    return (
      tookAll || holds(part, lost, MOVED_SUBJECT, isLinked ? MIN_SHINGLES_OF_MOVE : MIN_SHINGLES_OF_IDIOM)
    );
  });
  if (source) return source;
  const elsewhere = await unitsIn(parent, await likelyHomesOf(unit, parent));
  const original = [...patch.before, ...elsewhere].find(
    (old) =>
      (!former && holds(whole, shinglesOf(old), COPIED, MIN_SHINGLES_OF_COPY)) ||
      holds(part, shinglesOf(old), 1, MIN_SHINGLES_OF_IDIOM),
  );
  return original ?? (former ? undefined : replacedBy(unit, patch));
}

/** A new constant may only give a name to a value that the commit took out of other code. */
function holderOfValue({ unit, stretch }: Subject, { edits }: Patch): Unit | undefined {
  const isValue = ({ node }: Token): boolean => node.isNamed && !isIdentifier(node);
  const values = unit.kind === 'other' ? within(unit.tokens, stretch).filter(isValue) : [];
  const holdsAll = (tokens: readonly Token[]): boolean =>
    values.length > 0 && values.every((value) => tokens.some(({ text }) => text === value.text));
  for (const edit of edits) {
    if (edit.kind === 'removed' && holdsAll(edit.before.tokens)) return edit.before;
    if (edit.kind === 'changed' && holdsAll(within(edit.before.tokens, edit.gap.before))) return edit.before;
  }
  return undefined;
}

/** A function that went away as this one came may be the same one, written anew. */
export function replacedBy(unit: Unit, { edits }: Patch): Unit | undefined {
  const gone = edits.flatMap((edit) =>
    edit.kind === 'removed' && edit.before.kind === unit.kind ? [edit.before] : [],
  );
  const countOf = (one: Unit): number => parameterNamesOf(one).filter((name) => name !== 'self').length;
  const namesake =
    gone.find(({ name }) => name !== '' && name === unit.name) ?? gone.find(({ name }) => binds(unit, name));
  const alike = gone.filter((old) => countOf(old) === countOf(unit));
  const beside = alike.find(({ file }) => file.path === unit.file.path);
  const added = edits.filter((edit) => edit.kind === 'added' && edit.after.kind === unit.kind);
  const elsewhere = added.length <= MAX_REPLACING ? alike[0] : undefined;
  const words = wordsOf(unit);
  const speaksAlike = (old: Unit): boolean => words.size > 1 && shareIn(words, wordsOf(old)) >= MOVED_SUBJECT;
  return (
    namesake ?? gone.find(speaksAlike) ?? (gone.length <= MAX_REPLACED ? (beside ?? elsewhere) : undefined)
  );
}

/** Whether a unit gives a value to a name, as a key, a keyword or a variable. */
function binds({ tokens }: Unit, name: string): boolean {
  return tokens.some(({ text }, at) => text === name && BINDERS.has(tokens[at + 1]?.text ?? ''));
}

/** The names of others' functions and fields in a unit. */
function wordsOf({ tokens, node, name }: Unit): Set<string> {
  const own = new Set([name, ...localsOf(node)]);
  return new Set(
    tokens.filter((token) => isIdentifier(token.node) && !own.has(token.text)).map(({ text }) => text),
  );
}

/** Whether the commit added the stretch to an old unit, in place of nothing. */
function isPureAddition(stretch: Stretch, unit: Unit, former: Unit): boolean {
  const { before: renamed } = versionsFor(unit, former, former, []);
  const added = gapsOf(align(renamed, unit.tokens), unit.tokens.length)
    .filter(({ before }) => !within(renamed, before).some(isTelling))
    .map(({ after }) => after);
  const positions = unit.tokens.flatMap((token, at) =>
    at >= stretch.start && at < stretch.end && isTelling(token) ? [at] : [],
  );
  const fresh = positions.filter((at) => added.some(({ start, end }) => at >= start && at < end));
  return positions.length > 0 && fresh.length >= ALL_NEW * positions.length;
}
