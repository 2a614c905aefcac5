// Runs `firstfail batch` over a table of fixes with known answers, and scores what it says.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { fail, readCases } from './cases.mjs';
import { LABELS, SCORES, scoreRow } from './score.mjs';
import { printTable } from './table.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

program
  .name('node bench/accuracy.mjs')
  .description('Score firstfail on labelled bug fixes, and write scores.csv in the output folder.')
  .argument('<cases.csv>', 'Columns: repo, fix, test_file, test_name, expected, commit.')
  .argument('[batch options...]', 'After --, options for `firstfail batch`, such as --time-limit 10m.')
  .option('--clones <dir>', 'The folder that holds the clones, as owner/name.')
  .requiredOption('--out <dir>', 'The output folder of the batch.')
  .option('--without-tests', 'Leave the test columns out, so that firstfail has to find the tests.')
  .option('--score-only', 'Score what is in the output folder, and run nothing.')
  .action((table, batchOptions, options) => {
    const cases = readCases(table);
    if (!options.scoreOnly) runBatch(cases, batchOptions, options);
    const scores = scoreCases(cases, options);
    writeFileSync(
      join(options.out, 'scores.csv'),
      stringify(scores, { header: true, escape_formulas: true }),
    );
    printScores(scores);
  })
  .parse();

function runBatch(cases, batchOptions, { clones, out, withoutTests }) {
  if (!clones) fail('Name the folder of clones with --clones, or add --score-only.');
  // firstfail is given a copy without the answers.
  const columns = withoutTests ? ['repo', 'fix'] : ['repo', 'fix', 'test_file', 'test_name'];
  const questions = join(out, 'batch-input.csv');
  mkdirSync(out, { recursive: true });
  writeFileSync(questions, stringify(cases, { header: true, columns }));
  const args = [CLI, 'batch', questions, '--clones', clones, '--out', out, ...batchOptions];
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function scoreCases(cases, { out, withoutTests }) {
  if (!existsSync(join(out, 'results.csv'))) fail(`${out} holds no results.csv. Run without --score-only.`);
  const results = parse(readFileSync(join(out, 'results.csv')), { columns: true });
  return cases.map((row, position) => {
    const answer = results.find((result) => Number(result.case) === position + 1);
    if (answer && answer.fix !== row.fix)
      fail(`${out} holds the results of another table. Use a new folder.`);
    const { findings } = answer?.result
      ? JSON.parse(readFileSync(join(out, answer.result), 'utf8'))
      : { findings: [] };
    const { score, finding } = scoreRow(row, findings, { testsGiven: !withoutTests });
    return {
      case: position + 1,
      repo: row.repo,
      fix: row.fix.slice(0, 8),
      expected: row.expected,
      commit: row.commit.slice(0, 8),
      score,
      verdict: finding?.verdict ?? (findings.length > 0 ? 'test-not-found' : (answer?.verdict ?? 'not-run')),
      commits: (finding?.commits ?? []).map((id) => id.slice(0, 8)).join(' '),
      probes: Number(answer?.probes ?? 0),
      seconds: Number(answer?.seconds ?? 0),
    };
  });
}

function printScores(scores) {
  const brief = (commits) => (commits.length > 17 ? `${commits.split(' ').length} commits` : commits);
  printTable(scores.map((row) => ({ ...row, commits: brief(row.commits) })));
  console.log();
  const groups = LABELS.map((label) => [label, scores.filter((row) => row.expected === label)]);
  printTable([...groups, ['total', scores]].filter(([, rows]) => rows.length > 0).map(totals));
}

function totals([expected, rows]) {
  const sum = (column) => Math.round(rows.reduce((total, row) => total + row[column], 0));
  const tally = SCORES.map((name) => [name, rows.filter((row) => row.score === name).length]);
  return {
    expected,
    cases: rows.length,
    ...Object.fromEntries(tally),
    probes: sum('probes'),
    seconds: sum('seconds'),
  };
}
