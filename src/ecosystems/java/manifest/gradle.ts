import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { orUndefined } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import {
  type Declared,
  type Dependency,
  distinct,
  interpolate,
  NOTHING_DECLARED,
  propertiesIn,
} from './dependencies.js';

export const GRADLE_FILES: readonly string[] = ['build.gradle', 'build.gradle.kts'];

// A statement goes on over the lines that follow a comma.
const STATEMENT =
  /(?:^|[{;])[ \t]*(test\w*?)?(?:[iI]mplementation|[aA]pi|[cC]ompile(?:Only(?:Api)?)?|[rR]untime(?:Only)?|provided\w*|optional)\b[ \t(]+((?:,\s*|[^\n;])+)/gm;
const COORDINATES = /["']([\w.-]+):([\w.-]+)(?::([^:"'@]+))?(?::([\w-]+))?(?:@\w+)?["']/g;
const OTHER_MODULE = /\bproject\([^"')]*["'](?:[\w-]*:)*([\w.-]+)["']|\bprojects(?:\.(\w+))+/g;
const CONVENTION_PLUGIN = /\/src\/main\/(?:groovy|kotlin)\/(?:.*\/)?([\w.-]+)\.gradle(?:\.kts)?$/;
const SPRING_BOOT = /\bid\W+org\.springframework\.boot\W+version\W+(\d[\w.-]*)/;
const ASSIGNMENT = /\b(\w+)["']?\]?\s*[=:]\s*["']([^"'\n]+)["']/g;

/**
 * Reads the dependencies that Gradle scripts state outright. A script is a program, so this can miss some:
 * the compiler then fails, and Gradle itself is run.
 */
export function readGradle(tree: Tree, folders: readonly string[]): Declared {
  const all = tree.paths.filter((path) => GRADLE_FILES.includes(posix.basename(path)));
  const modules = new Set(folders);
  const scripts = new Set<string>();
  for (const folder of modules) {
    for (const path of all.filter((one) => [folder, '.'].includes(posix.dirname(one)))) scripts.add(path);
    const own = all.filter((path) => posix.dirname(path) === folder).map((path) => tree.read(path));
    for (const [, path, accessor] of own.join('\n').matchAll(OTHER_MODULE)) {
      const script = all.find(
        (one) => plain(posix.basename(posix.dirname(one))) === plain(path ?? accessor ?? ''),
      );
      if (script) modules.add(posix.dirname(script));
    }
  }
  const textOf = (paths: Iterable<string>): string =>
    [...paths].map((path) => (tree.read(path) ?? '').replace(/(?:^|\s)\/\/.*/g, '')).join('\n');
  const conventions = tree.paths.filter((path) => CONVENTION_PLUGIN.test(path));
  for (const script of scripts) {
    const words = new Set(textOf([script]).match(/[\w.-]+/g));
    for (const path of conventions) if (words.has(CONVENTION_PLUGIN.exec(path)?.[1] ?? '')) scripts.add(path);
  }
  const applied = [
    ...textOf(scripts).matchAll(/apply\W+from\W+(?:\$\{?\w+\}?\/|rootProject\.file\(["'])?([\w./-]+)/g),
  ];
  const raw = textOf([...scripts, ...applied.map(([, path = '']) => posix.normalize(path))]);
  const properties = {
    ...Object.fromEntries([...raw.matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => [name, value])),
    ...propertiesIn(tree.read('gradle.properties') ?? ''),
  };
  // `$versions.junit` and `${rootProject.ext.junit}` are both looked up as `junit`.
  const text = interpolate(raw.replace(/\$\{(?:\w+\.)*(\w+)\}|\$(?:\w+\.)*(\w+)/g, '$${$1$2}'), properties);

  const catalog = orUndefined(() => catalogOf(tree.read('gradle/libs.versions.toml'))) ?? new Map();
  const stated = [...text.matchAll(STATEMENT)].flatMap(([, test, rest = '']) =>
    dependenciesIn(rest, catalog).map((one): Dependency => {
      if (/\b(?:enforcedP|p)latform\s*\(/.test(rest)) return { ...one, type: 'pom', scope: 'import' };
      return test ? { ...one, scope: 'test' } : one;
    }),
  );
  const usable = stated.filter(({ version }) => !version?.includes('$'));
  return {
    ...NOTHING_DECLARED,
    modules: [...modules],
    dependencies: distinct(
      [undefined, 'test'].flatMap((scope) => usable.filter((one) => one.scope === scope)),
    ),
    managed: distinct([
      ...usable.filter(({ scope }) => scope === 'import'),
      ...impliedPlatforms(text, usable),
    ]),
    repositories: [...text.matchAll(/\bmaven\s*[({][^}]*?["'](https:[^"']+)/g)]
      // The same syntax names the repository that a build publishes to.
      .filter(({ index }) => !/\bpublishing\s*\{(?:(?!\n\})[\s\S])*$/.test(text.slice(0, index)))
      .map(([, url = ''], index) => ({ id: `declared-${index}`, url })),
    properties: { 'project.version': properties.version ?? '0' },
    text,
  };
}

/** The accessor `projects.myCore` stands for the module `my-core`. */
function plain(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}

/** Gradle aligns all of JUnit with Jupiter, and Spring Boot's plugin supplies versions. Maven must be told both. */
function impliedPlatforms(text: string, dependencies: readonly Dependency[]): Dependency[] {
  const jupiter = dependencies.find(
    ({ groupId, version }) => groupId === 'org.junit.jupiter' && version,
  )?.version;
  const platforms = [
    {
      groupId: 'org.junit',
      artifactId: 'junit-bom',
      version: /^5\.[01]\./.test(jupiter ?? '') ? undefined : jupiter,
    },
    {
      groupId: 'org.springframework.boot',
      artifactId: 'spring-boot-dependencies',
      version: SPRING_BOOT.exec(text)?.[1],
    },
  ];
  return platforms.filter(({ version }) => version).map((one) => ({ ...one, type: 'pom', scope: 'import' }));
}

function dependenciesIn(statement: string, catalog: ReadonlyMap<string, string[]>): Dependency[] {
  const named = (key: string): string | undefined =>
    new RegExp(`\\b${key}\\s*[:=]\\s*["']([^"']+)`).exec(statement)?.[1];
  const aliases = [...statement.matchAll(/\blibs\.([\w.]+)/g)].flatMap(
    ([, alias = '']) => catalog.get(alias) ?? [],
  );
  const spelled = named('name')
    ? [[named('group'), named('name'), named('version')].filter(Boolean).join(':')]
    : [];
  const text = [statement, ...[...aliases, ...spelled].map((one) => `'${one}'`)].join(' ');
  return [...text.matchAll(COORDINATES)].map(([, groupId = '', artifactId = '', version, classifier]) => ({
    groupId,
    artifactId,
    // Of "4.+", the oldest release is the one most likely to have existed at the time.
    version: version?.replace(/\.\+$/, '.0'),
    classifier,
  }));
}

interface Catalog {
  versions?: Record<string, unknown>;
  libraries?: Record<
    string,
    string | { module?: string; group?: string; name?: string; version?: string | { ref?: string } }
  >;
  bundles?: Record<string, string[]>;
}

/** From an accessor such as `junit.jupiter` or `bundles.test` to coordinates. */
function catalogOf(toml: string | undefined): Map<string, string[]> {
  const { versions = {}, libraries = {}, bundles = {} } = parseToml(toml ?? '') as Catalog;
  const coordinatesOf = (alias: string): string => {
    const library = libraries[alias] ?? '';
    if (typeof library === 'string') return library;
    const version =
      typeof library.version === 'object' ? versions[library.version.ref ?? ''] : library.version;
    const module = library.module ?? `${library.group}:${library.name}`;
    return typeof version === 'string' ? `${module}:${version}` : module;
  };
  const entries: [string, string[]][] = [
    ...Object.keys(libraries).map((alias): [string, string[]] => [alias, [alias]]),
    ...Object.entries(bundles).map(([name, aliases]): [string, string[]] => [`bundles.${name}`, aliases]),
  ];
  return new Map(entries.map(([name, aliases]) => [name.replace(/[-_]/g, '.'), aliases.map(coordinatesOf)]));
}
