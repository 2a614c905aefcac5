/** One command of a package script, after the scripts that it calls have been put in their place. */
export interface Step {
    /** The script that it stands in, innermost last. */
    scripts: string[];
    text: string;
    words: string[];
}
export declare function stepsOf(scripts: Record<string, string>, name: string, callers?: string[], args?: string): Step[];
