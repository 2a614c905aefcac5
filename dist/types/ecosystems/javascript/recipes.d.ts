import { type CommandOverrides, type Project, type Recipe, type Snapshot } from '../ecosystem.js';
import { type Dependencies } from './packages.js';
import { type FixRunner } from './runner-config.js';
/** What was decided at the fix, and holds for every snapshot. */
export interface Approach {
    files: readonly string[];
    fix: FixRunner;
    toolsDate: string;
    readAtBase: Project['readAtBase'];
    toolchains: Project['toolchains'];
    toolbox: Dependencies;
    /** `when-required` still builds where the tests import a build product. */
    build: 'when-required' | 'always';
    install: 'runtime' | 'full';
    /** Loads TypeScript for a runner that cannot. */
    needsLoader: boolean;
    overrides: CommandOverrides;
}
export declare function recipesFor(approach: Approach, snapshot: Snapshot, firstVariant: string | undefined): Promise<Recipe[]>;
