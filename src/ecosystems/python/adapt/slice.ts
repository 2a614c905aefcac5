import type { TestSyntax } from '../../../adaptations/adaptation.js';
import { olderAssertions } from '../../../adaptations/older-assertions.js';
import type { SelectedTest } from '../../../model/recipe.js';
import { blankNodes } from '../../../syntax/edit.js';
import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../../syntax/node.js';
import { type Declaration, mentionedIdentifier, type SliceRules, sliceFiles } from '../../../syntax/slice.js';
import { importsOf } from '../imports/imports.js';
import { parsePython } from '../syntax.js';

const FOUND_BY_THE_RUNNER =
  /^(?:pytest_\w+|pytestmark|collect_ignore\w*|(?:set_?up|tear_?down)(?:_?(?:module|function))?|__\w+__)$/i;
const ASSERTING_CALL = /^(?:[\w.]+\.)?(?:assert\w*|raises|warns)\(/;

const RULES: SliceRules = {
  declarations: (file) => [...importDeclarations(file), ...partsOf(file.root).flatMap(declarationsIn)],
  // Fixtures are asked for by name in strings too.
  mentions: (node) =>
    node.type === 'string_content' && /^\w+$/.test(node.text) ? [node.text] : mentionedIdentifier(node),
  filler,
};

export const PYTHON_TESTS: TestSyntax = {
  parse: parsePython,
  testsIn: ({ root }, selected) =>
    [...new Set(selected.map(({ selector }) => namesOf(selector).join('::')))].flatMap((name) => {
      const node = definitionAt(root, name.split('::'));
      return node ? [[name, node]] : [];
    }),
  assertionKinds: () => [isAssertion],
  filler,
  aroundTextWithoutSpace: ['"".join(str(', ').split())'],
  overrides: {
    [olderAssertions.id]: {
      id: 'masked',
      note: ([path]) => `Left out the assertions in ${path} that are older than the fix.`,
    },
  },
};

// Slices are kept, because the variants of every snapshot ask for the same few.
const MAX_REMEMBERED_SLICES = 8;
let latestSlices: { request: string; files: readonly SourceFile[]; texts: ReadonlyMap<string, string> }[] =
  [];

/** Cuts test files, conftests and helpers down to what these tests reach. Gives the new text by path. */
export function sliceTo(
  files: readonly SourceFile[],
  tests: readonly SelectedTest[],
): ReadonlyMap<string, string> {
  const request = JSON.stringify(tests.map(({ file, selector }) => [file, selector]));
  const isSame = (other: readonly SourceFile[]): boolean =>
    other.length === files.length && other.every((file, index) => file === files[index]);
  const known = latestSlices.find((slice) => slice.request === request && isSame(slice.files));
  if (known) return known.texts;
  const selected = new Set(tests.flatMap((test) => definitionsOf(test, files)));
  const texts = sliceFiles(files, RULES, ({ node }) => selected.has(node));
  latestSlices = [{ request, files, texts }, ...latestSlices].slice(0, MAX_REMEMBERED_SLICES);
  return texts;
}

/** A conftest without its hooks and automatic fixtures, which act on every test. */
export function withoutHooks(conftest: SourceFile): string {
  const hooks = partsOf(conftest.root)
    .flatMap(declarationsIn)
    .filter(({ isImplicit, names }) => isImplicit && !names.includes('pytest_plugins'));
  return blankNodes(
    conftest,
    hooks.map(({ node }) => node),
    filler,
  );
}

/** False when the text cannot hold the test, which saves parsing the base's file for a new test. */
export function mayDefine(text: string, { selector }: SelectedTest): boolean {
  return namesOf(selector).every((name) => text.includes(name));
}

function isAssertion(node: SyntaxNode): boolean {
  if (node.type === 'assert_statement') return true;
  if (node.type === 'expression_statement') return ASSERTING_CALL.test(node.text);
  // `with raises(...) as caught` is followed by checks of `caught`.
  const context = node.type === 'with_statement' ? partsOf(node)[0] : undefined;
  return (
    context !== undefined &&
    ASSERTING_CALL.test(context.text) &&
    descendantsOf(context, 'as_pattern').length === 0
  );
}

/** A block may not be empty. */
function filler({ parent }: SyntaxNode): string {
  return parent?.type === 'block' || parent?.type === 'module' ? 'pass' : '';
}

function definitionsOf({ file, selector }: SelectedTest, files: readonly SourceFile[]): SyntaxNode[] {
  const names = namesOf(selector);
  const root = files.find(({ path }) => path === file)?.root;
  const own = root && definitionAt(root, names);
  if (own) return [own];
  // The test is inherited or imported, so its class stays, and so does every definition with its name.
  const holder = root && definitionAt(root, names.slice(0, -1));
  const namesakes = files
    .flatMap((source) => RULES.declarations(source))
    .filter((declaration) => declaration.names.includes(names.at(-1) ?? ''));
  return [...(holder ? [holder] : []), ...namesakes.map(({ node }) => node)];
}

function namesOf(selector: readonly string[]): string[] {
  return selector.map((part) => part.replace(/\[.*/s, ''));
}

function definitionAt(scope: SyntaxNode, [name, ...inner]: readonly string[]): SyntaxNode | undefined {
  if (name === undefined) return scope;
  // Of two definitions with one name, Python keeps the last.
  const found = membersOf(scope).findLast((member) => definedName(member) === name);
  return found && definitionAt(found, inner);
}

function undecorated(node: SyntaxNode): SyntaxNode {
  return fieldOf(node, 'definition') ?? node;
}

function definedName(node: SyntaxNode): string | undefined {
  return node.type.endsWith('_definition') ? fieldOf(undecorated(node), 'name')?.text : undefined;
}

function membersOf(scope: SyntaxNode): SyntaxNode[] {
  if (scope.type === 'module') return partsOf(scope);
  const definition = undecorated(scope);
  return definition.type === 'class_definition' ? partsOf(fieldOf(definition, 'body')) : [];
}

function declarationsIn(node: SyntaxNode): Declaration[] {
  const isMember = node.parent?.type !== 'module';
  const name = definedName(node) ?? (isMember ? undefined : assignedName(node));
  // Only test methods may be dropped from a class, because a base class elsewhere may call the others.
  if (name === undefined || (isMember && !/^test/i.test(name))) return [];
  const decorators = node.text.slice(0, undecorated(node).start - node.start);
  const fixtureName = /\bname\s*=\s*['"](\w+)/.exec(decorators)?.[1];
  const isImplicit = FOUND_BY_THE_RUNNER.test(name) || /\bautouse\s*=|\.register\b/.test(decorators);
  return [
    { node, names: fixtureName ? [name, fixtureName] : [name], isImplicit },
    ...membersOf(node).flatMap(declarationsIn),
  ];
}

function assignedName(statement: SyntaxNode): string | undefined {
  const [assignment] = statement.type === 'assignment' ? [statement] : partsOf(statement);
  const target = assignment?.type === 'assignment' ? fieldOf(assignment, 'left') : undefined;
  const isChained = fieldOf(assignment, 'right')?.type === 'assignment';
  return target?.type === 'identifier' && !isChained ? target.text : undefined;
}

/** An import inside `try` may be there only to see whether it fails. */
function importDeclarations(file: SourceFile): Declaration[] {
  const isOptional = (node: SyntaxNode): boolean =>
    ancestorsOf(node).some(({ type }) => type === 'try_statement' || type.endsWith('_definition'));
  return importsOf(file)
    .filter(({ node, names }) => names.length > 0 && !isOptional(node))
    .flatMap(({ node, names }) => [
      { node, names: [] },
      ...names.map((item) => ({ node: item.node, names: [item.alias ?? item.name.replace(/\..*/, '')] })),
    ]);
}
