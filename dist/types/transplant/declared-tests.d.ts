/** Gives, for a test's name, the lines where the function or method that it comes from may begin. */
export declare function declarationFinder(lines: readonly string[]): (testName: string) => number[];
