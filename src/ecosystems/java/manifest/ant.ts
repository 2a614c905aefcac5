import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import type { Element } from '../../reports/xml.js';
import { attributeOf, elementsAt, textAt } from '../../reports/xml.js';
import {
  type Declared,
  type Dependency,
  interpolate,
  NOTHING_DECLARED,
  propertiesIn,
} from './dependencies.js';
import { projectIn, withoutXmlComments } from './xml.js';

/** What an Ant file does to compile production code. Paths are relative to the snapshot. */
export interface AntBuild {
  /** The target that compiles it. */
  target: string | undefined;
  classFolders: string[];
  /** The targets before it that build a vendored library, and those libraries' folders. */
  subBuilds: { targets: string[]; folders: string[]; text: string };
  /** From a path on the class path to the file that is copied there. */
  copies: Record<string, string>;
}

/** The dependencies of an Ant project are in Ivy's file or Maven 1's, if they are not jars in the tree. */
export function readAnt(tree: Tree, [folder = '.']: readonly string[]): Declared {
  const read = (name: string): string => withoutXmlComments(tree.read(posix.join(folder, name)) ?? '');
  const properties = propertiesOf(tree, folder);
  const fromIvy = [...interpolate(read('ivy.xml'), properties).matchAll(/<dependency\s[^>]*>/g)].map(
    ([tag]): Dependency => {
      const value = (name: string): string =>
        new RegExp(`\\b${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
      const scope = value('conf').startsWith('test') ? 'test' : undefined;
      return { groupId: value('org'), artifactId: value('name'), version: value('rev'), scope };
    },
  );
  const fromMaven1 = elementsAt(projectIn(read('project.xml')), 'dependencies', 'dependency')
    .filter((one) => textAt(one, 'type') !== 'plugin')
    .map(
      (one): Dependency => ({
        groupId: textAt(one, 'groupId') ?? textAt(one, 'id') ?? '',
        artifactId: textAt(one, 'artifactId') ?? textAt(one, 'id') ?? '',
        version: textAt(one, 'version'),
      }),
    );
  return {
    ...NOTHING_DECLARED,
    modules: [folder],
    dependencies: [...fromIvy, ...fromMaven1],
    text: interpolate(`${read('build.xml')}\n${read('project.properties')}`, properties),
  };
}

export function antBuildOf(tree: Tree, folder: string): AntBuild {
  const properties = propertiesOf(tree, folder);
  const pathIn = (task: Element, name: string): string[] => {
    const value = interpolate(attributeOf(task, name) ?? '$', properties);
    const path = posix.join(folder, value).replace(/\/$/, '');
    // These paths get removed and written to, so they must stay in the snapshot.
    return value.includes('$') || value.startsWith('/') || path.startsWith('..') ? [] : [path];
  };
  const targets = elementsAt(projectIn(tree.read(posix.join(folder, 'build.xml'))), 'target');
  const nameOf = (target: Element): string => attributeOf(target, 'name') ?? '';
  const before = (target: Element): Element[] => {
    const names = (attributeOf(target, 'depends') ?? '').split(',').map((name) => name.trim());
    return targets.filter((other) => names.includes(nameOf(other)));
  };
  const withAllBefore = (starts: Element[]): Element[] => {
    const found = new Set(starts);
    for (const target of found) for (const other of before(target)) found.add(other);
    return [...found];
  };
  const tasksIn = (list: Element[], name: string): Element[] =>
    list.flatMap((target) => elementsAt(target, name));
  const compile =
    targets.find((target) => nameOf(target) === 'compile') ??
    targets.find((target) => tasksIn([target], 'javac').length > 0 && !/test/i.test(nameOf(target)));
  const steps = withAllBefore(compile ? [compile] : []);
  const classFolders = tasksIn(steps, 'javac').flatMap((task) => pathIn(task, 'destdir'));

  const foldersBuiltBy = (list: Element[]): string[] =>
    tasksIn(withAllBefore(list), 'ant')
      .flatMap((task) => pathIn(task, 'dir'))
      .filter((path) => path !== folder);
  const subTargets = (compile ? before(compile) : []).filter((target) => foldersBuiltBy([target]).length > 0);
  const copies = tasksIn(steps, 'copy').flatMap((task) =>
    pathIn(task, 'file').flatMap((from) => {
      const [to = ''] = [
        ...pathIn(task, 'tofile'),
        ...pathIn(task, 'todir').map((dir) => `${dir}/${posix.basename(from)}`),
      ];
      const classes = classFolders.find((one) => to.startsWith(`${one}/`));
      return classes && tree.has(from) ? [[to.slice(classes.length + 1), from]] : [];
    }),
  );
  return {
    target: compile && nameOf(compile),
    classFolders: [...new Set(classFolders)],
    subBuilds: {
      targets: subTargets.map(nameOf),
      folders: foldersBuiltBy(subTargets),
      text: interpolate(JSON.stringify(withAllBefore(subTargets)), properties),
    },
    copies: Object.fromEntries(copies),
  };
}

/** In Ant, the first value that a property gets is final. */
function propertiesOf(tree: Tree, folder: string): Record<string, string> {
  const project = projectIn(tree.read(posix.join(folder, 'build.xml')));
  const entries = [...elementsAt(project, 'property'), ...elementsAt(project, 'target', 'property')].flatMap(
    (task) => {
      const file = attributeOf(task, 'file')?.replace(/^\$\{basedir\}/, '.');
      if (file) return Object.entries(propertiesIn(tree.read(posix.join(folder, file)) ?? ''));
      return [
        [attributeOf(task, 'name') ?? '', attributeOf(task, 'value') ?? attributeOf(task, 'location') ?? ''],
      ];
    },
  );
  return { ...Object.fromEntries(entries.toReversed()), basedir: '.' };
}
