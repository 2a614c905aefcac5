import type { HuntResult } from '../../model/result.js';
import { type Content } from './markup.js';
/** Every run, folded, with a filter by outcome that needs no script. */
export declare function probeList(result: HuntResult): Content;
