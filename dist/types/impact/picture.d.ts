import type { CommitInfo, Finding, HuntResult } from '../model/result.js';
type Runs = Pick<HuntResult, 'fix' | 'base' | 'probes'>;
/** The finding with its picture drawn anew. `infoOf` must know every ancestor of the fix. */
export declare function withPicture({ picture: _picture, ...finding }: Finding, { fix, base, probes }: Runs, infoOf: (commit: string) => CommitInfo | undefined): Finding;
export {};
