import type { Box } from '../../model/impact.js';
import type { HuntResult } from '../../model/result.js';
import { type Content } from './markup.js';
export declare function graphOf(picture: readonly Box[], { commitInfo }: HuntResult): Content;
