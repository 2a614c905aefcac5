import { type SourceFile } from '../../transplant/syntax/node.js';
import type { Snapshot } from '../ecosystem.js';
import { type GoModule } from './packages.js';
import type { TestPackage } from './test-package.js';
/** Where a package of the fix is in a snapshot. Undefined when it is not there yet. */
export type Locator = (folder: string) => string | undefined;
export declare function locatorFor({ project, folder, tested }: TestPackage, snapshot: Snapshot): Promise<Locator>;
/** A test file with the package names, import paths and language version that it needs in a snapshot. */
export declare function relocated(file: SourceFile, suite: TestPackage, snapshot: Snapshot, module: GoModule, locate: Locator): string;
