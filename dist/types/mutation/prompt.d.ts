import type { Example } from './examples.js';
import type { MutationSite } from './subject.js';
export interface PromptParts {
    site: MutationSite;
    examples: readonly Example[];
    /** The regression test's code, when the model may see it. */
    test: string | undefined;
    count: number;
}
export declare const PLACEHOLDERS: readonly ['language', 'function', 'test', 'examples', 'element', 'count'];
export declare const DEFAULT_TEMPLATE: string;
export declare function languageOf(path: string): string;
export declare function isUsableTemplate(template: string): boolean;
export declare function promptOf(template: string, { site, examples, test, count }: PromptParts): string;
