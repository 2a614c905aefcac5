import { type Config } from '../config/schema.js';
import type { Store } from '../git/store.js';
import type { Fixup } from '../snapshots/fixup.js';
import type { HuntOptions } from './options.js';
/** The repository's configuration file, as of the fix. */
export declare function readConfig(options: Pick<HuntOptions, 'repo' | 'fix' | 'target' | 'remote' | 'signal'>): Promise<Config>;
export declare function configAt(store: Store, commit: string): Promise<Config>;
export declare function fixupAt(store: Store, commit: string, configured: string | undefined): Promise<Fixup | undefined>;
