import { posix } from 'node:path';
import { tableAt } from '../../../model/lenient.js';
import { isWithin, nearestFolderWith, type PathClassifier } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type Package, readPackage } from '../manifest/packages.js';
import { resolveFile } from './closure.js';
import { importsOf, SCRIPT_FILE } from './imports.js';

const ENTRY_FIELDS: readonly string[] = ['main', 'module', 'browser', 'source', 'bin', 'exports'];
const OUTPUT_FOLDER = /(?<=^|\/)(?:dist|build|lib|out|esm?|cjs)\/(?:(?:esm?|cjs|commonjs)\/)?/;
const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]*['"](\.{1,2}(?:\/[^'"\n]*)?)['"]/g;
const HAS_TESTS = /^\s*(?:describe|it|test|suite)(?:\.\w+)*\(\s*['"`]/m;
const USES_TEST_TOOLS =
  /['"](?:vitest|@jest\/globals|(?:node|bun):test|chai|sinon|msw|@testing-library\/[\w-]+)['"/]|\bjest\.\w+\(/;
// Code with such a path serves the tests, although nothing else marks it as theirs.
const SERVES_TESTS = /(?:^|[/._-])(?:test(?:s|ing)?|mocks?|fakes?|stories|bench\w*|fixtures?|cy)[/._-]/i;
const ONLY_FOR_TESTS = /(?:^|\/)__\w+__\//;

/** The files that look like tests or prose, but that a package ships or its production code imports. */
export async function usedInProduction(fix: Tree, byName: PathClassifier): Promise<string[]> {
  const isMistaken = (path: string): boolean => !byName.isProduction(path);
  const isOurs = (path: string): boolean => !path.includes('node_modules/');
  // Tests that vitest finds inside a source file come last in it.
  const codeOf = (path: string): string => fix.read(path)?.split('if (import.meta.vitest)', 1)[0] ?? '';
  const imported = (path: string): string[] => {
    const code = SCRIPT_FILE.test(path) ? codeOf(path) : '';
    // Parsing is slow, so it only checks the few matches that would change what travels.
    return [...code.matchAll(RELATIVE_IMPORT)].flatMap(([, specifier = '']) => {
      const target = resolveFile(fix, posix.join(posix.dirname(path), specifier));
      return target && (!isMistaken(target) || importsOf(path, code).includes(specifier)) ? [target] : [];
    });
  };

  const entries = fix.paths
    .filter((path) => posix.basename(path) === 'package.json' && byName.isImplementation(besides(path)))
    .filter(isOurs)
    .flatMap((path) => entryFiles(fix, readPackage(fix, posix.dirname(path))));
  const reached = new Set<string>();
  const follow = (starts: readonly string[]): void => {
    const pending = [...starts];
    for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
      if (reached.has(path) || (isMistaken(path) && HAS_TESTS.test(codeOf(path)))) continue;
      reached.add(path);
      pending.push(...imported(path));
    }
  };
  follow(entries);

  // An application has no entry point, and an alias hides an import. So other source counts too, but with
  // care, as it may be a helper of the tests.
  const otherSource = fix.paths.filter(
    (path) =>
      SCRIPT_FILE.test(path) &&
      !reached.has(path) &&
      isOurs(path) &&
      byName.isProductCode(path) &&
      byName.isImplementation(path) &&
      !SERVES_TESTS.test(path),
  );
  for (const path of otherSource) {
    const isPartOfIt = (target: string): boolean =>
      !byName.isTestSide(target) || (!ONLY_FOR_TESTS.test(target) && sharesSourceFolder(fix, path, target));
    const targets = imported(path).filter((target) => isMistaken(target) && isPartOfIt(target));
    if (targets.length > 0 && ![HAS_TESTS, USES_TEST_TOOLS].some((sign) => sign.test(codeOf(path))))
      follow(targets);
  }
  return [...reached].filter(isMistaken);
}

/** A script in the same folder, since a manifest is never classed as an implementation itself. */
function besides(manifest: string): string {
  return posix.join(posix.dirname(manifest), 'index.js');
}

/** An entry point that only the build makes, such as `dist/a.js`, stands for `src/a.ts` or `src/index.ts`. */
function entryFiles(fix: Tree, { dir, manifest }: Package): string[] {
  const textsIn = (value: unknown): string[] =>
    typeof value === 'string' ? [value] : Object.values(tableAt(value)).flatMap(textsIn);
  return ['index.js', ...ENTRY_FIELDS.flatMap((field) => textsIn(manifest[field]))].flatMap((entry) => {
    const source = entry.replace(OUTPUT_FOLDER, 'src/').replace(/\.[cm]?js$/, '');
    const guesses = [entry, source, source.replace(/(?<=\bsrc\/).*/, 'index')];
    return guesses.flatMap((guess) => resolveFile(fix, posix.join(dir, guess)) ?? []).slice(0, 1);
  });
}

/** Whether both lie in one top folder of their package, as `src/fee.js` and `src/spec/limit.js` do. */
function sharesSourceFolder(fix: Tree, importer: string, target: string): boolean {
  const dir = nearestFolderWith(fix, posix.dirname(importer), 'package.json') ?? '.';
  const [top = ''] = posix.relative(dir, importer).split('/');
  return isWithin(target, posix.join(dir, top));
}
