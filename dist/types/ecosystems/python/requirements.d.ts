import type { Tree } from '../../model/tree.js';
/** A line in the syntax of PEP 508, such as `attrs[tests]>=20; python_version < "3.9"`. */
export type Requirement = string;
/** The name that an index knows it by. Empty for what is no requirement: an option, a path, a bare URL. */
export declare function nameOf(requirement: string): string;
export declare function extrasOf(requirement: Requirement): string[];
/** The same package in any version. */
export declare function loosened(requirement: Requirement): Requirement;
export declare function requirementsIn(text: string): Requirement[];
/** Follows `-r` lines. */
export declare function readRequirements(tree: Tree, path: string, seen?: Set<string>): Requirement[];
