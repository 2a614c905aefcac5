import type { Tools } from '../ecosystem.js';
import { type Declared, type Dependency } from './dependencies.js';
import type { Framework } from './frameworks.js';
/** What stands in for a `-SNAPSHOT` version, which no repository keeps: the release it led to, or the one before. */
export type StandIn = 'next' | 'previous';
export declare const CLASS_PATH_FILE = "classpath.txt";
/** The libraries that a snapshot's production code needs. The test framework is the fix's. */
export declare function productionLibraries(declared: Declared, standIn: StandIn): Tools | undefined;
/** All of the fix's libraries; failing that, those that the tests seem to import, and then the framework alone. */
export declare function testLibraries(declared: Declared, framework: Framework, testCode: string): Tools;
export declare function librariesNamed(dependencies: Dependency[]): Tools;
export declare function hasSnapshotVersions({ dependencies, parent }: Declared): boolean;
/** The releases that may stand in for a version, likeliest first. */
export declare function releasesFor(version: string, standIn: StandIn): string[];
