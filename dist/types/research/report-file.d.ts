/** One HTML page for the result, survey or batch in a file or a folder. */
export declare function htmlReport(path: string): Promise<string>;
