import { XMLBuilder } from 'fast-xml-parser';
import type { Tools } from '../../../model/recipe.js';
import { type Declared, type Dependency, distinct, interpolate } from '../manifest/dependencies.js';
import type { Framework } from '../run/frameworks.js';
import { buildToolCommand } from './start.js';

/** No repository keeps old `-SNAPSHOT` versions, so the next release or the previous one stands in. */
export type StandIn = 'next' | 'previous';

export const CLASS_PATH_FILE = 'classpath.txt';

const LIST_CLASS_PATH = 'org.apache.maven.plugins:maven-dependency-plugin:3.6.1:build-classpath';
const FRAMEWORK_GROUPS = [
  'junit',
  'org.junit.jupiter',
  'org.junit.platform',
  'org.junit.vintage',
  'org.testng',
];
const SNAPSHOT = /-SNAPSHOT$/;
// Maven 1's names for a build that was never published. They say little about which release came next.
const UNPUBLISHED = /^SNAPSHOT$|-dev$/;
// Maven refuses plain HTTP, except on this machine.
const USABLE_URL = /^(?:https:|http:\/\/(?:localhost|127\.0\.0\.1)[:/]|\$\{env\.)/;
const builder = new XMLBuilder({ format: true });

type Request = Pick<Declared, 'dependencies'> & Partial<Declared>;

/** The libraries that a snapshot's production code needs. The test framework is the fix's. */
export function productionLibraries(declared: Declared, standIn: StandIn): Tools | undefined {
  const dependencies = declared.dependencies.filter(
    ({ scope, groupId }) => scope !== 'test' && !FRAMEWORK_GROUPS.includes(groupId),
  );
  if (dependencies.length === 0) return undefined;
  const versioned = dependencies.filter(isStated);
  const requests = [
    { ...declared, dependencies },
    ...(versioned.length > 0 ? [{ ...declared, dependencies: versioned, parent: undefined }] : []),
  ];
  // A parent that gives no version here is left out, so that its releases do not each cost a resolution.
  const needed = versioned.length === dependencies.length ? requests.slice(1) : requests;
  const poms = needed.flatMap((request) => pomsFor(request, standIn));
  return librariesOf(poms, [`-DexcludeGroupIds=${FRAMEWORK_GROUPS.join(',')}`]);
}

/** Tries all of the fix's libraries, then those that the tests seem to import, and then the framework alone. */
export function testLibraries(declared: Declared, framework: Framework, testCode: string): Tools {
  const group = framework.fallback[0]?.groupId;
  const isDeclared = declared.dependencies.some(({ groupId }) => groupId === group);
  // A parent or a starter may bring the framework. If not, the fallback's version is the only one.
  const dependencies = distinct([...declared.dependencies, ...framework.missingFrom(declared.dependencies)]);
  const isImported = ({ groupId, scope }: Dependency): boolean =>
    scope !== 'test' || groupId === group || testCode.includes(groupId.split('.').slice(0, 2).join('.'));
  const fallback = isDeclared ? [] : framework.fallback;
  const managed = fallback.map((one) => ({ ...one, version: undefined }));
  const hasManager = declared.parent !== undefined || declared.managed.length > 0;
  const lists = [
    ...(hasManager ? [[...dependencies, ...managed]] : []),
    [...dependencies, ...fallback],
    [...dependencies.filter(isImported), ...fallback],
    [...dependencies.filter(isStated), ...framework.fallback],
  ];
  const poms = lists.flatMap((list) => pomsFor({ ...declared, dependencies: distinct(list) }, 'next'));
  return librariesOf([...poms, ...pomsFor({ dependencies: framework.fallback }, 'next')]);
}

/** A plugin of the build may supply a version, or the platform's name as a classifier. */
function isStated({ groupId, artifactId, version, classifier }: Dependency): boolean {
  return Boolean(version) && ![groupId, artifactId, version, classifier].join().includes('${');
}

export function librariesNamed(dependencies: Dependency[]): Tools {
  return librariesOf(pomsFor({ dependencies }, 'next'));
}

export function hasSnapshotVersions({ dependencies, parent }: Declared): boolean {
  return [...dependencies, parent].some((one) =>
    [SNAPSHOT, UNPUBLISHED].some((pattern) => pattern.test(one?.version ?? '')),
  );
}

/** The releases that may stand in for a version, likeliest first. */
export function releasesFor(version: string, standIn: StandIn): string[] {
  if (UNPUBLISHED.test(version))
    return [...new Set([version, version.replace(UNPUBLISHED, ''), 'RELEASE'])].filter(Boolean);
  if (!SNAPSHOT.test(version)) return [version];
  const plain = /^\d+(?:\.\d+)*/.exec(version)?.[0] ?? version;
  const numbers = plain.split('.').map(Number);
  const last = numbers.findLastIndex((number) => number > 0);
  const previous = numbers.map((number, index) => (index === last ? number - 1 : number)).join('.');
  const ordered = standIn === 'next' ? [version.replace(SNAPSHOT, ''), plain, previous] : [previous, plain];
  return [...new Set(ordered)];
}

/** One POM for each choice of stand-in releases. It holds only what decides the class path. */
function pomsFor(
  { dependencies, managed = [], parent, properties = {}, repositories = [] }: Request,
  standIn: StandIn,
): string[] {
  // A parent's versions can be overridden through its properties.
  const overrides = Object.entries(parent ? properties : {}).filter(
    ([name]) => /version/i.test(name) && !/^(?:project|pom)\./.test(name),
  );
  const usable = repositories.filter(
    ({ url }) => USABLE_URL.test(url) && !/snapshot|\$(?!\{env\.)/i.test(url),
  );
  // Maven finds a login by the repository's id. But a dead address under the id "central" would hide Maven Central.
  const besideCentral = usable.map((one) =>
    one.id === 'central' ? { ...one, id: 'declared-central' } : one,
  );
  const choices = [usable, besideCentral].flatMap((repository) =>
    [0, 1, 2].map((choice) => ({ repository, choice })),
  );
  return choices.map(({ repository, choice }) => {
    const release = (version: string): string | undefined => {
      const releases = releasesFor(version, standIn);
      return releases[choice] ?? releases.at(-1);
    };
    const released = (one: Dependency): Dependency => ({
      ...one,
      version: one.version && release(one.version),
    });
    const project = {
      modelVersion: '4.0.0',
      parent: parent && { ...released(parent), relativePath: '' },
      groupId: 'firstfail',
      artifactId: 'libraries',
      version: '0',
      packaging: 'pom',
      properties: Object.fromEntries(
        overrides.map(([name, value]) => [name, release(interpolate(value, properties))]),
      ),
      dependencyManagement: { dependencies: { dependency: managed.map(released) } },
      dependencies: { dependency: dependencies.map(released) },
      repositories: { repository },
    };
    return builder.build({ project }) as string;
  });
}

/** Maven runs once for each distinct list, however many snapshots have it. */
function librariesOf(candidates: readonly string[], options: readonly string[] = []): Tools {
  const poms = [...new Set(candidates)];
  const goal = [LIST_CLASS_PATH, `-Dmdep.outputFile=${CLASS_PATH_FILE}`, ...options];
  const attempts = poms.map((_, index) =>
    buildToolCommand({ tools: ['mvn'], args: ['-B', '-q', '-f', `pom-${index}.xml`, ...goal], cwd: '.' }),
  );
  return {
    key: JSON.stringify(['java libraries', poms, options]),
    files: Object.fromEntries(poms.map((pom, index) => [`pom-${index}.xml`, pom])),
    attempts,
    outputs: [CLASS_PATH_FILE],
    pathList: CLASS_PATH_FILE,
    bin: 'bin',
  };
}
