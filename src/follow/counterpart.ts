import { commonest, groupBy } from '../model/collections.js';
import { isIdentifier } from '../syntax/node.js';
import { localsOf, parameterNamesOf, type Unit, unitsOf } from '../syntax/units.js';
import { align } from './align.js';
import { type Code, unitsIn } from './code.js';
import { isSameCode, shareIn, shinglesOf, similarity } from './similarity.js';

const ALIKE_UNDER_ONE_NAME = 0.3;
const ALIKE = 0.6;
// So much of a unit stood in the function from which it was extracted.
const EXTRACTED = 0.7;
const MIN_SHINGLES_TO_EXTRACT = 6;
const MAX_HOPS = 8;
const MAX_WORDS = 5;
const MAX_OTHER_FILES = 8;

/** What a unit is in another commit: under any name, in any file, or still part of a larger function. */
export async function counterpartIn(code: Code, unit: Unit, hops = MAX_HOPS): Promise<Unit | undefined> {
  const { path } = unit.file;
  const own = await unitsIn(code, [path]);
  const near = own.length > 0 ? own : await unitsIn(code, [await code.movedTo(path)]);
  const found = likeliestOf(unit, near);
  if (unit.kind === 'import' || found?.name === unit.name) return found;
  // History tells a renamed unit from a look-alike, and follows one that is too short to be known by its looks.
  const nearer = hops > 0 && unit.name !== '' ? await code.nearerVersionOf(unit) : undefined;
  if (nearer) return counterpartIn(code, nearer, hops - 1);
  if (found && similarity(unit, found) >= ALIKE) return found;
  const holder = unit.kind === 'container' ? holderOfMembers(unit, near) : undefined;
  if (holder) return holder;
  return likeliestOf(unit, [...near, ...(await unitsIn(code, await likelyHomesOf(unit, code)))], near);
}

/** The files that share the most of a unit's rare words. */
export async function likelyHomesOf(unit: Unit, code: Code): Promise<string[]> {
  const locals = localsOf(unit.node);
  const names = unit.tokens.filter(({ node, text }) => isIdentifier(node) && !locals.has(text));
  const longest = [...new Set(names.map(({ text }) => text))].sort((a, b) => b.length - a.length);
  const weights = new Map<string, number>();
  for (const word of new Set([unit.name, ...longest.slice(0, MAX_WORDS)].filter(Boolean))) {
    const paths = await code.filesHolding(word);
    for (const path of paths) weights.set(path, (weights.get(path) ?? 0) + 1 / paths.length);
  }
  return [...weights]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_OTHER_FILES)
    .map(([path]) => path);
}

/** How sure it is that two units are versions of one. 0 when they are not. `isNear`: their files correspond. */
export function kinshipOf(unit: Unit, other: Unit, isNear: boolean): number {
  if ((unit.kind === 'container') !== (other.kind === 'container')) return 0;
  if ((unit.kind === 'import') !== (other.kind === 'import')) return 0;
  const isNamesake = unit.name !== '' && unit.name === other.name;
  const hasSameOwner = unit.ownerName === other.ownerName;
  if (isSameCode(unit, other) && (isNear || unit.name !== ''))
    return 4 + Number(hasSameOwner) + Number(isNear) / 2;
  const alike = similarity(unit, other);
  if (isNamesake && hasSameOwner && (isNear || unit.ownerName !== '')) {
    const hasSameParameters = parameterNamesOf(unit).join() === parameterNamesOf(other).join();
    return 2 + alike + Number(hasSameParameters) / 2;
  }
  if (isNamesake && alike >= ALIKE_UNDER_ONE_NAME) return 1 + alike;
  return alike >= ALIKE && unit.kind !== 'container' ? alike : 0;
}

/** From the names in `unit` to those that stand in their places in its `counterpart`, where each lacks the other's. */
export function namesThere(unit: Unit, counterpart: Unit): Map<string, string> {
  const namesIn = ({ tokens }: Unit): Set<string> =>
    new Set(tokens.filter(({ node }) => isIdentifier(node)).map(({ text }) => text));
  const [here, there] = [namesIn(unit), namesIn(counterpart)];
  const isOfOne = (text: string): boolean => here.has(text) !== there.has(text);
  const alignment = align(unit.tokens, counterpart.tokens, ({ text }) => (isOfOne(text) ? '·' : text));
  const pairs = unit.tokens.flatMap(({ text }, index) => {
    const other = counterpart.tokens[alignment[index] ?? -1];
    return other && other.text !== text ? [[text, other.text] as const] : [];
  });
  const votes = [...groupBy(pairs, ([name]) => name)];
  return new Map(votes.map(([name, all]) => [name, commonest(all.map(([, other]) => other)) ?? name]));
}

/** A class's head says little, so it is known by its members: a base class by the class that it was drawn out of. */
function holderOfMembers(head: Unit, candidates: readonly Unit[]): Unit | undefined {
  const members = unitsOf(head.file).filter(({ owner }) => owner === head);
  const owners = members.flatMap((member) => likeliestOf(member, candidates)?.owner ?? []);
  const holder = commonest(owners);
  return owners.filter((owner) => owner === holder).length >= ALIKE * members.length ? holder : undefined;
}

function likeliestOf(unit: Unit, candidates: readonly Unit[], near = candidates): Unit | undefined {
  const neighbours = unitsOf(unit.file).filter((one) => one !== unit);
  // What still stands beside the unit under its own name is a look-alike, and not its older self.
  const isTaken = (other: Unit): boolean =>
    other.name !== unit.name && neighbours.some(({ name }) => name !== '' && name === other.name);
  const isNear = new Set(near);
  const best = (scoreOf: (other: Unit) => number): Unit | undefined =>
    candidates
      .map((other) => ({ other, score: scoreOf(other) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)[0]?.other;
  const own = shinglesOf(unit);
  const holdsIt = (other: Unit): number => {
    const share = own.size >= MIN_SHINGLES_TO_EXTRACT ? shareIn(own, shinglesOf(other)) : 0;
    return share >= EXTRACTED ? share : 0;
  };
  return best((other) => (isTaken(other) ? 0 : kinshipOf(unit, other, isNear.has(other)))) ?? best(holdsIt);
}
