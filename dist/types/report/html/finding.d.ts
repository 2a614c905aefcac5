import type { Finding, HuntResult } from '../../model/result.js';
import { type Content } from './markup.js';
export declare function findingSection(finding: Finding, result: HuntResult): Content;
