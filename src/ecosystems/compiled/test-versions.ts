import type { TestSyntax } from '../../adaptations/adaptation.js';
import { olderAssertions } from '../../adaptations/older-assertions.js';
import { adaptationsFor } from '../../adaptations/table.js';
import type { FailureStage, VariantId } from '../../model/recipe.js';
import type { SourceFile } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import type { Project, Snapshot } from '../ecosystem.js';

/** One version of the fix's tests. */
export interface TestVersion {
  id: VariantId;
  helpsWith: FailureStage[];
  alterations: string[];
  sources: readonly SourceFile[];
}

export const AS_WRITTEN: VariantId = 'as-written';

/** In a compiled language an older assertion can stop the build too, by calling what is not there yet. */
export const COMPILED_OVERRIDES: TestSyntax['overrides'] = {
  [olderAssertions.id]: {
    id: 'added-checks',
    helpsWith: ['test-build', 'run', 'fail-differently'],
    note: () => 'Left out the assertions and table rows that the test had before the fix.',
  },
};

/** The tests as they are written, then after each adaptation that changes them. */
export async function testVersionsOf(
  project: Project,
  sources: readonly SourceFile[],
  syntax: TestSyntax,
): Promise<TestVersion[]> {
  const versions: TestVersion[] = [{ id: AS_WRITTEN, helpsWith: [], alterations: [], sources }];
  for (const { id, helpsWith, note, apply } of adaptationsFor(syntax)) {
    const adapt = async ({ path, text }: SourceFile): Promise<SourceFile> =>
      syntax.parse(
        path,
        await apply({ path, text, atBase: await textAtBase(project, path), tests: [], syntax }),
      );
    const adapted = await Promise.all(sources.map(adapt));
    const changed = adapted
      .filter(({ text }, index) => text !== sources[index]?.text)
      .map(({ path }) => path);
    if (changed.length > 0) versions.push({ id, helpsWith, alterations: [note(changed)], sources: adapted });
  }
  return versions;
}

/** The suite with the probe's own texts of its test files. `parse` gives the test code of a file. */
export async function withRewrittenTests<Suite extends { project: Project; versions: TestVersion[] }>(
  suite: Suite,
  { rewrittenTests }: Snapshot,
  syntax: TestSyntax,
  parse: Parse = syntax.parse,
): Promise<Suite> {
  const written = suite.versions[0]?.sources ?? [];
  if (!written.some(({ path }) => path in rewrittenTests)) return suite;
  const sources = await Promise.all(
    written.map((file) =>
      file.path in rewrittenTests ? parse(file.path, rewrittenTests[file.path] ?? '') : file,
    ),
  );
  return { ...suite, versions: await testVersionsOf(suite.project, sources, syntax) };
}

/** It is undefined for a file that the change adds or leaves alone. */
export async function textAtBase(project: Project, path: string): Promise<string | undefined> {
  return project.changed.includes(path) ? project.readAtBase(path) : undefined;
}
