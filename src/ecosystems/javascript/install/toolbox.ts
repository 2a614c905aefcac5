import { posix } from 'node:path';
import semver from 'semver';
import { mentions } from '../../../model/text.js';
import type { Tree } from '../../../model/tree.js';
import { lockedVersions, lockfileOf } from '../manifest/lockfile.js';
import type { Dependencies, Layout, Package } from '../manifest/packages.js';
import { isLocal } from './install.js';

// When a command or configuration matches the cue, it needs these packages although it does not name them.
const IMPLIED: readonly [cue: RegExp, packages: RegExp][] = [
  [
    /\btsc\b|typescript|ts-node|ts-jest|ts-loader|tsup|\bdts\b/,
    /^(?:typescript|tslib|@types\/.*|@tsconfig\/.*)$/,
  ],
  [/\bbabel\b/, /^(?:@babel\/(?!eslint).*|babel-(?!eslint).*|core-js)$/],
  [/@swc\/|\bswc\b/, /^@swc\//],
  [/\bjsdom\b/, /^(?:jsdom|jest-environment-jsdom)$/],
  [/\bwebpack\b/, /^(?:webpack-cli|.*-loader)$/],
  // jest reads a configuration in TypeScript with it.
  [/\bjest\.config\.[cm]?ts\b/, /^(?:ts-node|typescript)$/],
  [/\bvitest\b/, /^vite$/],
  [/\bplaywright\b/, /^(?:playwright|@vitest\/browser.*)$/],
  [/\bgrunt\b/, /^grunt-/],
  [/\bdel\b/, /^del-cli$/],
  [/\bcpy\b/, /^cpy-cli$/],
  [/\brun-[sp]\b/, /^npm-run-all2?$/],
  [/"(?:typescript|rewritePaths)"|rewritePaths/, /^@ava\/typescript$/],
];

/** The declared development dependencies that `text` (commands and configuration) makes use of. */
export function toolsNamedIn(text: string, members: readonly Package[]): string[] {
  const implied = IMPLIED.filter(([cue]) => cue.test(text)).map(([, packages]) => packages);
  const declared = members.flatMap(({ development }) => Object.keys(development));
  return [...new Set(declared)].filter(
    (name) => mentions(text, name) || implied.some((names) => names.test(name)),
  );
}

/** The registry versions of `names` at one commit. The project's own packages are left out. */
export function pinnedVersions(tree: Tree, layout: Layout, names: readonly string[]): Dependencies {
  const locked = lockedVersions(lockfileOf(tree, layout));
  const members = [layout.tested, layout.root, ...layout.packages];
  const pins = [...new Set(names)].sort().flatMap((name): [string, string][] => {
    const rangeIn = ({ development, runtime }: Package): string | undefined =>
      development[name] ?? runtime[name];
    const owner = members.find((member) => typeof rangeIn(member) === 'string');
    if (!owner || members.some((member) => member.name === name)) return [];
    const range = rangeIn(owner) as string;
    if (isLocal(range) || range.startsWith('workspace:')) return [];
    const version = locked(posix.relative(layout.root.dir, owner.dir) || '.', name, range);
    return [[name, version ?? (/^(?:catalog|patch):/.test(range) ? '*' : range)]];
  });
  return Object.fromEntries(pins);
}

export function isFromRegistry(range: string): boolean {
  return semver.validRange(range) !== null || /^(?:npm:|[a-z]+$)/.test(range);
}

export function majorOf(range: string | undefined): number | undefined {
  const isBounded = range !== undefined && /\d/.test(range) && semver.validRange(range) !== null;
  return isBounded ? semver.minVersion(range)?.major : undefined;
}
