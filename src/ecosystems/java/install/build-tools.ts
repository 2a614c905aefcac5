import { posix } from 'node:path';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Command } from '../../../model/recipe.js';
import { shimPath } from '../../shim-path.js';
import { mavenConfig } from '../own-way/test-settings.js';
import type { BuildContext } from './production.js';
import { buildToolCommand } from './start.js';

// These plugins judge, format or stamp the code, and none changes what a test does.
const SKIPPED = [
  'enforcer',
  'rat',
  'checkstyle',
  'animal.sniffer',
  'spotless.check',
  'spotless.apply',
  'license',
  'jacoco',
  'maven.buildNumber',
  'maven.gitcommitid',
  'maven.javadoc',
  'pmd',
  'cpd',
  'spotbugs',
  'forbiddenapis',
  'modernizer',
  'formatter',
  'fmt',
  'impsort',
  'sort',
];
const INIT_SCRIPT = shimPath('java', 'firstfail.gradle');

/** Runs Maven on some modules and those that they need. The wrapper is for plugins that refuse the installed Maven. */
export function mavenCommand(
  context: BuildContext,
  modules: readonly string[],
  args: readonly string[],
): Command {
  const { snapshot, layout, jdk, invocation } = context;
  const { tree, root } = snapshot;
  const top =
    foldersUpFrom(layout.home).findLast((folder) =>
      tree.read(posix.join(folder, 'pom.xml'))?.includes('<module>'),
    ) ?? layout.home;
  const paths = modules.map((module) => posix.relative(top, module) || '.');
  return buildToolCommand({
    tools: ['mvn', ...wrapperOf(context, 'mvnw')],
    args: [
      ...['-B', '-q', '-f', posix.join(root, top, 'pom.xml')],
      // Without -pl, Maven would build every module below the top.
      ...['-pl', paths.join(','), '-am'],
      ...SKIPPED.map((name) => `-D${name}.skip=true`),
      '-Dmaven.compiler.failOnWarning=false',
      ...invocation.flags,
      ...args,
    ],
    cwd: context.cwd ?? top,
    env: { ...invocation.env, JAVA_HOME: jdk.home },
    // Maven puts these before MAVEN_OPTS, where ours would override them.
    jvmOptions: [
      ...mavenConfig(tree, top, 'jvm.config').filter((one) => one.startsWith('-XX:')),
      ...invocation.toolOptions,
    ],
  });
}

/** Runs a task of shims/firstfail.gradle. An old wrapper may be unable to download or start its Gradle. */
export function gradleCommand(context: BuildContext, task: string, env: Record<string, string>): Command {
  const { snapshot, layout, jdk, invocation } = context;
  const module = posix.join(snapshot.root, layout.home);
  // The init script's tasks cannot be stored in the configuration cache, and a cached test task would report nothing.
  const uncached = ['configuration-cache', 'unsafe.isolated-projects', 'caching'].map(
    (name) => `-Dorg.gradle.${name}=false`,
  );
  return buildToolCommand({
    tools: [...wrapperOf(context, 'gradlew'), 'gradle'],
    args: ['--no-daemon', '-q', '-I', INIT_SCRIPT, '-p', module, ...uncached, task, ...invocation.flags],
    cwd: context.cwd ?? layout.home,
    env: { ...invocation.env, ...env, JAVA_HOME: jdk.home, FIRSTFAIL_MODULE: module },
    jvmOptions: invocation.toolOptions,
  });
}

function wrapperOf({ snapshot: { tree, root }, layout }: BuildContext, name: string): string[] {
  const path = foldersUpFrom(layout.home)
    .map((folder) => posix.join(folder, name))
    .find((one) => tree.has(one));
  return path === undefined ? [] : [posix.join(root, path)];
}
