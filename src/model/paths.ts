import { posix } from 'node:path';
import type { Tree } from './tree.js';

/** The folder itself, then those above it, ending with ".". */
export function foldersUpFrom(folder: string): string[] {
  return folder === '.' ? ['.'] : [folder, ...foldersAbove(folder)];
}

/** The folders that hold a path, nearest first, ending with ".". */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? ['.'] : foldersUpFrom(folder);
}

export function nearestFolderWith(tree: Tree, folder: string, name: string): string | undefined {
  return foldersUpFrom(folder).find((candidate) => tree.has(posix.join(candidate, name)));
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || path === folder || path.startsWith(`${folder}/`);
}

/** True for the files that may be carried into old commits with a test. Production code never is. */
export type TestSide = (path: string) => boolean;

/** Says what kind of file a path is. transplant/classifier.ts builds one from the table of languages. */
export interface PathClassifier {
  isTestSide: TestSide;
  /** As `isTestSide`, but without the files that the user named or configured. */
  isTestSideByName: TestSide;
  hasTestName(path: string): boolean;
  /** The outermost test folder that holds the file. */
  testRootOf(path: string): string | undefined;
  /** It lies where a build tool keeps production code, such as `src/main/`. */
  isAlwaysProduction(path: string): boolean;
  isCodeFile(path: string): boolean;
  isProse(path: string): boolean;
  /** Any file that is neither test-side nor prose. */
  isProduction(path: string): boolean;
  /** A production file that is not an example, a benchmark, a build product or plain data. */
  isImplementation(path: string): boolean;
  /** Code that is neither test-side nor a settings script such as `setup.py`. */
  isProductCode(path: string): boolean;
  /** A file that declares or locks dependencies. */
  isManifest(path: string): boolean;
  /** JSON, YAML, TOML or a lockfile. */
  isSettingsData(path: string): boolean;
  /** Settings of editors, linters and CI services, which no test reads. */
  isHousekeeping(path: string): boolean;
  isGenerated(path: string): boolean;
  /** Type declarations, their tests, and hidden files such as the settings of tools. */
  isNeverRun(path: string): boolean;
}
