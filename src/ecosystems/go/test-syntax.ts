import type { TestSyntax } from '../../adaptations/adaptation.js';
import { descendantsOf, fieldOf, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import { COMPILED_OVERRIDES } from '../compiled/test-versions.js';
import { localsAt, namesIn, receiverOf, specsOf } from './scopes.js';
import { parseGo } from './syntax.js';

const CHECK = /^(?:\w+\.(?:Error|Fatal|Fail)(?:f|Now)?$|(?:assert|require|check|expect|verify))/i;

export const GO_TESTS: TestSyntax = {
  parse: parseGo,
  // Tables of cases are often declared outside the test, so every declaration counts.
  testsIn: (file) => [...declarationsByName(file)],
  assertionKinds: (name) => (/(?:^|\.)Test/.test(name) ? [isAssertion, isSubtest] : []),
  tablesIn,
  filler: stillUsingLocals,
  overrides: COMPILED_OVERRIDES,
};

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

/** An unused variable is an error in Go, so `_ = x` stands in for a removed statement that used `x`. */
function stillUsingLocals(removed: SyntaxNode): string {
  const locals = localsAt(removed);
  const used = new Set(descendantsOf(removed, 'identifier').map(({ text }) => text));
  return [...used].flatMap((name) => (locals.has(name) ? [`_ = ${name}`] : [])).join('; ');
}
