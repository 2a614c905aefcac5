import type { Tree } from '../../model/tree.js';
import { type Requirement } from './requirements.js';
/** The versions that a project has locked for some requirements and all that they need. */
export interface Pins {
    constraints: Requirement[];
    /** Whether they leave nothing for the date to decide. */
    isComplete: boolean;
}
export declare function pinsFor(tree: Tree, dir: string, requirements: readonly Requirement[]): Pins;
export declare function pipfileRequirements(text: string | undefined, section: 'default' | 'develop'): Requirement[];
