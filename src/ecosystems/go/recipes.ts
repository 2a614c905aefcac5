import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import type { Recipe, Tools } from '../../model/recipe.js';
import { configuredInstall, shellCommand } from '../../model/recipe.js';
import type { Frame } from '../../model/test-run.js';
import { escapeRegExp, listSome } from '../../model/text.js';
import type { SourceFile } from '../../syntax/node.js';
import { sliceFiles } from '../../syntax/slice.js';
import { groupsOf, PROGRAM, programSteps } from '../compiled/programs.js';
import type { TestVersion } from '../compiled/test-versions.js';
import type { Snapshot } from '../ecosystem.js';
import { oldModule } from './old-module.js';
import { folderOf, type GoModule, goFilesIn, importsOf, isGoTest, sourcesIn } from './packages.js';
import { locatorFor, relocated } from './relocate.js';
import { type Places, readGoReport } from './report.js';
import { parseGo } from './syntax.js';
import type { TestPackage } from './test-package.js';

// As `go test` does when it runs the program itself, this saves the time that debugging data takes to link.
const COMPILE =
  'case $(go env GOFLAGS) in *-ldflags*) ;; *) set -- "-ldflags=-s -w" "$@" ;; esac; exec go test -c -vet=off -buildvcs=false "$@"';

// Recent versions of Go build this tool on first use and check it on every later use, so it is copied once.
const TEST2JSON: Tools = {
  key: 'test2json',
  bin: 'bin',
  files: {},
  outputs: ['bin'],
  attempts: [
    shellCommand('mkdir -p bin && cp "$(go tool -n test2json)" bin/test2json'),
    shellCommand('go build -o bin/test2json cmd/test2json'),
  ],
};

/** With `slices` off, the test files are taken whole. That suits tests whose helpers a slice cannot see. */
export async function goRecipe(
  suite: TestPackage,
  version: TestVersion,
  snapshot: Snapshot,
  slices: boolean,
): Promise<Recipe> {
  const { project, helpers } = suite;
  const { tree, root } = snapshot;
  const locate = await locatorFor(suite, snapshot);
  const folder = locate(suite.folder) ?? suite.folder;
  const placeOf = (path: string): string =>
    posix.dirname(path) === suite.folder ? posix.join(folder, posix.basename(path)) : path;

  const picksTests = snapshot.tests.length > 0 && !snapshot.needsNeighbours;
  const tests = picksTests
    ? [...new Set(snapshot.tests.map(({ selector }) => testOf(selector)))]
    : [...suite.tests.values()].flat();
  const sliceTo = (names: readonly string[]): Promise<SourceFile[]> | readonly SourceFile[] => {
    if (!slices) return version.sources;
    const texts = sliceFiles(
      version.sources,
      suite.sliceRules,
      ({ names: [name = ''] }, { path }) => suite.tests.has(path) && names.includes(name),
    );
    return Promise.all([...texts].map(([path, text]) => parseGo(path, text)));
  };
  const sliced = await sliceTo(tests);
  const outsiders = sliced.flatMap(importsOf).flatMap(({ path }) => (suite.ownPackage(path) ? [] : [path]));
  const module = oldModule(tree, folder, project.fix, suite.module, outsiders);
  const written = (files: readonly SourceFile[]): Record<string, string> =>
    Object.fromEntries(
      files.map((file) => [placeOf(file.path), relocated(file, suite, snapshot, module, locate)]),
    );
  const groups = slices && !snapshot.needsNeighbours ? groupsOf(tests, (test) => suite.edited.has(test)) : [];
  const apart = await Promise.all(
    groups.map(async (group) => ({ tests: group, files: written(await sliceTo(group)) })),
  );

  const replaced = [
    ...goFilesIn(tree, folder).filter(isGoTest),
    ...helpers.flatMap((helper) => sourcesIn(tree, helper)),
  ];
  // Trimmed paths let snapshots share compiled packages, but break code that looks for files beside itself.
  const findsOwnFiles = sliced.some(({ text }) => text.includes('runtime.Caller'));
  const flags = [
    ...module.flags,
    ...(findsOwnFiles ? [] : ['-trimpath']),
    ...(suite.tags.length > 0 ? [`-tags=${suite.tags}`] : []),
  ];
  const places = placesOf(suite, version, snapshot, module, placeOf);
  return {
    variant: version.id,
    identity: version.id,
    helpsWith: version.helpsWith,
    alterations: [
      slices
        ? `Kept only ${listSome(tests)} of the package's tests, with the helpers in use.`
        : "Took all of the package's tests from the fix.",
      ...version.alterations,
      ...(folder === suite.folder ? [] : [`Moved the tests to ${folder}, where the package was then.`]),
      ...(module.path === suite.module.path
        ? []
        : [`Rewrote imports of ${suite.module.path} for ${module.path}.`]),
      ...module.alterations,
    ],
    carry: [],
    edits: {
      ...Object.fromEntries(replaced.map((path) => [path, null])),
      ...written(sliced),
      ...module.edits,
    },
    tools: [TEST2JSON],
    install: configuredInstall(project.overrides.install),
    links: folder === suite.folder ? [] : dataLinks(suite, folder),
    ...programSteps(
      {
        root,
        cwd: folder,
        env: module.env,
        compile: ['sh', '-c', COMPILE, 'sh', ...flags, '-o', PROGRAM],
        testFiles: version.sources.map(({ path }) => placeOf(path)),
        apart,
        testOf,
        run: ({ file, selectors, titles }) => {
          const declared = suite.tests.get(file) ?? [];
          const named = declared.filter((test) => titles?.some((title) => title.split('/')[0] === test));
          const filter = (selectors ?? (named.length > 0 ? named : declared).map((test) => [test]))
            .map(patternOf)
            .join('|');
          return ['test2json', PROGRAM, '-test.v=test2json', '-test.paniconexit0', `-test.run=${filter}`];
        },
        read: (output) => readGoReport(output, places),
      },
      project.overrides,
    ),
  };
}

function testOf([test = '']: readonly string[]): string {
  return test;
}

function patternOf(selector: readonly string[]): string {
  return selector.map((part) => `^${escapeRegExp(part)}$`).join('/');
}

/** Tests open their data relative to the package. */
function dataLinks({ project, folder }: TestPackage, here: string): Recipe['links'] {
  const below = project.fix.paths
    .filter((path) => isWithin(path, folder))
    .map((path) => posix.relative(folder, path));
  const folders = below
    .filter((path) => path.includes('/') && !path.endsWith('.go'))
    .map((path) => path.split('/')[0] ?? '');
  return [...new Set(folders)]
    .filter((name) => project.isTestSide(`${name}/data`))
    .map((name) => ({ path: posix.join(here, name), target: posix.join(folder, name) }));
}

function placesOf(
  suite: TestPackage,
  version: TestVersion,
  { root, tree }: Snapshot,
  module: GoModule,
  placeOf: (path: string) => string,
): Places {
  return {
    pathOf(printed) {
      // t.Error prints a bare name; a trace has an absolute path, or with -trimpath an import path.
      const here = isWithin(printed, root) ? posix.relative(root, printed) : folderOf(module, printed);
      const isPrinted = (path: string): boolean => placeOf(path) === here || posix.basename(path) === printed;
      return (
        version.sources.find(({ path }) => isPrinted(path))?.path ??
        (here && tree.has(here) ? here : undefined)
      );
    },
    lineAt: ({ path, line }: Frame) => suite.project.fix.read(path)?.split('\n')[line - 1] ?? '',
  };
}
