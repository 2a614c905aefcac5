import {
  descendantsOf,
  isIdentifier,
  partsOf,
  type SourceFile,
  type SyntaxNode,
  type TextEdit,
} from '../syntax/node.js';
import { type Token, textOf, tokensOf } from '../syntax/tokens.js';
import { type Unit, unitsOf } from '../syntax/units.js';
import { kinshipOf } from './counterpart.js';

const LIST_OF_NAMES = /^(?:object_pattern|named_imports|use_list|import_from_statement)$/;

export function indentOf({ file, start }: Unit): string {
  return /^[ \t]*/.exec(file.text.slice(file.text.lastIndexOf('\n', start - 1) + 1, start))?.[0] ?? '';
}

export function rewriteOf(unit: Unit, tokens: readonly Token[]): TextEdit {
  return { start: unit.start, end: unit.end, text: textOf(tokens, indentOf(unit)) };
}

/**
 * Writes a unit into another version of its file, beside the nearest of its neighbours that is there.
 * An import brings only the names that the file lacks, and of those only the `used`, if that is given.
 * `ownerName` is what the unit's class is called there.
 */
export function insertionOf(
  unit: Unit,
  file: SourceFile,
  { used, ownerName = unit.owner?.name }: { used?: ReadonlySet<string>; ownerName?: string | undefined } = {},
): TextEdit | undefined {
  const units = unitsOf(file);
  const siblings = unitsOf(unit.file).filter(({ owner }) => owner === unit.owner);
  const index = siblings.indexOf(unit);
  const counterpartOf = (one: Unit): Unit[] =>
    units.filter((other) => other.owner?.name === ownerName && kinshipOf(one, other, true) >= 2);
  const isImport = (one: Unit): boolean => one.kind === 'import';
  const [previous] = [
    ...siblings.slice(0, index).reverse().flatMap(counterpartOf),
    ...(isImport(unit) ? units.filter(isImport) : []),
  ];
  const [next] = previous ? [] : siblings.slice(index + 1).flatMap(counterpartOf);
  const beside = previous ?? next ?? (unit.owner ? undefined : units[0]);
  if (!beside) return undefined;
  const indent = indentOf(beside);
  const own = isImport(unit) ? narrowed(unit, file, used) : unit.node.text;
  const text = unit.node.syntax.indents ? own.replaceAll(`\n${indentOf(unit)}`, `\n${indent}`) : own;
  const separator = `${/^(?:enum_constant|pair)$/.test(unit.node.type) || unit.node.parent?.type === 'object' ? ',' : ''}\n${indent}`;
  return previous
    ? { start: previous.node.end, end: previous.node.end, text: separator + text }
    : { start: beside.start, end: beside.start, text: text + separator };
}

/** The imports and declarations of `source` that `tokens` need, directly or not, and that `file` lacks. */
export function neededBy(
  tokens: readonly Token[],
  source: SourceFile,
  file: SourceFile,
  onlyImports: boolean,
): Unit[] {
  const has = namesHeldBy(file);
  const needed = new Set<Unit>();
  const names = new Set(namesIn(tokens));
  for (const name of names) {
    if (has.has(name)) continue;
    for (const unit of unitsOf(source)) {
      if (unit.kind === 'import' ? !importedBy(unit).includes(name) : onlyImports || unit.name !== name)
        continue;
      if (unit.owner && needed.has(unit.owner)) continue;
      needed.add(unit);
      if (unit.kind !== 'import') for (const other of namesIn(tokensOf(source, unit.node))) names.add(other);
    }
  }
  return unitsOf(source).filter((unit) => needed.has(unit) && !(unit.owner && needed.has(unit.owner)));
}

/** Whether an import lacks a name, or a wildcard, that its other version has. */
export function importsLess(unit: Unit, other: Unit): boolean {
  const namesOf = (one: Unit): string[] => [
    ...importedBy(one),
    ...one.tokens.map(({ text }) => text).filter((text) => text === '*'),
  ];
  return namesOf(other).some((name) => !namesOf(unit).includes(name));
}

/** A name that is declared twice is an error, and so is one that an older module does not offer. */
function narrowed({ node }: Unit, file: SourceFile, used: ReadonlySet<string> | undefined): string {
  const has = namesHeldBy(file);
  const list = descendantsOf(node).find(({ type }) => LIST_OF_NAMES.test(type));
  const parts = partsOf(list).filter(({ field }) => field !== 'module_name');
  const isKept = (part: SyntaxNode): boolean => {
    const names = descendantsOf(part).filter(isIdentifier);
    return names.length === 0 || names.some(({ text }) => !has.has(text) && used?.has(text) !== false);
  };
  const kept = parts.filter(isKept).map(({ text }) => text);
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last || kept.length === 0) return node.text;
  return (
    node.text.slice(0, first.start - node.start) + kept.join(', ') + node.text.slice(last.end - node.start)
  );
}

function namesHeldBy(file: SourceFile): Set<string> {
  return new Set(unitsOf(file).flatMap((unit) => (unit.kind === 'import' ? importedBy(unit) : [unit.name])));
}

function namesIn(tokens: readonly Token[]): string[] {
  return tokens.filter(({ node }) => isIdentifier(node)).map(({ text }) => text);
}

/** The last part of each path that an import names. */
function importedBy({ tokens }: Unit): string[] {
  return tokens.flatMap(({ text, node }, index) =>
    isIdentifier(node) && !/^(?:\.|::|import)$/.test(tokens[index + 1]?.text ?? '') ? [text] : [],
  );
}
