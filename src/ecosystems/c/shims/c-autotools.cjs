const fs = require('node:fs');
const { basename, dirname, join, resolve } = require('node:path');
const { JOBS, attempt, filesIn, run } = require('./c-tools.cjs');
const make = require('./c-make.cjs');

// Automake records what each object depends on, and its Makefiles remake themselves.
exports.rebuilds = 'inside the source';

exports.configure = ({ home }) => {
  const has = (name) => fs.existsSync(join(home, name));
  if (has('config.status') && has('Makefile.am')) return;
  if (!has('configure') && !attempt(['autoreconf', '--install', '--force'], home).ok) {
    const script = ['autogen.sh', 'bootstrap', 'bootstrap.sh', 'buildconf'].find(has);
    run(script ? ['env', 'NOCONFIGURE=1', 'sh', script] : ['autoreconf', '--install'], home);
  }
  // A hand-written script may refuse these options.
  const isGenerated = has('configure.ac') || has('configure.in');
  run(
    [
      isGenerated ? 'sh' : 'bash',
      './configure',
      ...(isGenerated ? ['--enable-maintainer-mode', '--disable-shared', 'CFLAGS=-O0', 'CXXFLAGS=-O0'] : []),
    ],
    home,
  );
};

exports.targets = (folders) => {
  const { home } = folders;
  if (!fs.existsSync(join(home, 'Makefile.am'))) return make.targets(folders);
  // Nothing says which other folders a program needs. A failure there shows again if it matters.
  attempt(['make', '-k', JOBS], home);
  const makefiles = filesIn(home).filter(
    (path) => basename(path) === 'Makefile' && fs.existsSync(join(home, `${path}.am`)),
  );
  return makefiles.flatMap((path) => targetsIn(join(home, path)));
};

function targetsIn(makefile) {
  const cwd = dirname(makefile);
  const text = fs.readFileSync(makefile, 'utf8').replaceAll('\\\n', ' ');
  const variables = new Map([...text.matchAll(/^(\w+) = (.*)$/gm)].map(([, name, value]) => [name, value]));
  const expanded = (name, depth = 0) =>
    depth > 5
      ? ''
      : (variables.get(name) ?? '').replace(/\$\((\w+)\)/g, (_, inner) => expanded(inner, depth + 1));
  return [...text.matchAll(/^([\w./+-]+?)(\$\(EXEEXT\))?: \$\((\w+)_OBJECTS\)/gm)].map(
    ([, name, isProgram, prefix]) => ({
      isProgram: isProgram !== undefined,
      path: join(cwd, name.replace(/([^/]+)\.la$/, '.libs/$1.a')),
      sources: expanded(`${prefix}_SOURCES`)
        .split(/\s+/)
        .map((source) => resolve(cwd, source)),
      cwd,
      env: { srcdir: '.' },
      build: () =>
        run(['make', JOBS, ...expanded('check_LTLIBRARIES').split(/\s+/).filter(Boolean), name], cwd),
    }),
  );
}

exports.registeredTests = make.registeredTests;
