import { type Endpoint } from '../llm/chat.js';
import type { ModelUse } from '../model/strength.js';
import type { Draft } from '../mutation/draft.js';
import type { Site } from '../mutation/subject.js';
import type { Case } from './case.js';
export interface ModelAnswer {
    drafts: Draft[];
    use: ModelUse;
    notes: string[];
}
export interface ModelRequest {
    endpoint: Endpoint;
    sites: readonly Site[];
    wanted: number;
    test: string | undefined;
}
/** Asks for mutants of each site in turn. Whatever goes wrong costs only mutants, and leaves a note. */
export declare function askModel(theCase: Case, request: ModelRequest): Promise<ModelAnswer>;
