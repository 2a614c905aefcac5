/**
 * A data file with only the cases that the fix added, so that older cases cannot fail in their place.
 * Undefined when that leaves all or nothing. It is a guess at the format, for the controls to check.
 */
export declare function onlyAddedCases(path: string, atBase: string, atFix: string): string | undefined;
