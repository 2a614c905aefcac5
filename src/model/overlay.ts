/** From a path to its new text. */
export type Texts = Readonly<Record<string, string>>;

/** What one probe writes over a commit's files. */
export interface Overlay {
  /** New texts for the carried files. In the test's own file, every line keeps its number, unless `movesLines`. */
  tests: Texts;
  /** New texts for the commit's production files. */
  sources: Texts;
  /** Set when only the data files that the fix changes are carried. */
  keepsOwnData?: true;
  movesLines?: true;
}

export const NO_OVERLAY: Overlay = { tests: {}, sources: {} };

/** The names of the marks that a run reached. A mark is a statement that makes a folder. */
export type Trace = readonly string[];

/** Stands for the folder that marks write to, until a snapshot is made. */
export const TRACE_FOLDER = '@firstfail-trace@';

export function isEmpty({ tests, sources, keepsOwnData }: Overlay): boolean {
  return Object.keys({ ...tests, ...sources }).length === 0 && !keepsOwnData;
}

export function withLayer(
  overlay: Overlay,
  { tests, sources, keepsOwnData, movesLines }: Partial<Overlay>,
): Overlay {
  return {
    ...overlay,
    ...(keepsOwnData && { keepsOwnData }),
    ...(movesLines && { movesLines }),
    tests: { ...overlay.tests, ...tests },
    sources: { ...overlay.sources, ...sources },
  };
}
