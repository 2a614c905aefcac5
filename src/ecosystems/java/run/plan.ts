import { posix } from 'node:path';
import type { Command, Recipe } from '../../../model/recipe.js';
import type { TestSources } from '../adapt/test-sources.js';
import { type ClassIndex, classNameOf, packageOf, qualify } from '../classes.js';
import { declaredLevel, QUICK_JVM, sourceLevels } from '../install/jdk.js';
import { type BuildContext, type Production, WORK_FOLDER } from '../install/production.js';
import type { SuiteAtFix } from '../strategy.js';
import { readReport } from './report.js';
import { adapterPath, compiledShims } from './shims.js';

export interface PlanRequest {
  fix: SuiteAtFix;
  context: BuildContext;
  index: ClassIndex;
  sources: TestSources;
  production: Production;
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

export function planOf({ fix, context, index, sources, production, libraries, jars }: PlanRequest): Plan {
  const { snapshot, layout, jdk } = context;
  const { text, artifacts } = layout.declared;
  const absolute = (path: string): string => posix.join(snapshot.root, path);
  const shims = snapshot.folderOf(compiledShims(jdk));
  const level = declaredLevel(text);
  const placed = new Map([...sources].map(([path, source]) => [classNameOf(path, source), path]));
  const classOf = (file: string): string => classNameOf(file, sources.get(file) ?? '');
  const { compilesSources } = production;
  const entries: Record<string, string | readonly string[] | undefined> = {
    root: snapshot.root,
    work: absolute(WORK_FOLDER),
    shims,
    cache:
      compilesSources && !snapshot.isConfirmation ? posix.join(snapshot.shared, 'java-classes') : undefined,
    adapter: adapterPath(fix.framework.adapter),
    level: sourceLevels(jdk, level, fix.level),
    option: /<parameters>true|-parameters\b|spring-boot/.test(text) ? '-parameters' : undefined,
    encoding:
      /encoding\W+(?!utf)((?:iso|windows|cp|gb|shift|euc|big|koi)[\w-]+)/i.exec(text)?.[1] ?? 'ISO-8859-1',
    test: fix.files.map(classOf),
    testSource: [...placed].map(([name, path]) => `${name}=${absolute(path)}`),
    mainRoot: compilesSources ? layout.mainRoots.map(absolute) : [],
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
  // JDK 8 keeps its compiler in a jar of its own.
  const classPath = [shims, ...(jdk.version[0] === 8 ? [posix.join(jdk.home, 'lib/tools.jar')] : [])].join(
    ':',
  );
  const java = (args: string[], cwd: string): Command => ({
    program: jdk.program,
    args: [...QUICK_JVM, '-cp', classPath, ...args],
    cwd,
  });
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
    '-Djava.system.class.loader=firstfail.SnapshotLoader',
  ];
  const sourceOf = (className: string, fileName: string): string | undefined => {
    const name = qualify(packageOf(className), fileName.replace(/\.java$/, ''));
    return placed.get(name) ?? index.byName.get(name)?.path;
  };
  return {
    files: { [PLAN_FILE]: lines.join('') },
    compile: { ...java([...COMPILER_OPTIONS, 'firstfail.Build'], '.'), workerRequest: absolute(PLAN_FILE) },
    run({ file, selectors, titles = [], root, scratch }) {
      const methods = selectors?.flat() ?? titles.map((title) => title.replace(/^.*[.#]/, ''));
      const reportPath = posix.join(scratch, 'report.jsonl');
      const places = [
        `-Dfirstfail.plan=${absolute(PLAN_FILE)}`,
        `-Dfirstfail.report=${reportPath}`,
        `-Djava.io.tmpdir=${scratch}`,
        `-Dbasedir=${absolute(layout.home)}`,
      ];
      return {
        command: java(
          [...testOptions, ...places, 'firstfail.Run', classOf(file), ...new Set(methods)],
          layout.home,
        ),
        reportPath,
        read: ([report = '']) => readReport(report, { root, sourceOf, isTestSide: fix.project.isTestSide }),
      };
    },
  };
}

/** The system properties, sizes and opened packages that the build gives its tests. */
function declaredJvmOptions(buildText: string, major: number): string[] {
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
