import type { Finding, HuntResult } from '../model/result.js';
export declare const STOP_CAUSES: readonly ['Not stopped: an ancestor passes', 'Not stopped: it ran at the first commit', 'Checkout or fixup', 'Install', 'Source build', 'Missing symbol or file', 'Test build, other', 'Another failure', 'Hang or crash', 'Time limit', 'No usable regression test', 'Other'];
export type StopCause = (typeof STOP_CAUSES)[number];
/** Why the test tells nothing about the commits below the answer. */
export declare function stopCauseOf({ probes }: HuntResult, finding: Finding | undefined): StopCause;
