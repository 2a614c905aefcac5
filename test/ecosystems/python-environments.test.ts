import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { execa } from 'execa';
import { onPath, testIf } from '../support/needs.js';
import { BAD, findingsIn, GOOD, PYTHON_MINORS, pythonTest, unittestFile } from '../support/python.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';

const variables = { ...process.env };
const { PATH = '' } = variables;
afterEach(() => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
});

const PATH_WITHOUT_UV = PATH.split(delimiter)
  .filter((folder) => !existsSync(join(folder, 'uv')))
  .join(delimiter);

const ADDS = unittestFile('from calc import add', 'self.assertEqual(add(2, 3), 5)');
const project = (name: string, rest = '') => `[project]\nname = "${name}"\nversion = "1.0"\n${rest}\n`;
const uvTest = testIf(onPath('uv') !== undefined, 'uv: run .ci/install-python');
const twoPythonsTest = testIf(
  (PYTHON_MINORS[0] ?? 0) > 10 && PYTHON_MINORS.includes(10),
  'Python 3.10 beside a newer one: run .ci/install-python',
);

uvTest('uv: the bug is only a bump in the lockfile', async () => {
  const repository = new TestRepository();
  const lock = (version: string) => `[[package]]\nname = "six"\nversion = "${version}"\n`;
  repository.commit('Start', {
    'pyproject.toml':
      '[tool.poetry]\nname = "calc"\n[tool.poetry.dependencies]\npython = "^3.6"\nsix = "^1.15"\n',
    'poetry.lock': lock('1.15.0'),
    'calc.py': 'import six\ndef add(a, b):\n    return a + b if six.__version__ == "1.15.0" else 0\n',
  });
  const culprit = repository.commit('Bump', { 'poetry.lock': lock('1.16.0') });
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/test_calc.py': ADDS });
  expect(await findingsIn(repository)).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
});

pythonTest('pip: installs dependencies as of their date, and never tests a released copy', async () => {
  process.env.PATH = PATH_WITHOUT_UV;
  const repository = new TestRepository();
  // The project is six, and python-dateutil brings the released six with it.
  repository.commit('Before the module', { 'requirements-dev.txt': 'python-dateutil\nidna\n' });
  const first = repository.commit('Add it', { 'six.py': 'PY3 = False\n' });
  repository.commit('Fix', {
    'six.py': 'PY3 = True\n',
    'test_six.py': unittestFile(
      'import dateutil, idna, six',
      // 3.11 came out in October 2025, after these commits.
      'self.assertEqual(idna.__version__, "3.10")',
      'self.assertIs(six.PY3, True)',
    ),
  });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({ commits: [first], fixVerified: true });
  expect(finding?.verdict).not.toBe('culprit');
  expect(finding?.evidence.at(-1)).toMatchObject({
    outcome: 'untestable',
    message: 'six was imported from an installed copy, not from this commit.',
  });
});

pythonTest("a monorepo's command runs the snapshot's sibling, not the copy on PATH", async () => {
  const installed = temporaryFolder();
  writeFileSync(join(installed, 'calc-add'), '#!/bin/sh\necho 5\n');
  chmodSync(join(installed, 'calc-add'), 0o755);
  process.env.PATH = installed + delimiter + PATH;

  const repository = new TestRepository();
  repository.commit('Start', {
    'packages/core/pyproject.toml': project('calc-core'),
    'packages/core/src/calc_core/__init__.py': GOOD,
    'packages/cli/pyproject.toml': project(
      'calc-cli',
      'dependencies = ["calc_core>=1"]\n[project.scripts]\ncalc-add = "calc_cli:main"',
    ),
    'packages/cli/calc_cli.py': 'from calc_core import add\ndef main():\n    print(add(2, 3))\n',
  });
  const culprit = repository.commit('Break', { 'packages/core/src/calc_core/__init__.py': BAD });
  repository.commit('Fix', {
    'packages/core/src/calc_core/__init__.py': GOOD,
    'packages/cli/tests/test_cli.py': unittestFile(
      'import subprocess',
      'self.assertEqual(subprocess.check_output("calc-add"), b"5\\n")',
    ),
  });
  expect(await findingsIn(repository)).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
});

uvTest('runs the build backend where it generates a module', async () => {
  const repository = new TestRepository();
  const source = (body: string) => `from calc._version import version\n${body}`;
  repository.commit('Start', {
    'pyproject.toml': project(
      'calc',
      '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n[tool.backend]\nversion-file = true',
    ),
    'backend.py': `import zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    open("calc/_version.py", "w").write("version = 1")
    with zipfile.ZipFile(folder + "/calc-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("calc-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: calc\\nVersion: 1.0")
        wheel.writestr("calc-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("calc-1.0.dist-info/RECORD", "")
    return "calc-1.0-py3-none-any.whl"
`,
    'calc/__init__.py': source(GOOD),
  });
  const culprit = repository.commit('Break', { 'calc/__init__.py': source(BAD) });
  repository.commit('Fix', { 'calc/__init__.py': source(GOOD), 'tests/test_calc.py': ADDS });
  expect(await findingsIn(repository)).toMatchObject([{ verdict: 'culprit', commits: [culprit] }]);
});

twoPythonsTest('restores removed aliases, and takes an older Python for the rest', async () => {
  const repository = new TestRepository();
  const manifest = (range: string) => project('calc', `requires-python = "${range}"`);
  repository.commit('Start', {
    'pyproject.toml': manifest('>=3.10'),
    'calc.py': `from inspect import getargspec\n${GOOD}`,
  });
  const culprit = repository.commit('Break', { 'calc.py': `from collections import Mapping\n${BAD}` });
  repository.commit('Modernise', { 'calc.py': BAD });
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/test_calc.py': ADDS });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(finding?.alterations).toEqual(
    expect.arrayContaining(['Ran on Python 3.10.', expect.stringContaining('aliases in collections')]),
  );
});

pythonTest('names the Python that would help when none here does', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': `import urllib2\n${BAD}` });
  const ported = repository.commit('Port', { 'calc.py': BAD });
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/test_calc.py': ADDS });
  const [finding] = await findingsIn(repository);
  expect(finding).toMatchObject({ verdict: 'at-least-since', commits: [ported] });
  expect(finding?.reason).toMatch(/source-build stage: .*'urllib2'\. It needs Python 2\.7 or older/);
});

pythonTest("a configured install runs inside the snapshot's environment", async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'calc.py': GOOD });
  repository.commit('Fix', {
    'calc.py': `import installed\n${GOOD}`,
    'tests/test_calc.py': ADDS,
  });
  const install = 'cd "$VIRTUAL_ENV"/lib/*/site-packages && pip --version && touch installed.py';
  const findings = await findingsIn(repository, { config: { install } });
  expect(findings).toMatchObject([{ verdict: 'not-reproduced', fixVerified: true }]);
});

const WRITE_WHEEL = `import io, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, "w") as wheel:
    wheel.writestr("inhouse.py", "")
    wheel.writestr("inhouse-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: inhouse\\nVersion: 1.0")
    wheel.writestr("inhouse-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
    wheel.writestr("inhouse-1.0.dist-info/RECORD", "")
sys.stdout.buffer.write(data.getvalue())`;

const PRIVATE_INDEXES: Record<string, (host: string) => Record<string, string>> = {
  "uv, from pip's variable": (host) => ({ PIP_INDEX_URL: `http://ann:sesame@${host}/` }),
  "pip, from uv's variables": (host) => ({
    PATH: PATH_WITHOUT_UV,
    UV_DEFAULT_INDEX: `in-house=http://${host}/`,
    UV_INDEX_IN_HOUSE_USERNAME: 'ann',
    UV_INDEX_IN_HOUSE_PASSWORD: 'sesame',
  }),
};

for (const [installer, variablesFor] of Object.entries(PRIVATE_INDEXES)) {
  uvTest(`a private index with a password and no upload times works with ${installer}`, async () => {
    const { stdout: wheel } = await execa('python3', ['-c', WRITE_WHEEL], { encoding: 'buffer' });
    const name = 'inhouse-1.0-py3-none-any.whl';
    const pages: Record<string, string | Uint8Array> = {
      '/inhouse/': `<a href="/${name}">${name}</a>`,
      [`/${name}`]: wheel,
    };
    const server = createServer(({ url = '', headers }, response) => {
      const isKnown = headers.authorization === `Basic ${btoa('ann:sesame')}`;
      const page = isKnown ? pages[url] : undefined;
      const status = page ? 200 : isKnown ? 404 : 401;
      response.writeHead(status, { 'content-type': 'text/html', 'content-length': page?.length ?? 0 });
      response.end(page);
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    Object.assign(process.env, variablesFor(`127.0.0.1:${(server.address() as AddressInfo).port}`));

    const repository = new TestRepository();
    repository.commit('Start', { 'requirements.txt': 'inhouse', 'calc.py': `import inhouse\n${BAD}` });
    repository.commit('Fix', { 'calc.py': `import inhouse\n${GOOD}`, 'test_calc.py': ADDS });
    const findings = await findingsIn(repository, { sample: { size: 0, seed: 1 } }).finally(() =>
      server.close(),
    );
    expect(findings).toMatchObject([{ fixVerified: true, failure: 'AssertionError: -1 != 5' }]);
  });
}

/** A history whose build backend logs each call, and writes `calc_version.py` and whatever `more` does. */
function builtHistory(more: string, sources: string[]) {
  const log = join(temporaryFolder(), 'builds');
  const backend = `import pathlib, zipfile
def build_editable(folder, *_, **__):
    with open(${JSON.stringify(log)}, "a") as log: log.write("x")
    pathlib.Path("calc_version.py").write_text("VERSION = '1.0'")
    ${more}
    with zipfile.ZipFile(folder + "/calc-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("calc-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: calc\\nVersion: 1.0")
        wheel.writestr("calc-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any")
        wheel.writestr("calc-1.0.dist-info/RECORD", "")
    return "calc-1.0-py3-none-any.whl"
build_wheel = build_editable\n`;
  const system = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]';
  const manifest = project('calc', `${system}\n[tool.backend]\nversion-file = "calc_version.py"`);
  const repository = new TestRepository();
  const commits = sources.map((text, index) =>
    repository.commit(`Change ${index}`, {
      'pyproject.toml': manifest,
      'backend.py': backend,
      'calc.py': text,
    }),
  );
  return { repository, commits, builds: () => readFileSync(log, 'utf8').length };
}

pythonTest(
  'a build that only writes a version file is made once, and again for the confirmation',
  async () => {
    process.env.PATH = PATH_WITHOUT_UV;
    const [good, bad] = [GOOD, BAD].map((text) => `import calc_version\n${text}`) as [string, string];
    const { repository, commits, builds } = builtHistory('', [good, bad, `${bad}\nX = 1\n`]);
    repository.commit('Fix', { 'calc.py': good, 'tests/test_calc.py': ADDS });
    const findings = await findingsIn(repository, { config: { jobs: 1 } });
    expect(findings).toMatchObject([{ verdict: 'culprit', commits: [commits[1]] }]);
    expect(builds()).toBe(3);
  },
);

pythonTest('a build that generates code is made for every commit', async () => {
  const generate = 'pathlib.Path("made.py").write_text(pathlib.Path("calc.py").read_text())';
  const { repository, commits } = builtHistory(generate, [GOOD, BAD, `${BAD}\nX = 1\n`]);
  repository.commit('Fix', { 'calc.py': GOOD, 'tests/test_calc.py': ADDS.replace('from calc', 'from made') });
  expect(await findingsIn(repository)).toMatchObject([{ verdict: 'culprit', commits: [commits[1]] }]);
});

pythonTest("uv is not fetched where pip's own file names an index, since uv would not heed it", async () => {
  const config = temporaryFolder();
  const namesAnIndex = async () => {
    const script = 'import os, firstfail_indexes as f; print(f.names_an_index(os.environ))';
    const env = { PATH, HOME: config, XDG_CONFIG_HOME: config, PYTHONPATH: 'src/ecosystems/python/shims' };
    return (await execa('python3', ['-B', '-c', script], { env, extendEnv: false })).stdout;
  };
  mkdirSync(join(config, 'pip'));
  writeFileSync(join(config, 'pip/pip.conf'), '[global]\nextra-index-url = https://example.invalid/simple\n');
  expect(await namesAnIndex()).toBe('True');
});
