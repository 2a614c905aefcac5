import { blankNodes } from '../../transplant/syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../transplant/syntax/node.js';
import { olderNodes, olderRows } from '../../transplant/syntax/older-assertions.js';
import { localsAt, namesIn, receiverOf, specsOf } from './scopes.js';

const CHECK = /^(?:\w+\.(?:Error|Fatal|Fail)(?:f|Now)?$|(?:assert|require|check|expect|verify))/i;

/** The file without the assertions, subtests and table rows that its edited tests had at the base. */
export function withOnlyAddedChecks(atFix: SourceFile, atBase: SourceFile): string {
  const before = declarationsByName(atBase);
  const older = [...declarationsByName(atFix)].flatMap(([name, node]) => {
    const earlier = before.get(name);
    if (earlier === undefined) return [];
    const test = { atFix: node, atBase: earlier };
    const checks = /(?:^|\.)Test/.test(name) ? [isAssertion, isSubtest] : [];
    return [...checks.flatMap((isCheck) => olderNodes(test, isCheck)), ...olderRows(test, tablesIn)];
  });
  return blankNodes(atFix, older, stillUsingLocals);
}

function declarationsByName({ root }: SourceFile): Map<string, SyntaxNode> {
  const nodes = partsOf(root).flatMap((node) => (node.type === 'var_declaration' ? specsOf(node) : [node]));
  return new Map(nodes.map((node) => [[receiverOf(node) ?? [], namesIn(node)].flat().join('.'), node]));
}

function calleeOf(statement: SyntaxNode): string {
  const [call] = statement.type === 'expression_statement' ? partsOf(statement) : [];
  return fieldOf(call, 'function')?.text ?? '';
}

function isAssertion(node: SyntaxNode): boolean {
  if (node.type !== 'if_statement') return CHECK.test(calleeOf(node));
  const statements = partsOf(partsOf(fieldOf(node, 'consequence'))[0]);
  // A check for an error guards the set-up of what follows.
  const guardsSetUp = /\berr\w* != nil/.test(fieldOf(node, 'condition')?.text ?? '');
  return (
    !guardsSetUp && !fieldOf(node, 'alternative') && statements.some((part) => CHECK.test(calleeOf(part)))
  );
}

function isSubtest(node: SyntaxNode): boolean {
  return /^[ts]\w*\.Run$/.test(calleeOf(node));
}

function tablesIn(node: SyntaxNode): SyntaxNode[] {
  return descendantsOf(node, 'composite_literal')
    .filter((literal) =>
      /^(?:slice|map|implicit_length_array)_type$/.test(fieldOf(literal, 'type')?.type ?? ''),
    )
    .filter(({ parent }) => parent?.type === 'expression_list' || parent?.type === 'range_clause')
    .flatMap((literal) => fieldOf(literal, 'body') ?? []);
}

function isRow({ type }: SyntaxNode): boolean {
  return type === 'literal_element' || type === 'keyed_element';
}

/** An unused variable is an error in Go. */
function stillUsingLocals(removed: SyntaxNode): string {
  if (isRow(removed)) return '';
  const locals = localsAt(removed);
  const used = new Set(descendantsOf(removed, 'identifier').map(({ text }) => text));
  return [...used].flatMap((name) => (locals.has(name) ? [`_ = ${name}`] : [])).join('; ');
}
