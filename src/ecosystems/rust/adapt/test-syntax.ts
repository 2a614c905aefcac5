import type { TestSyntax } from '../../../adaptations/adaptation.js';
import { descendantsOf, fieldOf, type SyntaxNode } from '../../../syntax/node.js';
import { COMPILED_OVERRIDES } from '../../compiled/test-versions.js';
import { isTestFunction, itemsOf } from '../items.js';
import { parseRust } from '../syntax.js';

const CHECK = /^(?:\w+::)*(?:assert|check|verify|expect)\w*!?\s*[({]/;

export const RUST_TESTS: TestSyntax = {
  parse: parseRust,
  // Under different `cfg` conditions two tests can share a name. The last one is compared.
  testsIn: ({ root }) => testsIn(root, '').reverse(),
  assertionKinds: () => [isAssertion],
  tablesIn,
  overrides: COMPILED_OVERRIDES,
};

function testsIn(container: SyntaxNode | undefined, prefix: string): [string, SyntaxNode][] {
  return itemsOf(container).flatMap((item): [string, SyntaxNode][] => {
    if (isTestFunction(item)) return [[prefix + item.name, item.node]];
    return item.node.type === 'mod_item'
      ? testsIn(fieldOf(item.node, 'body'), `${prefix}${item.name}::`)
      : [];
  });
}

function isAssertion({ type, text }: SyntaxNode): boolean {
  return type === 'expression_statement' && CHECK.test(text);
}

function tablesIn(test: SyntaxNode): SyntaxNode[] {
  return descendantsOf(test, 'array_expression').filter(
    (array) => !fieldOf(array, 'length') && (array.field === 'value' || array.parent?.field === 'value'),
  );
}
