export interface Endpoint {
    url: string;
    model: string;
}
export interface Question {
    prompt: string;
    /** A JSON Schema of the reply. */
    format: Record<string, unknown>;
    mostTokens: number;
    seed: number;
}
export interface Reply {
    text: string;
    /** Undefined when the server does not count. */
    promptTokens?: number | undefined;
    replyTokens?: number | undefined;
}
/** No reply came. The message holds neither the key nor the address. */
export declare class ChatError extends Error {
    readonly isLasting: boolean;
    readonly name: string;
    /** `isLasting`: another prompt would fare no better. */
    constructor(message: string, isLasting: boolean);
}
/** Asks an OpenAI-compatible chat endpoint. Rejects with a ChatError, as soon as `signal` aborts. */
export declare function chat(endpoint: Endpoint, question: Question, signal: AbortSignal): Promise<Reply>;
