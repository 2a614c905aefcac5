// Writes fixtures/stored and fixtures/surface.txt with an earlier build. See fixtures/README.md.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import * as sample from './sample.mjs';
import { surfaceOf } from './surface.mjs';

const checkout = resolve(process.argv[2]);
const stored = join(sample.FIXTURES, 'stored');
const work = mkdtempSync(join(tmpdir(), 'ff-record-'));

async function firstfail(args, { stdoutTo, cache = join(work, 'cache') } = {}) {
  await execa(process.execPath, [join(checkout, 'dist/cli.js'), ...args], {
    cwd: work,
    env: { ...sample.PORTABLE_ENV, FIRSTFAIL_CACHE_DIR: cache },
    extendEnv: false,
    stdout: stdoutTo ? { file: join(stored, stdoutTo) } : 'ignore',
  });
}

rmSync(stored, { recursive: true, force: true });
for (const folder of ['result-shards', 'survey-shards']) mkdirSync(join(stored, folder), { recursive: true });
cpSync(join(sample.FIXTURES, 'cases.csv'), join(work, 'cases.csv'));
await sample.createRepository(work);

const cache = join(stored, 'cache');
await firstfail(sample.FIND, { stdoutTo: 'result.json', cache });
// The second run works on a copy, so that the stored cache holds only what the first one wrote.
cpSync(cache, join(work, 'copy'), { recursive: true });
await firstfail(sample.FIND, { stdoutTo: 'cached-result.json', cache: join(work, 'copy') });
await sample.withModel(() => firstfail(sample.MUTATE, { cache }));
await firstfail([...sample.SURVEY, '--out', join(stored, 'badge')]);
await firstfail([...sample.BATCH, '--out', join(stored, 'batch')]);
for (const index of [1, 2]) {
  const shard = ['--shard', `${index}/2`];
  await firstfail([...sample.FIND, ...shard], { stdoutTo: `result-shards/${index}.json` });
  await firstfail([...sample.SURVEY, ...shard], { stdoutTo: `survey-shards/${index}.json` });
  await firstfail([...sample.BATCH, ...shard, '--out', join(stored, `batch-shards/${index}`)]);
}
await firstfail(['merge', join(stored, 'result-shards'), '--json'], { stdoutTo: 'merged-result.json' });
await firstfail(['merge', join(stored, 'survey-shards'), '--json'], { stdoutTo: 'merged-survey.json' });
await firstfail(['study', join(stored, 'batch'), '--json'], { stdoutTo: 'study.json' });
await firstfail(['szz', join(stored, 'batch'), '--clones', 'clones', '--json'], { stdoutTo: 'szz.json' });

// A real install's key names the machine's toolchain, so the class is given a fixed description of one.
const outfile = join(work, 'install-cache.mjs');
await build({
  entryPoints: [join(checkout, 'src/snapshots/install-cache.ts')],
  bundle: true,
  platform: 'node',
  format: 'esm',
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  outfile,
});
const { InstallCache } = await import(outfile);
mkdirSync(join(work, 'node_modules'));
writeFileSync(join(work, 'node_modules/installed.txt'), 'installed\n');
process.env.FIRSTFAIL_CACHE_DIR = cache;
await new InstallCache('any machine').keep(sample.INSTALLATION, sample.shellIn(work));

writeFileSync(join(sample.FIXTURES, 'surface.txt'), `${(await surfaceOf(checkout)).join('\n')}\n`);
rmSync(work, { recursive: true });
