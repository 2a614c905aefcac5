import { delimiter, dirname } from 'node:path';
import { languageOf } from '../ecosystems/table.js';
import type { ToolchainSource, Toolchains } from '../model/toolchain.js';
import type { Tree } from '../model/tree.js';
import { inputsOfWorkflow, workflowsIn } from '../own-way/workflows.js';

/** The oldest release on which the project says that it runs, or tests that it does. 0 if it does not say. */
export function releaseNeededBy(tree: Tree, source: ToolchainSource): number {
  const declared = source.required(source.files.map((path) => tree.read(path) ?? '').join('\n'));
  return Math.max(declared ?? 0, oldestTestedIn(tree, source));
}

/** Where the default toolchain for `files` is too old for the fix, puts the oldest that will do first on the PATH. */
export async function withNeededToolchains(
  env: Record<string, string>,
  fix: Tree,
  files: readonly string[],
  toolchains: Toolchains,
): Promise<{ env: Record<string, string>; notes: string[] }> {
  const folders: string[] = [];
  const notes: string[] = [];
  for (const source of new Set(files.map((file) => languageOf(file)?.toolchain))) {
    if (!source?.isTakenFromPath) continue;
    const needed = releaseNeededBy(fix, source);
    const installed = needed > 0 ? await toolchains(source.finder) : [];
    const fitting = installed.filter((toolchain) => source.releaseOf(toolchain) >= needed);
    const oldest = fitting.at(-1);
    if (!oldest || fitting[0] === installed[0]) continue;
    folders.push(dirname(oldest.program));
    notes.push(
      `Used ${source.nameOf(source.releaseOf(oldest))}, because the default is older than the project asks for.`,
    );
  }
  return { env: { ...env, PATH: [...folders, env.PATH].join(delimiter) }, notes };
}

/** A matrix says more than a lone job, which may only lint. */
function oldestTestedIn(tree: Tree, { setupInput }: ToolchainSource): number {
  const byJob = workflowsIn(tree)
    .flatMap((path) => inputsOfWorkflow(tree.read(path) ?? '', setupInput.name))
    .map((versions) => versions.flatMap((version) => setupInput.release.exec(version)?.[1] ?? []));
  const matrices = byJob.filter((releases) => releases.length > 1);
  const releases = (matrices.length > 0 ? matrices : byJob).flat();
  return releases.length > 0 ? Math.min(...releases.map(Number)) : 0;
}
