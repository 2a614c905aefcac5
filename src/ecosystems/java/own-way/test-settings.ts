import { posix } from 'node:path';
import { foldersUpFrom } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type Element, elementsAt, textAt } from '../../reports/xml.js';
import { interpolate } from '../manifest/dependencies.js';
import type { Layout } from '../manifest/layout.js';
import { pomsAbove } from '../manifest/maven.js';
import { propertiesOf } from '../manifest/xml.js';
import { type Invocation, jvmOptionsIn, settingFlagsIn, wordsOf } from './invocation.js';

/** What the build at the fix gives the JVM that runs its tests. Paths start with `ROOT`. */
export interface TestSettings {
  options: string[];
  env: Record<string, string>;
  cwd?: string | undefined;
}

/** Stands for the absolute path of a snapshot. */
export const ROOT = '/firstfail-root';
export const NO_SETTINGS: TestSettings = { options: [], env: {} };

const UNRESOLVED = /[$@]\{/;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;

/** Leaves out each value that only running the build could tell. */
export function testSettingsOf(
  tree: Tree,
  layout: Layout,
  invocation: Invocation,
  major: number,
): TestSettings {
  const { options, env, cwd } =
    layout.tool === 'Maven' ? surefireSettings(tree, layout, invocation, major) : gradleSettings(layout);
  const isUsable = (option: string): boolean =>
    !UNRESOLVED.test(option) && (major > 8 || !option.startsWith('--'));
  return {
    options: [...invocation.testOptions, ...options].filter(isUsable),
    env: {
      ...invocation.env,
      ...Object.fromEntries(Object.entries(env).filter(([, value]) => !UNRESOLVED.test(value))),
    },
    cwd: cwd === undefined || UNRESOLVED.test(cwd) ? undefined : posix.resolve(ROOT, layout.home, cwd),
  };
}

/** The options in a file of the `.mvn` folder that Maven finds from `home`. */
export function mavenConfig(tree: Tree, home: string, name: string): string[] {
  const path = foldersUpFrom(home)
    .map((folder) => posix.join(folder, '.mvn', name))
    .find((one) => tree.has(one));
  return wordsOf(path && tree.read(path)?.replace(/^\s*#.*/gm, ''));
}

function surefireSettings(
  tree: Tree,
  { home, declared }: Layout,
  invocation: Invocation,
  major: number,
): TestSettings {
  const flags = [...settingFlagsIn(mavenConfig(tree, home, 'maven.config')), ...invocation.flags];
  const given = Object.fromEntries(
    flags.flatMap((flag) => {
      const [, name, value = 'true'] = /^-D([^=]+)(?:=(.*))?$/s.exec(flag) ?? [];
      return name ? [[name, value]] : [];
    }),
  );
  const named = flags.flatMap((flag) => (flag.startsWith('-P') ? flag.slice(2).split(',') : []));
  // Later sections override earlier ones: a child its parent, and a profile its POM.
  const sections = pomsAbove(tree, home)
    .toReversed()
    .flatMap((pom) => [pom, ...activeProfiles(pom, named, given, major)]);
  const basedir = posix.join(ROOT, home);
  const properties: Record<string, string> = {
    ...declared.properties,
    ...propertiesOf(sections.flatMap((section) => elementsAt(section, 'properties'))),
    ...given,
    basedir,
    'project.basedir': basedir,
    'project.build.directory': `${basedir}/target`,
  };
  const configurations = [['pluginManagement', 'plugins'], ['plugins']]
    .flatMap((path) => sections.flatMap((section) => elementsAt(section, 'build', ...path, 'plugin')))
    .filter((plugin) => textAt(plugin, 'artifactId') === 'maven-surefire-plugin')
    .flatMap((plugin) => [
      plugin,
      ...elementsAt(plugin, 'executions', 'execution').filter((one) => textAt(one, 'id') === 'default-test'),
    ])
    .flatMap((holder) => elementsAt(holder, 'configuration'));
  const filled = (text: string): string => interpolate(text.replaceAll('@{', '${'), properties);
  const setting = (name: string): string | undefined => {
    const text = configurations.map((one) => textAt(one, name)).findLast(Boolean) ?? properties[name];
    return text && filled(text);
  };
  const table = (name: string): [string, string][] =>
    Object.entries(propertiesOf(configurations.flatMap((one) => elementsAt(one, name)))).map(
      ([key, value]) => [key, filled(value)],
    );
  // Unless Surefire forks, the tests share Maven's own JVM.
  const isInMaven = setting('forkCount') === '0' || setting('forkMode') === 'never';
  const systemProperties = [
    ...table('systemProperties'),
    ...table('systemPropertyVariables'),
    ...Object.entries(given),
  ];
  return {
    options: [
      ...jvmOptionsIn(
        isInMaven
          ? [...mavenConfig(tree, home, 'jvm.config'), ...invocation.toolOptions]
          : wordsOf(setting('argLine')),
      ),
      ...systemProperties.filter(([name]) => name !== 'argLine').map(([name, value]) => `-D${name}=${value}`),
    ],
    env: Object.fromEntries(table('environmentVariables')),
    cwd: setting('workingDirectory'),
  };
}

function activeProfiles(
  pom: Element,
  named: readonly string[],
  given: Record<string, string>,
  major: number,
): Element[] {
  const profiles = elementsAt(pom, 'profiles', 'profile').filter(
    (profile) => !named.some((name) => /^[!-]/.test(name) && name.slice(1) === textAt(profile, 'id')),
  );
  const active = profiles.filter((profile) => {
    const [activation] = elementsAt(profile, 'activation');
    const [jdk, property] = [textAt(activation, 'jdk'), textAt(activation, 'property', 'name')];
    const value = textAt(activation, 'property', 'value');
    const conditions = [
      ...(jdk ? [fitsJdk(jdk, major)] : []),
      ...(property
        ? [negatable(value ?? property, (text) => (value ? given[property] === text : text in given))]
        : []),
      ...['os', 'file'].flatMap((name) => elementsAt(activation, name).map(() => false)),
    ];
    return (
      named.includes(textAt(profile, 'id') ?? '') || (conditions.length > 0 && conditions.every(Boolean))
    );
  });
  return active.length > 0
    ? active
    : profiles.filter((one) => textAt(one, 'activation', 'activeByDefault') === 'true');
}

function negatable(text: string, holds: (text: string) => boolean): boolean {
  return text.startsWith('!') ? !holds(text.slice(1)) : holds(text);
}

/** `range` is a version such as `1.8`, or a range such as `[9,)`. */
function fitsJdk(range: string, major: number): boolean {
  const [low, high] = range
    .split(',')
    .map((bound) => Number(/(?:\b1\.)?(\d+)/.exec(bound)?.[1] ?? Number.NaN));
  if (high === undefined) return negatable(range, () => low === major);
  return !(major < (low ?? 0)) && !(range.endsWith(']') ? major > high : major >= high);
}

/** Reads what a script states outright in its `test` blocks. */
function gradleSettings({ declared }: Layout): TestSettings {
  const text = testBlocksIn(declared.text).replace(/\$\{(?:rootDir|projectDir)\}/g, (name) =>
    name.includes('root') ? ROOT : '.',
  );
  const argumentsOf = (name: string): string[][] =>
    [...text.matchAll(new RegExp(`\\b${name}\\b((?:[,(\\[]\\s*|[^\\n;])*)`, 'g'))].map(([, rest = '']) =>
      [...rest.matchAll(STRING)].map(([, double, single]) => double ?? single ?? ''),
    );
  const pairsOf = (name: string): [string, string][] => {
    const pair = `\\b${name}[\\s(\\[]+["']([\\w.-]+)["']\\s*(?:,|\\]\\s*=)\\s*(?:"([^"]*)"|'([^']*)'|(true|false|\\d+))(?=\\s*[)};]|\\s*$)`;
    return [...text.matchAll(new RegExp(pair, 'gm'))].map(([, key = '', ...values]) => [
      key,
      values.join(''),
    ]);
  };
  return {
    options: [
      ...jvmOptionsIn(argumentsOf('jvmArgs').flat()),
      ...argumentsOf('maxHeapSize')
        .flat()
        .map((size) => `-Xmx${size}`),
      ...pairsOf('systemPropert(?:y|ies)').map(([name, value]) => `-D${name}=${value}`),
    ],
    env: Object.fromEntries(pairsOf('environment')),
    cwd: /\bworkingDir\W+root(?:Dir|Project\.projectDir)\b(?![.,])/.test(text)
      ? ROOT
      : argumentsOf('workingDir')[0]?.[0],
  };
}

function testBlocksIn(script: string): string {
  const openings = script.matchAll(/(?:\btest|\bwithType\W+Test\b[^{\n]*|["']test["'][^{\n]*)\s*\{/g);
  const blocks = [...openings].map(({ 0: opening, index }) => {
    const start = index + opening.length;
    let end = start;
    for (let depth = 1; depth > 0 && end < script.length; end++)
      depth += { '{': 1, '}': -1 }[script.charAt(end)] ?? 0;
    return script.slice(start, end);
  });
  return blocks.join('\n');
}
