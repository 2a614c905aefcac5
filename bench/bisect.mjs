// The peer: `git bisect run`, after stepping back through the release tags to find a good commit.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ECOSYSTEMS } from './cases.mjs';
import { checkOut, git, gitOrNothing, timed } from './processes.mjs';

const STEP = fileURLToPath(new URL('./peer/step.sh', import.meta.url));
const TEST_SIDE = /(?:^|\/)(?:_*tests?_*|specs?|testdata)\/|[._](?:test|spec)\.\w+$/;
const [GOOD, BAD] = [0, 1];

/** `row.repository` is a clone that may be changed. With `isHandedTag`, the last tag before the culprit is taken as good. */
export async function bisect(row, { folder, env, limitMs, isHandedTag }) {
  const { repository, fix } = row;
  const state = join(folder, 'state');
  mkdirSync(state);
  writeFileSync(join(state, 'test-files'), `${testFilesOf(row).join('\n')}\n`);
  const settings = {
    FIX: fix,
    TEST_FILE: row.test_file,
    TEST_NAME: row.test_name,
    RUNNER: row.runner,
    PROGRAM: row.program ?? '',
    ECOSYSTEM: ECOSYSTEMS[row.runner],
    STATE: state,
  };
  const releases = releasesBefore(repository, `${isHandedTag ? row.commit : fix}^`);
  checkOut(repository, fix);

  const started = performance.now();
  const deadline = started + limitMs;
  const run = (...command) =>
    timed(command, { cwd: repository, env: { ...env, ...settings }, limitMs: deadline - performance.now() });
  const { good, bad } = isHandedTag
    ? { good: releases[0], bad: `${fix}^` }
    : await stepBack(row, releases, run);
  if (good) gitOrNothing(repository, 'bisect', 'start', bad, good);
  const output = good ? (await run('git', 'bisect', 'run', STEP)).stdout : '';
  const seconds = (performance.now() - started) / 1000;

  const probesPath = join(state, 'probes');
  const probes = existsSync(probesPath) ? readFileSync(probesPath, 'utf8').trim().split('\n') : [];
  const isLate = performance.now() >= deadline;
  return {
    ...(findingIn(output) ?? { verdict: isLate ? 'time-limit' : 'no-answer', commits: [] }),
    probed: new Set(probes).size,
    seconds,
  };
}

/** The named file, and the other files of the tests that the fix adds or edits. */
function testFilesOf({ repository, fix, test_file: file }) {
  const changed = git(repository, 'diff', '--name-only', '--diff-filter=d', `${fix}^`, fix).split('\n');
  return [...new Set([file, ...changed.filter((path) => TEST_SIDE.test(path))])];
}

/** Where each older tag left the commit's history, newest first, and then the first commit. */
function releasesBefore(repository, commit) {
  const tags = git(repository, 'tag', '--no-contains', commit).split('\n').filter(Boolean);
  // A tag that came from Subversion, or from a release branch, is no ancestor itself.
  const forks = new Set(
    tags.map((tag) => gitOrNothing(repository, 'merge-base', commit, `refs/tags/${tag}`)),
  );
  const ancestors = git(repository, 'rev-list', '--date-order', commit).split('\n');
  const root = git(repository, 'rev-list', '--first-parent', '--max-parents=0', commit);
  const tagged = git(repository, 'tag', '--points-at', commit) ? ancestors.slice(0, 1) : [];
  return [...new Set([...tagged, ...ancestors.filter((ancestor) => forks.has(ancestor)), root])];
}

async function stepBack({ repository, fix }, releases, run) {
  let bad = `${fix}^`;
  for (let distance = 1; distance < 2 * releases.length; distance *= 2) {
    const release = releases[distance - 1] ?? releases.at(-1);
    checkOut(repository, release);
    const { exitCode, timedOut } = await run(STEP);
    if (timedOut) break;
    if (exitCode === GOOD) return { good: release, bad };
    if (exitCode === BAD) bad = release;
  }
  return { bad };
}

function findingIn(output) {
  const culprit = /^(\w{40,}) is the first bad commit/m.exec(output)?.[1];
  if (culprit) return { verdict: 'culprit', commits: [culprit] };
  const candidates = output.split('The first bad commit could be any of:')[1]?.match(/^\w{40,}$/gm);
  return candidates ? { verdict: 'candidates', commits: candidates } : undefined;
}
