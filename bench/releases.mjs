// Times this build and another release in turn on a table of fixes that need no label.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { program } from 'commander';
import { fail, readTable } from './cases.mjs';
import { CLI, timeFind } from './find.mjs';
import { median, shown, sum } from './speed-report.mjs';
import { printTable } from './table.mjs';
import { takeTurns, withSharedOptions } from './turns.mjs';

// From the weakest answer to the strongest.
const VERDICTS = [
  'none',
  'at-least-since',
  'candidates',
  'since-first-commit',
  'born-with-feature',
  'culprit',
];

program
  .name('node bench/releases.mjs')
  .description('Time this build against another. Started again, it goes on where it stopped.')
  .argument('<fixes.csv>', 'Columns: repo, fix.');
await withSharedOptions(program)
  .requiredOption('--other <dir>', 'The dist folder of the other release.')
  .action(async (table, findOptions, options) => {
    const other = resolve(options.other, 'cli.js');
    if (!existsSync(other)) fail(`There is no ${other}. Give --other the dist folder of a release.`);
    const contenders = { this: contenderOf('this', CLI), other: contenderOf('other', other) };
    report(await takeTurns(readTable(table), contenders, options, findOptions));
  })
  .parseAsync();

function contenderOf(name, cli) {
  return async ({ repository, fix }, setting) => {
    const { result, ...run } = await timeFind(
      cli,
      ['--repo', repository, '--fix', fix, '--base', `${fix}^`],
      setting,
      name,
    );
    const findings = result?.findings ?? [];
    const verdict = VERDICTS.findLast((one) => findings.some((finding) => finding.verdict === one)) ?? 'none';
    return {
      [name]: {
        ...run,
        verdict,
        isFinished: result !== undefined && findings.every(({ complete }) => complete),
      },
    };
  };
}

function report(rows) {
  const cell = ({ verdict, isFinished, probed, seconds }) =>
    `${verdict}${isFinished ? '' : ' (unfinished)'}, ${probed} commits, ${seconds.toFixed(0)} s`;
  printTable(
    rows.map(({ repo, fix, runs }) => ({
      repo,
      fix: fix.slice(0, 8),
      this: cell(runs.this),
      other: cell(runs.other),
    })),
  );
  const shared = rows.filter(({ runs }) => Object.values(runs).every(({ verdict }) => verdict !== 'none'));
  const secondsOf = (name) => shared.map(({ runs }) => runs[name].seconds);
  console.log(`\nBoth reproduce ${shared.length} of ${rows.length} bugs. On those:\n`);
  printTable(
    ['this', 'other'].map((name) => ({
      build: name,
      'total seconds': shown(sum(secondsOf(name)), 0),
      'ratio to the other': shown(sum(secondsOf(name)) / sum(secondsOf('other')), 2),
      'median seconds': shown(median(secondsOf(name)), 1),
      finished: shared.filter(({ runs }) => runs[name].isFinished).length,
      'mean commits': shown(sum(shared.map(({ runs }) => runs[name].probed)) / shared.length, 1),
    })),
  );
}
