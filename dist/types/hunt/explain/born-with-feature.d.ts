import type { HuntContext } from '../../context/context.js';
import { type SkipBoundary } from '../bisect/skip-boundary.js';
import type { TestHistory } from '../bisect/test-history.js';
/** The name of the feature that the wall's commit adds, if the bug was born with it. The test must use that name. */
export declare function featureBornAt(context: HuntContext, test: TestHistory, boundary: SkipBoundary): Promise<string | undefined>;
