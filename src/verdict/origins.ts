/** One run of changed lines in a commit's diff. */
export interface ChangedBlock {
  path: string;
  removed: string[];
  added: string[];
}

export interface Rename {
  /** The name at the commit, and the name before it. */
  from: string;
  to: string;
}

const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[)|"""|''')/;
const MIN_WORDS = 3;
const SIMILAR = 0.7;
// Above this share of lines that also went away somewhere else, a block was moved rather than written.
const MOVED_SHARE = 0.3;

export function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

export function isCode(line: string): boolean {
  return /\w/.test(line) && !COMMENT.test(line);
}

/** The words in the code, comments aside. */
export function vocabularyOf(lines: readonly string[]): Set<string> {
  return new Set(lines.filter(isCode).flatMap(wordsOf));
}

/** Lines such as `return x;` are everywhere, and say nothing about where code came from. */
export function isDistinctive(line: string): boolean {
  return isCode(line) && wordsOf(line).length >= MIN_WORDS;
}

/** The renames that a commit shows for `names`: lines that changed in that one word and no other. */
export function renamesIn(blocks: readonly ChangedBlock[], names: readonly string[]): Rename[] {
  const tokensOf = (line: string): string[] => line.match(/[\w$]+|\S/g) ?? [];
  const removed = blocks.flatMap((block) => block.removed.filter(isCode)).map(tokensOf);
  const added = blocks.flatMap((block) => block.added.filter(isCode)).map(tokensOf);
  return names.flatMap((from) => {
    const votes = added
      .filter((line) => line.includes(from))
      .flatMap((line) =>
        removed.flatMap((old) => {
          const to = old[line.indexOf(from)] ?? '';
          const isSame =
            old.length === line.length &&
            line.every((token, at) => old[at] === (token === from ? to : token));
          return isSame && line.length > 2 && wordsOf(to)[0] === to ? [to] : [];
        }),
      );
    const count = (word: string): number => votes.filter((vote) => vote === word).length;
    const [to] = votes.toSorted((a, b) => count(b) - count(a));
    return to !== undefined && count(to) * 2 > votes.length ? [{ from, to }] : [];
  });
}

/** Whether `lines`, which the commit adds in `block`, look like code that it took from elsewhere. */
export function wasMoved(
  lines: readonly string[],
  block: ChangedBlock,
  blocks: readonly ChangedBlock[],
): boolean {
  const removed = blocks
    .flatMap((other) => other.removed.filter(isDistinctive))
    .map((line) => new Set(wordsOf(line)));
  const hasSource = (line: string): boolean => {
    const words = new Set(wordsOf(line));
    return removed.some((old) => {
      const shared = [...words].filter((word) => old.has(word)).length;
      return shared / Math.max(words.size, old.size) >= SIMILAR;
    });
  };
  const body = block.added.filter(isDistinctive);
  return (
    lines.filter(isDistinctive).some(hasSource) || body.filter(hasSource).length > body.length * MOVED_SHARE
  );
}
