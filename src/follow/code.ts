import { hasGrammar, parseSource } from '../ecosystems/table.js';
import type { Texts } from '../model/overlay.js';
import { mentions } from '../model/text.js';
import type { SourceFile } from '../syntax/node.js';
import { type Unit, unitsOf } from '../syntax/units.js';

/** The production files of one commit. */
export interface Code {
  read(path: string): Promise<string | undefined>;
  /** Where a file of the fix is in this commit, if it was moved. */
  movedTo(path: string): Promise<string | undefined>;
  /** The source files that hold this word. */
  filesHolding(word: string): Promise<string[]>;
  /** For a unit whose file lacks its name here: what it was or became, one rename, move or extraction nearer to here. */
  nearerVersionOf(unit: Unit): Promise<Unit | undefined>;
}

// Larger files are generated, and take seconds to parse.
const LARGEST_SOURCE = 600_000;

export function withTexts(code: Code, texts: Texts): Code {
  return {
    ...code,
    read: async (path) => texts[path] ?? code.read(path),
    filesHolding: async (word) => [
      ...(await code.filesHolding(word)).filter((path) => !(path in texts)),
      ...Object.keys(texts).filter((path) => mentions(texts[path] ?? '', word)),
    ],
  };
}

/** Undefined for a file that is absent, too large, or in a language that has no grammar. */
export async function sourceIn(code: Pick<Code, 'read'>, path: string): Promise<SourceFile | undefined> {
  const text = hasGrammar(path) ? await code.read(path) : undefined;
  return text === undefined || text.length > LARGEST_SOURCE ? undefined : parseSource(path, text);
}

export async function unitsIn(code: Code, paths: Iterable<string | undefined>): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const path of new Set(paths)) {
    const file = path === undefined ? undefined : await sourceIn(code, path);
    if (file) units.push(...unitsOf(file));
  }
  return units;
}
