import type { HuntResult } from '../../model/result.js';
import type { Survey } from '../../model/survey.js';
import { type BatchCase } from '../batch.js';
export declare function resultPage(result: HuntResult): string;
export declare function surveyPage({ head, overall, fixes, notes, interrupted, shard }: Survey): string;
export declare function batchPage(cases: readonly BatchCase[]): string;
