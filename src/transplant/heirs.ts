import type { Project } from '../ecosystems/ecosystem.js';
import { isWithin } from '../model/paths.js';
import { stemOf } from './other-cases.js';

const DECLARES_TESTS = /@[\w.]*Test\b|\b(?:def|void) test\w*\(/;
// The groups are the name, and what follows it up to the body.
const CLASS_HEAD = /^[ \t]*(?:[a-z]+ ){0,3}(?:class|interface) (\w+)([^{:;]{0,300})/gm;
const PART_OF_NAME = /[A-Z]?[a-z]{3,}/g;
const MAX_HEIRS = 40;

/** The test files that inherit the tests of a base class, those named most like the fixed code first. */
export function heirsOf(path: string, project: Project, testFiles: readonly string[]): string[] {
  const { fix, isTestSide, isCodeFile } = project;
  if (!isCodeFile(path) || !DECLARES_TESTS.test(fix.read(path) ?? '')) return [];
  const classes = fix.paths
    .filter((file) => isTestSide(file) && isCodeFile(file))
    .flatMap((file) =>
      [...(fix.read(file) ?? '').matchAll(CLASS_HEAD)].map(([, name = '', rest = '']) => ({
        file,
        name,
        parents: rest.split(/\W+/),
      })),
    );
  const family = new Set(classes.filter(({ file }) => file === path));
  for (const { name } of family) for (const one of classes) if (one.parents.includes(name)) family.add(one);
  const files = new Set([...family].map(({ file }) => file));
  const heirs = testFiles.filter((file) => files.has(file));
  const isNear = (file: string): boolean => isWithin(file, project.testRootOf(path) ?? '.');
  const likeness = likenessAmong(heirs, project.changed.filter(project.isProductCode));
  return heirs
    .sort((a, b) => likeness(b) - likeness(a) || Number(isNear(b)) - Number(isNear(a)))
    .slice(0, MAX_HEIRS);
}

/** A word that few of the files have in their names counts for more. */
function likenessAmong(files: readonly string[], fixed: readonly string[]): (file: string) => number {
  const wordsOf = (path: string): string[] =>
    (stemOf(path).match(PART_OF_NAME) ?? []).map((word) => word.toLowerCase());
  const wanted = new Set(fixed.flatMap(wordsOf));
  const all = files.flatMap(wordsOf);
  const weightOf = (word: string): number =>
    wanted.has(word) ? 1 / all.filter((one) => one === word).length : 0;
  return (file) => wordsOf(file).reduce((sum, word) => sum + weightOf(word), 0);
}
