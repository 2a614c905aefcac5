import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { nodeTest, SOURCES } from '../support/history.js';
import { startRegistry } from '../support/registry.js';
import { type Files, TestRepository } from '../support/repository.js';

const ADDS = 'assert.strictEqual(lib.add(2, 3), 5);';
const testOf = (specifier: string) => nodeTest(ADDS).replace('../src/add.js', specifier);
const json = JSON.stringify;

const MATH = '@sample/math';
let registry: Awaited<ReturnType<typeof startRegistry>>;
beforeAll(async () => {
  registry = await startRegistry(MATH, [
    { version: '1.0.0', published: '2025-01-01', source: SOURCES.P },
    { version: '1.1.0', published: '2025-06-06', source: SOURCES.F },
    { version: '1.2.0', published: '2025-06-20', source: SOURCES.P },
  ]);
});
afterAll(() => registry.close());

const npmrc = () => ({ '.npmrc': `@sample:registry=${registry.url}\n` });
const USES_MATH = { 'src/add.js': `module.exports = require('${MATH}');\n` };

describe('a lockfile', () => {
  const dependencies = { [MATH]: '^1.0.0' };
  const lockfiles: Record<string, (version: string) => Files> = {
    npm: (version) => {
      const { tarball, integrity } = registry.dist(version);
      const packages = {
        '': { workspaces: ['packages/*'] },
        'packages/app': { name: 'app', dependencies },
        'node_modules/app': { resolved: 'packages/app', link: true },
        [`node_modules/${MATH}`]: { version, resolved: tarball, integrity },
      };
      return { 'package-lock.json': json({ lockfileVersion: 3, packages }) };
    },
    pnpm: (version) => ({
      'pnpm-workspace.yaml': 'packages:\n  - packages/*\n',
      'pnpm-lock.yaml': `lockfileVersion: '9.0'
settings: {autoInstallPeers: true, excludeLinksFromLockfile: false}
importers:
  .: {}
  packages/app:
    dependencies:
      '${MATH}': {specifier: ^1.0.0, version: ${version}}
packages:
  '${MATH}@${version}':
    resolution: {integrity: ${registry.dist(version).integrity}}
snapshots:
  '${MATH}@${version}': {}
`,
    }),
    // Without the digest in the address, yarn takes an earlier run's tarball from its cache, and rejects it.
    yarn: (version) => ({
      'yarn.lock': `# yarn lockfile v1\n\n"${MATH}@^1.0.0":\n  version "${version}"
  resolved "${registry.dist(version).tarball}#${registry.dist(version).shasum}"
  integrity ${registry.dist(version).integrity}\n`,
    }),
    'yarn 4': (version) => ({
      '.yarnrc.yml': `npmScopes:\n  sample:\n    npmRegistryServer: "${registry.url}"\nunsafeHttpWhitelist: ["127.0.0.1"]\nenableGlobalCache: false\n`,
      'yarn.lock': `__metadata:\n  version: 8\n\n"${MATH}@npm:^1.0.0":\n  version: ${version}
  resolution: "${MATH}@npm:${version}"\n  languageName: node\n  linkType: hard\n`,
    }),
  };

  test.each(Object.keys(lockfiles))('of %s is to blame when the bug is only its bump', async (manager) => {
    const lock = lockfiles[manager]!;
    const repository = new TestRepository();
    repository.commit('Start', {
      ...npmrc(),
      ...lock('1.0.0'),
      'package.json': json({
        private: true,
        workspaces: ['packages/*'],
        devDependencies: { 'not-on-any-registry-ff': '1' },
      }),
      'packages/app/package.json': json({ name: 'app', version: '1.0.0', dependencies }),
      'packages/app/src/add.js': USES_MATH['src/add.js'],
    });
    const bump = repository.commit('Bump', lock('1.1.0'));
    repository.commit('Fix', { ...lock('1.2.0'), 'packages/app/test/add.test.js': nodeTest(ADDS) });
    expect(await answerIn(repository)).toMatchObject(culprit(bump));
  });

  test.each(['npm', 'pnpm'])('of %s is left out when its version is off the registry', async (manager) => {
    const gone = Object.entries(lockfiles[manager]!('1.0.0')).map(([path, text]) => [
      path,
      String(text)
        .replace(/(?<!\^)1\.0\.0/g, '1.0.5')
        .replace(/sha512-[^"}\s]+/, `sha512-${'A'.repeat(86)}==`),
    ]);
    const calling = (args: string) => ({
      'packages/app/src/add.js': `exports.add = (a, b) => require('${MATH}').add(${args});\n`,
    });
    const repository = new TestRepository();
    repository.commit('Start', {
      ...npmrc(),
      ...Object.fromEntries(gone),
      'package.json': json({ private: true, workspaces: ['packages/*'] }),
      'packages/app/package.json': json({ name: 'app', version: '1.0.0', dependencies }),
      ...calling('a, b'),
    });
    const bug = repository.commit('Break', calling('a, a'));
    repository.commit('Fix', { ...calling('a, b'), 'packages/app/test/add.test.js': nodeTest(ADDS) });
    const finding = await answerIn(repository);
    expect(finding).toMatchObject(culprit(bug));
    expect(finding.alterations.join()).toContain('without the lockfile');
  });
});

test('with no lockfile, a bad release of a dependency is not blamed on the next commit', async () => {
  const repository = new TestRepository();
  const manifest = (version: string) => ({
    'package.json': json({ name: 'app', version, dependencies: { [MATH]: '^1.0.0' } }),
  });
  repository.commit('Start', { ...npmrc(), ...USES_MATH, ...manifest('1.0.0') });
  for (let day = 0; day < 4; day++) repository.commit('Work');
  const release = repository.commit('Release', manifest('1.0.1'));
  repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/add.test.js': nodeTest(ADDS) });
  expect(await answerIn(repository)).toMatchObject({
    verdict: 'at-least-since',
    commits: [release],
    reason: expect.stringContaining('a release of a dependency'),
  });
});

test("a parent that only lacks a dependency's newer behaviour is run with the fix's version", async () => {
  const repository = new TestRepository();
  const version = (math: string, double: string) => ({
    'package.json': json({ name: 'app', dependencies: { [MATH]: math } }),
    'src/add.js': `exports.add = require('${MATH}').add;\nexports.double = (n) => ${double};\n`,
  });
  repository.commit('Start', { ...npmrc(), ...version('1.1.0', 'n * 2') });
  const bug = repository.commit('Change both', version('1.0.0', 'n * 3'));
  repository.commit('Fix', {
    ...version('1.0.0', 'n * 2'),
    'test/add.test.js': nodeTest(`${ADDS}\nassert.strictEqual(lib.double(2), 4);`),
  });
  const finding = await answerIn(repository);
  expect(finding).toMatchObject(culprit(bug));
  expect(finding.alterations.join()).toContain("the fix's versions of the runtime dependencies");
});

describe("the snapshot's own code is what runs", () => {
  test('a workspace sibling resolves to the snapshot, not to what the checkout has installed', async () => {
    const repository = new TestRepository();
    repository.commit('Start', {
      '.gitignore': 'node_modules',
      'package.json': json({ private: true, workspaces: ['packages/*'] }),
      'packages/math/package.json': json({ name: 'math', main: 'add.js' }),
      'packages/math/add.js': SOURCES.P,
      'packages/app/package.json': json({ name: 'app', dependencies: { math: 'workspace:*' } }),
      'packages/app/index.js': "module.exports = require('math');",
    });
    const bug = repository.commit('Break', { 'packages/math/add.js': SOURCES.F });
    repository.commit('Fix', {
      'packages/math/add.js': SOURCES.P,
      'packages/app/test/add.test.js': testOf('app'),
    });
    repository.write({ 'node_modules/math/index.js': SOURCES.P });
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });

  test("a release of the project among a tool's dependencies is never loaded", async () => {
    // The tool's copy passes. Where the project has no such file, loading that copy would fake a pass.
    const repository = new TestRepository();
    const manifest = json({ name: MATH, devDependencies: { tool: 'file:/dev/null' } });
    const tool = new TestRepository();
    tool.write({
      'package.json': json({ name: 'tool', version: '1.0.0', dependencies: { [MATH]: '1.0.0' } }),
      'index.js': '',
    });
    repository.commit('Start', {
      '.npmrc': `${npmrc()['.npmrc']}install-links=true\n`,
      'package.json': manifest.replace('/dev/null', tool.path),
      'elsewhere.js': '// Nothing yet.\n',
    });
    const added = repository.commit('Add', { 'index.js': SOURCES.F });
    repository.commit('Fix', {
      'index.js': SOURCES.P,
      'test/add.test.js': `require('tool');\n${testOf(`${MATH}/index.js`)}`,
    });
    const { findings, probes } = await huntIn(repository);
    expect(findings[0]!.commits).toEqual([added]);
    const passes = probes.filter(({ outcome }) => outcome === 'pass');
    expect(new Set(passes.map(({ purpose }) => purpose))).toEqual(new Set(['control', 'patch']));
  });

  test.each(['ignored', 'committed and stale'])('a bundle that is %s is rebuilt', async (kind) => {
    const repository = new TestRepository();
    const scripts = {
      build: 'npm run build:js && npm run build:docs',
      'build:js': 'node build.js',
      'build:docs': 'exit 1',
    };
    const bundle = (state: 'P' | 'F') => ({ 'dist/add.js': SOURCES[state] });
    repository.commit('Start', {
      '.gitignore': kind === 'ignored' ? 'dist' : '',
      'package.json': json({ name: 'sample', main: 'dist/add.js', scripts }),
      'build.js': "require('node:fs').cpSync('src', 'dist', { recursive: true });",
      'src/add.js': SOURCES.P,
      ...bundle('P'),
    });
    const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
    repository.commit('Release', bundle('F'));
    repository.commit('Fix', {
      'src/add.js': SOURCES.P,
      ...bundle('P'),
      'test/add.test.js': testOf(kind === 'ignored' ? 'sample' : '..'),
    });
    expect(await answerIn(repository)).toMatchObject(culprit(bug));
  });

  test('a failed build does not fall back on a stale bundle', async () => {
    const repository = new TestRepository();
    const manifest = (build: string) => ({ 'package.json': json({ name: 'sample', scripts: { build } }) });
    const copy = manifest('cp src/add.js dist/');
    repository.commit('Start', { ...copy, 'src/add.js': SOURCES.P, 'dist/add.js': SOURCES.P });
    const hidden = repository.commit('Break both', { ...manifest('exit 1'), 'src/add.js': SOURCES.F });
    const repaired = repository.commit('Repair the build', copy);
    repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/add.test.js': testOf('../dist/add.js') });
    expect(await answerIn(repository)).toMatchObject({ verdict: 'candidates', commits: [hidden, repaired] });
  });
});

test('a build that imports the manifest does not need every tool that is named there', async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'package.json': json({
      name: 'app',
      scripts: { build: 'node build.js' },
      devDependencies: { 'not-on-any-registry-ff': '1' },
    }),
    'build.js':
      "require('./package.json');\nrequire('node:fs').cpSync('src', 'dist', { recursive: true });\n",
    'src/add.js': SOURCES.P,
  });
  const bug = repository.commit('Break', { 'src/add.js': SOURCES.F });
  repository.commit('Fix', { 'src/add.js': SOURCES.P, 'test/add.test.js': testOf('../dist/add.js') });
  const { findings, probes } = await huntIn(repository);
  expect(findings).toMatchObject([culprit(bug)]);
  expect(JSON.stringify(probes)).not.toContain('npm install');
});
