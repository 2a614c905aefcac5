import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Command, Recipe, RunRequest } from '../../../model/recipe.js';
import type { Tree } from '../../../model/tree.js';
import { readExitCode } from '../../reports/exit-code.js';
import type { TestSources } from '../adapt/test-sources.js';
import { type ClassIndex, classNameOf, packageOf, qualify } from '../classes.js';
import { declaredLevel, sourceLevels } from '../install/jdk.js';
import { type BuildContext, type Production, WORK_FOLDER } from '../install/production.js';
import { javaCommand } from '../install/start.js';
import { jvmOptionsIn } from '../own-way/invocation.js';
import { ROOT, type TestSettings } from '../own-way/test-settings.js';
import type { SuiteAtFix } from '../strategy.js';
import { PLAIN_MAIN } from './frameworks.js';
import { type ReportContext, readReport } from './report.js';
import { adapterPath, compiledShims, compilerJarsOf } from './shims.js';

export interface PlanRequest {
  fix: SuiteAtFix;
  context: BuildContext;
  index: ClassIndex;
  sources: TestSources;
  production: Production;
  settings: TestSettings;
  /** Class path entries, as in `Production`. */
  libraries: readonly string[];
  /** Relative to the snapshot. */
  jars: readonly string[];
}

/** The file that shims/firstfail/Plan.java reads, and the commands that act on it. */
export interface Plan {
  files: Record<string, string>;
  compile: Command;
  run: Recipe['run'];
}

const PLAN_FILE = `${WORK_FOLDER}/plan.txt`;
// Code from before Java's module system uses reflection on these packages, so they are opened.
const OPENED_PACKAGES = [
  'lang',
  'lang.reflect',
  'io',
  'net',
  'text',
  'util',
  'util.concurrent',
  'util.concurrent.atomic',
];
// With a small heap, a bug that fills it shows in seconds.
const HEAP = '-Xmx1g';
// javac recurses deeply, makes much garbage, and is trusted code.
const COMPILER_OPTIONS = [
  '-Xss16m',
  '-Xmn256m',
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  '-XX:-PrintWarnings',
];

export function planOf({
  fix,
  context,
  index,
  sources,
  production,
  settings,
  libraries,
  jars,
}: PlanRequest): Plan {
  const { snapshot, layout, jdk } = context;
  const { text, artifacts } = layout.declared;
  const absolute = (path: string): string => posix.join(snapshot.root, path);
  const shims = snapshot.folderOf(compiledShims(jdk));
  const level = declaredLevel(text);
  const classOf = (file: string): string => classNameOf(file, sources.get(file) ?? '');
  const { compilesSources } = production;
  const entries: Record<string, string | readonly string[] | undefined> = {
    root: snapshot.root,
    work: absolute(WORK_FOLDER),
    shims,
    cache: compilesSources && !snapshot.isFresh ? posix.join(snapshot.shared, 'java-classes') : undefined,
    adapter: adapterPath(fix.framework.adapter),
    level: sourceLevels(jdk, level, fix.level),
    option: /<parameters>true|-parameters\b|spring-boot/.test(text) ? '-parameters' : undefined,
    cutsBrokenCode: production.cutsBrokenCode ? 'yes' : undefined,
    encoding:
      /encoding\W+(?!utf)((?:iso|windows|cp|gb|shift|euc|big|koi)[\w-]+)/i.exec(text)?.[1] ?? 'ISO-8859-1',
    test: fix.files.map(classOf),
    testSource: [...sources.keys()].map((path) => `${classOf(path)}=${absolute(path)}`),
    mainRoot: compilesSources ? layout.mainRoots.map(absolute) : [],
    generatedFolder: production.generatedFolders?.map(absolute),
    spareRoot: compilesSources ? layout.spareRoots.map(absolute) : [],
    testRoot: layout.testRoots.map(absolute),
    path: [...layout.resources.test.map(absolute), ...libraries, ...jars.map(absolute)],
    release: [...artifacts, ...fix.layout.declared.artifacts].map(
      ({ groupId, artifactId }) => `/${groupId.replaceAll('.', '/')}/${artifactId}/`,
    ),
  };
  const lines = Object.entries(entries).flatMap(([key, values = []]) =>
    [values].flat().map((value) => `${key}=${value}\n`),
  );
  const classPath = [shims, ...compilerJarsOf(jdk)].join(':');
  const isOldCode = jdk.version[0] > 8 && (fix.level ?? Number.POSITIVE_INFINITY) < 17;
  const testOptions = [
    '-ea',
    HEAP,
    '-Dfile.encoding=UTF-8',
    // Detailed messages name variables, so the same fault would read differently after a rename.
    '-XX:-ShowCodeDetailsInExceptionMessages',
    '-XX:-OmitStackTraceInFastThrow',
    // JDK 8 can wait four seconds at exit for a compilation that is under way in the background.
    ...(jdk.version[0] === 8 ? ['-Xbatch'] : []),
    ...(isOldCode ? OPENED_PACKAGES.map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`) : []),
    ...declaredJvmOptions(fix.layout.declared.text, jdk.version[0]),
    ...settings.options,
    ...jvmOptionsIn(fix.project.runner.args),
    '-Djava.system.class.loader=firstfail.SnapshotLoader',
  ];
  const placedAt = (text: string): string => text.replaceAll(ROOT, snapshot.root);
  const env = Object.fromEntries(
    Object.entries(settings.env).map(([name, value]) => [name, placedAt(value)]),
  );
  const ownFolder = settings.cwd && existingFolder(snapshot.tree, posix.relative(ROOT, settings.cwd) || '.');
  const reading = reportContextOf(fix, snapshot.root, index, sources);
  return {
    files: { [PLAN_FILE]: lines.join('') },
    compile: {
      ...javaCommand(jdk, 'tool', ['-cp', classPath, ...COMPILER_OPTIONS, 'firstfail.Build'], '.'),
      workerRequest: absolute(PLAN_FILE),
    },
    run(request) {
      const reportPath = posix.join(request.scratch, 'report.jsonl');
      const args = [
        ...['-cp', classPath, ...testOptions.map(placedAt)],
        `-Dfirstfail.plan=${absolute(PLAN_FILE)}`,
        `-Dfirstfail.report=${reportPath}`,
        `-Dbasedir=${absolute(layout.home)}`,
        ...['firstfail.Run', classOf(request.file), ...methodsOf(request)],
      ];
      const command = javaCommand(jdk, 'test', args, context.cwd ?? ownFolder ?? layout.home);
      return {
        command: { ...command, env: { ...env, ...command.env } },
        reportPath,
        read([report = ''], exitCode) {
          const read = readReport(report, reading);
          if (fix.framework !== PLAIN_MAIN || read.error) return read;
          const [failure] = read.results.flatMap(({ failures }) => failures);
          return readExitCode(failure ? 1 : exitCode, failure);
        },
      };
    },
  };
}

/** The names of the methods to run. Empty for the whole class. */
export function methodsOf({ selectors, titles = [] }: RunRequest): string[] {
  return [...new Set(selectors?.flat() ?? titles.map((title) => title.replace(/^.*[.#]/, '')))];
}

export function reportContextOf(
  fix: SuiteAtFix,
  root: string,
  index: ClassIndex,
  sources: TestSources,
): ReportContext {
  const placed = new Map([...sources].map(([path, source]) => [classNameOf(path, source), path]));
  const sourceOf = (className: string, fileName: string): string | undefined => {
    const name = qualify(packageOf(className), fileName.replace(/\.java$/, ''));
    return placed.get(name) ?? index.byName.get(name)?.path;
  };
  return { root, sourceOf, isTestSide: fix.project.isTestSide };
}

export function existingFolder(tree: Tree, folder: string | undefined): string | undefined {
  return folder !== undefined && tree.paths.some((path) => isWithin(path, folder)) ? folder : undefined;
}

/** The system properties, sizes and opened packages that the build gives its tests. */
export function declaredJvmOptions(buildText: string, major: number): string[] {
  const stated = [...buildText.matchAll(/<argLine>([^<]*)|\bjvmArgs\b(.*)|<jvmarg\s(.*)/g)]
    .map((match) => match.slice(1).join(''))
    .join(' ');
  const variables =
    /<systemPropertyVariables>([\s\S]*?)<\/systemPropertyVariables>/.exec(buildText)?.[1] ?? '';
  const properties = [
    ...variables.matchAll(/<([\w.-]+)>([^<]*)<\//g),
    ...buildText.matchAll(/\bsystemProperty\W+([\w.-]+)["'],\s*["']([^"']*)/g),
  ];
  const opens = major > 8 ? [...stated.matchAll(/--add-opens[\s=,"']+(java\.[\w./]+)=/g)] : [];
  return [
    ...(stated.match(/(?<![\w-])-(?:D[\w.-]+=|Xss|Xmx)[^\s"',)]+/g) ?? []),
    ...properties.map(([, name, value]) => `-D${name}=${value}`),
    ...opens.map(([, name]) => `--add-opens=${name}=ALL-UNNAMED`),
  ].filter((option) => !option.includes('$'));
}
