import { stringify } from 'yaml';

export interface WorkflowStep {
  name?: string;
  uses?: string;
  run?: string;
  with?: Record<string, string | number | boolean>;
}

export interface WorkflowOptions {
  /** Steps that put the project's toolchain on PATH. They go between the checkout and firstfail. */
  toolchainSteps: readonly WorkflowStep[];
  /** As `owner/repository@ref`, or a path. */
  actionRef: string;
  fixTitles?: boolean | undefined;
  /** GitHub Enterprise Server has only version 3 of the artifact actions. */
  enterpriseServer?: boolean | undefined;
  defaultBranch: string;
}

export function expression(source: string): string {
  return `\${{ ${source} }}`;
}

export function passedInputs(...names: string[]): string {
  return names.map((name) => `          ${name}: ${expression(`inputs.${name}`)}`).join('\n');
}

export function jobSettings({ minutes, permissions }: { minutes: number; permissions: string[] }): string {
  return `    runs-on: ubuntu-latest
    timeout-minutes: ${minutes}
    permissions:
${permissions.map((permission) => `      ${permission}`).join('\n')}`;
}

export function prepareSteps(
  { toolchainSteps }: WorkflowOptions,
  checkoutInputs: WorkflowStep['with'] = {},
): string {
  const checkout = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false, ...checkoutInputs } };
  return stringify([checkout, ...toolchainSteps], { lineWidth: 0 })
    .trimEnd()
    .replace(/^(?=.)/gm, '      ');
}

// Under version 3, all the jobs of a run may add to one artifact.
const ONE_ARTIFACT = 'firstfail-result';
const RESULT_FOLDER = `${expression('runner.temp')}/firstfail`;

export function uploadStep({ enterpriseServer }: WorkflowOptions, name: string): string {
  return `      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@${enterpriseServer ? 'v3' : 'v7'}
        with:
          name: ${enterpriseServer ? ONE_ARTIFACT : name}
          path: ${expression('steps.firstfail.outputs.result-file')}
          retention-days: 7`;
}

export function downloadStep({ enterpriseServer }: WorkflowOptions): string {
  if (enterpriseServer) {
    return `      - uses: actions/download-artifact@v3
        continue-on-error: true
        with:
          name: ${ONE_ARTIFACT}
          path: ${RESULT_FOLDER}`;
  }
  return `      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${RESULT_FOLDER}`;
}

/** Version 3 cannot fetch another run's artifact, and GitHub's own command can. */
export function downloadFromFinishedRun(options: WorkflowOptions): string {
  const [run, token] = [expression('github.event.workflow_run.id'), expression('github.token')];
  if (!options.enterpriseServer)
    return `${downloadStep(options)}\n          run-id: ${run}\n          github-token: ${token}`;
  return `      - run: gh run download "$RUN" --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --name ${ONE_ARTIFACT} --dir "$RUNNER_TEMP/firstfail"
        # A pull request that is no bug fix leaves no artifact.
        continue-on-error: true
        env:
          RUN: ${run}
          GH_ENTERPRISE_TOKEN: ${token}`;
}
