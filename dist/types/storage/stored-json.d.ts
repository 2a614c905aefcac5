import type * as z from 'zod';
import type { Part } from './shard-set.js';
export type StoredKind = 'result' | 'survey' | 'batch';
export declare function readJson(path: string): Promise<unknown>;
export declare function kindOf({ source, content }: Part<unknown>): StoredKind;
export declare function checked<Content>(parts: readonly Part<unknown>[], schema: z.ZodType<Content>): Part<Content>[];
export declare function checkedOne<Content>(part: Part<unknown>, schema: z.ZodType<Content>): Content;
