import type { LineRange } from '../model/change.js';
/** The names by which some lines of a test can reach the project: identifiers, and strings of one word. */
export declare function namesUsed(path: string, text: string, within?: readonly LineRange[]): Promise<string[]>;
