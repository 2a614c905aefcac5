import { firstStatementOf, withMarks } from '../../follow/marks.js';
import { groupBy } from '../../model/collections.js';
import { type Overlay, withLayer } from '../../model/overlay.js';
import type { TestRun } from '../../probe/test-run.js';
import { fieldOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import type { Unit } from '../../syntax/units.js';
import type { SearchedTest } from './searched-test.js';

/** A statement of which a trace is to tell whether it ran. */
export interface Place {
  file: SourceFile;
  statement: SyntaxNode;
}

export interface PassingTrace {
  reached(place: Place): boolean;
  run: TestRun;
}

/** Runs the test with marks, at a commit where it passes. Undefined when the marks stop it from passing, or leave nothing. */
export async function traceAt(
  { context, session, test }: SearchedTest,
  commit: string,
  overlay: Overlay,
  places: readonly Place[],
): Promise<PassingTrace | undefined> {
  const statements = [...new Set(places.map(({ statement }) => statement))];
  const nameOf = ({ statement }: Place): string => `m${statements.indexOf(statement)}`;
  let marked = overlay;
  for (const [path, own] of groupBy(places, ({ file }) => file.path)) {
    const marks = new Map(own.map((place) => [nameOf(place), place.statement]));
    const texts = { [path]: withMarks((own[0] as Place).file, marks) };
    const isTest = path === test.file && (context.project.isTestSide(path) || own.some(isInlineTest));
    marked = withLayer(marked, isTest ? { tests: texts } : { sources: texts });
  }
  const { outcome, run } = await session.experiment(test, { commit, purpose: 'trace', overlay: marked });
  const { trace = [] } = run;
  return outcome === 'pass' && trace.length > 0
    ? { run, reached: (place) => trace.includes(nameOf(place)) }
    : undefined;
}

/** The first statement of a block of the unit, by default of its body. Undefined when it is no function. */
export function entryOf({ file, parameters }: Unit, block?: SyntaxNode): Place | undefined {
  const statement = firstStatementOf(block) ?? firstStatementOf(fieldOf(parameters?.parent, 'body'));
  return statement && { file, statement };
}

function isInlineTest({ file, statement }: Place): boolean {
  return (file.root.syntax.inlineTests?.(file) ?? []).some(
    ({ start, end }) => start <= statement.start && statement.end <= end,
  );
}
