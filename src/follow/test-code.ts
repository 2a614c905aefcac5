import { languageOf, parseSource } from '../ecosystems/table.js';
import { getOrCompute, groupBy } from '../model/collections.js';
import type { SelectedTest } from '../model/recipe.js';
import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  holdsLine,
  isIdentifier,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../syntax/node.js';
import { localsOf } from '../syntax/units.js';
import type { Signature } from '../verdict/signature.js';
import { isStatement } from './marks.js';

/** One test in its file. */
export interface TestCode {
  file: SourceFile;
  /** The whole file, when the test cannot be told from the rest. */
  node: SyntaxNode;
  /**
   * The statement that fails because of the bug, and those around it, innermost first. If it is in a helper, the
   * test's call of that follows. Empty when it is unknown.
   */
  failing: SyntaxNode[];
}

type FailureLines = Pick<Signature, 'testLine' | 'callLines'>;

// It runs before each test, in any of the runners.
const HOOK = /^(?:@Before|before(?:Each|All)?\(|(?:\w+ )*(?:set_?up\w*|TestMain) ?\()/i;

const knownDeclarations = new WeakMap<SyntaxNode, Map<string | undefined, SyntaxNode[]>>();

/** Undefined for a language that has no grammar. */
export async function testCodeOf(
  test: SelectedTest,
  text: string,
  failure: FailureLines = {},
): Promise<TestCode | undefined> {
  const language = languageOf(test.file);
  if (!language) return undefined;
  const file = await parseSource(test.file, text);
  const tests = language.tests.testsIn(file, [test]);
  const words = new Set(test.selector.flatMap((part) => part.split(/\W+/)));
  const named = tests.length > 1 ? tests.filter(([name]) => words.has(name.replace(/.*\W/, ''))) : tests;
  const { testLine = 0 } = failure;
  const [, node = file.root] =
    named.find(([, one]) => holdsLine(one, testLine)) ??
    named[0] ??
    tests.find(([, one]) => holdsLine(one, testLine)) ??
    [];
  const statementsAt = (line: number): SyntaxNode[] => {
    const around = descendantsOf(file.root).filter((one) => holdsLine(one, line) && isStatement(one));
    const innermost = around.findLast((one) => one.line === line) ?? around.at(-1);
    const isInTest = (one: SyntaxNode): boolean =>
      !holdsLine(node, line) || (one !== node && isInside(one, node));
    return innermost ? [innermost, ...ancestorsOf(innermost)].filter(isStatement).filter(isInTest) : [];
  };
  const lines = new Set([testLine, lineWithin(node, failure) ?? testLine]);
  return { file, node, failing: [...lines].flatMap(statementsAt) };
}

/** The line of a test that was running when it failed, there or in a helper. */
export function lineWithin(
  node: SyntaxNode,
  { testLine, callLines = [] }: FailureLines = {},
): number | undefined {
  return [testLine ?? 0, ...callLines].find((line) => holdsLine(node, line));
}

/** Those of the failing statements that are the test's own. All of them, if none is. */
export function ownFailing({ node, failing }: TestCode): SyntaxNode[] {
  const own = failing.filter((one) => isInside(one, node));
  return own.length > 0 ? own : failing;
}

export function isInside(node: SyntaxNode, outer: SyntaxNode): boolean {
  return node.start >= outer.start && node.end <= outer.end;
}

/** The names through which a test, its hooks, and the helpers and values that they use can reach the project. */
export function namesUsedBy(
  { file, node }: Pick<TestCode, 'file' | 'node'>,
  helpers: readonly SourceFile[],
): Set<string> {
  // The rest of a file with inline tests is production code, which every commit has its own form of.
  const inline = file.root.syntax.inlineTests?.(file) ?? [];
  const ownParts = inline.some((part) => isInside(node, part)) ? inline : [file.root];
  const declared = [...ownParts, ...helpers.map(({ root }) => root)].map(declarationsIn);
  const around = new Set([node, ...ancestorsOf(node)]);
  const hooks = [...around].flatMap(({ parent }) => partsOf(parent)).filter(({ text }) => HOOK.test(text));
  const names = new Set([node, ...hooks].flatMap(namesIn));
  for (const name of names)
    for (const helper of declared.flatMap((byName) => byName.get(name) ?? [])) {
      const isOfOtherTest =
        isKind(helper, 'binding') &&
        ancestorsOf(helper).some((one) => isKind(one, 'function') && !around.has(one));
      if (!isOfOtherTest && !around.has(helper)) for (const other of namesIn(helper)) names.add(other);
    }
  return names;
}

function declarationsIn(root: SyntaxNode): Map<string | undefined, SyntaxNode[]> {
  const declares = (one: SyntaxNode): boolean =>
    isKind(one, 'function') || isKind(one, 'binding') || isKind(one, 'container');
  return getOrCompute(knownDeclarations, root, () =>
    groupBy(
      descendantsOf(root).filter(declares),
      (one) => (fieldOf(one, 'name') ?? fieldOf(one, 'left'))?.text,
    ),
  );
}

/** Identifiers other than local variables, and short strings, which may name an option. */
export function namesIn(root: SyntaxNode): string[] {
  const locals = isKind(root, 'function') || isStatement(root) ? localsOf(root) : new Set();
  return descendantsOf(root).flatMap((node) => {
    const isLocal =
      node.type === 'identifier' &&
      locals.has(node.text) &&
      !/^(?:name|attribute|field)$/.test(node.field ?? '');
    return node.syntax.namesUsedBy?.(node) ?? (isLocal ? [] : (wordOf(node) ?? namesInLabel(labelOf(node))));
  });
}

export function wordsIn(node: SyntaxNode): Set<string> {
  return new Set(descendantsOf(node).flatMap((part) => wordOf(part) ?? []));
}

/** The text of an identifier, or of a string that holds one word. */
export function wordOf(node: SyntaxNode): string | undefined {
  if (isIdentifier(node)) return node.text;
  return isKind(node, 'string') ? /^(['"])([A-Za-z_$][\w$]*)\1$/.exec(node.text)?.[2] : undefined;
}

/** The text of a string that may name a mode, an event or a flag, such as `--dry-run`. */
export function labelOf(node: SyntaxNode): string | undefined {
  return isKind(node, 'string')
    ? /^(['"])([-.:/@]*[A-Za-z][-\w.:/]{0,40})\1$/.exec(node.text)?.[2]
    : undefined;
}

/** A label such as `app.limits.MAX` may be the path of a name. */
function namesInLabel(label: string | undefined): string[] {
  return label === undefined ? [] : [label, label.replace(/.*\./, '')];
}
