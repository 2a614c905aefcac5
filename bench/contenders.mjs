import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bisect } from './bisect.mjs';
import { checkOut, git, timed } from './processes.mjs';
import { score, scoreRow } from './score.mjs';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|c|cc|cpp|h)$/;
const TEST = /(?:^|\/)(?:tests?\/|__tests__\/|test_)|[._](?:test|spec)\./;
// firstfail stops at its own limit, and needs a moment to report.
const GRACE_MS = 30_000;

/** Each gets a row with a clone of its own and an empty folder, and resolves with its runs by name. */
export const CONTENDERS = {
  async firstfail(row, setting) {
    const first = await find(row, row.fix, setting, 'firstfail');
    return { firstfail: first, 'second push': await find(row, pushAgain(row), setting, 'second-push') };
  },
  bisect: async (row, setting) => ({ bisect: scored(row, await bisect(row, setting)) }),
  'bisect-from-tag': async (row, setting) => ({
    'bisect-from-tag': scored(row, await bisect(row, { ...setting, isHandedTag: true })),
  }),
};

function scored(row, { commits, ...run }) {
  return { score: score(row, { ...run, commits }), ...run };
}

async function find(row, fix, { env, limitMs, findOptions, resultPrefix }, name) {
  const test = row.test_name ? `${row.test_file}::${row.test_name}` : row.test_file;
  const question = ['--repo', row.repository, '--fix', fix, '--base', `${row.fix}^`, '--test', test];
  const { stdout, stderr, exitCode, seconds } = await timed(
    [process.execPath, CLI, 'find', ...question, '--json', '--time-limit', `${limitMs}ms`, ...findOptions],
    { env, limitMs: limitMs + GRACE_MS },
  );
  if (exitCode !== 0)
    return { score: 'open', verdict: 'error', error: stderr?.slice(-300), probed: 0, seconds };
  writeFileSync(`${resultPrefix}-${name}.json`, stdout);
  const result = JSON.parse(stdout);
  const { score, finding } = scoreRow(row, result.findings, { testsGiven: true });
  const others = result.probes.filter(({ commit }) => commit !== result.fix && commit !== result.base);
  const runs = result.probes.filter(({ cached }) => !cached);
  return {
    score,
    verdict: finding?.verdict ?? 'none',
    probed: new Set(others.map(({ commit }) => commit)).size,
    seconds,
    byPurpose: sums(runs.map((probe) => [probe.purpose, probe.seconds])),
    byStage: sums(runs.flatMap(stageTimes)),
  };
}

function stageTimes({ stages, seconds }) {
  const inStages = stages.reduce((total, record) => total + record.seconds, 0);
  return [
    ...stages.map((record) => [record.stage, record.seconds]),
    ['in vain', Math.max(0, seconds - inStages)],
  ];
}

function sums(pairs) {
  const totals = {};
  for (const [name, seconds] of pairs) totals[name] = (totals[name] ?? 0) + seconds;
  return totals;
}

/** A commit on top of the fix that edits a fixed source file, so that the fix has to be built and run again. */
function pushAgain({ repository, fix, test_file: testFile }) {
  checkOut(repository, fix);
  const changed = git(repository, 'diff', '--name-only', '--diff-filter=d', `${fix}^`, fix).split('\n');
  const path = changed.find((one) => SOURCE.test(one) && one !== testFile && !TEST.test(one));
  appendFileSync(
    join(repository, path ?? 'second-push.txt'),
    `\n${path?.endsWith('.py') ? '#' : '//'} Reviewed.\n`,
  );
  git(repository, 'add', '--force', '--', path ?? 'second-push.txt');
  const tree = git(repository, 'write-tree', '--missing-ok');
  return git(repository, 'commit-tree', tree, '-p', fix, '-m', 'Address the review');
}
