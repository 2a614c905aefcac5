import type { TestSyntax } from '../../../adaptations/adaptation.js';
import { olderAssertions } from '../../../adaptations/older-assertions.js';
import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../../syntax/node.js';
import { type Declaration, mentionedIdentifier, sliceFiles } from '../../../syntax/slice.js';
import { modifiersOf, parseJava } from '../syntax.js';
import { withFewerDemands } from './loosen.js';

const TEST_ANNOTATION = /^(?:\w*Test|TestFactory|TestTemplate|Theory)$/;
const INERT_ANNOTATION = /^(?:SuppressWarnings|Deprecated|SafeVarargs|Nullable)$/;
// Frameworks and serializers call these by name.
const CALLED_BY_NAME = /^(?:setUp|tearDown|suite|runTest|runBare|valueOf|fromString)$/;
const ASSERTION = /^(?:\w+\.)*(?:assert|verify|check|expect|test)\w*\s*\(|^assert\b/;

export const JAVA_TESTS: TestSyntax = {
  parse: parseJava,
  testsIn: ({ root }, selected) =>
    descendantsOf(root, 'method_declaration')
      .filter((node) => selected.some(({ selector }) => selector.includes(nameOf(node))))
      .map((node) => [nameOf(node), node]),
  assertionKinds: () => [
    ({ type, text }) => /^(?:expression|assert)_statement$/.test(type) && ASSERTION.test(text),
  ],
  filler: () => ';',
  aroundTextWithoutSpace: ['String.valueOf((Object) (', ')).replaceAll("\\\\s", "")'],
  withFewerDemands,
  overrides: {
    [olderAssertions.id]: { id: 'new assertions', helpsWith: ['test-build', 'fail-differently'] },
  },
};

/** Cuts test classes and their helpers down to these test methods and what they reach. Gives the text by path. */
export function sliceClasses(
  files: readonly SourceFile[],
  testFiles: readonly string[],
  methods: readonly string[],
): Map<string, string> {
  const classes = files.flatMap(({ root }) =>
    root.children.filter(({ type }) => type === 'class_declaration'),
  );
  const testClasses = new Set(
    classes.filter(
      (one) =>
        holdsTests(one) ||
        baseNameOf(one) === 'TestCase' ||
        testFiles.some((path) => path.endsWith(`/${nameOf(one)}.java`)),
    ),
  );
  for (const one of testClasses) {
    for (const base of classes.filter((other) => nameOf(other) === baseNameOf(one))) testClasses.add(base);
  }
  // Without @Override, nothing shows that a method is called from a class that is not at hand.
  const hasForeignCallers = (one: SyntaxNode): boolean =>
    fieldOf(one, 'interfaces') !== undefined ||
    ![undefined, 'TestCase', 'Assert', ...classes.map(nameOf)].includes(baseNameOf(one));
  const declarations = ({ root }: SourceFile): Declaration[] =>
    root.children.flatMap((node) => {
      if (node.type === 'import_declaration') return importOf(node);
      if (node.type !== 'class_declaration') return [];
      return testClasses.has(node) ? testMembersOf(node, hasForeignCallers(node)) : helperMembersOf(node);
    });
  return sliceFiles(
    files,
    { declarations, mentions },
    ({ node }) => node.type === 'method_declaration' && methods.includes(nameOf(node)),
  );
}

function importOf(node: SyntaxNode): Declaration[] {
  const name = /([\w$]+)\s*;$/.exec(node.text)?.[1];
  return name === undefined ? [] : [{ node, names: [name], isFileLocal: true }];
}

function testMembersOf(holder: SyntaxNode, hasForeignCallers: boolean): Declaration[] {
  return partsOf(fieldOf(holder, 'body')).flatMap((node): Declaration[] => {
    const isHook = annotationsOf(node).some((name) => !INERT_ANNOTATION.test(name));
    if (node.type === 'field_declaration') {
      const names = node.children.filter(({ field }) => field === 'declarator').map(nameOf);
      return [{ node, names, isImplicit: isHook }];
    }
    const names = [nameOf(node)];
    if (node.type === 'method_declaration') {
      const mayOverride = hasForeignCallers && !hasModifier(node, 'private') && !hasModifier(node, 'static');
      return [
        {
          node,
          names,
          isImplicit: !isTest(node) && (isHook || mayOverride || CALLED_BY_NAME.test(nameOf(node))),
        },
      ];
    }
    if (node.type === 'constructor_declaration' || !node.type.endsWith('_declaration')) return [];
    // Any other nested class stays or goes whole, since reflection may read its members.
    return [{ node, names }, ...(holdsTests(node) ? testMembersOf(node, true) : [])];
  });
}

function helperMembersOf(holder: SyntaxNode): Declaration[] {
  return partsOf(fieldOf(holder, 'body'))
    .filter((node) => node.type === 'method_declaration' && hasModifier(node, 'static'))
    .filter((node) => annotationsOf(node).every((name) => INERT_ANNOTATION.test(name)))
    .map((node) => ({ node, names: [nameOf(node)], isImplicit: CALLED_BY_NAME.test(nameOf(node)) }));
}

/** Annotations such as @MethodSource name methods in strings, and @Override needs the method of the base class. */
function mentions(node: SyntaxNode): string[] {
  if (node.type === 'method_declaration' && annotationsOf(node).includes('Override')) return [nameOf(node)];
  const isInAnnotation =
    node.type === 'string_literal' && ancestorsOf(node).some(({ type }) => type === 'annotation');
  return isInAnnotation ? (node.text.match(/[\w$]+/g) ?? []) : mentionedIdentifier(node);
}

function holdsTests(type: SyntaxNode): boolean {
  return partsOf(fieldOf(type, 'body')).some((node) =>
    node.type === 'class_declaration' ? holdsTests(node) : isTest(node),
  );
}

function isTest(node: SyntaxNode): boolean {
  if (node.type !== 'method_declaration') return false;
  const isOldStyle =
    nameOf(node).startsWith('test') &&
    fieldOf(node, 'type')?.text === 'void' &&
    partsOf(fieldOf(node, 'parameters')).length === 0;
  // TestNG's @BeforeTest and @AfterTest are hooks.
  return (
    isOldStyle ||
    annotationsOf(node).some((name) => TEST_ANNOTATION.test(name) && !/^(?:Before|After)/.test(name))
  );
}

function nameOf(node: SyntaxNode): string {
  return fieldOf(node, 'name')?.text ?? '';
}

function baseNameOf(type: SyntaxNode): string | undefined {
  return /(\w+)\s*(?:<|$)/.exec(fieldOf(type, 'superclass')?.text ?? '')?.[1];
}

function hasModifier(node: SyntaxNode, modifier: string): boolean {
  return modifiersOf(node).some(({ type }) => type === modifier);
}

function annotationsOf(node: SyntaxNode): string[] {
  return modifiersOf(node)
    .filter(({ type }) => type.endsWith('annotation'))
    .map((annotation) => nameOf(annotation).replace(/.*\./, ''));
}
