export declare const SCRIPT_FILE: RegExp;
export declare const TYPESCRIPT_FILE: RegExp;
/** The module specifiers that a script loads at run time. */
export declare function importsOf(path: string, text: string): string[];
