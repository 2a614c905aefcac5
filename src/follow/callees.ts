import { isIdentifier } from '../syntax/node.js';
import type { Token } from '../syntax/tokens.js';
import { isVariable, type Unit } from '../syntax/units.js';
import { type Code, unitsIn } from './code.js';

// A name that more files hold is an old and common one.
const MAX_FILES = 12;
const MAX_OWNERS = 3;

/**
 * The declarations in `newer` that `tokens` use and that `older` has nowhere. For the `unknown` names, which an
 * error has named, it is enough that the same class lacks them.
 */
export async function missingDeclarations(
  tokens: readonly Token[],
  { newer, older }: { newer: Code; older: Code },
  unknown: readonly string[],
): Promise<Unit[]> {
  const isOfOthers = ({ node, text }: Token, at: number): boolean =>
    isIdentifier(node) && (!isVariable(node) || /^[A-Z]/.test(text) || tokens[at + 1]?.text === '(');
  const missing: Unit[] = [];
  for (const name of new Set(tokens.filter(isOfOthers).map(({ text }) => text))) {
    const isUnknown = unknown.includes(name);
    const then = await declarationsOf(name, older);
    if (!then || (then.length > 0 && !isUnknown)) continue;
    const now = (await declarationsOf(name, newer)) ?? [];
    const fresh = now.filter(({ ownerName }) => !then.some((old) => old.ownerName === ownerName));
    if (new Set(fresh.map(({ file }) => file)).size <= (isUnknown ? MAX_OWNERS : 1)) missing.push(...fresh);
  }
  return missing;
}

async function declarationsOf(name: string, code: Code): Promise<Unit[] | undefined> {
  const paths = await code.filesHolding(name);
  if (paths.length > MAX_FILES) return undefined;
  return (await unitsIn(code, paths)).filter((unit) => unit.name === name && unit.kind !== 'import');
}
