import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { findJdks } from '../../src/ecosystems/java/install/find-jdks.js';
import { findPythons } from '../../src/ecosystems/python/install/find-pythons.js';
import { installedToolchains } from '../../src/process/toolchains.js';
import { pythonTest } from '../support/python.js';
import { temporaryFolder } from '../support/repository.js';

const { signal } = new AbortController();

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

function jdk(home: string, version: string, programs = ['java', 'javac']) {
  write(join(home, 'release'), `IMPLEMENTOR="Test"\nJAVA_VERSION="${version}"\n`);
  for (const program of programs) write(join(home, 'bin', program), '');
  return home;
}

test('asks a JDK with no release file for its version', async () => {
  const home = temporaryFolder();
  write(join(home, 'bin/javac'), '#!/bin/sh\necho javac 1.8.0_472 >&2\n');
  for (const path of ['bin/java', 'lib/tools.jar']) write(join(home, path), '');
  const found = await installedToolchains({ folders: [home], env: {}, hints: {}, signal })(findJdks);
  expect(found.find((one) => one.home === home)?.version).toEqual([8, 0, 472]);
});

test('finds each JDK once, JAVA_HOME first and the rest by age, and no bare runtime', async () => {
  const top = temporaryFolder();
  const hints = {
    HOME: top,
    JAVA_HOME: jdk(join(top, 'default'), '11.0.2'),
    JAVA_HOME_8_X64: jdk(join(top, 'eight'), '1.8.0_392'),
    JAVA_HOME_GONE: join(top, 'gone'),
    RUNNER_TOOL_CACHE: join(top, 'cache'),
  };
  jdk(join(top, 'cache/Java_Temurin-Hotspot_jdk/21.0.1-12/x64'), '21.0.1');
  jdk(join(top, '.sdkman/candidates/java/22-tem'), '22');
  jdk(join(top, 'listed/conda/lib/jvm'), '9.0.4');
  jdk(join(top, 'listed/jre'), '10', ['java']);
  symlinkSync(hints.JAVA_HOME, join(top, 'listed/link'));

  const found = await installedToolchains({ folders: [join(top, 'listed')], env: {}, hints, signal })(
    findJdks,
  );
  expect(found.filter(({ home }) => home.startsWith(top)).map(({ version }) => version.join('.'))).toEqual([
    '11.0.2',
    '22.0.0',
    '21.0.1',
    '9.0.4',
    '8.0.392',
  ]);
});

pythonTest(
  'reports the Python behind a virtual environment, skips a broken one, and looks once',
  async () => {
    const top = temporaryFolder();
    await execa`python3 -m venv --without-pip ${join(top, 'venv')}`;
    write(join(top, '.pyenv/versions/3.5.0/bin/python3'), '#!/bin/sh\nexit 127\n');
    const env = { PATH: join(top, 'venv/bin') };
    const toolchains = installedToolchains({ folders: [], env, hints: { HOME: top }, signal });

    const found = await toolchains(findPythons);
    expect(found).toHaveLength(1);
    expect([found[0]?.home, found[0]?.program].join()).not.toContain(top);
    expect((await execa`${found[0]?.program ?? ''} --version`).stdout).toContain(found[0]?.version.join('.'));
    expect(await toolchains(findPythons)).toBe(found);
  },
);
