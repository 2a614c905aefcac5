import { posix } from 'node:path';
import type { Texts } from '../model/overlay.js';
import { type Unit, unitsOf } from '../syntax/units.js';
import type { CallForm } from './calls/forms.js';
import { type Code, sourceIn } from './code.js';
import { counterpartIn } from './counterpart.js';
import type { Patch } from './patch.js';

/** A declaration that a commit put into another file or class. */
export interface Move {
  unit: Unit;
  former: Unit;
}

/** The moves of `names`, under their new or their old name. A file that moves as a whole is left to the imports. */
export function movesIn({ formerOf, after, addedFiles }: Patch, names: ReadonlySet<string>): Move[] {
  return [...formerOf].flatMap(([unit, former]) => {
    const movesWhole =
      addedFiles.has(unit.file.path) && !after.some(({ file }) => file.path === former.file.path);
    const hasMoved = unit.file.path !== former.file.path && !movesWhole;
    return hasMoved && unit.kind !== 'import' && (names.has(unit.name) || names.has(former.name))
      ? [{ unit, former }]
      : [];
  });
}

/** Lets an older commit offer each declaration from the module that the test expects it in. */
export async function withReexports(code: Code, moves: readonly Move[]): Promise<Texts> {
  const texts: Record<string, string> = {};
  for (const { unit, former } of moves.filter(({ unit }) => !unit.owner)) {
    const { path, root } = unit.file;
    const there = await counterpartIn(code, former);
    const home = await sourceIn(code, path);
    if (
      !there ||
      there.owner ||
      there.file.path === path ||
      (home && unitsOf(home).some(({ name }) => name === there.name))
    )
      continue;
    const line = root.syntax.reexport?.(
      there.name,
      posix.relative(posix.dirname(path), there.file.path),
      unit.file.text,
    );
    if (line) texts[path] = `${texts[path] ?? home?.text ?? ''}\n${line}\n`;
  }
  return texts;
}

/** Calls a static method on the class that had it before. */
export function formsOfMoves(moves: readonly Move[]): CallForm[] {
  return moves
    .filter(({ unit, former }) => unit.owner && former.owner && unit.ownerName !== former.ownerName)
    .flatMap(({ unit, former }) =>
      [...new Set([unit.name, former.name])].map(
        (name): CallForm => ({
          name,
          stillWorks: false,
          rewrite({ receiver, args }, textOf) {
            return (receiver?.text ?? unit.ownerName) === unit.ownerName
              ? `${former.ownerName}.${name}(${args.map(textOf).join(', ')})`
              : undefined;
          },
        }),
      ),
    );
}
