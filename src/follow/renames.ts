import { commonest, groupBy } from '../model/collections.js';
import { applyEdits } from '../syntax/edit.js';
import { descendantsOf, type SourceFile } from '../syntax/node.js';
import { isVariable, localsOf, parameterNamesOf, type Unit } from '../syntax/units.js';
import { within } from './align.js';
import { unitsIn } from './code.js';
import { namesThere } from './counterpart.js';
import type { Step } from './new-code.js';
import type { Edit, Patch } from './patch.js';
import { labelOf, wordOf } from './test-code.js';

/** A word that a commit wrote in place of another. */
export interface Swap {
  name: string;
  former: string;
}

/** A swap of names. It is a true rename only if the former one went away. */
export interface Rename extends Swap {
  /** A test can use a parameter's name only as a keyword or a key. */
  isParameter: boolean;
}

const MAX_FILES = 20;

/**
 * The renames of `names` that a commit made: of declarations, fields, options and parameters.
 * Where several functions got one name, its edits of the project's tests tell which of them a test is likely to mean.
 */
export async function renamesIn(
  { code, patch }: Step,
  names: ReadonlySet<string>,
  editsOfTests = async (): Promise<readonly Edit[]> => [],
): Promise<Rename[]> {
  const wordsOf = (units: readonly Unit[]): Set<string | undefined> =>
    new Set(units.flatMap(({ tokens }) => tokens.map(({ node }) => wordOf(node))));
  const inFileOf = (unit: Unit, units: readonly Unit[]): Unit[] =>
    units.filter(({ file }) => file === unit.file);
  const votes: Rename[] = [];
  const changed = groupBy(
    patch.edits.filter((edit) => edit.kind === 'changed'),
    ({ after }) => after,
  );
  for (const [after, edits] of changed) {
    const before = patch.formerOf.get(after) as Unit;
    const stillStands = patch.after.some(
      ({ name, ownerName }) => name === before.name && ownerName === after.ownerName,
    );
    if (names.has(after.name) && before.name !== '' && !stillStands)
      votes.push({ name: after.name, former: before.name, isParameter: false });
    if (![...wordsOf([after])].some((word) => word && names.has(word))) continue;
    for (const [name, former] of [...namesThere(after, before), ...edits.flatMap((edit) => swapIn(edit))]) {
      if (!names.has(name) || name === former) continue;
      const isParameter = parameterNamesOf(after).includes(name);
      if (!isParameter && localsOf(after.node).has(name)) continue;
      const [now, then] = isParameter
        ? [[after], [before]]
        : [inFileOf(after, patch.after), inFileOf(before, patch.before)];
      if (wordsOf(now).has(former) || wordsOf(then).has(name)) continue;
      // A caller that turns to another function has renamed nothing.
      const elsewhere = isParameter
        ? []
        : await unitsIn(code, (await code.filesHolding(former)).slice(0, MAX_FILES));
      if (!elsewhere.some((unit) => unit.name === former)) votes.push({ name, former, isParameter });
    }
  }
  const isAmbiguous = votes.some((a) => votes.some((b) => a.name === b.name && a.former !== b.former));
  const examples = (isAmbiguous ? await editsOfTests() : []).flatMap((edit) =>
    edit.kind === 'changed' ? swapIn(edit) : [],
  );
  return [...groupBy(votes, ({ name }) => name).values()].flatMap((own) => {
    const shown = examples.filter(([name, former]) =>
      own.some((vote) => vote.name === name && vote.former === former),
    );
    const former = commonest(shown.length > 0 ? shown.map(([, old]) => old) : own.map((vote) => vote.former));
    return (
      own
        .filter((vote) => vote.former === former)
        .sort((a, b) => Number(a.isParameter) - Number(b.isParameter))[0] ?? []
    );
  });
}

/** Those of `names` that a commit began to read in place of another field, option or label, be that gone or not. */
export function namesSwappedIn({ edits }: Patch, names: ReadonlySet<string>): Rename[] {
  return edits.flatMap((edit) => {
    if (edit.kind !== 'changed') return [];
    const { before, after, gap } = edit;
    const [[name, former = ''] = []] = [...swapIn(edit), ...swapIn(edit, labelOf)];
    const isField =
      !within(after.tokens, gap.after).some(
        ({ node }) => isVariable(node) || node.type === 'type_identifier',
      ) && after.tokens[gap.after.end]?.text !== '(';
    return name &&
      names.has(name) &&
      isField &&
      !before.tokens.some(
        ({ node }, at) => (wordOf(node) ?? labelOf(node)) === name && before.tokens[at + 1]?.text !== '(',
      )
      ? [{ name, former, isParameter: false }]
      : [];
  });
}

/** Those of `labels` that a commit wrote in place of another string, each once. */
export function formerLabelsIn({ edits }: Patch, labels: ReadonlySet<string>): Swap[] {
  const swaps = edits.flatMap((edit) => (edit.kind === 'changed' ? swapIn(edit, labelOf) : []));
  const formerOf = new Map(swaps.filter(([label, former]) => labels.has(label) && label !== former));
  return [...formerOf].map(([name, former]) => ({ name, former }));
}

export function withFormerLabels(file: SourceFile, swaps: readonly Swap[]): string {
  const edits = descendantsOf(file.root).flatMap((node) => {
    const label = labelOf(node) ?? '';
    const former = swaps.find(({ name }) => name === label)?.former;
    return former ? [{ start: node.start + 1, end: node.end - 1, text: former }] : [];
  });
  return applyEdits(file.text, edits);
}

/** The new word and the old one, if the edit changes just one. */
function swapIn(
  { before, after, gap }: Extract<Edit, { kind: 'changed' }>,
  textOf = wordOf,
): [name: string, former: string][] {
  const sides = [within(after.tokens, gap.after), within(before.tokens, gap.before)];
  const [name, former] = sides.map(([only, more]) => (only && !more ? textOf(only.node) : undefined));
  return name && former ? [[name, former]] : [];
}

export function withFormerNames(file: SourceFile, renames: readonly Rename[]): string {
  const edits = descendantsOf(file.root).flatMap((node) => {
    const dotted = renames.find(
      ({ name, isParameter }) => !isParameter && labelOf(node)?.endsWith(`.${name}`),
    );
    if (dotted) return [{ start: node.end - 1 - dotted.name.length, end: node.end - 1, text: dotted.former }];
    const word = wordOf(node);
    const rename = renames.find(({ name }) => name === word);
    const isKey = node.field === 'key' || (node.field === 'name' && node.parent?.type === 'keyword_argument');
    // A string may be the test's data, unless it stands where a name could.
    const isData = word !== node.text && !isKey && !/^subscript/.test(node.parent?.type ?? '');
    if (!rename || isData || (rename.isParameter && !isKey)) return [];
    return [{ ...node, text: node.text.replace(rename.name, () => rename.former) }];
  });
  return applyEdits(file.text, edits);
}
