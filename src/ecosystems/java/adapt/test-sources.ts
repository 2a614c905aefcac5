import { createHash } from 'node:crypto';
import { getOrCompute } from '../../../model/collections.js';
import type { Tree } from '../../../model/tree.js';
import type { SourceFile } from '../../../syntax/node.js';
import { type ClassIndex, classesNamedIn, codeOf, simpleNameOf } from '../classes.js';
import { parseJava } from '../syntax.js';
import { sliceClasses } from './slice.js';

/** The test classes and their helpers, as text by their paths at the fix. */
export type TestSources = ReadonlyMap<string, string>;

export interface SourcesRequest {
  files: readonly string[];
  /** The classes of the fix. */
  index: ClassIndex;
  read(path: string): Promise<string | undefined>;
  /** The test methods to keep. Undefined keeps every file whole. */
  methods: readonly string[] | undefined;
}

// Every snapshot slices the same files again, several times.
const rememberedSlices = new WeakMap<SourceFile, Map<string, TestSources>>();

/** The test files and the helpers that they reach. */
export async function testSourcesOf({ files, index, read, methods }: SourcesRequest): Promise<TestSources> {
  const whole = new Map<string, string>();
  let sources: TestSources = whole;
  for (let wanted = files; wanted.length > 0; ) {
    for (const path of wanted) whole.set(path, (await read(path)) ?? '');
    // A helper that is found late may use more of the files that were already sliced, so all are sliced again.
    sources = methods ? await sliced(whole, files, methods) : whole;
    const named = [...sources.values()].flatMap((text) => classesNamedIn(text, index));
    wanted = [
      ...new Set(named.filter(({ isTest, path }) => isTest && !whole.has(path)).map(({ path }) => path)),
    ];
  }
  return sources;
}

/** The text of a class, then of each of its base classes that the project has. */
export function inheritanceChainOf(path: string, tree: Tree, index: ClassIndex): string[] {
  const paths = new Set([path]);
  for (const next of paths) {
    const text = tree.read(next) ?? '';
    const base = /\bclass\s+\w+[^{]*?\bextends\s+([\w.]+)[^{>]*(?:>[^{]*)?\{/.exec(codeOf(text))?.[1] ?? '';
    const found = classesNamedIn(text, index).find(({ name }) => simpleNameOf(name) === simpleNameOf(base));
    if (found) paths.add(found.path);
  }
  return [...paths].map((one) => tree.read(one) ?? '');
}

async function sliced(
  whole: TestSources,
  files: readonly string[],
  methods: readonly string[],
): Promise<TestSources> {
  const parsed = await Promise.all([...whole].map(([path, text]) => parseJava(path, text)));
  const key = createHash('sha256')
    .update(JSON.stringify([[...whole], files, methods]))
    .digest('hex');
  const [testFile] = parsed as [SourceFile];
  const known = getOrCompute(rememberedSlices, testFile, () => new Map());
  const slices = getOrCompute(known, key, () => sliceClasses(parsed, files, methods));
  // A file that is not UTF-8 cannot be written back as it was, which matters if a literal is affected.
  const isDamaged = (text: string): boolean => /"[^"\n]*\uFFFD[^"\n]*"|'\uFFFD'/.test(text);
  return new Map(
    [...slices].map(([path, text]) => [path, isDamaged(text) ? (whole.get(path) ?? text) : text]),
  );
}
