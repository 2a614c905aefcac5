import { posix } from 'node:path';
import { type Recipe, recipeWith } from '../../model/recipe.js';
import { mentions } from '../../model/text.js';
import type { Project, Snapshot } from '../ecosystem.js';
import { BUILD_FILE, buildSystemsOf } from './build-systems.js';
import { ownVersionsOf } from './program-recipes.js';
import { type Case, type Settings, stepsOf } from './steps.js';
import { HEADER, isSource } from './syntax.js';

const OF_ANOTHER_LANGUAGE =
  /^(?:pyproject\.toml|setup\.py|package\.json|Cargo\.toml|go\.mod|pom\.xml|build\.gradle.*)$/;
const EXPECTED =
  /[._-](?:out|output|stdout|expected|expect|exp|ok|ref|golden|result|ans)(?:\.\w+)?$|(?:^|\/)(?:results?|expected|outputs?|golden)\//;
const MAX_EXPECTED = 6;

/** Whether a changed file is a script or sample that one of the project's programs is given, and that no test in C reads. */
export function isInput(path: string, project: Project): boolean {
  const { fix, changed, isTestSide, isProse, isProductCode } = project;
  const isCode = (one: string): boolean => isSource(one) || HEADER.test(one);
  const isOwn =
    changed.includes(path) || isTestSide(path) !== project.isTestSideByName(path) || changed.length === 0;
  if (
    !isOwn ||
    !isTestSide(path) ||
    isCode(path) ||
    isProse(path) ||
    BUILD_FILE.test(path) ||
    EXPECTED.test(path)
  )
    return false;
  const isInC = (changed.length > 0 ? changed : fix.paths).some((one) => isCode(one) && isProductCode(one));
  if (!isInC || fix.paths.some((one) => OF_ANOTHER_LANGUAGE.test(one))) return false;
  const folder = posix.basename(posix.dirname(path));
  const clues = [posix.basename(path), ...(/^tests?$/.test(folder) ? [] : [folder])];
  const isRead = (one: string): boolean =>
    (fix.read(one)?.match(/"[^"\n]*"/g) ?? []).some((literal) =>
      clues.some((clue) => mentions(literal, clue)),
    );
  return !fix.paths.some((one) => isSource(one) && isTestSide(one) && isRead(one));
}

/**
 * The first run tries every way of running an input: each test of CTest or Meson that names it, and each program of the
 * project. Those that give the expected output become tests, and the controls keep the ones that the fix changes.
 */
export async function inputRecipes(
  files: readonly string[],
  project: Project,
  settings: Settings,
  snapshot: Snapshot,
): Promise<Recipe[]> {
  const expected = new Map(files.map((file) => [file, expectedOutputsOf(file, project)]));
  const ways = snapshot.tests.map(({ selector }) => selector[1] ?? '');
  // A way is `PROGRAM FILE`, `PROGRAM < FILE`, or a registered test, which may need any program.
  const named = ways.map((way) => /^(\S+) (?:< )?FILE$/.exec(way)?.[1]);
  const programs = named.every((name) => name !== undefined) ? named : [];
  const casesOf = (file: string, selectors: string[][] | undefined): Case[] => {
    const known =
      selectors ?? snapshot.tests.filter((test) => test.file === file).map(({ selector }) => selector);
    const paths = known.length > 0 ? known : [[posix.basename(file)]];
    return paths.map((path) => ({ path, expected: expected.get(file), input: { file, way: path[1] } }));
  };
  const ownBuildFiles = await ownVersionsOf(project, snapshot, (path) => BUILD_FILE.test(path));
  // The fix's build files may be what registers the input.
  return buildSystemsOf(snapshot.tree, files[0] ?? '')
    .filter(({ name }) => name !== 'none')
    .flatMap((system) =>
      [{}, ownBuildFiles].map((edits) =>
        recipeWith({
          variant: 'input',
          identity: JSON.stringify([system, edits]),
          helpsWith: ['source-build'],
          carry: [...expected.values()].flat(),
          edits,
          ...stepsOf({
            project,
            snapshot,
            settings,
            system,
            subject: { programs: programs },
            casesOf: ({ file, selectors }) => casesOf(file, selectors),
            reader: { tree: snapshot.tree, hasRun: () => true },
          }),
        }),
      ),
    );
}

/** Files such as `a.out`, `a.txt.expected` or `results/a.txt` for the input `a.txt`. */
export function expectedOutputsOf(input: string, { fix }: Project): string[] {
  const stem = posix.basename(input).replace(/(?<=.)\..*/, '');
  const isNamesake = (path: string): boolean =>
    posix.basename(path).replace(/[._-]expected.*|(?<=.)\..*/, '') === stem;
  const found = fix.paths.filter((path) => path !== input && isNamesake(path) && EXPECTED.test(path));
  return found.sort((a, b) => a.length - b.length).slice(0, MAX_EXPECTED);
}
