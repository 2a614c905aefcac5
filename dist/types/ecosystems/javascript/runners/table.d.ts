import type { Runner } from './runner.js';
export declare const RUNNERS: readonly Runner[];
