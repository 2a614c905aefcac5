import type { TestSide } from '../../transplant/test-side.js';
import type { Recipe } from '../ecosystem.js';
import { type Reading } from './reading.js';
import { type RunnerSetup } from './runner-setup.js';
/** A runner configuration to use in a snapshot, and what must change there for it. */
export interface RunnerConfig extends Pick<Recipe, 'variant' | 'alterations' | 'carry' | 'edits'> {
    setup: RunnerSetup;
    isMinimal: boolean;
    /** Whether it differs in nothing from the snapshot's own. */
    isOwn: boolean;
}
export interface FixRunner {
    reading: Reading;
    setup: RunnerSetup;
    /** The tests import it, so no other runner can run them. */
    isImported: boolean;
    isTestSide: TestSide;
}
/** The fix's configuration, which the tests were written for; then the snapshot's own; then none. */
export declare function runnerConfigs(fix: FixRunner, snapshot: Reading, file: string): RunnerConfig[];
