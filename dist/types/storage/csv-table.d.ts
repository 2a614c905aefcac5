export interface TableShape<Column extends string> {
    /** The headings that each column may have, in lower case and with only their letters. The first present is used. */
    columns: Record<Column, readonly string[]>;
    required: readonly Column[];
    /** A header line, for the error when there is none. */
    example: string;
}
export interface TableRow<Column extends string> {
    /** Empty for a column that the table lacks. */
    cells: Record<Column, string>;
    /** Why the row cannot be trusted as it was read. */
    fault?: string;
}
export declare const LARGEST_TABLE_BYTES: number;
/** Reads a table as a script, an editor or a spreadsheet saves it. */
export declare function parseTable<Column extends string>(bytes: Uint8Array, source: string, shape: TableShape<Column>): TableRow<Column>[];
