import type { Endpoint, Question, Reply } from './chat.js';
export declare function cachedReply({ url, model }: Endpoint, question: Question): Promise<Reply | undefined>;
export declare function cacheReply({ url, model }: Endpoint, question: Question, reply: Reply): Promise<void>;
