import { type Span } from '../git/diff.js';
import type { Store } from '../git/store.js';
export declare const SZZ_VARIANTS: readonly ['Blame', 'AG', 'L', 'R', 'MA'];
/** What each SZZ rule blames for the production lines that a fix changes or deletes. */
export declare function szzAnswers(store: Store, span: Span): Promise<Record<(typeof SZZ_VARIANTS)[number], string[]>>;
