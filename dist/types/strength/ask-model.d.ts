import type { HuntContext } from '../context/context.js';
import { type Endpoint } from '../llm/chat.js';
import type { ModelUse } from '../model/strength.js';
import type { Candidate } from '../mutation/candidate.js';
import type { MutationSite } from '../mutation/subject.js';
export interface ModelAnswer {
    candidates: Candidate[];
    use: ModelUse;
    notes: string[];
}
export interface ModelRequest {
    endpoint: Endpoint;
    sites: readonly MutationSite[];
    wanted: number;
    test: string | undefined;
}
/** Asks for mutants of each site in turn. Whatever goes wrong costs only mutants, and leaves a note. */
export declare function askModel(context: HuntContext, request: ModelRequest): Promise<ModelAnswer>;
