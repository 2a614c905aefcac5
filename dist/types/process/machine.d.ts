/** What replayed code finds on this machine: equal as long as no program or variable of it is changed. */
export declare function describeMachine(env: Record<string, string>, scripts: readonly string[]): unknown;
