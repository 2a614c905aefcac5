import { languageOf } from '../ecosystems/table.js';
import { groupBy } from '../model/collections.js';
import { callsIn } from '../syntax/calls.js';
import { applyEdits, blankNodes } from '../syntax/edit.js';
import {
  ancestorsOf,
  descendantsOf,
  isIdentifier,
  type SourceFile,
  type SyntaxNode,
} from '../syntax/node.js';
import { localsOf } from '../syntax/units.js';
import { isStatement } from './marks.js';
import { isInside, type TestCode, wordOf } from './test-code.js';

/** A call that only sets an option on the object that it returns. */
const SETS_OPTION = /^(?:with|set|enable|disable|use|allow|ignore)[A-Z_]/i;

/** The statements of a test that use any of `names`, and those that need what these declare. */
export function statementsUsing({ node }: TestCode, names: ReadonlySet<string>): SyntaxNode[] {
  const unavailable = new Set<string>();
  const dropped: SyntaxNode[] = [];
  for (const part of descendantsOf(node)) {
    const isLost = names.has(wordOf(part) ?? '') || (isIdentifier(part) && unavailable.has(part.text));
    const statement = isLost ? ancestorsOf(part).find(isStatement) : undefined;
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

/** The statements of a test that only check something. */
export function assertionsOf({ file, node }: TestCode, testName: string): SyntaxNode[] {
  const kinds = languageOf(file.path)?.tests.assertionKinds(testName) ?? [];
  return descendantsOf(node).filter((part) => part !== node && kinds.some((isOfKind) => isOfKind(part)));
}

/** Gives a function that leaves the same statements out of any version of the file whose lines have not moved. */
export function withoutStatements(
  model: SourceFile,
  statements: readonly SyntaxNode[],
): (file: SourceFile) => string {
  const placesIn = ({ root }: SourceFile): Map<string, SyntaxNode> =>
    new Map(
      [...groupBy(descendantsOf(root).filter(isStatement), ({ line }) => line)].flatMap(([line, own]) =>
        own.map((node, index) => [`${line} ${index}`, node] as const),
      ),
    );
  const places = [...placesIn(model)].filter(([, node]) => statements.includes(node)).map(([place]) => place);
  return (file) => {
    const here = placesIn(file);
    return blankNodes(
      file,
      places.flatMap((place) => here.get(place) ?? []),
      languageOf(file.path)?.tests.filler,
    );
  };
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
