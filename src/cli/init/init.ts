import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import checkbox from '@inquirer/checkbox';
import { InvalidArgumentError, Option } from 'commander';
import { CONFIG_PATH } from '../../config/schema.js';
import { openClone } from '../../git/clone.js';
import { askGit } from '../../git/run-git.js';
import { UsageError } from '../../model/errors.js';
import {
  RECOMMENDED_KINDS,
  WORKFLOW_KINDS,
  type WorkflowFile,
  type WorkflowKind,
  workflowFiles,
} from '../../report/workflows.js';
import { writeOutput } from '../../storage/user-files.js';
import type { CliCommand } from '../command.js';
import { printLines } from '../output.js';
import { ownAction } from './own-source.js';
import { detectToolchains } from './toolchain.js';

type Plan = Parameters<typeof workflowFiles>[0];

interface InitFlags {
  repo?: string;
  workflows: readonly WorkflowKind[];
  action?: string;
  fixTitles?: boolean;
  enterpriseServer?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

const PURPOSES: Record<WorkflowKind, string> = {
  'one-job': 'comments on pull requests, except those from forks',
  'fork-safe': 'comments on pull requests, from forks too',
  manual: 'investigates on request, and runs doctor',
  survey: 'keeps the badge',
  matrix: 'replays every ancestor on several runners',
  issues: 'runs the script in a /firstfail comment on an issue',
};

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
    .option(
      '--action <ref>',
      'What the workflows put after `uses:`. By default where this command came from.',
      actionRef,
    )
    .option('--fix-titles', 'Also answer pull requests whose title starts with `fix:`.')
    .option('--enterprise-server', 'Pass results between jobs as GitHub Enterprise Server needs.')
    .option('--force', 'Replace workflow files that differ.')
    .option('--dry-run', 'Say what would be written, and write nothing.')
    .examples('firstfail init', 'firstfail init --workflows one-job manual --dry-run')
    .action(runInit);
}

async function runInit(flags: InitFlags, command: CliCommand): Promise<void> {
  const { root, bare } = await openClone(flags.repo ?? process.cwd());
  if (bare) throw new UsageError(`${root} has no working tree.`, 'Run this in an ordinary clone.');
  const action = flags.action ?? (await ownAction());
  if (action === undefined) {
    throw new UsageError(
      'This copy of firstfail does not know which repository it came from.',
      'Name your fork or copy of it with --action OWNER/REPOSITORY@REF.',
    );
  }
  const toolchains = detectToolchains(root);
  const mayAsk =
    process.stdin.isTTY && process.stdout.isTTY && command.getOptionValueSource('workflows') === 'default';
  const options: Plan = {
    toolchainSteps: toolchains.flatMap((toolchain) => toolchain.steps),
    actionRef: action,
    fixTitles: flags.fixTitles,
    enterpriseServer: flags.enterpriseServer,
    defaultBranch: await defaultBranch(root),
    kinds: mayAsk ? await askForKinds() : [...new Set(flags.workflows)],
  };
  refuseDoubleAnswers(root, options);
  printLines(
    toolchains.length > 0
      ? `Detected ${toolchains.map(({ name, source }) => (source ? `${name}, set up as in ${source}` : name)).join(', ')}.`
      : 'No toolchain was detected. Add its set-up step after the checkout in each workflow.',
  );
  for (const file of workflowFiles(options)) printLines(await writeWorkflow(root, file, flags));
  if (toolchains.length === 0 && !existsSync(join(root, CONFIG_PATH))) {
    printLines(`Set \`test\` and \`report\` in ${CONFIG_PATH} too, unless the project lies in a subfolder.`);
  }
  if (!flags.dryRun)
    printLines(
      'Run `firstfail doctor` to check that it can run your tests.',
      'Commit the workflows to the default branch, then label a pull request `bug`.',
    );
}

async function askForKinds(): Promise<WorkflowKind[]> {
  const choices = WORKFLOW_KINDS.map((value) => ({
    value,
    name: `${value}: ${PURPOSES[value]}`,
    checked: value === 'fork-safe',
  }));
  return checkbox({ message: 'Which workflows should be written?', choices, required: true }).catch(() => {
    throw new UsageError('No workflow was chosen.', 'Run this again, or name them with --workflows.');
  });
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
