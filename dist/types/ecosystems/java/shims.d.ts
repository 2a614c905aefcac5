import type { Toolchain } from '../../model/toolchain.js';
import type { Tools } from '../ecosystem.js';
export declare function adapterPath(adapter: string): string;
/** The programs that compile and run a test, themselves compiled once for each JDK. */
export declare function compiledShims(jdk: Toolchain): Tools;
