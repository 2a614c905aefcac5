import { ancestorsOf, fieldOf, partsOf, type SyntaxNode } from '../transplant/syntax/node.js';
import { FUNCTION } from './subject.js';

/** Gives the texts to put in a node's place. `language` is the file's extension. */
export type Operator = (node: SyntaxNode, language: string) => string[];

const OPERATION =
  /^(?:(?:binary|update|augmented_assignment|assignment)_expression|(?:binary|boolean|comparison)_operator|augmented_assignment|compound_assignment_expr|(?:inc|dec|assignment)_statement)$/;
const STRING = /^(?:string|(?:interpreted_)?string_literal)$/;
const TEXT = /string(?:_literal)?$/;
const INTEGER = /^(?:number|integer|(?:decimal_)?integer_literal|int_literal)$/;
const STATEMENT =
  /^(?:expression|assignment|inc|dec|break|continue|throw|raise|defer|delete|send)_statement$/;
const STATEMENT_LIST =
  /^(?:(?:statement_)?block|statement_list|program|constructor_body|switch_(?:case|default|block_statement_group)|\w+_case)$/;
const LOGICAL: readonly string[] = ['&&', '||', 'and', 'or', '??'];

const BOUNDARIES = swaps('< <=', '> >=');
const CONDITIONS = swaps('== !=', '=== !==', '&& ||', 'and or')
  .set('is', 'is not')
  .set('is not', 'is')
  .set('in', 'not in')
  .set('not in', 'in');
const ARITHMETIC = swaps('+ -', '* /', '<< >>', '& |', '+= -=', '*= /=', '&= |=', '++ --')
  .set('%', '*')
  .set('//', '*')
  .set('>>>', '<<');
const BOOLEANS = swaps('true false', 'True False');

export const OPERATORS: Record<string, Operator> = {
  boundary: (node) => swapped(node, BOUNDARIES),
  condition: (node, language) => [
    ...(node.type === 'in' && language !== 'py' ? [] : swapped(node, CONDITIONS)),
    ...fixedCondition(node, language),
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
  const other = !node.isNamed && OPERATION.test(node.parent?.type ?? '') ? table.get(node.type) : undefined;
  return other === undefined ? [] : [other];
}

function isLogical(node: SyntaxNode): boolean {
  return OPERATION.test(node.type) && LOGICAL.includes(fieldOf(node, 'operator')?.type ?? '');
}

function isNegation({ type, children }: SyntaxNode): boolean {
  return type === 'not_operator' || (type === 'unary_expression' && children[0]?.type === '!');
}

function fixedCondition(node: SyntaxNode, language: string): string[] {
  const isWrapped = node.parent?.type === 'parenthesized_expression' && node.parent.field === 'condition';
  const holder = (isWrapped ? node.parent : node)?.parent;
  const isCondition = isWrapped
    ? node.isNamed
    : (node.field === 'condition' && node.isNamed && node.type !== 'parenthesized_expression') ||
      (holder?.type === 'conditional_expression' && partsOf(holder)[1] === node);
  if (!isCondition || /^let_|_statement$|comment$/.test(node.type)) return [];
  const [yes, no] = language === 'py' ? ['True', 'False'] : ['true', 'false'];
  // A loop that never ends is caught by any test, slowly.
  return /^(?:while|for|do)_/.test(holder?.type ?? '') ? [no] : [yes, no];
}

function otherConstants(node: SyntaxNode): string[] {
  const { type, text } = node;
  if (!node.isNamed) return [];
  const opposite = /^(?:true|false|boolean_literal)$/.test(type) ? BOOLEANS.get(text) : undefined;
  if (opposite) return [opposite];
  if (STRING.test(type)) return /^(["']).+\1$/.test(text) && !isWording(node) ? ['""'] : [];
  const [, digits, suffix] =
    (INTEGER.test(type) && /^(0x[\da-f]+|0|[1-9]\d*)(l|n|_?[iu]\w+)?$/i.exec(text)) || [];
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

function otherResults(node: SyntaxNode, language: string): string[] {
  const { parent } = node;
  const isRustTail =
    language === 'rs' &&
    parent?.field === 'body' &&
    parent.parent?.type === 'function_item' &&
    partsOf(parent).at(-1) === node &&
    !/_(?:statement|declaration|item)$|^return_/.test(node.type);
  const isReturned =
    /^return_(?:statement|expression)$/.test(parent?.type ?? '') && partsOf(parent)[0] === node;
  if (!isReturned && !isRustTail) return [];
  const owner = ancestorsOf(node).find(({ type }) => FUNCTION.test(type));
  const declared = ['type', 'result', 'return_type']
    .map((field) => fieldOf(owner, field)?.text)
    .find(Boolean);
  const type = declared?.replace(/^:\s*/, '') ?? '';
  if (/^bool(?:ean)?$/.test(type)) return language === 'py' ? ['True', 'False'] : ['true', 'false'];
  if (/^(?:u?int\d*|long|short|byte|char|rune|float\d*|double|number|[iu](?:\d+|size))$/.test(type))
    return language === 'rs' && type === 'char' ? [] : ['0'];
  if (language === 'rs') return [type.startsWith('Result') ? 'Ok(Default::default())' : 'Default::default()'];
  if (/^(?:[Ss]tring|str)$/.test(type)) return ['""'];
  if (language === 'go') return partsOf(node).length === 1 ? ['nil'] : [];
  return [language === 'py' ? 'None' : 'null'];
}

function withoutStatement(node: SyntaxNode, language: string): string[] {
  const isBareReturn = node.type === 'return_statement' && partsOf(node).length === 0;
  if (!STATEMENT.test(node.type) && !isBareReturn) return [];
  if (node.field === 'condition' || /^for_clause$/.test(node.parent?.type ?? '')) return [];
  if (TEXT.test(partsOf(node)[0]?.type ?? '')) return [];
  // Rust's `if` and `match` are statements too, and a block's last one may be its value.
  if (language === 'rs' && !node.text.endsWith(';')) return [];
  if (language === 'py') return ['pass'];
  return [STATEMENT_LIST.test(node.parent?.type ?? '') || language === 'go' ? '' : ';'];
}
