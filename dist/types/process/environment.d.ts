/** The environment of replayed code: an allow-list, plus the names that the configuration adds. */
export declare function replayEnvironment(extraNames: readonly string[], checkout: string): Record<string, string>;
