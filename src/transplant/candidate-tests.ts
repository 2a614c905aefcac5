import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Project } from '../ecosystems/ecosystem.js';
import type { LineRange } from '../model/change.js';
import { foldersAbove, isWithin } from '../model/paths.js';
import { NAME_SEPARATOR } from '../model/test-run.js';
import { mentions } from '../model/text.js';
import { declarationFinder } from './declared-tests.js';
import { stemOf } from './other-cases.js';
import { sampleOf } from './samples.js';

/** A test file worth running, with the clues to which of its tests are meant. */
export interface CandidateFile {
  file: string;
  /** Titles that the user asked for. When there are any, no other test counts. */
  names: string[];
  /** Lines that the change adds or edits. */
  changedLines: LineRange[];
  /** Changed data files that it reads. */
  dataFiles: string[];
  /** What the tests of those are likely to be named after: a sample's folder, or the cases that were edited in a file. */
  caseNames: string[];
}

const MAX_READERS = 5;
const NAMED_GLOB = /(?<=['"`/])[\w-]{2,40}\*[\w.-]{0,20}(?=['"`])/g;
const PATH_UPWARDS = /(?<=['"`])\.\.\/[\w./-]+(?=['"`])/g;
// Its value opens a bracket and goes on below, so an import is none.
const TOP_LEVEL_VARIABLE = /^(?:(?:export|const|let|var|static) )*(\w+)\s*(?::[^=]*)?=.*[[{(]\s*$/;

/** The test files that read a data file or helper: those that name the most of its path. */
export function readersOf(path: string, project: Project, testFiles: readonly string[]): string[] {
  const snapshotOwner = path.replace(/__snapshots__\/(.+)\.snap$/, '$1');
  if (snapshotOwner !== path) return testFiles.filter((file) => file === snapshotOwner);

  // Every sample has files of the same names, so only the place of its folder says whose it is.
  const sample = sampleOf(path, project);
  if (sample) return readersOfSample(sample, project, testFiles);

  // It belongs to the package beside it, however deep in a test folder that lies.
  const testdata = foldersAbove(path).findLast((folder) => posix.basename(folder) === 'testdata');
  const root = testdata ?? project.testRootOf(path) ?? posix.dirname(path);
  const folders = posix.relative(posix.dirname(root), posix.dirname(path)).split('/');
  const stem = stemOf(path);
  // An import of `../limit` is not about test/types/limit.ts.
  const hasNamesake = project.fix.paths.some(
    (other) => project.isProductCode(other) && stemOf(other) === stem && project.isCodeFile(path),
  );
  // Outside a test folder, the path does not say whose data it is.
  const nearby = testFiles.filter((file) => !project.testRootOf(path) || isWithin(file, posix.dirname(root)));
  const naming = (cue: string): string[] =>
    nearby.filter((file) => {
      const text = project.fix.read(file) ?? '';
      const endsName = ['/', "'", '"', '`'].some((end) => text.includes(cue + end));
      return endsName && (cue.startsWith('/') || mentions(text, cue));
    });
  const byCues = (cues: readonly string[]) => (): string[] => cues.flatMap(naming);
  // The best clues come first: the file's name, a glob for it, and then shorter and shorter parts of its folder's path.
  const byFile = firstFound([
    byCues([posix.basename(path)]),
    byCues([hasNamesake ? `/${folders.at(-1)}/${stem}` : `/${stem}`]),
    () => nearby.filter((file) => hasGlobFor(path, project.fix.read(file) ?? '')),
  ]);
  const byFolder = (): string[] => [
    ...readersFromAfar(path, root, project, testFiles),
    ...firstFound([
      // One file may spell out the folder in a message while another lists its cases.
      byCues(folders.slice(1).map((_, index) => folders.slice(index + 1).join('/'))),
      ...folders
        .slice(1, -1)
        .reverse()
        .map((name) => byCues([name])),
      byCues(folders.slice(0, 1).filter((name) => !/^tests?$/.test(name))),
    ]),
  ];
  return [...new Set(byFile.length > 0 ? byFile : byFolder())].slice(0, MAX_READERS);
}

function firstFound(searches: readonly (() => string[])[]): string[] {
  for (const search of searches) {
    const found = search();
    if (found.length > 0) return found;
  }
  return [];
}

/** The test files of other folders that reach one of the path's folders by a relative path. */
function readersFromAfar(
  path: string,
  root: string,
  { fix }: Project,
  testFiles: readonly string[],
): string[] {
  const reaches = (file: string): boolean =>
    (fix.read(file)?.match(PATH_UPWARDS) ?? [])
      .map((relative) => posix.join(posix.dirname(file), relative).replace(/\/$/, ''))
      .some((folder) => isWithin(folder, root) && isWithin(path, folder));
  return testFiles.filter((file) => !isWithin(file, root) && reaches(file));
}

function readersOfSample(sample: string, project: Project, testFiles: readonly string[]): string[] {
  const beside = testFiles.filter((file) => posix.dirname(file) === posix.dirname(posix.dirname(sample)));
  const naming = readersOf(sample, project, beside.length > 0 ? beside : testFiles);
  if (naming.length > 0 || beside.length === 0) return naming;
  return beside.length <= MAX_READERS ? beside : readersOf(sample, project, testFiles);
}

/** A glob such as `check-*.test` counts. A bare `*.test` may be about any folder. */
function hasGlobFor(path: string, source: string): boolean {
  return [...source.matchAll(NAMED_GLOB)].some(([glob]) => picomatch.isMatch(posix.basename(path), glob));
}

/** The test files below a helper that declare what its changed lines quote, as when `conftest.py` stops skipping a test. */
export function testsListedIn(
  path: string,
  lines: string,
  project: Project,
  testFiles: readonly string[],
): string[] {
  const names = [...lines.matchAll(/(['"])([^'"\n]{5,200})\1/g)].map(
    ([, , name = '']) => name.replace(/\[.*/, '').split('::').at(-1) ?? '',
  );
  const declares = (file: string): boolean => {
    const source = (project.fix.read(file) ?? '').split('\n');
    const declarationsOf = declarationFinder(source);
    return names.some(
      (name) =>
        declarationsOf(name).length > 0 || (name.includes(' ') && linesNaming(name, source).length > 0),
    );
  };
  const below = testFiles.filter((file) => names.length > 0 && isWithin(file, posix.dirname(path)));
  return below.filter(declares).slice(0, MAX_READERS);
}

/** The tests of a file that the change seems to be about. `source` is the file at the fix. */
export function touchedTests(candidate: CandidateFile, source: string, names: readonly string[]): string[] {
  const lines = source.split('\n');
  const changed = candidate.changedLines.flatMap(({ start, count }) => [
    { first: start, last: start + count - 1 },
    ...usesOfTableAt(start, lines).map((line) => ({ first: line, last: line })),
  ]);
  const declarationsOf = declarationFinder(lines);
  const located = names.map((name) => ({
    name,
    quoted: linesNaming(titleOf(name), lines),
    declared: declarationsOf(name),
  }));
  const ownersAmong = (starts: number[]): Set<number | undefined> => {
    const sorted = starts.toSorted((a, b) => a - b);
    return new Set(
      changed.flatMap(({ first, last }) => [
        sorted.findLast((line) => line <= first),
        ...sorted.filter((line) => line >= first && line <= last),
      ]),
    );
  };
  const titles = ownersAmong(located.flatMap(({ quoted, declared }) => [...quoted, ...declared]));
  const functions = ownersAmong(located.flatMap(({ declared }) => declared));
  const { caseNames, dataFiles } = candidate;
  const cues = [
    caseNames,
    dataFiles.map(stemOf),
    dataFiles.map((path) => posix.basename(posix.dirname(path))),
  ];
  const byData =
    cues
      .map((words) => names.filter((name) => words.some((word) => mentions(name, word))))
      .find(({ length }) => length > 0) ?? [];
  const byLines = located
    .filter(
      ({ name, quoted, declared }) =>
        quoted.some((line) => titles.has(line)) ||
        // A subtest with a title of its own is not touched by every edit of its function.
        ((quoted.length === 0 || !name.includes(NAME_SEPARATOR)) &&
          declared.some((line) => functions.has(line))),
    )
    .map(({ name }) => name);
  // A title built at run time, such as a table row's, is not in the source to be found.
  const generated =
    changed.length > 0 ? located.filter(({ quoted, declared }) => quoted.length + declared.length === 0) : [];
  const touched = new Set([...byLines, ...byData, ...generated.map(({ name }) => name)]);
  return touched.size > 0 ? names.filter((name) => touched.has(name)) : [...names];
}

/** The tests that a person means by `wanted`: by full name, title or suite, or failing that by a part. */
export function testsNamed(wanted: string, names: readonly string[]): string[] {
  const spaced = (name: string): string => ` ${name.replaceAll(NAME_SEPARATOR, ' ')} `;
  const separated = (name: string): string => NAME_SEPARATOR + name.replace(/ #\d+$/, '') + NAME_SEPARATOR;
  // A name may be written Class::test, Class.test or Class#test, with or without the parameters of one row.
  const [, place = '', row = ''] = /^([^[]*)(.*)$/s.exec(wanted) ?? [];
  const withoutPackage = place.replace(/^(?:[a-z]\w*\.)+(?=[A-Z])/, '');
  const qualified = separated(withoutPackage.replace(/::|[.#]/g, NAME_SEPARATOR) + row);
  const tiers: ((name: string) => boolean)[] = [
    (name) => name === wanted || separated(name).includes(separated(wanted)),
    (name) => [name, name.replace(/\[.*\]$/s, '')].some((text) => separated(text).includes(qualified)),
    // Go writes Test/sub_test for the subtest "sub test".
    (name) =>
      separated(name).includes(separated(wanted.replaceAll(' ', '_').replaceAll('/', NAME_SEPARATOR))),
    (name) => spaced(name).endsWith(spaced(wanted)),
    (name) => spaced(name).includes(spaced(wanted)),
    (name) => name.toLowerCase().includes(wanted.toLowerCase()),
  ];
  return tiers.map((matches) => names.filter(matches)).find((found) => found.length > 0) ?? [];
}

/** When `line` is in a top-level variable, such as a table of cases: the other lines that name it. */
function usesOfTableAt(line: number, lines: readonly string[]): number[] {
  const start = lines.slice(0, line).findLastIndex((text) => /^\w/.test(text));
  const name = TOP_LEVEL_VARIABLE.exec(lines[start] ?? '')?.[1];
  return lines.flatMap((text, index) => (name && index !== start && mentions(text, name) ? [index + 1] : []));
}

function titleOf(name: string): string {
  return (name.split(NAME_SEPARATOR).at(-1) ?? '').replace(/ #\d+$/, '');
}

function linesNaming(title: string, lines: readonly string[]): number[] {
  const quoted = ["'", '"', '`'].map((quote) => quote + title.replaceAll(quote, `\\${quote}`) + quote);
  return lines.flatMap((line, index) => (quoted.some((text) => line.includes(text)) ? [index + 1] : []));
}
