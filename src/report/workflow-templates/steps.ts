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

export function uploadStep(name: string): string {
  return `      - if: always() && steps.firstfail.outputs.result-file
        uses: actions/upload-artifact@v7
        with:
          name: ${name}
          path: ${expression('steps.firstfail.outputs.result-file')}
          retention-days: 7`;
}

export const DOWNLOAD_STEP = `      - uses: actions/download-artifact@v8
        with:
          pattern: firstfail-*
          merge-multiple: true
          path: ${expression('runner.temp')}/firstfail`;
