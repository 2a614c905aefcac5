import { posix } from 'node:path';
import { type Command, shellCommand } from '../ecosystem.js';
import { antBuildOf } from './ant.js';
import { QUICK_JVM } from './jdk.js';
import {
  antProduction,
  listIn,
  type Production,
  raisedLevels,
  type Site,
  WORK_FOLDER,
  withoutStaleClasses,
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
export function ownBuild(site: Site, configured: string | undefined): Production | undefined {
  if (configured !== undefined) {
    const { snapshot, layout, jdk } = site;
    const folders = [
      ...layout.declared.modules.flatMap((module) =>
        ['target/classes', 'build/classes/java/main'].map((path) => posix.join(module, path)),
      ),
      ...antBuildOf(snapshot.tree, layout.home).classFolders,
    ];
    return builtInto(site, folders, { ...shellCommand(configured), env: { JAVA_HOME: jdk.home } });
  }
  return (
    site.layout.tool &&
    { Maven: mavenProduction, Gradle: gradleProduction, Ant: antProduction }[site.layout.tool](site)
  );
}

function builtInto({ snapshot, layout }: Site, folders: readonly string[], build: Command): Production {
  const libraries = productionLibraries(layout.declared, 'next');
  return {
    compilesSources: false,
    classPath: [
      ...[...folders, ...layout.resources.main].map((path) => posix.join(snapshot.root, path)),
      ...(libraries ? [listIn(snapshot, libraries)] : []),
    ],
    tools: libraries ? [libraries] : [],
    build: [build],
    edits: withoutStaleClasses(snapshot, folders),
    outerFiles: {},
    alterations: [],
  };
}

function mavenProduction(site: Site): Production {
  const { snapshot, layout, jdk } = site;
  const { tree } = snapshot;
  const { modules, artifacts } = layout.declared;
  const isModule = layout.home !== '.' && tree.read('pom.xml')?.includes('<module>');
  const selection = isModule ? ['-pl', modules.join(','), '-am'] : ['-f', posix.join(layout.home, 'pom.xml')];
  const production = builtInto(
    site,
    modules.map((module) => posix.join(module, 'target/classes')),
    {
      program: 'mvn',
      args: ['-B', '-q', ...selection, ...CHECKS.map((name) => `-D${name}.skip=true`), 'process-classes'],
      cwd: '.',
      env: { JAVA_HOME: jdk.home, MAVEN_OPTS: QUICK_JVM.join(' ') },
    },
  );
  const raised = raisedLevels(site);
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

function gradleProduction(site: Site): Production {
  const { snapshot, layout, jdk } = site;
  const { root, tree } = snapshot;
  const init = `${WORK_FOLDER}/init.gradle`;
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
        args: [
          '-c',
          `${wrapper}gradle "$@"`,
          'gradle',
          '--no-daemon',
          '-q',
          '-I',
          posix.join(root, init),
          'firstfailClassPath',
        ],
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
    edits: raisedLevels(site),
    outerFiles: { [init]: GRADLE_INIT },
    alterations: [],
  };
}
