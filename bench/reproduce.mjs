// Measures how many fixes firstfail can run at all: a test passes at the fix and fails at the base. No history is searched.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { program } from 'commander';
import { parse } from 'csv-parse/sync';
import { printTable } from './table.mjs';

program
  .name('node bench/reproduce.mjs')
  .description(
    "Run each fix's tests at the fix and the base. Rows that have a result in --out are not run again.",
  )
  .argument('<cases.csv>', 'Columns: repo, fix.')
  .requiredOption('--clones <dir>', 'The folder that holds the clones, as owner/name.')
  .requiredOption('--out <dir>', 'The folder for the results.')
  .option('--dist <dir>', 'The build to measure.', fileURLToPath(new URL('../dist', import.meta.url)))
  .option('--only <pattern>', 'Take only the rows whose "repo fix" matches this regular expression.', '')
  .option('--time-limit <duration>', 'For each row.', '10m')
  .action(async (table, options) => {
    const { hunt } = await import(pathToFileURL(resolve(options.dist, 'index.js')).href);
    const cases = parse(readFileSync(table), {
      columns: true,
      bom: true,
      skip_empty_lines: true,
      trim: true,
    });
    mkdirSync(options.out, { recursive: true });
    const rows = [];
    for (const { repo, fix } of cases.filter((row) =>
      new RegExp(options.only).test(`${row.repo} ${row.fix}`),
    )) {
      const result = await resultOf(hunt, repo, fix, options);
      rows.push({ repo, fix: fix.slice(0, 8), seconds: result.seconds ?? 0, ...stateOf(result) });
      console.error(Object.values(rows.at(-1)).join('  '));
    }
    printTable(rows);
    const count = (state) => rows.filter((row) => row.state === state).length;
    console.log(
      `\n${count('reproduced')} of ${rows.length} reproduced, and ${count('not-reproduced')} not-reproduced.`,
    );
  })
  .parseAsync();

async function resultOf(hunt, repo, fix, { clones, out, timeLimit }) {
  const file = join(out, `${repo.replace('/', '+')}-${fix.slice(0, 8)}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  // An empty sample of ancestors ends the hunt after its controls.
  const request = { fix, base: `${fix}^`, sample: { size: 0, seed: 1 }, config: { 'time-limit': timeLimit } };
  const result = await hunt({ repo: join(clones, repo), ...request }).catch((error) => ({
    error: error.message,
  }));
  writeFileSync(file, JSON.stringify(result, null, 1));
  return result;
}

function stateOf({ findings = [], error }) {
  if (findings.some(({ fixVerified, commits }) => fixVerified && commits.length > 0))
    return { state: 'reproduced', cause: '' };
  const [first] = findings;
  const state = !first ? 'no-test' : first.commits.length > 0 ? 'fails-at-fix' : first.verdict;
  const cause = error ?? first?.failure ?? first?.reason ?? '';
  return { state: error ? 'error' : state, cause: cause.replace(/[\s|]+/g, ' ').slice(0, 160) };
}
