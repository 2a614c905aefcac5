import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { Command, Recipe, Tools } from '../../../model/recipe.js';
import { shellCommand } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import type { Snapshot } from '../../ecosystem.js';
import { antBuildOf } from '../manifest/ant.js';
import type { Layout } from '../manifest/layout.js';
import type { Invocation } from '../own-way/invocation.js';
import { levelName, lowestLevelOf, QUICK_JVM } from './jdk.js';
import { CLASS_PATH_FILE, librariesNamed, productionLibraries, type StandIn } from './resolve.js';
import { filledTemplates } from './templates.js';

/** This folder lies beside the snapshot's files, and is removed with them. */
export const WORK_FOLDER = '../firstfail';

/** One way to get a snapshot's production code and its libraries onto the class path. */
export interface Production
  extends Pick<Recipe, 'tools' | 'install' | 'build' | 'edits' | 'outerFiles' | 'alterations'> {
  /** False when a build tool has already put the classes on `classPath`. */
  compilesSources: boolean;
  /** Methods that do not compile are cut short, so that a test which never gets there can run. */
  cutsBrokenCode?: boolean;
  /** They hold more sources once the install is done, at any depth. */
  generatedFolders?: string[];
  /** Absolute paths. One that starts with "@" is a file that lists more. */
  classPath: string[];
}

export interface BuildContext {
  snapshot: Snapshot;
  layout: Layout;
  jdk: Toolchain;
  /** What the project and the user add to a call of the build tool. */
  invocation: Invocation;
  /** The configured working directory, if this commit has it. */
  cwd: string | undefined;
}

export const SUB_BUILD_JARS = '.firstfail-jars.txt';
const SUB_BUILD_FOLDER = '.firstfail-jars';
const ANT_FROM_MAVEN = librariesNamed([{ groupId: 'org.apache.ant', artifactId: 'ant', version: '1.9.16' }]);
export const ANT: Tools = {
  ...ANT_FROM_MAVEN,
  attempts: [{ program: 'sh', args: ['-c', 'command -v ant'], cwd: '.' }, ...ANT_FROM_MAVEN.attempts],
};

/** javac compiles what the tests reach. No build tool runs, except to resolve or build libraries. */
export function directProduction(context: BuildContext, standIn: StandIn): Production {
  const { snapshot, layout } = context;
  const { tree, root } = snapshot;
  const libraries = productionLibraries(layout.declared, standIn);
  const ant = layout.tool === 'Ant' ? antBuildOf(tree, layout.home) : undefined;
  const copies = Object.entries(ant?.copies ?? {}).filter(([, from]) => !tree.read(from)?.includes('\uFFFD'));
  const templates = filledTemplates(tree, layout);
  const production: Production = {
    compilesSources: true,
    classPath: [
      ...[`${WORK_FOLDER}/resources`, ...layout.resources.main].map((path) => posix.join(root, path)),
      ...(libraries ? [listIn(snapshot, libraries)] : []),
    ],
    tools: libraries ? [libraries] : [],
    build: [],
    edits: templates,
    outerFiles: Object.fromEntries(
      copies.map(([to, from]) => [`${WORK_FOLDER}/resources/${to}`, tree.read(from) ?? '']),
    ),
    alterations: Object.keys(templates).map((path) => `Filled in the template of ${path}.`),
  };
  if (!ant || ant.subBuilds.targets.length === 0) return production;

  const { targets, folders, text } = ant.subBuilds;
  const inputs = tree.paths.filter((path) => folders.some((folder) => path.startsWith(`${folder}/`)));
  const keep = `n=0; while read -r jar; do n=$((n + 1)); cp "$jar" ${SUB_BUILD_FOLDER}/$n.jar; done`;
  const run = antCommand(context, targets, `mkdir ${SUB_BUILD_FOLDER} && ${keep} < ${SUB_BUILD_JARS}`);
  const list = `for jar in "$PWD"/${SUB_BUILD_FOLDER}/*.jar; do echo "$jar"; done > ${SUB_BUILD_JARS}`;
  return {
    ...production,
    classPath: [...production.classPath, `@${posix.join(root, SUB_BUILD_JARS)}`],
    tools: [...production.tools, ANT],
    install: {
      key: installKey(snapshot, [text, context.jdk.home], inputs),
      files: raisedLevels(context),
      attempts: [run],
      outputs: [SUB_BUILD_FOLDER],
    },
    build: [shellCommand(list)],
  };
}

/** Equal for snapshots with the same settings, and the same text in these files. */
export function installKey({ tree }: Snapshot, settings: unknown, inputs: readonly string[]): string {
  const digest = createHash('sha256').update(JSON.stringify(settings));
  for (const path of inputs) digest.update(`${path}\0${tree.read(path)}\0`);
  return digest.digest('hex');
}

export function listIn(snapshot: Snapshot, libraries: Tools): string {
  return `@${posix.join(snapshot.folderOf(libraries), CLASS_PATH_FILE)}`;
}

/** The build files whose source level this JDK no longer accepts, with the lowest that it does. */
export function raisedLevels({ snapshot: { tree }, jdk }: BuildContext): Record<string, string> {
  const lowest = lowestLevelOf(jdk);
  const setting =
    /((?:source|target|release|java\.version|src\.version)(?:Compatibility|-level|\.version)?(?:"\s+value)?\s*[>= ]\s*["']?)(1\.)?([3-7])\b(?!\.)/g;
  const edited = tree.paths
    .filter((path) => /(?:^|\/)(?:pom\.xml|build\.(?:xml|gradle|properties))$/.test(path))
    .map((path) => {
      const text = (tree.read(path) ?? '').replace(
        setting,
        (whole, name: string, dotted: string | undefined, level: string) =>
          Number(level) < lowest ? name + (dotted ? levelName(lowest) : lowest) : whole,
      );
      return [path, text] as const;
    });
  return Object.fromEntries(edited.filter(([path, text]) => text !== tree.read(path)));
}

/** Runs the installed Ant, or else the one from Maven Central, lists the jars that it made, and goes on with `then`. */
export function antCommand(
  { snapshot, layout, jdk }: BuildContext,
  targets: readonly string[],
  then: string,
): Command {
  const script = `: > ${SUB_BUILD_JARS}
export ANT_OPTS="$FIRSTFAIL_JVM_OPTIONS $ANT_OPTS"
if command -v ant > /dev/null; then ant "$@"
else "$JAVA_HOME/bin/java" $ANT_OPTS -cp "$(cat "$ANT_JARS"):$JAVA_HOME/lib/tools.jar" org.apache.tools.ant.Main "$@"
fi && find "$PWD" -name '*.jar' -newer ${SUB_BUILD_JARS} | sort > "$TMPDIR/jars" && mv "$TMPDIR/jars" ${SUB_BUILD_JARS} && ${then}`;
  return {
    program: 'sh',
    args: ['-c', script, 'ant', '-q', '-f', posix.join(layout.home, 'build.xml'), ...targets],
    cwd: '.',
    env: {
      JAVA_HOME: jdk.home,
      FIRSTFAIL_JVM_OPTIONS: [...QUICK_JVM, '-Dfile.encoding=UTF-8'].join(' '),
      ANT_JARS: listIn(snapshot, ANT).slice(1),
    },
  };
}
