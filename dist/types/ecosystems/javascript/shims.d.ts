/** The shims are loaded by the runners' own processes, so they are files beside the bundle. */
export declare function shimPath(name: string): string;
