import { isWithin } from '../../../model/paths.js';
import type { SourceFile, SyntaxNode } from '../../../syntax/node.js';
import { renameIdentifiers } from '../../../syntax/rename.js';
import { sliceFiles } from '../../../syntax/slice.js';
import type { Snapshot } from '../../ecosystem.js';
import type { BuildTarget } from '../build-target.js';
import { modulePathOf } from '../manifest/layout.js';
import { parseRust } from '../syntax.js';
import type { TestTarget } from '../test-target.js';
import { includedPathOf, withInlineTests } from './inline-tests.js';
import { makersOf, rustSliceRules } from './slice-rules.js';

/** What to keep: the named tests, all tests of the file, or all test code with no slicing. */
export type Choice = readonly string[] | 'file' | 'everything';

export interface PlacedTests {
  /** What to write in the snapshot. */
  files: Record<string, string>;
  /** The part of that which comes from the fix. */
  testCode: string;
}

export function testPathOf(source: string, suite: TestTarget, target: BuildTarget): string {
  return suite.inline.has(source) ? includedPathOf(source, target) : target.hostOf(source);
}

/** Slices the fix's test code to some tests, and puts it into a snapshot's crate. */
export async function placeTests(
  suite: TestTarget,
  sources: readonly SourceFile[],
  choice: Choice,
  snapshot: Snapshot,
  target: BuildTarget,
): Promise<PlacedTests> {
  const texts =
    choice === 'everything'
      ? new Map(sources.map(({ path, text }) => [path, text]))
      : slice(suite, sources, choice, snapshot, target);
  const names = new Map([[suite.crate.library, target.crate.library]]);
  const isCrateName = ({ field, parent }: SyntaxNode): boolean =>
    field === 'path' ||
    parent?.type === 'extern_crate_declaration' ||
    parent?.type === 'token_tree' ||
    parent?.type === 'use_wildcard';
  const sliced = await Promise.all(
    [...texts].map(async ([path, text]) =>
      parseRust(path, renameIdentifiers(await parseRust(path, text), names, isCrateName)),
    ),
  );
  const whole = sliced.filter(({ path }) => !suite.inline.has(path));
  const parts = sliced.filter(({ path }) => suite.inline.has(path));
  return {
    files: {
      ...(target.kind === 'test' ? {} : await withInlineTests(snapshot.tree, target, parts)),
      ...Object.fromEntries(whole.map(({ path, text }) => [target.hostOf(path), text])),
    },
    testCode: sliced.map(({ text }) => text).join('\n'),
  };
}

function slice(
  suite: TestTarget,
  sources: readonly SourceFile[],
  choice: readonly string[] | 'file',
  { tree }: Snapshot,
  target: BuildTarget,
): Map<string, string> {
  const code = tree.paths.filter((path) => path.endsWith('.rs') && isWithin(path, target.crate.folder));
  const traits = new Set(code.flatMap((path) => tree.read(path)?.match(/(?<=\btrait )\w+/g) ?? []));
  const rules = rustSliceRules(sources, {
    chain: modulePathOf(suite.place),
    library: suite.crate.library,
    isTrait: (name) => traits.has(name),
  });
  const own = sources.filter(({ path }) => path === suite.file).flatMap(rules.declarations);
  const tests =
    choice === 'file' ? own.filter(({ test }) => test) : choice.flatMap((test) => makersOf(test, own));
  const selected = new Set(tests.map(({ node }) => node));
  return sliceFiles(sources, rules, ({ node }) => selected.has(node));
}
