import type { OwnCommand, Place } from '../../../own-way/shell.js';

/** Commands that run one after another in one environment: installs first, then tests. */
export type Job = OwnCommand[];

/** Stands in a word or a variable for the absolute path of the snapshot. */
export const ROOT = '\u{E000}';

interface Wanted {
  /** Each as in a requirements file, such as `pytest>=7` or `-r tests.txt`. */
  lines: readonly string[];
  extras: readonly string[];
  groups: readonly string[];
}

/** The command that would install what a task runner lists for one of its environments. */
export function installCommand({ lines, extras, groups }: Wanted, place: Place): OwnCommand {
  const words = [
    ...lines.flatMap((line) => (line.startsWith('-') ? line.split(/\s+/) : line)),
    `.[${extras.join(',')}]`,
    ...groups.flatMap((group) => ['--group', group]),
  ];
  return { ...place, words: ['pip', 'install', ...words] };
}

export function withRoot(text: string, root: string): string {
  return text.split(ROOT).join(root);
}
