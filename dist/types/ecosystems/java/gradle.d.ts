import type { Tree } from '../../model/tree.js';
import { type Declared } from './dependencies.js';
export declare const GRADLE_FILES: readonly string[];
/**
 * Reads the dependencies that Gradle scripts state outright. A script is a program, so this can miss some:
 * the compiler then fails, and Gradle itself is run.
 */
export declare function readGradle(tree: Tree, folders: readonly string[]): Declared;
