/** Tells the files that may travel with a test from production code, which never does. */
export type TestSide = (path: string) => boolean;
/** `globs` and `paths` add to what is recognised by name. */
export declare function testSideOf(globs?: readonly string[], paths?: readonly string[]): TestSide;
export declare function hasTestName(path: string): boolean;
/** The outermost test folder that holds the file. */
export declare function testRootOf(path: string): string | undefined;
export declare function isCodeFile(path: string): boolean;
/** Source of the product itself, as against its tests, data, manifests and settings. */
export declare function isProductCode(path: string, isTestSide: TestSide): boolean;
export declare function isProse(path: string): boolean;
