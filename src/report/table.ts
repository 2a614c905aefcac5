import { plainLine } from './terminal-text.js';

/** A table that the terminal, Markdown and HTML reports can each render. */
export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
}

/** Aligned for a terminal, and valid Markdown. */
export function tableText({ title, headings, rows }: Table): string {
  if (rows.length === 0) return `${title}\n`;
  const cells = [headings, ...rows].map((row) => row.map((cell) => plainLine(cell).replaceAll('|', '¦')));
  const widths = headings.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width) => '-'.repeat(width));
  const lines = cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  return `${title}\n\n${lines.join('\n')}\n`;
}
