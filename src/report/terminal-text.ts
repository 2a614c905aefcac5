import { stripVTControlCharacters } from 'node:util';
import { shorten } from '../model/text.js';

// Controls other than newline and tab, and the marks that reorder text.
const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
// GitHub, Azure Pipelines and TeamCity obey these anywhere in a line.
const BRACKET_COMMAND = /##(?=\w*\[)/g;

/** Repository text made safe to print: it cannot steer a terminal or command a CI runner. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .replace(BRACKET_COMMAND, '## ')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}

export function plainLine(text: string, longest = 200): string {
  const characters = [
    ...plainText(text.slice(0, longest * 20))
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : characters.join('');
}

/** The first lines of a text, each short enough to read. */
export function plainLines(text: string, most: number): string[] {
  const lines = plainText(text)
    .split('\n')
    .filter((line) => line.trim() !== '');
  const shown = lines.slice(0, most).map((line) => shorten(line, 200));
  return lines.length > most ? [...shown, '…'] : shown;
}

/** JSON that is as safe to print, and that still parses to the same value. */
export function printableJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value, null, 2)
    .replace(UNPRINTABLE, escaped)
    .replace(/[\u2028\u2029]/g, escaped)
    .replace(BRACKET_COMMAND, `#${escaped('#')}`);
  return `${json}\n`;
}
