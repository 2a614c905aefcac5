// What the timed benchmarks share: contenders take turns on each row, and every run is logged at once.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import parseDuration from 'parse-duration';
import { fail } from './cases.mjs';
import { git, gitOrNothing } from './processes.mjs';

export function withSharedOptions(command) {
  return command
    .argument('[find options...]', 'After --, options for `firstfail find`, such as --jobs 1.')
    .requiredOption('--clones <dir>', 'The folder that holds the clones, as owner/name.')
    .requiredOption('--out <dir>', 'The folder for runs.jsonl and the results.')
    .option('--time-limit <duration>', 'For each run.', '5m')
    .option('--jdk <dir>', 'A JDK for old code: the peer builds with it, and firstfail may choose it.');
}

/** Makes the runs that the log in `options.out` lacks. Resolves with the rows, each with its `runs` by name. */
export async function takeTurns(rows, contenders, options, findOptions) {
  const { clones, out } = options;
  const limitMs = parseDuration(options.timeLimit);
  if (!(limitMs >= 1000)) fail('--time-limit needs a duration with a unit, such as 5m.');
  for (const { repo } of rows)
    if (!existsSync(join(clones, repo)))
      fail(`There is no clone in ${join(clones, repo)}. Clone ${repo} there.`);
  mkdirSync(out, { recursive: true });
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));

  const log = join(out, 'runs.jsonl');
  for (const [index, row] of rows.entries()) {
    const done = runsOf(row, log);
    // Whoever goes first fills the file system's cache for the others, so they take turns.
    const order = Object.keys(contenders).map((_, place, names) => names[(place + index) % names.length]);
    for (const name of order.filter((one) => !(one in done))) {
      const runs = await race(contenders[name], row, { ...options, limitMs, findOptions });
      appendFileSync(log, `${JSON.stringify({ fix: row.fix, test: row.test_name, runs })}\n`);
      const { score, verdict, seconds } = runs[name];
      console.error(
        `${index + 1}/${rows.length} ${row.repo} ${name}: ${score ?? verdict}, ${seconds.toFixed(1)} s`,
      );
    }
  }
  return rows.map((row) => ({ ...row, runs: runsOf(row, log) }));
}

function runsOf(row, log) {
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n') : [];
  const records = lines.filter(Boolean).map((line) => JSON.parse(line));
  const own = records.filter(({ fix, test }) => fix === row.fix && test === row.test_name);
  return Object.assign({}, ...own.map(({ runs }) => runs));
}

/** One run, with a clone and empty caches of its own. Only the package downloads are shared. */
async function race(contender, row, { clones, out, jdk, limitMs, findOptions }) {
  const folder = mkdtempSync(join(tmpdir(), 'firstfail-speed-'));
  try {
    const [repository, temporary] = [join(folder, 'repo'), join(folder, 'tmp')];
    mkdirSync(temporary);
    git('.', 'clone', '--quiet', '--shared', '--no-checkout', resolve(clones, row.repo), repository);
    const env = { TMPDIR: temporary, FIRSTFAIL_CACHE_DIR: join(folder, 'cache') };
    if (gitOrNothing(repository, 'ls-tree', row.fix, 'go.mod') || row.runner === 'go test')
      env.GOCACHE = goCacheIn(folder, out);
    return await contender(
      { ...row, repository },
      {
        folder,
        env,
        onJdk: jdk
          ? { JAVA_HOME: resolve(jdk), PATH: resolve(jdk, 'bin') + delimiter + process.env.PATH }
          : {},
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
