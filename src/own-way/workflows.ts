import { parse } from 'yaml';
import * as z from 'zod';
import { byVersion } from '../model/text.js';
import type { Tree } from '../model/tree.js';
import { commandsOfScript, type OwnCommand, UNKNOWN } from './shell.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const values = z.record(z.string(), scalar.catch(UNKNOWN)).catch({});
const text = z.string().catch('');
const folder = { 'working-directory': text };
const scope = {
  env: values,
  defaults: z
    .object({ run: z.object(folder) })
    .optional()
    .catch(undefined),
};
const stepSchema = z.object({ name: text, uses: text, run: text, env: values, with: values, ...folder });
const jobSchema = z.object({
  ...scope,
  name: text,
  environment: z.unknown().optional(),
  'runs-on': text,
  strategy: z
    .object({ matrix: z.record(z.string(), z.unknown()) })
    .optional()
    .catch(undefined),
  steps: z.array(stepSchema).catch([]),
});
const workflowSchema = z.object({
  ...scope,
  on: z.unknown().optional(),
  jobs: z.record(z.string(), jobSchema),
});
type Job = z.infer<typeof jobSchema>;

const SHIPS = /deploy|publish|release/i;
const CHECKS_CHANGES = /pull_request|merge_group|workflow_call|"push"/;
const EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/g;
const RUNS_TESTS = /test|\b(?:tox|nox|mvnw?|gradlew?|make|just)\b/;
const MAX_MATRIX_ROWS = 8;

export function workflowsIn({ paths }: Pick<Tree, 'paths'>): string[] {
  return paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
}

/** The commands of the jobs that check a change. Steps that ship something are left out. */
export function commandsOfWorkflow(source: string, yaml: string): OwnCommand[] {
  return checkingJobsOf(yaml).flatMap(({ workflow, job }) =>
    job.steps
      .filter(({ name, run }) => run !== '' && !SHIPS.test(name))
      .flatMap((step) => {
        const written = { ...workflow.env, ...job.env, ...step.env };
        const cwd =
          step['working-directory'] || ((job.defaults ?? workflow.defaults)?.run['working-directory'] ?? '');
        return matrixRows(job, JSON.stringify([step.run, written, cwd])).flatMap((row) => {
          const env = Object.fromEntries(
            Object.entries(written).map(([name, value]) => [name, filled(value, row, written)]),
          );
          return commandsOfScript(filled(step.run, row, env), { source, cwd: filled(cwd, row, env), env });
        });
      }),
  );
}

/** For each job that checks a change, what it gives as this input of an action, such as `node-version`. */
export function inputsOfWorkflow(yaml: string, input: string): string[][] {
  return checkingJobsOf(yaml).map(({ workflow, job }) =>
    job.steps
      .flatMap((step) => step.with[input] ?? [])
      .flatMap((value) =>
        matrixRows(job, value).map((row) => filled(value, row, { ...workflow.env, ...job.env })),
      ),
  );
}

/** A step that installs a toolchain, with the inputs that choose its version. */
export interface SetupStep {
  source: string;
  /** Such as `actions/setup-node`. */
  action: string;
  inputs: Record<string, string>;
}

/** Those of the jobs that run tests. Of a matrix, they get the newest released version. */
export function setupStepsOf(source: string, yaml: string): SetupStep[] {
  const testing = checkingJobsOf(yaml).filter(({ job }) => job.steps.some(({ run }) => RUNS_TESTS.test(run)));
  return testing.flatMap(({ workflow, job }) =>
    job.steps.flatMap(({ uses, with: given }) => {
      const inputs = Object.entries(given)
        .filter(([name]) => /version|^distribution$|^toolchain$/.test(name))
        .flatMap(([name, value]) => {
          const all = matrixRows(job, value).map((row) =>
            filled(value, row, { ...workflow.env, ...job.env }),
          );
          const known = all.filter((one) => one !== '' && !one.includes(UNKNOWN));
          const newest =
            known
              .filter((one) => /^[\d.x]+$/.test(one))
              .sort(byVersion)
              .at(-1) ?? known[0];
          return newest === undefined ? [] : [[name, newest]];
        });
      return inputs.length > 0
        ? [{ source, action: uses.replace(/@.*/, ''), inputs: Object.fromEntries(inputs) }]
        : [];
    }),
  );
}

/** The jobs that check a change on Linux, and ship nothing. */
function checkingJobsOf(yaml: string): { workflow: z.infer<typeof workflowSchema>; job: Job }[] {
  const workflow = workflowSchema.safeParse(parseLeniently(yaml)).data;
  if (!workflow || !CHECKS_CHANGES.test(JSON.stringify(workflow.on ?? ''))) return [];
  return Object.entries(workflow.jobs)
    .filter(
      ([id, job]) =>
        !job.environment && !SHIPS.test(`${id} ${job.name}`) && !/^(?:windows|macos)/i.test(job['runs-on']),
    )
    .map(([, job]) => ({ workflow, job }));
}

function parseLeniently(yaml: string): unknown {
  try {
    return parse(yaml, { logLevel: 'silent' });
  } catch {
    return undefined;
  }
}

/** The first few combinations of those matrix values that `usage` refers to. */
function matrixRows({ strategy }: Job, usage: string): Record<string, string>[] {
  const { include, exclude: _exclude, ...axes } = strategy?.matrix ?? {};
  const extra = z.array(values).catch([]).parse(include);
  const used = new Set([...usage.matchAll(/matrix\.([\w-]+)/g)].map(([, name = '']) => name));
  let rows: Record<string, string>[] = [{}];
  for (const name of used) {
    const own = z.array(scalar).catch([]).parse(axes[name]);
    const added = extra.flatMap((row) => row[name] ?? []);
    // A key that only `include` gives is empty in the other jobs of the matrix.
    const choices = [
      ...new Set([...own, ...(name in axes || Object.keys(axes).length === 0 ? [] : ['']), ...added]),
    ];
    const known = choices.length > 0 ? choices : [UNKNOWN];
    rows = rows.flatMap((row) => known.map((value) => ({ ...row, [name]: value }))).slice(0, MAX_MATRIX_ROWS);
  }
  return rows;
}

function filled(template: string, matrix: Record<string, string>, env: Record<string, string>): string {
  return template.replace(EXPRESSION, (_, expression: string) => {
    const [, context, name = ''] = /^(matrix|env)\.([\w-]+)$/.exec(expression) ?? [];
    const value = context === 'matrix' ? matrix[name] : context === 'env' ? env[name] : undefined;
    return value === undefined || value.includes('${{') ? UNKNOWN : value;
  });
}
