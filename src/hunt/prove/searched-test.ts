import type { ExplainContext } from '../../context/stage-contexts.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';

/** One test after its search. The session can still run experiments for it. */
export interface SearchedTest {
  context: ExplainContext;
  session: Pick<BisectSession, 'space' | 'suite' | 'recipeAt' | 'experiment' | 'overlayAt'>;
  test: TestHistory;
}
