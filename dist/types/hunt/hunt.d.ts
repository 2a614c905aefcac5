import type { HuntOptions } from '../context/options.js';
import type { HuntResult } from '../model/result.js';
/** Finds the commit that introduced the bug which a change's regression tests show. */
export declare function hunt(options?: HuntOptions): Promise<HuntResult>;
