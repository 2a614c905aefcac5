import { renameIdentifiers } from '../../../syntax/rename.js';
import type { Snapshot } from '../../ecosystem.js';
import {
  type ClassIndex,
  classesNamedIn,
  classNameOf,
  type JavaClass,
  packageIn,
  packageOf,
  qualify,
  simpleNameOf,
} from '../classes.js';
import { parseJava } from '../syntax.js';
import type { TestSources } from './test-sources.js';

export interface Relocated {
  sources: TestSources;
  /** The snapshot's production classes that the tests name. */
  used: JavaClass[];
  alterations: string[];
}

/** Rewrites the tests for a snapshot where the classes that they use have another package or name. */
export async function relocate(
  sources: TestSources,
  atFix: ClassIndex,
  here: ClassIndex,
  snapshot: Pick<Snapshot, 'moves'>,
): Promise<Relocated> {
  const named = new Map([...sources].map(([path, text]) => [path, classesNamedIn(text, atFix)]));
  const wanted = [...new Set([...named.values()].flat())].filter(({ isTest }) => !isTest);
  // A class that also exists at the fix cannot be the earlier name of another class.
  const gone = here.all.filter(({ name, isTest }) => !isTest && !atFix.byName.has(name));
  const former = new Map<string, string>();
  for (const { name, path } of wanted.filter((one) => !here.byName.has(one.name))) {
    const namesakes = gone.filter((one) => simpleNameOf(one.name) === simpleNameOf(name));
    const moved =
      namesakes.length === 1 || gone.length === 0 ? namesakes[0]?.path : (await snapshot.moves()).get(path);
    const match = gone.find((one) => one.path === moved);
    if (match) former.set(name, match.name);
  }
  const used = wanted.flatMap(({ name }) => here.byName.get(former.get(name) ?? name) ?? []);
  const alterations = [...former].map(([name, earlier]) => `Used ${earlier} for ${name}.`);

  // A test follows its package when that moves as a whole, to keep seeing package-private members.
  const inhabited = new Set(here.all.filter(({ isTest }) => !isTest).map(({ name }) => packageOf(name)));
  const packages = new Map(
    [...former]
      .filter(([name]) => !inhabited.has(packageOf(name)))
      .map(([name, earlier]) => [packageOf(name), packageOf(earlier)]),
  );
  for (const [path, text] of sources) {
    const name = classNameOf(path, text);
    const earlier = packages.get(packageOf(name));
    if (earlier !== undefined) former.set(name, qualify(earlier, simpleNameOf(name)));
  }
  const known = new Set([...here.all.map(({ name }) => packageOf(name)), ...here.byName.keys()]);
  const knownAtFix = new Set([...atFix.all.map(({ name }) => packageOf(name)), ...atFix.byName.keys()]);
  const isAbsent = (name: string): boolean => knownAtFix.has(name) && !known.has(name);
  const rewritten = new Map<string, string>();
  for (const [path, text] of sources) {
    const classes = (named.get(path) ?? [])
      .map(({ name }) => name)
      .filter((name) => name !== classNameOf(path, text));
    const home = packages.get(packageIn(text)) ?? packageIn(text);
    const moved = await withFormerNames(path, withPackage(text, home, classes, former), former);
    rewritten.set(
      path,
      moved.replace(/\bimport[ \t]+(?:static[ \t]+)?([\w.]+)\.\*;/g, (line, name: string) =>
        isAbsent(name) ? '' : line,
      ),
    );
  }
  return { sources: rewritten, used, alterations };
}

/** Imports go on the line of the package, so that every line keeps its number. */
function withPackage(
  text: string,
  home: string,
  classes: readonly string[],
  former: ReadonlyMap<string, string>,
): string {
  const hasMoved = home !== packageIn(text);
  const imports = classes
    .filter((name) => hasMoved || former.has(name))
    .map((name) => former.get(name) ?? name)
    .filter((name) => ![home, ''].includes(packageOf(name)))
    .map((name) => ` import ${name};`);
  if (!hasMoved && imports.length === 0) return text;
  const header = (home === '' ? '' : `package ${home};`) + imports.join('');
  return packageIn(text) === ''
    ? header + text
    : text.replace(/^[ \t]*package[ \t]+[\w.]+[ \t]*;/m, () => header);
}

async function withFormerNames(
  path: string,
  text: string,
  former: ReadonlyMap<string, string>,
): Promise<string> {
  const qualified = text.replace(
    /(?<![\w.])(?:[a-z_]\w*\.)+[A-Z$][\w$]*/g,
    (name) => former.get(name) ?? name,
  );
  const renamed = [...former]
    .map((pair) => pair.map(simpleNameOf) as [string, string])
    .filter(([name, earlier]) => name !== earlier);
  return renamed.length === 0
    ? qualified
    : renameIdentifiers(await parseJava(path, qualified), new Map(renamed));
}
