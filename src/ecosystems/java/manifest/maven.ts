import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import type { Element } from '../../reports/xml.js';
import { elementsAt, textAt } from '../../reports/xml.js';
import {
  type Declared,
  type Dependency,
  distinct,
  distinctRepositories,
  interpolate,
  isSameArtifact,
} from './dependencies.js';
import { projectIn, propertiesOf, withoutXmlComments } from './xml.js';

interface Pom {
  folder: string;
  element: Element;
  text: string;
  id: Dependency;
  parent: Dependency | undefined;
}

interface Reactor {
  poms: Pom[];
  moduleFor(wanted: Dependency): Pom | undefined;
  withParents(pom: Pom): Pom[];
}

const OS = process.platform === 'darwin' ? 'osx' : process.platform;
const ARCH = process.arch === 'arm64' ? 'aarch_64' : 'x86_64';
// The os-maven-plugin sets these, and native libraries are chosen by them.
const DETECTED_PLATFORM = {
  'os.detected.name': OS,
  'os.detected.arch': ARCH,
  'os.detected.classifier': `${OS}-${ARCH}`,
};

/** Reads the POMs in `folders`, their parents in the tree, and the modules that they depend on. */
export function readMaven(tree: Tree, folders: readonly string[]): Declared {
  const { poms, moduleFor, withParents } = reactorOf(tree);
  const tested = folders.flatMap((folder) => poms.filter((pom) => pom.folder === folder));
  const modules = new Set(tested);
  const parts: Declared[] = [];
  for (const pom of modules) {
    const part = declaredBy(withParents(pom));
    const counts = ({ scope }: Dependency): boolean => tested.includes(pom) || scope !== 'test';
    const needed = part.dependencies.filter(counts);
    for (const module of needed.flatMap((one) => moduleFor(one) ?? [])) modules.add(module);
    const imported = part.managed.flatMap((one) => (one.scope === 'import' && moduleFor(one)) || []);
    const managed = [...part.managed, ...imported.flatMap((bom) => declaredBy(withParents(bom)).managed)];
    parts.push({
      ...part,
      dependencies: needed.filter((one) => !moduleFor(one)),
      managed: managed.filter((one) => !moduleFor(one)),
    });
  }
  return {
    modules: [...modules].map(({ folder }) => folder),
    artifacts: poms.map(({ id }) => id),
    dependencies: distinct(parts.flatMap((part) => part.dependencies).toSorted(testScopeLast)),
    managed: distinct(parts.flatMap((part) => part.managed)),
    parent: parts[0]?.parent,
    repositories: distinctRepositories(parts.flatMap((part) => part.repositories)),
    properties: parts[0]?.properties ?? {},
    resources: parts.flatMap((part) => part.resources),
    text: parts.map((part) => part.text).join('\n'),
  };
}

/** The POM in `folder` and its parents in the tree, nearest first. */
export function pomsAbove(tree: Tree, folder: string): Element[] {
  const { poms, withParents } = reactorOf(tree);
  return poms
    .filter((pom) => pom.folder === folder)
    .flatMap((pom) => withParents(pom).map(({ element }) => element));
}

function reactorOf(tree: Tree): Reactor {
  const poms = tree.paths
    .filter((path) => posix.basename(path) === 'pom.xml' && !/(?:^|\/)src\//.test(path))
    .map((path) => pomAt(tree, path));
  // A group may be written as a property, so a module is known by its artifact's name when no group matches.
  const moduleFor = (wanted: Dependency): Pom | undefined =>
    poms.find(({ id }) => isSameArtifact(id, wanted)) ??
    poms.find(
      ({ id }) => id.artifactId === wanted.artifactId && `${id.groupId}${wanted.groupId}`.includes('${'),
    );
  const withParents = (pom: Pom, seen: Pom[] = []): Pom[] => {
    const parent = pom.parent && moduleFor(pom.parent);
    return parent && !seen.includes(parent) ? withParents(parent, [...seen, pom]) : [...seen, pom];
  };
  return { poms, moduleFor, withParents };
}

function testScopeLast(a: Dependency, b: Dependency): number {
  return Number(a.scope === 'test') - Number(b.scope === 'test');
}

function pomAt(tree: Tree, path: string): Pom {
  const text = withoutXmlComments(tree.read(path) ?? '');
  const element = projectIn(text);
  const [parent] = elementsAt(element, 'parent').map((one) => dependencyIn(one, {}));
  const id = {
    groupId: textAt(element, 'groupId') ?? parent?.groupId ?? '',
    artifactId: textAt(element, 'artifactId') ?? '',
    version: textAt(element, 'version') ?? parent?.version,
  };
  return { folder: posix.dirname(path), element, text, id, parent };
}

/** `chain` is a module and its parents in the tree, nearest first. */
function declaredBy(chain: readonly Pom[]): Declared {
  const [{ id, parent, folder }] = chain as [Pom];
  const sections = chain.flatMap(({ element }) => [element, ...defaultProfiles(element)]);
  const at = (...path: string[]): Element[] => sections.flatMap((section) => elementsAt(section, ...path));
  const properties: Record<string, string> = Object.fromEntries([
    ...['project', 'pom'].flatMap((prefix) => [
      ...Object.entries(id).map(([name, value]) => [`${prefix}.${name}`, value ?? '']),
      ...Object.entries(parent ?? {}).map(([name, value]) => [`${prefix}.parent.${name}`, value ?? '']),
    ]),
    ...Object.entries(DETECTED_PLATFORM),
    ['basedir', '.'],
    ['project.basedir', '.'],
    ...Object.entries(propertiesOf(at('properties').toReversed())),
  ]);
  const managed = at('dependencyManagement', 'dependencies', 'dependency').map((one) =>
    dependencyIn(one, properties),
  );
  const dependencies = at('dependencies', 'dependency').map((element) => {
    const one = dependencyIn(element, properties);
    const rule = managed.find((other) => isSameArtifact(one, other));
    return { ...one, version: one.version ?? rule?.version, scope: one.scope ?? rule?.scope };
  });
  const resources = [
    ...at('build', 'resources', 'resource'),
    ...at('build', 'testResources', 'testResource'),
  ];
  return {
    modules: [folder],
    artifacts: [id],
    // A system dependency is a jar in the tree or a part of the JDK.
    dependencies: dependencies.filter(({ scope }) => scope !== 'system'),
    managed,
    parent: chain.at(-1)?.parent,
    repositories: at('repositories', 'repository').map((one, index) => ({
      id: interpolate(textAt(one, 'id') ?? `declared-${index}`, properties),
      url: interpolate(textAt(one, 'url') ?? '', properties),
    })),
    properties,
    resources: resources.map((one) =>
      posix.join(folder, interpolate(textAt(one, 'directory') ?? '.', properties)),
    ),
    text: interpolate(chain.map(({ text }) => text).join('\n'), properties),
  };
}

function defaultProfiles(pom: Element): Element[] {
  return elementsAt(pom, 'profiles', 'profile').filter(
    (profile) => textAt(profile, 'activation', 'activeByDefault') === 'true',
  );
}

function dependencyIn(element: Element, properties: Record<string, string>): Dependency {
  const field = (name: string): string | undefined => {
    const text = textAt(element, name);
    return text && interpolate(text, properties);
  };
  const exclusion = elementsAt(element, 'exclusions', 'exclusion').map((one) => ({
    groupId: textAt(one, 'groupId') ?? '*',
    artifactId: textAt(one, 'artifactId') ?? '*',
  }));
  return {
    groupId: field('groupId') ?? '',
    artifactId: field('artifactId') ?? '',
    version: field('version'),
    type: field('type'),
    classifier: field('classifier'),
    scope: field('scope'),
    exclusions: exclusion.length > 0 ? { exclusion } : undefined,
  };
}
