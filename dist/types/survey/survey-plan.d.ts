import { type Config } from '../config/schema.js';
import { type FixCommit } from '../git/bug-fixes.js';
export declare function requireCommit(repo: string, revision: string): Promise<string>;
export declare function namedFixes(repo: string, revisions: readonly string[]): Promise<FixCommit[]>;
export declare function fixesByMessage(repo: string, head: string, wanted: {
    count: number;
    config: Config;
}): Promise<FixCommit[]>;
