import type { TestRequest } from '../context/options.js';
/** Finds the file of a test that a data set names as FILE::NAME, as package.Class::method, or by its title alone. */
export declare function locateTest(repo: string, fix: string, written: string): Promise<TestRequest>;
