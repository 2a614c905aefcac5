import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Command } from '../../../model/recipe.js';
import { shellCommand } from '../../../model/recipe.js';
import type { Snapshot } from '../../ecosystem.js';
import { antBuildOf } from '../manifest/ant.js';
import { QUICK_JVM } from './jdk.js';
import {
  ANT,
  antCommand,
  type BuildContext,
  listIn,
  type Production,
  raisedLevels,
  SUB_BUILD_JARS,
  WORK_FOLDER,
} from './production.js';
import { productionLibraries, releasesFor } from './resolve.js';

const CHECKS = [
  'enforcer',
  'rat',
  'checkstyle',
  'animal.sniffer',
  'spotless.check',
  'license',
  'jacoco',
  'maven.buildNumber',
];
const GRADLE_CLASS_PATH = `${WORK_FOLDER}/gradle-class-path.txt`;
// The tests' own output is left out, so that Gradle does not compile them.
const GRADLE_INIT = `allprojects { project ->
  if (project.projectDir.canonicalPath != new File(System.getenv('FIRSTFAIL_MODULE')).canonicalPath) return
  project.afterEvaluate {
    def sets = project.sourceSets
    def libraries = ['testCompileClasspath', 'testRuntimeClasspath'].collect { project.configurations.findByName(it) }
    def files = project.files(sets.main.runtimeClasspath, sets.main.compileClasspath, libraries.findAll())
    project.task('firstfailClassPath') {
      dependsOn files
      doLast { new File(System.getenv('FIRSTFAIL_CLASS_PATH')).text = files.asPath }
    }
  }
}
`;

/** The project's own build makes the production classes. `configured` is a command that replaces the detected one. */
export function ownBuild(context: BuildContext, configured: string | undefined): Production | undefined {
  if (configured !== undefined) {
    const { snapshot, layout, jdk } = context;
    const folders = [
      ...layout.declared.modules.flatMap((module) =>
        ['target/classes', 'build/classes/java/main'].map((path) => posix.join(module, path)),
      ),
      ...antBuildOf(snapshot.tree, layout.home).classFolders,
    ];
    return builtInto(context, folders, { ...shellCommand(configured), env: { JAVA_HOME: jdk.home } });
  }
  return (
    context.layout.tool &&
    { Maven: mavenProduction, Gradle: gradleProduction, Ant: antProduction }[context.layout.tool](context)
  );
}

function builtInto(
  { snapshot, layout }: BuildContext,
  folders: readonly string[],
  build: Command,
  jarLists: string[] = [],
): Production {
  const libraries = productionLibraries(layout.declared, 'next');
  return {
    compilesSources: false,
    classPath: [
      ...[...folders, ...layout.resources.main].map((path) => posix.join(snapshot.root, path)),
      ...jarLists,
      ...(libraries ? [listIn(snapshot, libraries)] : []),
    ],
    tools: libraries ? [libraries] : [],
    build: [build],
    edits: withoutStaleClasses(snapshot, folders),
    outerFiles: {},
    alterations: [],
  };
}

/** A build tool would take committed classes for up to date. */
function withoutStaleClasses({ tree }: Snapshot, folders: readonly string[]): Record<string, null> {
  const stale = tree.paths.filter(
    (path) => path.endsWith('.class') && folders.some((folder) => path.startsWith(`${folder}/`)),
  );
  return Object.fromEntries(stale.map((path) => [path, null]));
}

function antProduction(context: BuildContext): Production | undefined {
  const { snapshot, layout } = context;
  const { target, classFolders } = antBuildOf(snapshot.tree, layout.home);
  if (target === undefined) return undefined;
  const jars = `@${posix.join(snapshot.root, SUB_BUILD_JARS)}`;
  const production = builtInto(context, classFolders, antCommand(context, [target], 'true'), [jars]);
  const withoutSources = classFolders.filter(
    (folder) => !layout.mainRoots.some((one) => isWithin(one, folder)),
  );
  const edits = { ...raisedLevels(context), ...withoutStaleClasses(snapshot, withoutSources) };
  return { ...production, tools: [ANT, ...production.tools], edits };
}

function mavenProduction(context: BuildContext): Production {
  const { snapshot, layout, jdk } = context;
  const { tree } = snapshot;
  const { modules, artifacts } = layout.declared;
  const isModule = layout.home !== '.' && tree.read('pom.xml')?.includes('<module>');
  const selection = isModule ? ['-pl', modules.join(','), '-am'] : ['-f', posix.join(layout.home, 'pom.xml')];
  const classFolders = modules.map((module) => posix.join(module, 'target/classes'));
  const production = builtInto(context, classFolders, {
    program: 'mvn',
    args: ['-B', '-q', ...selection, ...CHECKS.map((name) => `-D${name}.skip=true`), 'process-classes'],
    cwd: '.',
    env: { JAVA_HOME: jdk.home, MAVEN_OPTS: QUICK_JVM.join(' ') },
  });
  const raised = raisedLevels(context);
  // Only a version that follows the name of a foreign artifact is changed, so that the modules still find each other.
  const released = (pom: string): string =>
    pom.replace(
      /(<artifactId>\s*([^<\s]+)\s*<\/artifactId>\s*<version>)([^<]+-SNAPSHOT)/g,
      (whole, before: string, name: string, version: string) =>
        artifacts.some(({ artifactId }) => artifactId === name)
          ? whole
          : before + releasesFor(version, 'next')[0],
    );
  const poms = tree.paths
    .filter((path) => posix.basename(path) === 'pom.xml')
    .map((path) => [path, released(raised[path] ?? tree.read(path) ?? '')] as const)
    .filter(([path, text]) => text !== tree.read(path));
  return {
    ...production,
    edits: { ...production.edits, ...Object.fromEntries(poms) },
    alterations: poms.map(([path]) => `Updated source levels or -SNAPSHOT versions in ${path}.`),
  };
}

function gradleProduction(context: BuildContext): Production {
  const { snapshot, layout, jdk } = context;
  const { root, tree } = snapshot;
  const init = `${WORK_FOLDER}/init.gradle`;
  const flags = ['--no-daemon', '-q', '-I', posix.join(root, init)];
  const top = ['.', layout.home].find((folder) => tree.has(posix.join(folder, 'gradlew')));
  const wrapper = top === undefined ? '' : `sh "$FIRSTFAIL_WRAPPER" "$@" || `;
  return {
    compilesSources: false,
    classPath: [`@${posix.join(root, GRADLE_CLASS_PATH)}`],
    tools: [],
    build: [
      {
        program: 'sh',
        // An old wrapper may be unable to download or start its Gradle.
        args: ['-c', `${wrapper}gradle "$@"`, 'gradle', ...flags, 'firstfailClassPath'],
        cwd: layout.home,
        env: {
          JAVA_HOME: jdk.home,
          GRADLE_OPTS: QUICK_JVM.join(' '),
          FIRSTFAIL_WRAPPER: posix.join(root, top ?? '.', 'gradlew'),
          FIRSTFAIL_MODULE: posix.join(root, layout.home),
          FIRSTFAIL_CLASS_PATH: posix.join(root, GRADLE_CLASS_PATH),
        },
      },
    ],
    edits: raisedLevels(context),
    outerFiles: { [init]: GRADLE_INIT },
    alterations: [],
  };
}
