export type Table = Record<string, unknown>;
/** Empty when the file is absent or broken. */
export declare function readToml(text: string | undefined): Table;
/** Sections as Python's configparser reads them, where an indented line goes on with the value above. */
export declare function readIni(text: string | undefined): Record<string, Record<string, string>>;
export declare function valueAt(value: unknown, ...keys: string[]): unknown;
export declare function tableAt(value: unknown, ...keys: string[]): Table;
/** A single value counts as a list of one. */
export declare function listAt(value: unknown, ...keys: string[]): unknown[];
export declare function textsAt(value: unknown, ...keys: string[]): string[];
export declare function textAt(value: unknown, ...keys: string[]): string | undefined;
export declare function mapValues<Value>(table: Table, change: (value: unknown) => Value): Record<string, Value>;
