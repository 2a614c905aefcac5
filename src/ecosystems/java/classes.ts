import { posix } from 'node:path';
import type { TestSide } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';

/** A top-level class, known by its source file. */
export interface JavaClass {
  /** The full name, with its package. */
  name: string;
  path: string;
  /** The folder that its package's folders start in. */
  root: string;
  isTest: boolean;
}

export interface ClassIndex {
  /** Where two source folders have a class of the same name, it holds the one nearer to the tests. */
  byName: ReadonlyMap<string, JavaClass>;
  /** Nearest to the tests first. */
  all: readonly JavaClass[];
}

const SOURCE_FILE = /(?:^|\/)[\p{L}\p{N}_$]+\.java$/u;
const NOT_COMPILED = /(?:^|\/)(?:resources|java-templates|target|node_modules)(?:\/|$)/;
const DECLARES_TESTS =
  /@(?:[\w.]+\.)?(?:\w*Test|TestFactory|TestTemplate|Theory)\b|\bnet\.jqwik\.[\s\S]*@(?:Property|Example)\b|\bvoid\s+test\w*\s*\(\s*\)/;
const TEST_CLASS_NAME = /^Test|(?:Tests?|TestCase|IT)$/;
const COMMENT_OR_STRING = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Finds the source folders from the files' own `package` lines, so that no layout has to be known. */
export function indexClasses(tree: Tree, testFile: string, isTestSide: TestSide): ClassIndex {
  const roots = new Map<string, string | undefined>();
  const found = tree.paths.flatMap((path): JavaClass[] => {
    if (!SOURCE_FILE.test(path)) return [];
    const folder = posix.dirname(path);
    const root = roots.get(folder) ?? rootOf(folder, packageIn(tree.read(path) ?? ''));
    roots.set(folder, root);
    if (root === undefined || NOT_COMPILED.test(root)) return [];
    const name = (root === '.' ? path : path.slice(root.length + 1)).slice(0, -5).replaceAll('/', '.');
    return [{ name, path, root, isTest: isTestSide(path) }];
  });
  const ranks = new Map([...new Set(roots.values())].map((root = '') => [root, rankOf(root, testFile)]));
  const all = found.toSorted((a, b) => (ranks.get(b.root) ?? 0) - (ranks.get(a.root) ?? 0));
  return { all, byName: new Map(all.toReversed().map((one) => [one.name, one])) };
}

/** Whether a file's class can be run, with tests of its own or inherited ones. */
export function isTestClass(path: string, text: string): boolean {
  const name = posix.basename(path, '.java');
  const code = codeOf(text);
  const header = /((?:\w+\s+)*)class\s+(\w+)([^{]*)/g;
  const [, modifiers = 'abstract', , rest = ''] =
    [...code.matchAll(header)].find((match) => match[2] === name) ?? [];
  const inheritsTests = TEST_CLASS_NAME.test(name) && /\bextends\s+(?!TestCase\b)/.test(rest);
  return !modifiers.includes('abstract') && (DECLARES_TESTS.test(code) || inheritsTests);
}

export function packageOf(className: string): string {
  return className.slice(0, Math.max(0, className.lastIndexOf('.')));
}

export function simpleNameOf(className: string): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

export function qualify(packageName: string, simpleName: string): string {
  return packageName === '' ? simpleName : `${packageName}.${simpleName}`;
}

/** The name of the class that a source file declares. */
export function classNameOf(path: string, text: string): string {
  return qualify(packageIn(text), posix.basename(path, '.java'));
}

export function packageIn(text: string): string {
  return /(?:^|\*\/)[ \t]*package\s+([\p{L}\p{N}_.]+)\s*;/mu.exec(text)?.[1] ?? '';
}

/** The text without its comments and string literals. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, ' ');
}

/** The project's classes that a file names: by import, in full, or as a neighbour in a package. */
export function classesNamedIn(text: string, index: ClassIndex): JavaClass[] {
  const code = codeOf(text);
  const chains = [...new Set(code.match(/[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*/gu))];
  const imported = new Set([...code.matchAll(/\bimport\s+[\w.]+\.(\w+)\s*;/g)].map(([, name]) => name));
  const wildcards = [...code.matchAll(/\bimport\s+([\w.]+)\.\*/g)].map(([, name = '']) => name);
  const packages = [packageIn(text), ...wildcards];
  const named = chains.flatMap((chain) => {
    const parts = chain.split('.');
    const [first = ''] = parts;
    const candidates = [
      ...(imported.has(first) ? [] : packages.map((name) => qualify(name, first))),
      ...parts.slice(1).map((_, length) => parts.slice(0, length + 2).join('.')),
    ];
    return candidates.flatMap((name) => index.byName.get(name) ?? []).slice(0, 1);
  });
  return [...new Set(named)];
}

function rootOf(folder: string, packageName: string): string | undefined {
  const tail = packageName.replaceAll('.', '/');
  if (tail === '') return folder;
  if (folder === tail) return '.';
  return folder.endsWith(`/${tail}`) ? folder.slice(0, -tail.length - 1) : undefined;
}

/** Ranks a source folder by the leading folders it shares with the test, then Maven's layout, then depth. */
function rankOf(root: string, testFile: string): number {
  const folders = root.split('/');
  const differsAt = folders.findIndex((name, depth) => name !== testFile.split('/')[depth]);
  const shared = differsAt < 0 ? folders.length : differsAt;
  return shared * 100 + (root.endsWith('src/main/java') ? 50 : 0) - (folders.length - shared);
}
