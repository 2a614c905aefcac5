import type { Layout } from './layout.js';
import { type Requirement } from './requirements.js';
/** The project's own needs, with those of its optional ones that the tests use. */
export declare function runtimeRequirements(layout: Layout, used: readonly Requirement[]): Requirement[];
/** Whatever is declared for development. Nothing is ever installed on a guess from a module's name. */
export declare function developmentRequirements(layout: Layout): Requirement[];
/** Those that provide one of `modules`, and with pytest, the plugins that tests may lean on. */
export declare function neededBy(modules: readonly string[], declared: readonly Requirement[]): Requirement[];
export declare function plausiblyForTests(declared: readonly Requirement[]): Requirement[];
