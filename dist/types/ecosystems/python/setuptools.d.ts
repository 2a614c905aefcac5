import { type Declared } from './declared.js';
import { type Requirement } from './requirements.js';
type ReadFile = (path: string) => Requirement[];
export declare function readSetupCfg(text: string | undefined, readFile: ReadFile): Declared;
/** Reads literals and the variables that hold them. An old setup.py often no longer runs. */
export declare function readSetupPy(text: string | undefined, readFile: ReadFile): Promise<Declared>;
export {};
