import { LANGUAGES } from '../ecosystems/table.js';
import type { BuildError } from '../model/strength.js';

// Wordings that several compilers share. Each language adds its own, and the first kind that matches decides.
const SHARED_WORDINGS: readonly [BuildError, RegExp][] = [
  ['unused', /unused (?:variable|import)/],
  ['control-flow', /missing return|unreachable|outside (?:of )?(?:a )?(?:loop|switch|function)/i],
  [
    'unknown-name',
    /cannot find (?:symbol|name|value|function|type|macro|module)|is not defined|does not exist|no (?:method|field|function|module) (?:or \w+ item )?(?:named|`)|unresolved/i,
  ],
  [
    'syntax',
    /(?:Syntax|Parse) ?Error|unexpected token|\S expected$|expected (?:one of|expression|identifier|item)/im,
  ],
  ['type', /(?:incompatible|mismatched) types|cannot convert/i],
];

export function buildErrorOf(message: string): BuildError {
  const matches = ([kind, shared]: [BuildError, RegExp]): boolean =>
    shared.test(message) || LANGUAGES.some(({ mutation }) => mutation.buildErrors[kind]?.test(message));
  return SHARED_WORDINGS.find(matches)?.[0] ?? 'other';
}
