import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { bisect } from './bisect.mjs';
import { CLI, timeFind } from './find.mjs';
import { checkOut, commitAt, git } from './processes.mjs';
import { score, scoreRow } from './score.mjs';

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|c|cc|cpp|h)$/;
const TEST = /(?:^|\/)(?:tests?\/|__tests__\/|test_)|[._](?:test|spec)\./;

/** Each gets a row with a clone of its own and an empty folder, and resolves with its runs by name. */
export const CONTENDERS = {
  async firstfail(row, setting) {
    const base = `${row.fix}^`;
    return {
      firstfail: await find(row, { fix: row.fix, base }, setting, 'firstfail'),
      'second push': await find(
        row,
        { fix: withComment(row, row.fix, row.fix, 'Reviewed.'), base },
        setting,
        'second-push',
      ),
      rebased: await find(row, rebased(row), setting, 'rebased'),
    };
  },
  bisect: async (row, setting) => ({ bisect: await peer(row, setting) }),
  'bisect-from-tag': async (row, setting) => ({
    'bisect-from-tag': await peer(row, { ...setting, isHandedTag: true }),
  }),
};

async function peer(row, setting) {
  const { commits, ...run } = await bisect(row, { ...setting, env: { ...setting.env, ...setting.onJdk } });
  return { score: score(row, { ...run, commits }), ...run };
}

async function find(row, { fix, base }, setting, name) {
  const test = row.test_name ? `${row.test_file}::${row.test_name}` : row.test_file;
  const question = ['--repo', row.repository, '--fix', fix, '--base', base, '--test', test];
  const { result, ...run } = await timeFind(CLI, question, setting, name);
  if (!result) return { score: 'open', verdict: 'error', ...run };
  const { score, finding } = scoreRow(row, result.findings, { testsGiven: true });
  const runs = result.probes.filter(({ cached }) => !cached);
  return {
    score,
    verdict: finding?.verdict ?? 'none',
    ...run,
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

/** The same change on a base that has moved on by one edit of the source, so that both have to be run again. */
function rebased(row) {
  const base = withComment(row, `${row.fix}^`, `${row.fix}^`, 'Merged meanwhile.');
  return { base, fix: withComment(row, row.fix, base, 'Merged meanwhile.') };
}

/** A child of `parent` with the files of `commit`, and a comment at the end of a fixed source file. */
function withComment({ repository, fix, test_file: testFile }, commit, parent, words) {
  checkOut(repository, commit);
  const changed = git(repository, 'diff', '--name-only', '--diff-filter=M', `${fix}^`, fix).split('\n');
  const sources = changed.filter((one) => SOURCE.test(one) && !TEST.test(one));
  // Rust keeps tests in the file that they test.
  const path = sources.find((one) => one !== testFile) ?? sources[0] ?? 'comment.txt';
  appendFileSync(join(repository, path), `\n${path.endsWith('.py') ? '#' : '//'} ${words}\n`);
  git(repository, 'add', '--force', '--', path);
  const tree = git(repository, 'write-tree', '--missing-ok');
  const date = git(repository, 'log', '-1', '--format=%cI', commit);
  return commitAt(repository, date, tree, '-p', parent, '-m', words);
}
