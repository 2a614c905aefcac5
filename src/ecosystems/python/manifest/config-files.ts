import { parse } from 'smol-toml';
import type { Table } from '../../../model/lenient.js';
import { parseLeniently, valueAt } from '../../../model/lenient.js';
import { remembering } from '../../../model/remember.js';

/** Empty when the file is absent or broken. */
export function readToml(text: string | undefined): Table {
  return parsedToml(text ?? '');
}

const parsedToml = remembering(20, (text) => parseLeniently(text, parse));

/** Sections as Python's configparser reads them, where an indented line goes on with the value above. */
export function readIni(text: string | undefined): Record<string, Record<string, string>> {
  const sections = new Map<string, Record<string, string>>();
  let section: Record<string, string> = {};
  let key: string | undefined;
  for (const line of (text ?? '').split(/\r?\n/).filter((one) => !/^\s*(?:[#;]|$)/.test(one))) {
    const header = /^\[(.+)\]/.exec(line)?.[1];
    const entry = /^([^\s=:][^=:]*)[=:](.*)/.exec(line);
    if (header) {
      [section, key] = [{}, undefined];
      sections.set(header, section);
    } else if (entry) {
      key = entry[1]?.trim() ?? '';
      section[key] = entry[2]?.trim() ?? '';
    } else if (key !== undefined) {
      section[key] += `\n${line.trim()}`;
    }
  }
  return Object.fromEntries(sections);
}

/** A single value counts as a list of one. */
export function listAt(value: unknown, ...keys: string[]): unknown[] {
  return [valueAt(value, ...keys) ?? []].flat();
}

export function textsAt(value: unknown, ...keys: string[]): string[] {
  return listAt(value, ...keys).filter((item) => typeof item === 'string');
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  return textsAt(value, ...keys)[0];
}

export function mapValues<Value>(table: Table, change: (value: unknown) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}
