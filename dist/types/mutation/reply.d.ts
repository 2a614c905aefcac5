import type { Draft } from './draft.js';
import type { Site } from './subject.js';
/** For the servers that can hold a model to a JSON Schema. */
export declare function replyFormat(count: number): Record<string, unknown>;
/** The mutants in a model's reply. None when it is malformed. */
export declare function draftsIn(reply: string, site: Site): Draft[];
