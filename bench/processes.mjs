import { execFileSync, spawnSync } from 'node:child_process';
import { execa } from 'execa';

export function git(cwd, ...args) {
  return gitWith({}, cwd, args);
}

/** Runs `git commit-tree` as on that date. */
export function commitAt(cwd, date, ...args) {
  return gitWith({ GIT_COMMITTER_DATE: date }, cwd, ['commit-tree', ...args]);
}

function gitWith(env, cwd, args) {
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.invalid'];
  return execFileSync('git', [...identity, ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: 'pipe',
  }).trim();
}

export function gitOrNothing(cwd, ...args) {
  try {
    return git(cwd, ...args);
  } catch {
    return undefined;
  }
}

/** A clone that filters by size lacks some large files. Git complains of those, and writes the rest. */
export function checkOut(repository, commit) {
  gitOrNothing(repository, 'checkout', '--quiet', '--force', '--detach', commit);
}

/** Runs a command, and ends all its processes at the limit. */
export async function timed([program, ...args], { cwd, env, limitMs }) {
  if (limitMs <= 0) return { stdout: '', timedOut: true, seconds: 0 };
  const started = performance.now();
  const child = execa(program, args, { cwd, env, detached: true, reject: false, stdin: 'ignore' });
  let timedOut = false;
  const end = () => {
    timedOut = true;
    // `timeout` puts its command in a process group of its own, but leaves it in the session.
    spawnSync('pkill', ['-KILL', '-s', String(child.pid)]);
  };
  const timer = setTimeout(end, limitMs);
  process.once('exit', end);
  const { exitCode, stdout, stderr } = await child;
  clearTimeout(timer);
  process.off('exit', end);
  return { exitCode, stdout, stderr, timedOut, seconds: (performance.now() - started) / 1000 };
}
