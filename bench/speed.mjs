// Times firstfail and `git bisect run` in turn on the `culprit` rows of a table.
import { Option, program } from 'commander';
import { ECOSYSTEMS, fail, readCases } from './cases.mjs';
import { CONTENDERS } from './contenders.mjs';
import { printSpeed } from './speed-report.mjs';
import { takeTurns, withSharedOptions } from './turns.mjs';

const NAMES = Object.keys(CONTENDERS);

program
  .name('node bench/speed.mjs')
  .description('Time firstfail against git bisect run. Started again, it goes on where it stopped.')
  .argument('<cases.csv>', 'Columns: repo, fix, test_file, test_name, runner, expected, commit.');
await withSharedOptions(program)
  .addOption(new Option('--only <names...>', 'Run only these.').choices(NAMES).default(NAMES))
  .action(async (table, findOptions, options) => {
    const rows = readCases(table).filter(({ expected }) => expected === 'culprit');
    const unknown = rows.find(({ runner }) => !Object.hasOwn(ECOSYSTEMS, runner));
    if (unknown)
      fail(
        `The peer has no script for the runner "${unknown.runner}". Use ${Object.keys(ECOSYSTEMS).join(', ')}.`,
      );
    const contenders = Object.fromEntries(options.only.map((name) => [name, CONTENDERS[name]]));
    printSpeed(await takeTurns(rows, contenders, options, findOptions));
  })
  .parseAsync();
