import { languageOf } from '../../ecosystems/table.js';
import { callsIn } from '../../syntax/calls.js';
import { applyEdits } from '../../syntax/edit.js';
import {
  ancestorsOf,
  descendantsOf,
  isIdentifier,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../syntax/node.js';
import { isVariable, localsOf } from '../../syntax/units.js';
import { isStatement } from '../marks.js';
import { isInside, ownFailing, type TestCode, wordOf } from '../test-code.js';

/** A call that only sets an option on the object that it returns. */
const SETS_OPTION = /^(?:with|set|enable|disable|use|allow|ignore)[A-Z_]/i;

/** The statements, or other `isPart`s, of some code that use any of `names`, and those that need what these declare. */
export function statementsUsing(
  node: SyntaxNode,
  names: ReadonlySet<string>,
  isPart = isStatement,
): SyntaxNode[] {
  const unavailable = new Set<string>();
  const dropped: SyntaxNode[] = [];
  for (const part of descendantsOf(node)) {
    const isLost = names.has(wordOf(part) ?? '') || (isIdentifier(part) && unavailable.has(part.text));
    const statement = isLost ? ancestorsOf(part).find(isPart) : undefined;
    if (
      !statement ||
      statement === node ||
      !isInside(statement, node) ||
      dropped.some((one) => isInside(statement, one))
    )
      continue;
    dropped.push(statement);
    for (const name of localsOf(statement)) unavailable.add(name);
  }
  return dropped;
}

/**
 * Which statement counts as the failing one, where it stands in a loop or a `try`. `bare` is the innermost, and
 * goes without the statements that use no variable, which may set something up for the whole process.
 */
export type Depth = 'outermost' | 'innermost' | 'bare';

/** The test's own statements that give the failing one none of its values. */
export function statementsApartFromFailure(own: TestCode, testName: string, depth: Depth): SyntaxNode[] {
  const [failing, ...holders] = ownFailing(own).slice(depth === 'outermost' ? -1 : 0);
  if (!failing || own.node === own.file.root) return [];
  const statements = [failing, ...holders]
    .flatMap(({ parent }) => partsOf(parent))
    .filter((one) => isStatement(one) && !holders.includes(one))
    .sort((a, b) => a.start - b.start);
  const variables = new Set(statements.flatMap((one) => [...localsOf(one)].concat(assignedBy(one) ?? [])));
  const variablesIn = (node: SyntaxNode): string[] =>
    descendantsOf(node).flatMap((part) => (isVariable(part) && variables.has(part.text) ? [part.text] : []));
  const assertions = new Set(assertionsOf(own, testName));
  // The head of a loop gives values too.
  const heads = holders
    .flatMap((holder) => descendantsOf(holder))
    .filter((part) => isVariable(part) && !statements.some((one) => isInside(part, one)));
  const needed = new Set([failing, ...heads].flatMap(variablesIn));
  const mentioned = new Set(needed);
  const kept = new Set([failing]);
  for (const statement of statements.filter(({ end }) => end <= failing.start).reverse()) {
    const [names, assigned] = [variablesIn(statement), assignedBy(statement)];
    const declares = !assigned && [...localsOf(statement)].some((name) => mentioned.has(name));
    const feeds = (names.length === 0 && depth !== 'bare') || names.some((name) => needed.has(name));
    if (!declares && (assertions.has(statement) || !feeds)) continue;
    kept.add(statement);
    for (const name of names) for (const set of [needed, mentioned]) set.add(name);
    // What came before a new value is of no use.
    if (assigned && names.indexOf(assigned) === names.lastIndexOf(assigned)) needed.delete(assigned);
  }
  return statements.filter((one) => !kept.has(one));
}

/** The variable to which a statement gives a new value, without declaring it. */
function assignedBy({ text }: SyntaxNode): string | undefined {
  return /^([\w$]+)\s*=(?!=)/.exec(text)?.[1];
}

/** The statements of a test that only check something. */
export function assertionsOf({ file, node }: TestCode, testName: string): SyntaxNode[] {
  const kinds = languageOf(file.path)?.tests.assertionKinds(testName) ?? [];
  return descendantsOf(node).filter((part) => part !== node && kinds.some((isOfKind) => isOfKind(part)));
}

/** The file without the links of call chains that set one of these options. */
export function withoutOptions(file: SourceFile, names: ReadonlySet<string>): string {
  const edits = callsIn(file.root).flatMap(({ node, name, receiver }) => {
    if (
      !receiver ||
      !names.has(name) ||
      !SETS_OPTION.test(name) ||
      node.parent?.type === 'expression_statement'
    )
      return [];
    return [
      {
        start: receiver.end,
        end: node.end,
        text: file.text.slice(receiver.end, node.end).replace(/[^\n]/g, ''),
      },
    ];
  });
  return applyEdits(file.text, edits);
}
