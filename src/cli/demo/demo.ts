import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hunt } from '../../hunt/hunt.js';
import type { CliCommand } from '../command.js';
import { printResult } from '../find.js';
import { type OutputFlags, printToStderr } from '../output.js';
import { supervise } from '../supervise.js';
import { buildDemo } from './build-demo.js';

interface DemoFlags extends OutputFlags {
  out?: string;
  exhaustive?: boolean;
}

const STORY = [
  'A shopping cart charges 19.98 for an item that costs 19.99. The newest commit fixes that and adds a test.',
  'The history has a merge, three commits that do not build, and a rename that misleads git blame.',
];

export function addDemo(program: CliCommand): void {
  program
    .command('demo')
    .description('Build a small repository with a real bug, and hunt it. Needs no network.')
    .summary('Hunt a bug in a small sample repository')
    .option('--out <dir>', 'Build the repository in this new folder, and keep it.')
    .option('--exhaustive', 'Replay every ancestor.')
    .option('--json', 'Print the result as JSON.')
    .quietFlag()
    .examples('firstfail demo', 'firstfail demo --out cart --exhaustive')
    .action(runDemo);
}

async function runDemo(flags: DemoFlags): Promise<void> {
  const repo = flags.out ?? (await mkdtemp(join(tmpdir(), 'firstfail-demo-')));
  try {
    const graph = await buildDemo(repo);
    if (!flags.quiet) printToStderr(...STORY, '', graph);
    const config = { exhaustive: flags.exhaustive };
    printResult(await supervise(flags, hunt, { repo, config }), flags);
  } finally {
    if (flags.out === undefined) await rm(repo, { recursive: true, force: true });
  }
}
