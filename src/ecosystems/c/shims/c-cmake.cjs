const fs = require('node:fs');
const { join, resolve } = require('node:path');
const { BuildFailure, JOBS, attempt, onPath, plan, readJson, run } = require('./c-tools.cjs');

const MAX_FEATURES_OFF = 6;
const INSTALLED_GOOGLETEST = '/usr/src/googletest';

exports.rebuilds = 'outside the source';

exports.configure = ({ home, build }) => {
  fs.mkdirSync(join(build, '.cmake/api/v1/query'), { recursive: true });
  fs.writeFileSync(join(build, '.cmake/api/v1/query/codemodel-v2'), '');
  forgetOptions(join(build, 'CMakeCache.txt'));
  const usual = [
    ...['cmake', '-S', home, '-B', build, '-Wno-dev', ...(onPath('ninja') ? ['-GNinja'] : [])],
    ...[
      '-DCMAKE_BUILD_TYPE=Debug',
      '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON',
      '-DCMAKE_POLICY_VERSION_MINIMUM=3.5',
    ],
    ...plan.options,
  ];
  const remedies = [];
  for (;;) {
    const { ok, log } = attempt([...usual, ...remedies], home);
    if (ok) return;
    const remedy = remediesFor(log, home).find((one) => !remedies.includes(one));
    if (!remedy || remedies.length >= MAX_FEATURES_OFF)
      throw new BuildFailure(log.replace(/^CMake Error/m, 'error: CMake Error'));
    remedies.push(remedy);
  }
};

/** The results of the compiler checks may stay, but an option must get the default that this commit gives it. */
function forgetOptions(cache) {
  if (!fs.existsSync(cache)) return;
  const text = fs.readFileSync(cache, 'utf8');
  fs.writeFileSync(
    cache,
    text.replace(/^(?:\/\/.*\n)*(?!CMAKE_)\w+:(?:BOOL|STRING|UNINITIALIZED)=.*\n/gm, ''),
  );
}

/** Uses an installed copy of what could not be downloaded, or turns off the option under which the error stands. */
function remediesFor(log, home) {
  const installed = /FetchContent|ExternalProject|CPM/.test(log)
    ? [
        ...(fs.existsSync(INSTALLED_GOOGLETEST)
          ? [`-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=${INSTALLED_GOOGLETEST}`]
          : []),
        '-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=ALWAYS',
      ]
    : [];
  const error = log.slice(Math.max(0, log.indexOf('CMake Error')));
  const places = [...error.matchAll(/(\S+(?:CMakeLists\.txt|\.cmake)|CMakeLists\.txt):(\d+)/g)].map(
    ([, file, line]) => [resolve(home, file), line],
  );
  const options = places
    .filter(([file]) => file.startsWith(home) && fs.existsSync(file))
    .flatMap(([file, line]) => conditionsAround(file, line));
  const tests = plan.options.map((option) => /^-D(\w+)=ON$/.exec(option)?.[1]).filter(Boolean);
  return [...installed, ...[...options, ...tests].map((option) => `-D${option}=OFF`)];
}

/** The variables of the `if` commands around a line, innermost first. */
function conditionsAround(file, line) {
  const open = [];
  for (const text of fs.readFileSync(file, 'utf8').split('\n').slice(0, line)) {
    if (/^\s*endif\b/i.test(text)) open.pop();
    else if (/^\s*if\s*\(/i.test(text))
      open.push(/^\s*if\s*\(\s*(?:\$\{)?(?!NOT\b|CMAKE_|UNIX\b)(\w+)/i.exec(text)?.[1]);
  }
  return open.filter(Boolean).reverse();
}

exports.targets = ({ home, build }) => {
  const reply = join(build, '.cmake/api/v1/reply');
  const read = (name) => readJson(join(reply, name));
  const index = read(
    fs
      .readdirSync(reply)
      .filter((name) => name.startsWith('index-'))
      .sort()
      .at(-1),
  );
  const all = read(index.reply['codemodel-v2'].jsonFile).configurations[0].targets.map(({ jsonFile }) =>
    read(jsonFile),
  );
  const objectsOf = ({ dependencies = [] }) =>
    all.filter(({ id, type }) => type === 'OBJECT_LIBRARY' && dependencies.some((one) => one.id === id));
  return all
    .filter(({ type }) => /^(?:EXECUTABLE|STATIC_LIBRARY|SHARED_LIBRARY)$/.test(type))
    .map((target) => ({
      isProgram: target.type === 'EXECUTABLE',
      path: resolve(build, target.artifacts[0].path),
      sources: [target, ...objectsOf(target)].flatMap(({ sources }) =>
        sources.map(({ path }) => resolve(home, path)),
      ),
      build: () => run(['cmake', '--build', build, JOBS, '--target', target.name], home),
    }));
};

exports.registeredTests = ({ build }) => {
  const { ok, stdout } = attempt(['ctest', '--show-only=json-v1'], build);
  return (ok ? JSON.parse(stdout).tests : []).map(({ name, command = [], properties = [] }) => {
    const property = (wanted) => properties.find((one) => one.name === wanted)?.value;
    const exactly = `^${name.replace(/[^\w-]/g, '\\$&')}$`;
    return {
      name: `ctest ${name}`,
      command,
      cwd: property('WORKING_DIRECTORY'),
      env: Object.fromEntries((property('ENVIRONMENT') ?? []).map((entry) => entry.split(/=(.*)/s, 2))),
      launch: ['ctest', '--test-dir', build, '--output-on-failure', '--no-tests=error', '-R', exactly],
    };
  });
};
