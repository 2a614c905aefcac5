import { type Table } from './config-files.js';
import type { Requirement } from './requirements.js';
/** One of Poetry's tables of dependencies in the standard syntax: the optional ones, or the others. */
export declare function poetryRequirements(table: Table, optional?: boolean): Requirement[];
