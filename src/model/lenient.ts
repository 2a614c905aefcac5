// Old commits hold broken manifests, and a killed runner leaves half a report. Neither may end a hunt.

export type Table = Record<string, unknown>;

export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((outer, key) => tableAt(outer)[key], value);
}

export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.length > 0 ? valueAt(value, ...keys) : value;
  return typeof found === 'object' && found !== null && !Array.isArray(found) ? (found as Table) : {};
}

/** The result of `read`, or undefined if it throws. */
export function orUndefined<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A file that is absent or does not parse counts as an empty table. */
export function parseLeniently(text: string | undefined, parse: (text: string) => unknown): Table {
  return tableAt(orUndefined(() => parse(text ?? '')));
}
