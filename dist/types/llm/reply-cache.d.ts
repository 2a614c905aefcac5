import type { Endpoint, Question, Reply } from './chat.js';
/** An entry that is damaged counts as absent. */
export declare function cachedReply(endpoint: Endpoint, question: Question): Promise<Reply | undefined>;
/** A cache that cannot be written costs only a later request. */
export declare function cacheReply(endpoint: Endpoint, question: Question, reply: Reply): Promise<void>;
