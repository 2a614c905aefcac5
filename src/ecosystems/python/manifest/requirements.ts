import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';

/** A line in the syntax of PEP 508, such as `attrs[tests]>=20; python_version < "3.9"`. */
export type Requirement = string;

const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(?:\[([^\]]*)\])?\s*(?:$|[<>=!~;(@])/;

/** The package's normalised name. It is empty for an option, a path or a bare URL. */
export function nameOf(requirement: string): string {
  return (REQUIREMENT.exec(requirement.trim())?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
}

export function extrasOf(requirement: Requirement): string[] {
  return REQUIREMENT.exec(requirement)?.[2]?.match(/[\w.-]+/g) ?? [];
}

/** The same package in any version. */
export function loosened(requirement: Requirement): Requirement {
  const extras = extrasOf(requirement);
  const marker = /;.*/.exec(requirement)?.[0] ?? '';
  return nameOf(requirement) + (extras.length > 0 ? `[${extras.join(',')}]` : '') + marker;
}

export function requirementsIn(text: string): Requirement[] {
  return linesOf(text).filter((line) => nameOf(line) !== '' && !/@\s*(?:file:|[.{$])|\.whl$/.test(line));
}

/** Follows `-r` lines. */
export function readRequirements(tree: Tree, path: string, seen = new Set<string>()): Requirement[] {
  if (seen.has(path)) return [];
  seen.add(path);
  return linesOf(tree.read(path) ?? '').flatMap((line) => {
    const included = /^(?:-r|--requirement)[\s=]*(\S+)/.exec(line)?.[1];
    return included
      ? readRequirements(tree, posix.join(posix.dirname(path), included), seen)
      : requirementsIn(line);
  });
}

function linesOf(text: string): string[] {
  return text
    .replace(/\\\r?\n/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(?:^|\s)#.*|\s--hash\b.*/s, '').trim());
}
