/** The lines of a runner's output that are JSON objects. Tests may print before one on the same line. */
export declare function jsonLines<T>(output: string, opening: RegExp): T[];
