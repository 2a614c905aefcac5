import { type Ecosystem } from '../ecosystem.js';
export interface CustomTest {
    command: string;
    report: 'junit' | 'tap' | 'exit-code';
    /** Relative to the snapshot. */
    reportPath?: string | undefined;
}
/** Runs tests in any language with the commands that the configuration gives. */
export declare function customEcosystem(test: CustomTest): Ecosystem;
