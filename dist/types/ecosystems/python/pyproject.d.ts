import type { Declared } from './declared.js';
import { type Requirement } from './requirements.js';
/** `readFile` gives the requirements in a file beside it. */
export declare function readPyproject(text: string | undefined, readFile: (path: string) => Requirement[]): Declared;
