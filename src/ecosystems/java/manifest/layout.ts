import { posix } from 'node:path';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type ClassIndex, type JavaClass, packageIn, packageOf } from '../classes.js';
import { readAnt } from './ant.js';
import type { Declared } from './dependencies.js';
import { GRADLE_FILES, readGradle } from './gradle.js';
import { readMaven } from './maven.js';

export type BuildTool = 'Maven' | 'Gradle' | 'Ant';

/** Where things are in one snapshot. Paths are relative to it. */
export interface Layout {
  tool: BuildTool | undefined;
  declared: Declared;
  /** The tested module, where the tests run. */
  home: string;
  mainRoots: string[];
  /** The other source folders, for a class that no jar has. */
  spareRoots: string[];
  testRoots: string[];
  resources: { main: string[]; test: string[] };
  jars: string[];
}

const TOOLS: readonly { tool: BuildTool; files: readonly string[]; read: typeof readMaven }[] = [
  { tool: 'Maven', files: ['pom.xml'], read: readMaven },
  { tool: 'Gradle', files: GRADLE_FILES, read: readGradle },
  { tool: 'Ant', files: ['build.xml', 'project.xml'], read: readAnt },
];
const NOT_A_LIBRARY =
  /-(?:sources?|src|javadoc|wrapper)\.jar$|(?:^|\/)(?:resources|testdata|testsrc|target|dist)\//;
const BUILD_TOOL_FOLDER = /(?:^|\/)(?:build|tools?|ant)\//;

interface LayoutHints {
  sources: ReadonlyMap<string, string>;
  /** The production classes that the tests name. They show which modules are tested. */
  used: readonly JavaClass[];
  /** The `runner` setting, which decides in a module that has two builds. */
  runner: string | undefined;
}

export function layoutOf(
  tree: Tree,
  index: ClassIndex,
  testFile: string,
  { sources, used, runner }: LayoutHints,
): Layout {
  const testPackage = packageIn(sources.get(testFile) ?? '');
  const production = index.all.filter(({ isTest }) => !isTest);
  const neighbour = production.find(({ name }) => packageOf(name) === testPackage);
  const usedRoots = [...new Set([...used, ...(neighbour ? [neighbour] : [])].map(({ root }) => root))];
  const moduleOf = (start: string, files: readonly string[]): string[] =>
    foldersUpFrom(start)
      .filter((folder) => files.some((name) => tree.has(posix.join(folder, name))))
      .slice(0, 1);
  const places = [posix.dirname(testFile), ...usedRoots];
  const buildFiles = TOOLS.flatMap(({ files }) => files);
  const [home = '.'] = places.flatMap((place) => moduleOf(place, buildFiles));
  const present = TOOLS.filter(({ files }) => moduleOf(home, files)[0] === home);
  const found = present.find(({ tool }) => tool.toLowerCase() === runner) ?? present[0];
  const folders = new Set(places.flatMap((place) => moduleOf(place, found?.files ?? [])));
  const declared = (found?.read ?? readAnt)(tree, [...folders]);

  const modules = declared.modules.length > 0 ? declared.modules : [home];
  const inModules = (folder: string): string[] => modules.map((module) => posix.join(module, folder));
  const roots = [...new Set(production.map(({ root }) => root))];
  const mainRoots = roots.filter(
    (root) => usedRoots.includes(root) || inModules('src/main/java').includes(root),
  );
  const testRoots = [...new Set(index.all.map(({ root }) => root))].filter((root) => !roots.includes(root));
  const ownTestRoots = testRoots.filter((root) => testFile.startsWith(`${root}/`));
  const besides = (list: string[]): string[] => list.map((root) => posix.join(root, '../resources'));
  const existing = (list: string[]): string[] =>
    [...new Set(list)].filter((folder) => tree.paths.some((path) => path.startsWith(`${folder}/`)));
  const jars = tree.paths.filter((path) => path.endsWith('.jar') && !NOT_A_LIBRARY.test(path));
  return {
    tool: found?.tool,
    declared,
    home,
    mainRoots,
    spareRoots: roots.filter((root) => !mainRoots.includes(root)),
    testRoots,
    resources: {
      main: existing([
        ...inModules('src/main/resources'),
        ...besides(mainRoots),
        ...declared.resources,
        ...mainRoots,
      ]),
      test: existing([...besides(ownTestRoots), ...inModules('src/test/resources'), ...ownTestRoots]),
    },
    jars: jars.toSorted((a, b) => Number(BUILD_TOOL_FOLDER.test(a)) - Number(BUILD_TOOL_FOLDER.test(b))),
  };
}
