const fs = require('node:fs');
const { join, relative } = require('node:path');
const { JOBS, plan, readJson, run } = require('./c-tools.cjs');

exports.rebuilds = 'outside the source';

exports.configure = ({ home, build }) => {
  // Meson keeps the values of its options, whatever their defaults become.
  const declared = ['meson.options', 'meson_options.txt']
    .map((name) => join(home, name))
    .filter((path) => fs.existsSync(path));
  const defaults = /default_options\s*:\s*(?:\[[^\]]*|.*)/.exec(
    fs.readFileSync(join(home, 'meson.build'), 'utf8'),
  )?.[0];
  const options = JSON.stringify([
    plan.options,
    defaults,
    declared.map((path) => fs.readFileSync(path, 'utf8')),
  ]);
  const record = join(build, 'firstfail-options.json');
  if (readJson(record) === options) run(['ninja', 'build.ninja'], build);
  else {
    fs.rmSync(build, { recursive: true, force: true });
    run(['meson', 'setup', '--buildtype=debug', '-Db_lundef=false', ...plan.options, build], home);
    fs.writeFileSync(record, JSON.stringify(options));
  }
};

exports.targets = ({ build }) =>
  readJson(join(build, 'meson-info/intro-targets.json'), [])
    .filter(({ type }) => /^(?:executable|static library|shared library)$/.test(type))
    .map(({ type, filename: [path], target_sources: groups }) => ({
      isProgram: type === 'executable',
      path,
      sources: groups.flatMap(({ sources = [] }) => sources),
      build: () => run(['ninja', JOBS, relative(build, path)], build),
    }));

exports.registeredTests = ({ build }) =>
  readJson(join(build, 'meson-info/intro-tests.json'), []).map(({ name, cmd, workdir, env }) => ({
    name: `meson test ${name}`,
    command: cmd,
    cwd: workdir ?? build,
    env,
    launch: ['meson', 'test', '-C', build, '--no-rebuild', '--print-errorlogs', name],
  }));
