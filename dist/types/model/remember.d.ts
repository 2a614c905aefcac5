/** Keeps the answers for the latest texts, since neighbouring snapshots share nearly all their files. Callers must not change an answer. */
export declare function remembering<Answer>(most: number, answer: (text: string) => Answer): (text: string) => Answer;
