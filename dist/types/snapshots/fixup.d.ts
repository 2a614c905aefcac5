import type { Command } from '../ecosystems/ecosystem.js';
export interface Fixup {
    /** Relative to the repository. */
    path: string;
    text: string;
}
/** Puts the script where it lives at the fix, so that paths relative to it lead into the snapshot. */
export declare function placeFixup({ path, text }: Fixup, root: string, env: Record<string, string>): Command;
