import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { CONFIG_PATH } from '../config/schema.js';
import { openClone } from '../git/clone.js';
import { askGit } from '../git/run-git.js';
import { UsageError } from '../model/errors.js';
import {
  RECOMMENDED_KINDS,
  WORKFLOW_KINDS,
  type WorkflowFile,
  type WorkflowKind,
  workflowFiles,
} from '../report/workflows.js';
import { writeOutput } from '../storage/user-files.js';
import type { CliCommand } from './command.js';
import { printLines } from './output.js';
import { detectToolchains } from './toolchain.js';

type Plan = Parameters<typeof workflowFiles>[0];

interface InitFlags {
  repo?: string;
  workflows: readonly WorkflowKind[];
  action: string;
  force?: boolean;
  dryRun?: boolean;
}

export function addInit(program: CliCommand): void {
  program
    .command('init')
    .description("Detect the project's toolchain, and write the GitHub workflows for it.")
    .summary('Write the GitHub workflows')
    .repoFlag()
    .addOption(
      new Option('--workflows <kinds...>', 'Which to write.')
        .choices(WORKFLOW_KINDS)
        .default(RECOMMENDED_KINDS),
    )
    .option('--action <ref>', 'What the workflows put after `uses:`.', actionRef, 'firstfail/firstfail@v0')
    .option('--force', 'Replace workflow files that differ.')
    .option('--dry-run', 'Say what would be written, and write nothing.')
    .examples('firstfail init', 'firstfail init --workflows one-job manual --dry-run')
    .action(runInit);
}

async function runInit(flags: InitFlags): Promise<void> {
  const { root, bare } = await openClone(flags.repo ?? process.cwd());
  if (bare) throw new UsageError(`${root} has no working tree.`, 'Run this in an ordinary clone.');
  const toolchains = detectToolchains(root);
  const options: Plan = {
    toolchainSteps: toolchains.flatMap((toolchain) => toolchain.steps),
    actionRef: flags.action,
    defaultBranch: await defaultBranch(root),
    kinds: [...new Set(flags.workflows)],
  };
  refuseDoubleAnswers(root, options);
  printLines(
    toolchains.length > 0
      ? `Detected ${toolchains.map(({ name }) => name).join(', ')}.`
      : 'No toolchain was detected. Add its set-up step after the checkout in each workflow.',
  );
  for (const file of workflowFiles(options)) printLines(await writeWorkflow(root, file, flags));
  if (toolchains.length === 0 && !existsSync(join(root, CONFIG_PATH))) {
    printLines(`Set \`test\` and \`report\` in ${CONFIG_PATH} too, unless the project lies in a subfolder.`);
  }
  if (!flags.dryRun)
    printLines('Commit the workflows to the default branch, then label a pull request `bug`.');
}

async function writeWorkflow(
  root: string,
  { path, text }: WorkflowFile,
  { force, dryRun }: InitFlags,
): Promise<string> {
  const target = join(root, path);
  if (existsSync(target)) {
    const current = await readFile(target, 'utf8').catch(() => undefined);
    if (current?.replaceAll('\r\n', '\n') === text) return `${path} is up to date.`;
    if (!force) return `Kept ${path}, which differs. Use --force to replace it.`;
  }
  if (dryRun) return `Would write ${path}`;
  await writeOutput(target, text);
  return `Wrote ${path}`;
}

function refuseDoubleAnswers(root: string, options: Plan): void {
  const asked = (kind: WorkflowKind): boolean => options.kinds?.includes(kind) ?? false;
  const present = (kind: WorkflowKind): string[] =>
    workflowFiles({ ...options, kinds: [kind] })
      .map(({ path }) => path)
      .filter((path) => existsSync(join(root, path)));
  const problem = 'The `one-job` and `fork-safe` workflows would both answer every pull request.';
  if (asked('one-job') && asked('fork-safe')) throw new UsageError(problem, 'Choose one of them.');
  const conflicting = [
    ...(asked('one-job') ? present('fork-safe') : []),
    ...(asked('fork-safe') ? present('one-job') : []),
  ];
  if (conflicting.length > 0) {
    throw new UsageError(problem, `Remove ${conflicting.join(' and ')}, or choose others with --workflows.`);
  }
}

async function defaultBranch(root: string): Promise<string> {
  const remote = await askGit(root, ['symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD']);
  if (remote) return remote.replace('refs/remotes/origin/', '');
  for (const name of ['main', 'master']) {
    if (await askGit(root, ['rev-parse', '--verify', '--quiet', `refs/heads/${name}`])) return name;
  }
  return (await askGit(root, ['branch', '--show-current'])) || 'main';
}

function actionRef(text: string): string {
  if (/^(?:\.\/[\w./-]*|[\w.-]+\/[\w./-]+@[\w./-]+)$/.test(text)) return text;
  throw new InvalidArgumentError('Write it as owner/repository@version, or as a path that starts with ./.');
}
