import { posix } from 'node:path';
import { parseLeniently, tableAt } from '../../../model/lenient.js';
import { foldersAbove } from '../../../model/paths.js';
import { remembering } from '../../../model/remember.js';
import type { Tree } from '../../../model/tree.js';
import { listAt, readToml, textAt } from './config-files.js';
import { nameOf, type Requirement, readRequirements } from './requirements.js';

/** The versions that a project has locked for some requirements and all that they need. */
export interface Pins {
  constraints: Requirement[];
  /** Whether every requirement is locked, so that no date is needed to resolve them. */
  isComplete: boolean;
}

interface Locked {
  name: string;
  version: string | undefined;
  /** Undefined when the file does not say. */
  needs: string[] | undefined;
}

// The answers are kept, because every variant of every snapshot reads the same lockfile.
const rememberedLock = remembering(20, tomlLock);
const READERS: Record<string, (text: string) => Locked[]> = {
  'uv.lock': rememberedLock,
  'poetry.lock': rememberedLock,
  'pdm.lock': rememberedLock,
  'pylock.toml': rememberedLock,
  'Pipfile.lock': pipfileLock,
};

export function pinsFor(tree: Tree, dir: string, requirements: readonly Requirement[]): Pins {
  if (requirements.length === 0) return { constraints: [], isComplete: true };
  const path = foldersAbove(posix.join(dir, 'pyproject.toml'))
    .flatMap((folder) => Object.keys(READERS).map((name) => posix.join(folder, name)))
    .find((candidate) => tree.has(candidate));
  const locked = path
    ? (READERS[posix.basename(path)]?.(tree.read(path) ?? '') ?? [])
    : pinnedIn(readRequirements(tree, posix.join(dir, 'requirements.txt')));

  const reached = new Set(requirements.map(nameOf));
  for (const name of reached) {
    for (const { needs } of locked.filter((entry) => entry.name === name)) {
      for (const needed of needs ?? locked.map((entry) => entry.name)) reached.add(needed);
    }
  }
  const versionsOf = (name: string): string[] => [
    ...new Set(locked.flatMap((entry) => (entry.name === name && entry.version ? [entry.version] : []))),
  ];
  return {
    // A package that is locked once for each Python is held between its oldest and newest version.
    constraints: [...reached].sort().flatMap((name) => {
      const versions = versionsOf(name).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
      if (versions.length < 2) return versions.map((version) => `${name}==${version}`);
      return [`${name}>=${versions[0]},<=${versions.at(-1)}`];
    }),
    isComplete: path !== undefined && requirements.every((one) => versionsOf(nameOf(one)).length > 0),
  };
}

function tomlLock(text: string): Locked[] {
  const toml = readToml(text);
  // Only pylock.toml says "packages", and it need not say who needs whom.
  const isGraph = !('packages' in toml);
  return listAt(toml, isGraph ? 'package' : 'packages').map((entry) => {
    const needed = [
      ...listAt(entry, 'dependencies'),
      ...Object.values(tableAt(entry, 'optional-dependencies')).flat(),
    ];
    const names = needed.flatMap((one) => textAt(one) ?? textAt(one, 'name') ?? Object.keys(tableAt(one)));
    const source = tableAt(entry, 'source');
    const isFromIndex = Object.keys(source).length === 0 || 'registry' in source || source.type === 'legacy';
    return {
      name: nameOf(textAt(entry, 'name') ?? ''),
      version: isFromIndex ? textAt(entry, 'version') : undefined,
      needs: isGraph ? names.map(nameOf) : undefined,
    };
  });
}

function pipfileLock(text: string): Locked[] {
  return pinnedIn([...pipfileRequirements(text, 'default'), ...pipfileRequirements(text, 'develop')]);
}

export function pipfileRequirements(text: string | undefined, section: 'default' | 'develop'): Requirement[] {
  return Object.entries(tableAt(parseLeniently(text, JSON.parse), section)).flatMap(([name, entry]) => {
    const [version, markers] = [textAt(entry, 'version'), textAt(entry, 'markers')];
    return version ? [name + version + (markers ? ` ; ${markers}` : '')] : [];
  });
}

function pinnedIn(requirements: readonly Requirement[]): Locked[] {
  return requirements.map((requirement) => ({
    name: nameOf(requirement),
    version: /^[^;]*==\s*([\w.!+-]+)\s*(?:;|$)/.exec(requirement)?.[1],
    needs: undefined,
  }));
}
