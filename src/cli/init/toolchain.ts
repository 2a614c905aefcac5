import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectRoot, WorkflowSetup } from '../../ecosystems/language.js';
import { LANGUAGES } from '../../ecosystems/table.js';
import { messageOf, UsageError } from '../../model/errors.js';
import { orUndefined } from '../../model/lenient.js';
import { withoutBom } from '../../model/text.js';
import { type SetupStep, setupStepsOf, workflowsIn } from '../../own-way/workflows.js';

/** The toolchains that the files at the root of a repository call for. `source` is the workflow that chose the version. */
export function detectToolchains(folder: string): (WorkflowSetup & { source?: string })[] {
  const root: ProjectRoot = {
    find: (...names) => names.find((name) => existsSync(join(folder, name))),
    readJson: (name) => readJson(join(folder, name)),
  };
  const found = LANGUAGES.flatMap(({ setup }) => setup(root) ?? []);
  const own = setupStepsIn(folder);
  return found
    .sort((a, b) => Number(a.isLast ?? false) - Number(b.isLast ?? false))
    .map((setup) => asTheProjectDoes(setup, own));
}

function setupStepsIn(folder: string): SetupStep[] {
  const names = orUndefined(() => readdirSync(join(folder, '.github/workflows'))) ?? [];
  const paths = workflowsIn({ paths: names.sort().map((name) => `.github/workflows/${name}`) });
  return paths.flatMap((path) =>
    setupStepsOf(path, orUndefined(() => readFileSync(join(folder, path), 'utf8')) ?? ''),
  );
}

/** Takes the versions from the project's step for the same action. Its caches are left out, as replayed code could poison them. */
function asTheProjectDoes(
  setup: WorkflowSetup,
  own: readonly SetupStep[],
): WorkflowSetup & { source?: string } {
  let source: string | undefined;
  const steps = setup.steps.map((step) => {
    const theirs = own.find(({ action }) => step.uses?.startsWith(`${action}@`));
    if (!theirs) return step;
    source = theirs.source;
    const ours = Object.entries(step.with ?? {}).filter(([name]) => !/version/.test(name));
    return { ...step, with: { ...Object.fromEntries(ours), ...theirs.inputs } };
  });
  return { ...setup, steps, ...(source ? { source } : {}) };
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(withoutBom(readFileSync(path, 'utf8')));
  } catch (error) {
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}.`, 'Correct it, and run this again.');
  }
}
