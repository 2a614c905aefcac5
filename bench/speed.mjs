// Times firstfail and `git bisect run` in turn on the `culprit` rows of a table.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Option, program } from 'commander';
import parseDuration from 'parse-duration';
import { ECOSYSTEMS, fail, readCases } from './cases.mjs';
import { CONTENDERS } from './contenders.mjs';
import { git } from './processes.mjs';
import { printSpeed } from './speed-report.mjs';

const NAMES = Object.keys(CONTENDERS);

await program
  .name('node bench/speed.mjs')
  .description('Time firstfail against git bisect run. Started again, it goes on where it stopped.')
  .argument('<cases.csv>', 'Columns: repo, fix, test_file, test_name, runner, expected, commit.')
  .argument('[find options...]', 'After --, options for `firstfail find`, such as --jobs 1.')
  .requiredOption('--clones <dir>', 'The folder that holds the clones, as owner/name.')
  .requiredOption('--out <dir>', 'The folder for runs.jsonl and the results.')
  .option('--time-limit <duration>', 'For each run.', '5m')
  .option('--jdk <dir>', 'A JDK for old code: the peer builds with it, and firstfail may choose it.')
  .addOption(new Option('--only <names...>', 'Run only these.').choices(NAMES).default(NAMES))
  .action(async (table, findOptions, options) => {
    const rows = readCases(table).filter(({ expected }) => expected === 'culprit');
    const limitMs = parseDuration(options.timeLimit);
    if (!(limitMs >= 1000)) fail('--time-limit needs a duration with a unit, such as 5m.');
    for (const row of rows) checkRow(row, options);
    mkdirSync(options.out, { recursive: true });
    process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));

    const log = join(options.out, 'runs.jsonl');
    for (const [index, row] of rows.entries()) {
      const done = recordsIn(log).filter((record) => isOf(record, row));
      // Whoever goes first fills the file system's cache for the others, so they take turns.
      const order = options.only.map((_, place, names) => names[(place + index) % names.length]);
      for (const name of order.filter((one) => !done.some(({ runs }) => one in runs))) {
        const runs = await race(name, row, { ...options, limitMs, findOptions });
        appendFileSync(log, `${JSON.stringify({ fix: row.fix, test: row.test_name, runs })}\n`);
        const { score, seconds } = runs[name];
        console.error(`${index + 1}/${rows.length} ${row.repo} ${name}: ${score}, ${seconds.toFixed(1)} s`);
      }
    }
    const records = recordsIn(log);
    const runsOf = (row) => records.filter((record) => isOf(record, row)).map(({ runs }) => runs);
    printSpeed(rows.map((row) => ({ ...row, runs: Object.assign({}, ...runsOf(row)) })));
  })
  .parseAsync();

function checkRow({ repo, runner }, { clones }) {
  if (!Object.hasOwn(ECOSYSTEMS, runner))
    fail(`The peer has no script for the runner "${runner}". Use ${Object.keys(ECOSYSTEMS).join(', ')}.`);
  if (!existsSync(join(clones, repo)))
    fail(`There is no clone in ${join(clones, repo)}. Clone ${repo} there.`);
}

function recordsIn(log) {
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function isOf({ fix, test }, row) {
  return fix === row.fix && test === row.test_name;
}

/** One run, with a clone and empty caches of its own. Only the package downloads are shared. */
async function race(name, row, { clones, out, jdk, limitMs, findOptions }) {
  const folder = mkdtempSync(join(tmpdir(), 'firstfail-speed-'));
  try {
    const [repository, temporary] = [join(folder, 'repo'), join(folder, 'tmp')];
    mkdirSync(temporary);
    git('.', 'clone', '--quiet', '--shared', '--no-checkout', resolve(clones, row.repo), repository);
    const env = { TMPDIR: temporary, FIRSTFAIL_CACHE_DIR: join(folder, 'cache') };
    if (ECOSYSTEMS[row.runner] === 'go') env.GOCACHE = goCacheIn(folder, out);
    if (jdk && name !== 'firstfail')
      Object.assign(env, {
        JAVA_HOME: resolve(jdk),
        PATH: resolve(jdk, 'bin') + delimiter + process.env.PATH,
      });
    return await CONTENDERS[name](
      { ...row, repository },
      {
        folder,
        env,
        limitMs,
        findOptions: [...(jdk ? ['--toolchains', jdk] : []), ...findOptions],
        resultPrefix: join(out, row.fix.slice(0, 12)),
      },
    );
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Go compiles its standard library on first use. That is no part of either search, so each starts with it done. */
function goCacheIn(folder, out) {
  const primed = resolve(out, 'go-cache');
  const env = { ...process.env, GOCACHE: primed };
  for (const args of ['build std', 'build -trimpath std', 'tool -n test2json'])
    execFileSync('go', args.split(' '), { env, cwd: folder });
  execFileSync('cp', ['-R', primed, join(folder, 'go-cache')]);
  return join(folder, 'go-cache');
}
