import type { Toolchain } from '../../model/toolchain.js';
import type { Command, Installation, Snapshot, Tools } from '../ecosystem.js';
import type { Layout } from './layout.js';
import { type StandIn } from './resolve.js';
/** Beside the snapshot's files, and removed with them. */
export declare const WORK_FOLDER = "../firstfail";
/** One way to get a snapshot's production code and its libraries onto the class path. */
export interface Production {
    /** Unset when a build tool leaves the classes on `classPath`. */
    compilesSources: boolean;
    /** Absolute paths. One that starts with "@" is a file that lists more. */
    classPath: string[];
    tools: Tools[];
    install?: Installation;
    build: Command[];
    edits: Record<string, string | null>;
    outerFiles: Record<string, string>;
    alterations: string[];
}
export interface Site {
    snapshot: Snapshot;
    layout: Layout;
    jdk: Toolchain;
}
/** javac compiles what the tests reach. No build tool runs, except to resolve or build libraries. */
export declare function directProduction(site: Site, standIn: StandIn): Production;
/** Ant itself builds everything that its compile target does. */
export declare function antProduction(site: Site): Production | undefined;
export declare function listIn(snapshot: Snapshot, libraries: Tools): string;
/** A build tool would take committed classes for up to date. */
export declare function withoutStaleClasses({ tree }: Snapshot, folders: readonly string[]): Record<string, null>;
/** The build files whose source level this JDK no longer accepts, with the lowest that it does. */
export declare function raisedLevels({ snapshot: { tree }, jdk }: Site): Record<string, string>;
