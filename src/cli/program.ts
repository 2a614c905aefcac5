import { CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { GitError } from '../git/run-git.js';
import { asMachineError, MachineError, messageOf, UsageError } from '../model/errors.js';
import { plainText } from '../report/terminal-text.js';
import { addBatch } from './batch.js';
import { CliCommand } from './command.js';
import { addDemo } from './demo/demo.js';
import { addDoctor } from './doctor.js';
import { addFind } from './find.js';
import { addFixed } from './fixed.js';
import { addInit } from './init/init.js';
import { addMerge } from './merge.js';
import { addMutate } from './mutate.js';
import { printToStderr } from './output.js';
import { addReport } from './report.js';
import { addStudy, addSzz } from './study.js';
import { addSurvey } from './survey.js';

const FAILED = 1;
const BAD_USAGE = 2;
const MAIN_COMMANDS = [addFind, addFixed, addDoctor, addDemo, addInit, addMutate, addSurvey];
const RESEARCH_COMMANDS = [addBatch, addMerge, addReport, addStudy, addSzz];

/** Runs one command line, and sets the process's exit code. */
export async function run(argv: readonly string[]): Promise<void> {
  // A reader such as `head` may leave early, and the snapshots must still be cleaned up.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code !== 'EPIPE') process.exitCode = FAILED;
    });
  }
  try {
    await createProgram().parseAsync(argv);
  } catch (error) {
    process.exitCode = explain(asMachineError(error));
  }
}

function createProgram(): CliCommand {
  const program = new CliCommand('firstfail')
    .description(`${manifest.description}.`)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(plainText(text)) })
    .showHelpAfterError('Add --help for the options and examples.')
    .examples('firstfail demo', 'firstfail find --fix 59da434', 'firstfail find --help');
  for (const addCommands of [...MAIN_COMMANDS, ...RESEARCH_COMMANDS]) addCommands(program);
  return program;
}

function explain(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error instanceof UsageError) {
    printToStderr(`error: ${error.problem}`, error.cure);
    return BAD_USAGE;
  }
  const expected = error instanceof MachineError || error instanceof GitError;
  printToStderr(`error: ${!expected && error instanceof Error ? error.stack : messageOf(error)}`);
  return FAILED;
}
