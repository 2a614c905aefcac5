import type { CodeHistory } from '../../context/code-history.js';
import type { ExplainContext } from '../../context/stage-contexts.js';
import { type Code, withTexts } from '../../follow/code.js';
import { namesUsedBy, type TestCode, testCodeOf } from '../../follow/test-code.js';
import type { Overlay } from '../../model/overlay.js';
import type { BisectSession } from '../bisect/session.js';
import type { TestHistory } from '../bisect/test-history.js';
import { PortedFix } from './ported-fix.js';
import type { SearchedTest } from './searched-test.js';

/** One test during its search, with the means to check what its runs show. */
export interface Investigation extends SearchedTest {
  session: BisectSession;
  code: CodeHistory;
  fix: PortedFix;
}

export function investigate(
  context: ExplainContext,
  session: BisectSession,
  test: TestHistory,
  code: CodeHistory,
): Investigation {
  return { context, session, test, code, fix: new PortedFix({ context, session, test }, code) };
}

/** A commit's production code, as the test meets it. */
export async function codeAt({ session, test, code }: Investigation, commit: string): Promise<Code> {
  return withTexts(code.at(commit), (await session.overlayAt(test, commit)).sources);
}

export function testCodeIn(
  { context, test }: SearchedTest,
  { tests }: Overlay,
): Promise<TestCode | undefined> {
  const text = tests[test.file] ?? context.project.fix.read(test.file) ?? '';
  return testCodeOf(test, text, test.bug?.signature.testLine);
}

export async function namesOfTest(searched: SearchedTest, overlay: Overlay): Promise<Set<string>> {
  const own = await testCodeIn(searched, overlay);
  if (!own) return new Set();
  return namesUsedBy(searched.session.suite.needsNeighbours ? { ...own, node: own.file.root } : own);
}

/** Those of `names` that no production file holds. */
export async function namesAbsentFrom(code: Code, names: Iterable<string>): Promise<string[]> {
  const absent: string[] = [];
  for (const name of names) if ((await code.filesHolding(name)).length === 0) absent.push(name);
  return absent;
}
