import { posix } from 'node:path';
import { isWithin, type PathClassifier } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';
import { blankNodes } from '../../syntax/edit.js';
import { ORDINARY_FOLDER, SERVES_TESTS } from '../compiled/test-support.js';
import { withImplied } from './cargo/features.js';
import { placeOf } from './manifest/layout.js';
import { type Crate, cratesIn, dependencyTables, withInherited } from './manifest/manifest.js';
import { parseRust, RUST_SYNTAX, withoutCommentLines } from './syntax.js';

// The text of a `#[doc = include_str!(…)]` is only ever shown.
const INCLUDE = /(?<!\bdoc\s*=\s*)\binclude(?:_str|_bytes)?!\s*\(\s*"([^"]+)"/g;

/** The test-like files that a crate compiles or includes outside its test builds. */
export async function rustUsedInProduction(fix: Tree, byName: PathClassifier): Promise<string[]> {
  const used: string[] = [];
  for (const crate of productionCrates(fix, byName)) {
    const sources = posix.join(crate.folder, posix.dirname(crate.manifest.lib?.path ?? 'src/lib.rs'));
    for (const path of fix.paths.filter((one) => one.endsWith('.rs') && isWithin(one, sources))) {
      const text = fix.read(path) ?? '';
      const isInQuestion = [path, ...includedBy(path, text)].some((one) => !byName.isProduction(one));
      if (!isInQuestion || !isCompiled(path, crate, fix)) continue;
      // A file of nothing but tests needs no `#[cfg(test)]` above it.
      if (byName.isTestSide(path) && /^#\[test\]/m.test(text) && !/^pub /m.test(text)) continue;
      const file = await parseRust(path, text);
      used.push(path, ...includedBy(path, blankNodes(file, RUST_SYNTAX.inlineTests?.(file) ?? [])));
    }
  }
  return used.filter((path) => fix.has(path) && !byName.isProduction(path));
}

/** The crates in ordinary folders, and those that they depend on for more than their tests. */
function productionCrates(fix: Tree, byName: PathClassifier): Crate[] {
  const crates = cratesIn(fix);
  const reached = new Set(
    crates.filter(
      ({ folder }) =>
        byName.isProduction(`${folder}/code.rs`.replace(ORDINARY_FOLDER, '')) && !SERVES_TESTS.test(folder),
    ),
  );
  for (const user of reached) {
    const byDefault = withImplied(['default'], user).map((feature) => feature.replace(/^dep:/, ''));
    const needed = dependencyTables(user.manifest)
      .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
      .map(([name, spec]) => ({ name, ...withInherited(name, spec, user) }))
      .filter(({ name, path, optional }) => path !== undefined && (!optional || byDefault.includes(name)))
      .map((spec) => spec.package ?? spec.name);
    for (const crate of crates) if (needed.includes(crate.name)) reached.add(crate);
  }
  return [...reached];
}

function isCompiled(path: string, crate: Crate, fix: Tree): boolean {
  const { isTestOnly, isDeclared } = placeOf(fix, crate, path);
  return isDeclared && !isTestOnly;
}

function includedBy(path: string, text: string): string[] {
  if (!text.includes('include')) return [];
  return [...withoutCommentLines(text).matchAll(INCLUDE)].map(([, name = '']) =>
    posix.join(posix.dirname(path), name),
  );
}
