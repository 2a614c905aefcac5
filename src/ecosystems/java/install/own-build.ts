import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Command } from '../../../model/recipe.js';
import { shellCommand } from '../../../model/recipe.js';
import type { Snapshot } from '../../ecosystem.js';
import { antBuildOf } from '../manifest/ant.js';
import type { Layout } from '../manifest/layout.js';
import { gradleCommand, mavenCommand } from './build-tools.js';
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

const TEST_JAR = /<type>\s*test-jar|<classifier>\s*tests\b/;
const GRADLE_CLASS_PATH = `${WORK_FOLDER}/gradle-class-path.txt`;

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
  const { layout } = context;
  const { modules } = layout.declared;
  const classFolders = modules.map((module) => posix.join(module, 'target/classes'));
  const production = builtInto(
    context,
    classFolders,
    mavenCommand(context, modules, goalsUpTo('process-classes', layout)),
  );
  const poms = updatedPoms(context);
  return {
    ...production,
    edits: { ...production.edits, ...poms },
    alterations: Object.keys(poms).map((path) => `Updated source levels or -SNAPSHOT versions in ${path}.`),
  };
}

/** Maven finds another module's test jar only once that module has passed the phase that compiles tests. */
export function goalsUpTo(phase: string, { declared }: Layout): string[] {
  return TEST_JAR.test(declared.text) ? ['-Dmaven.test.skip=true', 'test-compile'] : [phase];
}

/** The POMs that need another source level, or releases in place of -SNAPSHOT versions. */
export function updatedPoms(context: BuildContext): Record<string, string> {
  const { tree } = context.snapshot;
  const { artifacts } = context.layout.declared;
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
  return Object.fromEntries(poms);
}

function gradleProduction(context: BuildContext): Production {
  const list = posix.join(context.snapshot.root, GRADLE_CLASS_PATH);
  return {
    compilesSources: false,
    classPath: [`@${list}`],
    tools: [],
    build: [gradleCommand(context, 'firstfailClassPath', { FIRSTFAIL_CLASS_PATH: list })],
    edits: raisedLevels(context),
    outerFiles: {},
    alterations: [],
  };
}
