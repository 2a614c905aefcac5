import type { SourceFile, SyntaxNode } from '../../transplant/syntax/node.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import { renameIdentifiers } from '../../transplant/syntax/rename.js';
import { sliceFiles } from '../../transplant/syntax/slice.js';
import { isInside } from '../compiled/folders.js';
import type { Snapshot } from '../ecosystem.js';
import { graft, graftPathOf } from './graft.js';
import { modulePathOf } from './layout.js';
import type { BuildTarget } from './site.js';
import { makersOf, rustSliceRules } from './slice-rules.js';
import type { TestTarget } from './test-target.js';

/** The tests' names, or all of the file's tests, or all test code with no slicing. */
export type Choice = readonly string[] | 'file' | 'everything';

export interface PlacedTests {
  /** What to write in the snapshot. */
  files: Record<string, string>;
  /** The part of that which comes from the fix. */
  testCode: string;
}

export function testPathOf(source: string, suite: TestTarget, site: BuildTarget): string {
  return suite.inline.has(source) ? graftPathOf(source, site) : site.hostOf(source);
}

/** Slices the fix's test code to some tests, and puts it into a snapshot's crate. */
export async function placeTests(
  suite: TestTarget,
  sources: readonly SourceFile[],
  choice: Choice,
  snapshot: Snapshot,
  site: BuildTarget,
): Promise<PlacedTests> {
  const texts =
    choice === 'everything'
      ? new Map(sources.map(({ path, text }) => [path, text]))
      : slice(suite, sources, choice, snapshot, site);
  const names = new Map([[suite.crate.library, site.crate.library]]);
  const isCrateName = ({ field, parent }: SyntaxNode): boolean =>
    field === 'path' ||
    parent?.type === 'extern_crate_declaration' ||
    parent?.type === 'token_tree' ||
    parent?.type === 'use_wildcard';
  const sliced = await Promise.all(
    [...texts].map(async ([path, text]) =>
      parseSource(path, renameIdentifiers(await parseSource(path, text), names, isCrateName)),
    ),
  );
  const whole = sliced.filter(({ path }) => !suite.inline.has(path));
  const parts = sliced.filter(({ path }) => suite.inline.has(path));
  return {
    files: {
      ...(site.kind === 'test' ? {} : await graft(snapshot.tree, site, parts)),
      ...Object.fromEntries(whole.map(({ path, text }) => [site.hostOf(path), text])),
    },
    testCode: sliced.map(({ text }) => text).join('\n'),
  };
}

function slice(
  suite: TestTarget,
  sources: readonly SourceFile[],
  choice: readonly string[] | 'file',
  { tree }: Snapshot,
  site: BuildTarget,
): Map<string, string> {
  const code = tree.paths.filter((path) => path.endsWith('.rs') && isInside(path, site.crate.folder));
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
