import type { Candidate } from './candidate.js';
import type { MutationSite } from './subject.js';
/** For the servers that can hold a model to a JSON Schema. */
export declare function replyFormat(count: number): Record<string, unknown>;
/** The mutants in a model's reply. None when it is malformed. */
export declare function candidatesIn(reply: string, site: MutationSite): Candidate[];
