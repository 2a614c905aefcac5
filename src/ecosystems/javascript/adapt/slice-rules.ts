import type { TestSyntax } from '../../../adaptations/adaptation.js';
import { olderAssertions } from '../../../adaptations/older-assertions.js';
import type { SelectedTest } from '../../../model/recipe.js';
import { NAME_SEPARATOR } from '../../../model/test-run.js';
import {
  descendantsOf,
  fieldOf,
  isIdentifier,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../../syntax/node.js';
import type { Declaration, SliceRules } from '../../../syntax/slice.js';
import { sliceFile } from '../../../syntax/slice.js';
import { parseScript } from '../syntax.js';

interface ScriptDeclaration extends Declaration {
  /** Set for a test or suite whose title is written out. */
  title?: string;
}

const TEST_CALLEE =
  /^(?:\w+\.)?(?:describe|context|suite|it|test|specify|tape)(?:\.(?:serial|concurrent|sequential))?$/;
const ASSERTION =
  /^(?:await\s+)?(?:assert\b|expect\b|s*\d*t\.(?!end|plan|test|teardown|timeout|mock)\w+\()|\.should\b/;
const NAMED = /^(?:(?:generator_)?function|(?:abstract_)?class|type_alias|interface|enum)_declaration$/;
const VARIABLES: readonly string[] = ['lexical_declaration', 'variable_declaration'];

// Without a semicolon, the next line could be read as a continuation of the one before the gap.
const filler = (): string => ';';
const RULES: SliceRules<ScriptDeclaration> = {
  declarations: (file) => [...testsIn(file), ...partsOf(file.root).flatMap(topLevelDeclaration)],
  filler,
};

export const SCRIPT_TESTS: TestSyntax = {
  parse: parseScript,
  testsIn(file, selected) {
    const titles = new Set(selected.map((test) => titlesOf(test).at(-1)));
    return testsIn(file).flatMap(({ title = '', node }) => (titles.has(title) ? [[title, node]] : []));
  },
  assertionKinds: () => [isAssertion],
  filler,
  aroundTextWithoutSpace: ['String(', ").replace(/\\s/g, '')"],
  overrides: { [olderAssertions.id]: { id: 'new assertions' } },
};

/** Cuts a file down to these tests, their suites and what they use. */
export function sliceTo(file: SourceFile, tests: readonly SelectedTest[]): string {
  const titles = new Set(tests.flatMap(titlesOf));
  return sliceFile(file, RULES, ({ title }) => title !== undefined && titles.has(title));
}

function titlesOf({ name }: SelectedTest): string[] {
  return name.replace(/ #\d+$/, '').split(NAME_SEPARATOR);
}

function testsIn(file: SourceFile): ScriptDeclaration[] {
  return descendantsOf(file.root, 'expression_statement').flatMap((node) => {
    const [expression] = partsOf(node);
    const call = expression?.type === 'await_expression' ? partsOf(expression)[0] : expression;
    const [first] = partsOf(fieldOf(call, 'arguments'));
    const isTest = TEST_CALLEE.test(fieldOf(call, 'function')?.text ?? '') && first?.type === 'string';
    return isTest ? [{ node, names: [], title: first.text.slice(1, -1).replace(/\\(['"\\])/g, '$1') }] : [];
  });
}

function isAssertion(node: SyntaxNode): boolean {
  return node.type === 'expression_statement' && ASSERTION.test(node.text.split('\n', 1)[0] ?? '');
}

function topLevelDeclaration(node: SyntaxNode): ScriptDeclaration[] {
  const bindings = bindingsOf(node).flatMap((binding) => descendantsOf(binding).filter(isIdentifier));
  return bindings.length > 0 ? [{ node, names: bindings.map(({ text }) => text) }] : [];
}

function bindingsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'import_statement') return partsOf(node).filter(({ type }) => type === 'import_clause');
  const holders = NAMED.test(node.type) ? [node] : VARIABLES.includes(node.type) ? partsOf(node) : [];
  return holders.flatMap((holder) => fieldOf(holder, 'name') ?? []);
}
