import type { HuntResult } from '../model/result.js';
import type { HuntOptions } from './options.js';
/** Finds the commit that introduced the bug which a change's regression tests show. */
export declare function hunt(options?: HuntOptions): Promise<HuntResult>;
