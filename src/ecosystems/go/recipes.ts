import { posix } from 'node:path';
import { fallbackOf } from '../../adaptations/fallbacks.js';
import { isWithin } from '../../model/paths.js';
import type { Recipe, RunRequest, Tools } from '../../model/recipe.js';
import { configuredInstall, shellCommand } from '../../model/recipe.js';
import type { Frame } from '../../model/test-run.js';
import { escapeRegExp, listSome } from '../../model/text.js';
import type { SourceFile } from '../../syntax/node.js';
import { sliceFiles } from '../../syntax/slice.js';
import { configuredArgs, type Way } from '../compiled/own-way.js';
import { groupsOf, PROGRAM, type ProgramSteps, programSteps } from '../compiled/programs.js';
import type { TestVersion } from '../compiled/test-versions.js';
import type { Snapshot } from '../ecosystem.js';
import { shimPath } from '../shim-path.js';
import { GO_RUNNERS, goFlagsOf } from './flags.js';
import { gopathOf } from './gopath.js';
import { lentFiles } from './lent-packages.js';
import { oldModule } from './old-module.js';
import {
  folderOf,
  type GoModule,
  goFilesIn,
  importPathOf,
  importsOf,
  isGoTest,
  moduleAround,
  sourcesIn,
} from './packages.js';
import { type Locator, locatorFor, relocated } from './relocate.js';
import { type Places, readGoReport } from './report.js';
import { parseGo } from './syntax.js';
import type { TestPackage } from './test-package.js';

/** The choices that a harness makes once, for all snapshots. */
export interface Settings {
  /** When it is off, the test files are taken whole. That suits tests whose helpers a slice cannot see. */
  slices: boolean;
  way: Way;
  /** The release of an older Go that builds the tests. */
  newestMinor?: number | undefined;
}

const SHIM = shimPath('go', 'go-test.sh');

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

/**
 * A recipe that builds the commit as a module, one that first upgrades the dependencies that do not compile, and for
 * a commit from before modules, one that uses a GOPATH.
 */
export async function goRecipes(
  suite: TestPackage,
  version: TestVersion,
  snapshot: Snapshot,
  { slices, way, newestMinor }: Settings,
): Promise<{ asModule: Recipe; upgraded: Recipe; inGopath?: Recipe }> {
  const { project, helpers } = suite;
  const { tree, root } = snapshot;
  const locateOwn = await locatorFor(suite, snapshot);
  const folder = locateOwn(suite.folder) ?? suite.folder;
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
      ({ names: [name = ''] }, { path }) =>
        (suite.tests.has(path) || suite.distant.includes(name)) && names.includes(name),
    );
    return Promise.all([...texts].map(([path, text]) => parseGo(path, text)));
  };
  const sliced = await sliceTo(tests);
  const lent = await lentFiles(suite, sliced, locateOwn);
  const lentFolders = [...new Set(lent.map(({ path }) => posix.dirname(path)))];
  const locate: Locator = (wanted) => (lentFolders.includes(wanted) ? wanted : locateOwn(wanted));
  const outsiders = [...sliced, ...lent]
    .flatMap(importsOf)
    .flatMap(({ path }) => (suite.ownPackage(path) ? [] : [path]));
  const module = oldModule(tree, folder, project.fix, suite.module, outsiders);
  const written = (files: readonly SourceFile[]): Record<string, string> =>
    Object.fromEntries(
      files.map((file) => [
        placeOf(file.path),
        relocated(file, suite, snapshot, module, locate, newestMinor),
      ]),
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
  // A library may do that unseen, so the harness for whole files never trims.
  const trims = slices && !sliced.some(({ text }) => text.includes('runtime.Caller'));
  const flags = goFlagsOf([...way.args, ...configuredArgs(project, GO_RUNNERS)]);
  const tags = [...new Set([...suite.tags, ...flags.tags])];
  const buildFlags = [
    ...(trims ? ['-trimpath'] : []),
    ...(tags.length > 0 ? [`-tags=${tags}`] : []),
    ...flags.build,
  ];
  const places = placesOf(suite, version, snapshot, module, placeOf);
  const stepsOf = (env: Way['env'], buildFolder: string, layout: string[], built: string): ProgramSteps =>
    programSteps(
      {
        root,
        cwd: folder,
        buildFolder,
        env: { ...way.env, ...env },
        compile: ['sh', SHIM, 'build', ...layout, ...buildFlags, '-o', PROGRAM, built],
        testFiles: Object.fromEntries(version.sources.map(({ path }) => [placeOf(path), path])),
        apart,
        testOf,
        run: (request) => ['sh', SHIM, 'run', PROGRAM, `-test.run=${filterOf(suite, request)}`, ...flags.run],
        read: (output, { selectors }) => readGoReport(output, places, selectors),
      },
      project.overrides,
    );
  const { cwd = folder } = project.runner;
  const start = isWithin(folder, cwd) && isWithin(cwd, module.folder) ? cwd : folder;
  const alterations = [
    slices
      ? `Kept only ${listSome(tests)} of the package's tests, with the helpers in use.`
      : "Took all of the package's tests from the fix.",
    ...version.alterations,
    ...(lent.length > 0 ? [`Added ${listSome(lentFolders)}, which only tests use.`] : []),
    ...(folder === suite.folder ? [] : [`Moved the tests to ${folder}, where the package was then.`]),
    ...(module.path === suite.module.path
      ? []
      : [`Rewrote imports of ${suite.module.path} for ${module.path}.`]),
  ];
  const edits = {
    ...Object.fromEntries(replaced.map((path) => [path, null])),
    ...written([...sliced, ...lent]),
  };
  const target = `./${posix.relative(start, folder)}`;
  const asModule: Recipe = {
    variant: version.id,
    identity: version.id,
    helpsWith: version.helpsWith,
    alterations: [...alterations, ...module.alterations],
    carry: [],
    edits: { ...edits, ...module.edits },
    tools: [TEST2JSON],
    install: configuredInstall(project.overrides.install),
    links: folder === suite.folder ? [] : dataLinks(suite, folder),
    ...stepsOf(module.env, start, module.flags, target),
  };
  const upgraded = fallbackOf(asModule, {
    variant: `${version.id}, upgraded`,
    helpsWith: version.helpsWith.length > 0 ? version.helpsWith : ['source-build'],
    mends: /\/pkg\/mod\//,
    alterations: ['Upgraded the dependencies that this version of Go cannot compile.'],
    ...stepsOf({ ...module.env, FIRSTFAIL_UPGRADES: '1' }, start, module.flags, target),
  });
  if (moduleAround(tree, folder)) return { asModule, upgraded };

  const gopath = gopathOf(snapshot, module, outsiders);
  const steps = stepsOf(gopath.env, folder, [], importPathOf(module, folder));
  const inGopath: Recipe = {
    ...asModule,
    ...steps,
    identity: `${version.id}, GOPATH`,
    helpsWith: version.helpsWith.length > 0 ? version.helpsWith : ['source-build'],
    alterations: [...alterations, `Built the commit in a GOPATH, as ${module.path}.`],
    edits,
    links: [...asModule.links, ...gopath.links],
    outerFiles: { ...steps.outerFiles, ...gopath.outerFiles },
    build: [...gopath.fetch, ...steps.build],
  };
  return { asModule, upgraded, inGopath };
}

function filterOf(suite: TestPackage, { file, selectors, titles }: RunRequest): string {
  const declared = suite.tests.get(file) ?? [];
  const named = declared.filter((test) => titles?.some((title) => title.split('/')[0] === test));
  return (selectors ?? (named.length > 0 ? named : declared).map((test) => [test])).map(patternOf).join('|');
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
      const imported = printed.replace(/^.*\/gopath\/src\//, '');
      const here = isWithin(printed, root) ? posix.relative(root, printed) : folderOf(module, imported);
      const isPrinted = (path: string): boolean => placeOf(path) === here || posix.basename(path) === printed;
      return (
        version.sources.find(({ path }) => isPrinted(path))?.path ??
        (here && tree.has(here) ? here : undefined)
      );
    },
    lineAt: ({ path, line }: Frame) => suite.project.fix.read(path)?.split('\n')[line - 1] ?? '',
  };
}
