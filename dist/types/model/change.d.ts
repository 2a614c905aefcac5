/** `count` lines from line `start`. With a count of 0, the place after line `start`. */
export interface LineRange {
    start: number;
    count: number;
}
export interface Hunk {
    before: LineRange;
    after: LineRange;
}
export interface ChangedFile {
    path: string;
    status: 'added' | 'modified' | 'deleted';
}
export declare function linesIn({ start, count }: LineRange): number[];
