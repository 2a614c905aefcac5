import { hasGrammar, parseSource } from '../ecosystems/table.js';
import { descendantsOf, fingerprintOf, isComment } from '../syntax/node.js';

/** Tells the lines that hold code from those with only comments or space. Lines count from 1. */
export async function codeLinesOf(path: string, text: string): Promise<(line: number) => boolean> {
  const comments = hasGrammar(path)
    ? descendantsOf((await parseSource(path, text)).root).filter(isComment)
    : [];
  const characters = text.split('');
  for (const { start, end } of comments) {
    for (let at = start; at < end; at++) if (characters[at] !== '\n') characters[at] = ' ';
  }
  const lines = characters.join('').split('\n');
  return (line) => (lines[line - 1] ?? '').trim() !== '';
}

/** Whether two versions of a file differ only in layout and comments. */
export async function isSameCode(path: string, a: string, b: string): Promise<boolean> {
  if (!hasGrammar(path)) return a.replace(/\s+/g, '') === b.replace(/\s+/g, '');
  const [first, second] = await Promise.all([parseSource(path, a), parseSource(path, b)]);
  return fingerprintOf(first.root) === fingerprintOf(second.root);
}
