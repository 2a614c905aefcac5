import { isIdentifier } from '../syntax/node.js';
import type { Token } from '../syntax/tokens.js';
import { isVariable, type Unit } from '../syntax/units.js';
import { type Code, unitsIn } from './code.js';

// A name that more files hold is an old and common one.
const MAX_FILES = 12;

/** The declarations in `newer` that `tokens` use and that `older` has nowhere. */
export async function missingDeclarations(
  tokens: readonly Token[],
  newer: Code,
  older: Code,
): Promise<Unit[]> {
  const isOfOthers = ({ node, text }: Token, at: number): boolean =>
    isIdentifier(node) && (!isVariable(node) || /^[A-Z]/.test(text) || tokens[at + 1]?.text === '(');
  const missing: Unit[] = [];
  for (const name of new Set(tokens.filter(isOfOthers).map(({ text }) => text))) {
    if ((await declarationsOf(name, older))?.length !== 0) continue;
    const [only, another] = (await declarationsOf(name, newer)) ?? [];
    if (only && (!another || another.file === only.file)) missing.push(only);
  }
  return missing;
}

async function declarationsOf(name: string, code: Code): Promise<Unit[] | undefined> {
  const paths = await code.filesHolding(name);
  if (paths.length > MAX_FILES) return undefined;
  return (await unitsIn(code, paths)).filter((unit) => unit.name === name && unit.kind !== 'import');
}
