import type { HuntOptions } from '../context/options.js';
import type { Strength } from '../model/strength.js';
export interface MutateOptions extends Pick<HuntOptions, 'repo' | 'config' | 'signal' | 'onEvent'> {
    file: string;
    /** Counted from 1, with both ends included. */
    lines: readonly {
        first: number;
        last: number;
    }[];
    /** By default HEAD, with the working tree on top. */
    revision?: string;
    /** The tests to build and run the mutants with. By default a few that name the file; with none, nothing runs. */
    tests?: HuntOptions['tests'];
}
/** Generates and filters mutants of any lines, and runs tests on the rest. */
export declare function mutate(options: MutateOptions): Promise<Strength>;
