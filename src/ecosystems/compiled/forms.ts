import type { SourceFile } from '../../transplant/syntax/node.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import type { FailureStage, Project, Recipe } from '../ecosystem.js';

/** One version of the fix's tests. It is the same in every snapshot. */
export interface TestForm {
  form: string;
  helpsWith: FailureStage[];
  alterations: string[];
  sources: readonly SourceFile[];
}

/** A test file without the checks and table rows that it had at the base. */
export type Narrowing = (atFix: SourceFile, atBase: SourceFile) => string;

const MASKED: FailureStage[] = ['test-build', 'run', 'fail-differently'];

/** The tests as they are, then with only the code that the fix added. */
export async function testForms(
  project: Project,
  sources: readonly SourceFile[],
  narrow: Narrowing,
): Promise<TestForm[]> {
  const forms: TestForm[] = [{ form: 'as-written', helpsWith: [], alterations: [], sources }];
  const narrowed = await Promise.all(
    sources.map(async (file) => {
      const atBase = await sourceAtBase(project, file.path);
      return atBase ? parseSource(file.path, narrow(file, atBase)) : file;
    }),
  );
  if (narrowed.some((file, index) => file.text !== sources[index]?.text)) {
    const alterations = ['Left out the assertions and table rows that the test had before the fix.'];
    forms.push({ form: 'added-checks', helpsWith: MASKED, alterations, sources: narrowed });
  }
  return forms;
}

/** Undefined for a file that the change adds or leaves alone. */
export async function sourceAtBase(project: Project, path: string): Promise<SourceFile | undefined> {
  const text = project.changed.includes(path) ? await project.readAtBase(path) : undefined;
  return text === undefined ? undefined : parseSource(path, text);
}

export function withFirst(recipes: readonly Recipe[], firstVariant: string | undefined): Recipe[] {
  return recipes.toSorted((a, b) => Number(b.variant === firstVariant) - Number(a.variant === firstVariant));
}
