// Measures firstfail's own time and memory on generated histories, and how soon the Action leaves a pull request alone.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { execa } from 'execa';
import { fail } from './cases.mjs';
import { generateHistory } from './generated-history.mjs';
import { timed } from './processes.mjs';
import { median } from './speed-report.mjs';
import { printTable } from './table.mjs';

const [CLI, ACTION] = ['cli', 'action'].map((name) =>
  fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url)),
);
const [MIN_SIZE, MAX_SIZE] = [30, 1_000_000];
const ACTION_RUNS = 9;
const SAMPLE_MS = 10;

await program
  .name('node bench/scale.mjs')
  .description('Time firstfail on generated histories with merges. It reads /proc, so it needs Linux.')
  .argument('[commits...]', 'The sizes of the histories.', ['10000', '100000'])
  .action(async (given) => {
    const sizes = given.map(Number);
    if (!sizes.every((size) => Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE))
      fail(`A size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`);
    const folder = mkdtempSync(join(tmpdir(), 'firstfail-scale-'));
    try {
      const rows = [];
      for (const size of sizes) rows.push(await measure(join(folder, `${size}`), size));
      printTable(rows);
      console.log(`\nThe Action leaves an unlabelled pull request in ${await timeAction(folder)} s.`);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  })
  .parseAsync();

async function measure(repository, size) {
  const culprit = generateHistory(repository, size);
  // With one job nothing overlaps, so the tests' time can be taken from the whole.
  const args = [
    CLI,
    'find',
    '--repo',
    repository,
    '--fix',
    'main',
    '--jobs',
    '1',
    '--no-cache',
    '--json',
    '--quiet',
  ];
  const child = execa(process.execPath, args);
  const peak = { own: 0, withGit: 0 };
  const sampler = setInterval(() => {
    const gits = childrenOf(child.pid).filter((id) => statusOf(id).startsWith('Name:\tgit'));
    peak.own = Math.max(peak.own, megabytes(child.pid, 'VmHWM'));
    // Git maps the same pack into each of its processes, which takes memory only once.
    const ofGit = gits.reduce((total, id) => total + megabytes(id, 'RssAnon'), 0);
    peak.withGit = Math.max(peak.withGit, megabytes(child.pid, 'VmRSS') + ofGit);
  }, SAMPLE_MS);
  const { stdout, durationMs } = await child.finally(() => clearInterval(sampler));
  const { findings, probes } = JSON.parse(stdout);
  const runs = probes.flatMap(({ stages }) => stages).filter(({ stage }) => stage === 'run');
  const inTests = runs.reduce((total, { seconds }) => total + seconds, 0);
  return {
    commits: size,
    answer: findings[0].verdict === 'culprit' && findings[0].commits.join() === culprit ? 'exact' : 'missed',
    probed: new Set(probes.map(({ commit }) => commit)).size - 2,
    'own seconds': (durationMs / 1000 - inTests).toFixed(1),
    'peak MB': Math.round(peak.own),
    'peak MB with git': Math.round(peak.withGit),
  };
}

/** Empty once the process has ended. */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function childrenOf(id) {
  return readProc(`${id}/task/${id}/children`).split(' ').filter(Boolean);
}

function statusOf(id) {
  return readProc(`${id}/status`);
}

function megabytes(id, field) {
  return (Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(statusOf(id))?.[1] ?? 0) * 1024) / 1e6;
}

/** The median, from the start of the process to its end. */
async function timeAction(folder) {
  const side = { sha: '0'.repeat(40), repo: { id: 1 } };
  const event = { action: 'opened', pull_request: { number: 1, labels: [], head: side, base: side } };
  writeFileSync(join(folder, 'event.json'), JSON.stringify(event));
  const env = {
    'INPUT_GITHUB-TOKEN': 'unused',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(folder, 'event.json'),
    GITHUB_OUTPUT: '',
    GITHUB_REPOSITORY: 'example/example',
    GITHUB_WORKSPACE: folder,
  };
  const times = [];
  for (let run = 0; run < ACTION_RUNS; run++) {
    const { stdout, seconds } = await timed([process.execPath, ACTION], { env, limitMs: 60_000 });
    if (!stdout.includes('none of the bug-fix labels')) fail(`The Action did not skip: ${stdout}`);
    times.push(seconds);
  }
  return median(times).toFixed(2);
}
