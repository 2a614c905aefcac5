import type { MutationRules } from '../ecosystems/language.js';
import { ancestorsOf, fieldOf, isKind, partsOf, type SyntaxNode } from '../syntax/node.js';

/** Gives the texts to put in a node's place. */
export type Operator = (node: SyntaxNode, rules: MutationRules) => string[];

const TEXT = /string(?:_literal)?$/;
const LOGICAL: readonly string[] = ['&&', '||', 'and', 'or', '??'];

const BOUNDARIES = swaps('< <=', '> >=');
const CONDITIONS = swaps('== !=', '=== !==', '&& ||');
const ARITHMETIC = swaps('+ -', '* /', '<< >>', '& |', '+= -=', '*= /=', '&= |=', '++ --')
  .set('%', '*')
  .set('//', '*')
  .set('>>>', '<<');
const BOOLEANS = swaps('true false', 'True False');

export const OPERATORS: Record<string, Operator> = {
  boundary: (node) => swapped(node, BOUNDARIES),
  condition: (node, rules) => [
    ...swapped(node, CONDITIONS),
    ...swapped(node, new Map(Object.entries(rules.opposites ?? {}))),
    ...fixedCondition(node, rules),
    ...(isLogical(node) || isNegation(node) ? partsOf(node).map(({ text }) => text) : []),
  ],
  arithmetic: (node) =>
    node.parent?.children.some(({ type }) => TEXT.test(type)) ? [] : swapped(node, ARITHMETIC),
  constant: otherConstants,
  return: otherResults,
  deletion: withoutStatement,
};

function swaps(...pairs: string[]): Map<string, string> {
  const both = pairs.map((pair) => pair.split(' ') as [string, string]);
  return new Map([...both, ...both.map(([a, b]): [string, string] => [b, a])]);
}

function swapped(node: SyntaxNode, table: ReadonlyMap<string, string>): string[] {
  const other = !node.isNamed && isKind(node.parent, 'operation') ? table.get(node.type) : undefined;
  return other === undefined ? [] : [other];
}

function isLogical(node: SyntaxNode): boolean {
  return isKind(node, 'operation') && LOGICAL.includes(fieldOf(node, 'operator')?.type ?? '');
}

function isNegation({ type, children }: SyntaxNode): boolean {
  return type === 'not_operator' || (type === 'unary_expression' && children[0]?.type === '!');
}

function fixedCondition(node: SyntaxNode, rules: MutationRules): string[] {
  const isWrapped = node.parent?.type === 'parenthesized_expression' && node.parent.field === 'condition';
  const holder = (isWrapped ? node.parent : node)?.parent;
  const isCondition = isWrapped
    ? node.isNamed
    : (node.field === 'condition' && node.isNamed && node.type !== 'parenthesized_expression') ||
      (holder?.type === 'conditional_expression' && partsOf(holder)[1] === node);
  if (!isCondition || /^let_|_statement$|comment$/.test(node.type)) return [];
  const [yes, no] = rules.booleans ?? ['true', 'false'];
  // An endless loop would be caught by any test, and slowly, so a loop's condition is never made true.
  return /^(?:while|for|do)_/.test(holder?.type ?? '') ? [no] : [yes, no];
}

function otherConstants(node: SyntaxNode): string[] {
  const { type, text } = node;
  if (!node.isNamed) return [];
  const opposite = /^(?:true|false|boolean_literal)$/.test(type) ? BOOLEANS.get(text) : undefined;
  if (opposite) return [opposite];
  if (isKind(node, 'string')) return /^(["']).+\1$/.test(text) && !isWording(node) ? ['""'] : [];
  const [, digits, suffix] =
    (isKind(node, 'integer') && /^(0x[\da-f]+|0|[1-9]\d*)(l|n|_?[iu]\w+)?$/i.exec(text)) || [];
  if (digits === undefined) return [];
  const write = (value: bigint): string =>
    (/^0x/i.test(digits) ? `0x${value.toString(16)}` : String(value)) + (suffix ?? '');
  return [BigInt(digits) + 1n, BigInt(digits) - 1n].filter((value) => value >= 0n).map(write);
}

/** Tests seldom pin an error's wording or a doc string, and should not have to. */
function isWording(node: SyntaxNode): boolean {
  return (
    node.parent?.type === 'expression_statement' ||
    /^(?:require|import)\(/.test(node.parent?.parent?.text ?? '') ||
    ancestorsOf(node).some(({ type }) => /^(?:throw|raise)_statement$/.test(type))
  );
}

function otherResults(node: SyntaxNode, rules: MutationRules): string[] {
  const { parent } = node;
  const isReturned =
    /^return_(?:statement|expression)$/.test(parent?.type ?? '') && partsOf(parent)[0] === node;
  if (!isReturned && !rules.isImplicitResult?.(node)) return [];
  const owner = ancestorsOf(node).find((outer) => isKind(outer, 'function'));
  const declared = ['type', 'result', 'return_type']
    .map((field) => fieldOf(owner, field)?.text)
    .find(Boolean);
  const type = declared?.replace(/^:\s*/, '') ?? '';
  const usual = usualResults(type, rules);
  return rules.otherResults?.(node, type, usual) ?? usual ?? ['null'];
}

function usualResults(type: string, rules: MutationRules): string[] | undefined {
  if (/^bool(?:ean)?$/.test(type)) return rules.booleans ?? ['true', 'false'];
  if (/^(?:u?int\d*|long|short|byte|char|rune|float\d*|double|number|[iu](?:\d+|size))$/.test(type))
    return ['0'];
  return /^(?:[Ss]tring|str)$/.test(type) ? ['""'] : undefined;
}

function withoutStatement(node: SyntaxNode, rules: MutationRules): string[] {
  const isBareReturn = node.type === 'return_statement' && partsOf(node).length === 0;
  if (!isKind(node, 'statement') && !isBareReturn) return [];
  if (node.field === 'condition' || /^for_clause$/.test(node.parent?.type ?? '')) return [];
  if (TEXT.test(partsOf(node)[0]?.type ?? '')) return [];
  return rules.deleted?.(node) ?? [isKind(node.parent, 'statementList') ? '' : ';'];
}
