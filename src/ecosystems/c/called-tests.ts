import { applyInOrder } from '../../syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../syntax/node.js';
import { libraryFunction } from './syntax.js';

/** A test function, with the statements that run or register it, such as `RUN_TEST(name);` or `failed |= name();`. */
export interface CalledTest {
  name: string;
  node: SyntaxNode;
  calls: SyntaxNode[];
}

/** The variable that names the one test to run, and the line by which the program says that it has begun. */
export const CHOSEN_TEST = 'FIRSTFAIL_TEST';
export const BEGUN = '[firstfail: begun]';

const TEST_NAME = /test|should|check|regress|issue|bug/i;
const RUNS_A_TEST = /^\w*(?:run|test|add)\w*\s*\(/i;
const SET_UP =
  /^(?:tests?_?)?(?:main|init|set_?up|tear_?down|clean_?up|begin|start|end|finish|report|summary|usage)(?:_?tests?)?$/i;
const CHOOSER = `${libraryFunction('char *', 'getenv', 'const char *')}
${libraryFunction('long', 'write', 'int, const char *, unsigned long')}
static int firstfail_chose(const char *name) {
  const char *chosen = firstfail_getenv("${CHOSEN_TEST}");
  return !chosen || (__builtin_strcmp(chosen, name) == 0 && firstfail_write(2, "${BEGUN}\\n", ${BEGUN.length + 1}));
}
#line 1
`;

/** The tests of Unity, and of any `main` that calls them one after another, itself or through a function for each group. */
export function calledTestsIn(file: SourceFile): CalledTest[] {
  const functions = new Map(
    descendantsOf(file.root, 'function_definition').map((node) => [fieldOf(node, 'name')?.text, node]),
  );
  const callsIn = (holder: SyntaxNode): [string, SyntaxNode][] =>
    statementsOf(fieldOf(holder, 'body')).flatMap((statement): [string, SyntaxNode][] => {
      const named = descendantsOf(statement, 'identifier').filter(({ text }) => functions.has(text));
      const [only, another] = named;
      if (!only || another || SET_UP.test(only.text)) return [];
      const isHandedOver = only.parent?.type === 'argument_list' && RUNS_A_TEST.test(statement.text);
      return isHandedOver || TEST_NAME.test(only.text) ? [[only.text, statement]] : [];
    });
  // A test that calls one helper several times is no group.
  const isGroup = (node: SyntaxNode): boolean => {
    const { size } = new Set(callsIn(node).map(([name]) => name));
    return size > 1 && size > statementsOf(fieldOf(node, 'body')).length / 2;
  };
  const tests = new Map<string, CalledTest>();
  // Without a `main`, another file calls the function that registers this one's tests.
  const registers = (node: SyntaxNode): boolean => !node.text.startsWith('static') && isGroup(node);
  const main = functions.get('main');
  const groups = new Set(main ? [main] : [...functions.values()].filter(registers));
  for (const group of groups) {
    for (const [name, call] of callsIn(group)) {
      const node = functions.get(name) as SyntaxNode;
      if (isGroup(node)) groups.add(node);
      else tests.set(name, { name, node, calls: [...(tests.get(name)?.calls ?? []), call] });
    }
  }
  return [...tests.values()];
}

/** The text in which each test runs only when it is chosen. The compiler counts its lines as before. */
export function withChooser(file: SourceFile): string {
  const edits = calledTestsIn(file).flatMap(({ name, calls }) =>
    calls.flatMap(({ start, end }) => [
      { start, end: start, text: `if (firstfail_chose("${name}")) { ` },
      { start: end, end, text: ' }' },
    ]),
  );
  return edits.length > 0 ? CHOOSER + applyInOrder(file.text, edits) : file.text;
}

function statementsOf(block: SyntaxNode | undefined): SyntaxNode[] {
  return partsOf(block).flatMap((node) => {
    if (isKind(node, 'group')) return statementsOf(node);
    return /^(?:expression|if)_statement$/.test(node.type) ? [node] : [];
  });
}
