import { Store } from '../git/store.js';
import type { HuntOptions } from './options.js';
/** Runs `work` with a private store of the full history, in a temporary folder that is then removed. */
export declare function withStore<T>(options: Pick<HuntOptions, 'repo' | 'fix' | 'base' | 'target' | 'remote' | 'signal'>, work: (store: Store, folder: string) => Promise<T>): Promise<T>;
