import { groupBy } from '../model/collections.js';
import { isTelling, type Token } from '../syntax/tokens.js';
import { isVariable, type Unit, unitsOf } from '../syntax/units.js';
import { align, type Gap, gapsOf, within } from './align.js';
import { type Code, sourceIn } from './code.js';
import { kinshipOf } from './counterpart.js';
import { isSameCode } from './similarity.js';

/** The smallest part of a patch. Changes of comments and layout are none. */
export type Edit =
  | { kind: 'changed'; before: Unit; after: Unit; gap: Gap }
  | { kind: 'added'; after: Unit }
  | { kind: 'removed'; before: Unit }
  /** A file that is not read as syntax. */
  | { kind: 'text'; path: string; before: string | undefined; after: string | undefined };

/** What a commit changes in production files, as syntax. */
export interface Patch {
  edits: Edit[];
  /** Every unit of the changed files, on each side. */
  before: Unit[];
  after: Unit[];
  /** From a unit to what it was before, wherever it moved. New units are absent. */
  formerOf: ReadonlyMap<Unit, Unit>;
  addedFiles: ReadonlySet<string>;
  /** The commit that it leads to. */
  newer: Code;
}

// This much of what a caller lost must be in the new function.
const EXTRACTED = 0.7;
const MAX_COMPARISONS = 400_000;

/** `paths` are all that differ, with both paths of a moved file. */
export async function syntaxPatchOf(older: Code, newer: Code, paths: readonly string[]): Promise<Patch> {
  const before: Unit[] = [];
  const after: Unit[] = [];
  const edits: Edit[] = [];
  const addedFiles = new Set<string>();
  for (const path of paths) {
    const [old, now] = await Promise.all([older.read(path), newer.read(path)]);
    const [oldFile, file] = await Promise.all([sourceIn(older, path), sourceIn(newer, path)]);
    if (old === undefined) addedFiles.add(path);
    if ((old !== undefined && !oldFile) || (now !== undefined && !file)) {
      edits.push({ kind: 'text', path, before: old, after: now });
      continue;
    }
    before.push(...(oldFile ? unitsOf(oldFile) : []));
    after.push(...(file ? unitsOf(file) : []));
  }
  const formerOf = pairUnits(before, after);
  const kept = new Set(formerOf.values());
  edits.push(
    ...after.flatMap((unit): Edit[] => {
      const former = formerOf.get(unit);
      return former ? editsBetween(former, unit) : [{ kind: 'added', after: unit }];
    }),
    ...before.filter((unit) => !kept.has(unit)).map((unit): Edit => ({ kind: 'removed', before: unit })),
  );
  return { edits, before, after, formerOf, addedFiles, newer };
}

/** A method that goes from one older class to another is no longer had by the same objects, so no edit in place ports that. */
export function withMovedMethodsApart(patch: Patch): Patch {
  const has = (units: readonly Unit[], name: string | undefined): boolean =>
    units.some((unit) => unit.kind === 'container' && unit.name === name);
  const moved = [...patch.formerOf].filter(
    ([unit, former]) =>
      unit.kind === 'function' &&
      unit.name === former.name &&
      unit.ownerName !== former.ownerName &&
      has(patch.before, unit.ownerName) &&
      has(patch.after, former.ownerName),
  );
  const isMoved = (unit: Unit): boolean => moved.some(([one]) => one === unit);
  return {
    ...patch,
    formerOf: new Map([...patch.formerOf].filter(([unit]) => !isMoved(unit))),
    edits: [
      ...patch.edits.filter((edit) => edit.kind !== 'changed' || !isMoved(edit.after)),
      ...moved.flatMap(([after, before]): Edit[] => [
        { kind: 'added', after },
        { kind: 'removed', before },
      ]),
    ],
  };
}

function editsBetween(before: Unit, after: Unit): Edit[] {
  if (isSameCode(before, after)) return [];
  const gaps = gapsOf(align(before.tokens, after.tokens), after.tokens.length);
  return gaps.map((gap) => ({ kind: 'changed', before, after, gap }));
}

function pairUnits(before: readonly Unit[], after: readonly Unit[]): Map<Unit, Unit> {
  const formerOf = new Map<Unit, Unit>();
  const taken = new Set<Unit>();
  const pairAmong = (keyOf: (unit: Unit) => string): void => {
    const groups = groupBy(
      before.filter((unit) => !taken.has(unit)),
      keyOf,
    );
    const open = after.filter((unit) => !formerOf.has(unit));
    if (open.reduce((sum, unit) => sum + (groups.get(keyOf(unit))?.length ?? 0), 0) > MAX_COMPARISONS) return;
    const pairs = open.flatMap((unit) =>
      (groups.get(keyOf(unit)) ?? [])
        .map((old) => ({ unit, old, score: kinshipOf(unit, old, unit.file.path === old.file.path) }))
        .filter(({ score }) => score > 0),
    );
    for (const { unit, old } of pairs.sort((a, b) => b.score - a.score)) {
      if (formerOf.has(unit) || taken.has(old)) continue;
      formerOf.set(unit, old);
      taken.add(old);
    }
  };
  // The narrow groups settle most pairs, and leave few units to compare each with each.
  pairAmong(({ file, ownerName, name }) => `${file.path} ${ownerName} ${name}`);
  pairAmong(({ name, kind, file }) => (kind === 'import' || name === '' ? file.path : name));
  pairAmong(({ kind, file }) => (kind === 'import' ? file.path : ''));
  return formerOf;
}

/** What a unit of the patch's newer side was before: itself in another form, or the function that it was extracted from. */
export function sourceOf(unit: Unit, { formerOf, edits }: Patch): Unit | undefined {
  const wordsIn = (tokens: readonly Token[]): string[] =>
    tokens.filter((token) => isTelling(token) && !isVariable(token.node)).map(({ text }) => text);
  const own = new Set(wordsIn(unit.tokens));
  const changes = groupBy(
    edits.filter((edit) => edit.kind === 'changed'),
    ({ before }) => before,
  );
  const [origin] =
    [...changes].find(([before, all]) => {
      const callsIt = all.some(({ after, gap }) =>
        within(after.tokens, gap.after).some(({ text }) => text === unit.name),
      );
      const lost = wordsIn(all.flatMap(({ gap }) => within(before.tokens, gap.before)));
      return (
        callsIt && lost.length > 1 && lost.filter((word) => own.has(word)).length >= EXTRACTED * lost.length
      );
    }) ?? [];
  return formerOf.get(unit) ?? origin;
}
