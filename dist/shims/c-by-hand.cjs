// Builds a test that the commit's build does not know, by linking it with the commit's libraries.
const fs = require('node:fs');
const { basename, dirname, join, resolve } = require('node:path');
const { BuildFailure, attempt, filesIn, plan, readJson, run } = require('./c-tools.cjs');

const USUAL_LIBRARIES = ['-lm', '-lpthread', '-ldl'];

const compilerFor = (path) => (path.endsWith('.c') ? process.env.CC : process.env.CXX);

module.exports = function buildByHand({ source, home, build }, targets) {
  const { file, helpers, includeFolders, linkFlags, sources } = plan.test;
  const folder = join(build, 'firstfail');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  const libraries = builtLibraries(targets, source);
  const flags = [
    ...[...includeFolders, '.', 'include', 'src'].map((one) => `-I${join(source, one)}`),
    ...includeFlagsIn(build),
  ];
  const compile = (path, index) => {
    const object = join(folder, `${index}-${basename(path)}.o`);
    const defines = path === file ? linkFlags.filter((flag) => flag.startsWith('-D')) : [];
    run([compilerFor(path), ...flags, ...defines, '-c', join(source, path), '-o', object], home);
    return object;
  };
  // From an archive the linker takes only what the test uses.
  const archiveOf = (name, objects) => {
    if (objects.length > 0) run(['ar', 'rcs', join(folder, name), ...objects], home);
    return objects.length > 0 ? [join(folder, name)] : [];
  };
  const own = libraries.length > 0 ? [] : archiveOf('own.a', compilable(sources, compile));
  const support = archiveOf('helpers.a', compilable(helpers, compile));
  const archives = [...support, ...libraries, ...own];
  const path = join(folder, 'program');
  const places = libraries.map((library) => `-Wl,-rpath,${dirname(library)}`);
  // Archives may need each other in any order.
  const link = [
    process.env.CXX,
    compile(file, 'test'),
    ...archives,
    ...archives,
    ...places,
    ...linkFlags,
    ...USUAL_LIBRARIES,
    '-o',
    path,
  ];
  if (!attempt(link, home).ok) run([...link, ...systemLibrariesIn([build, home])], home);
  return { path, cwd: home };
};

/** A library that does not build may be one that the test has no use for. */
function builtLibraries(targets, source) {
  const isOfTests = ({ sources }) =>
    sources.some((path) => plan.testSources.some((test) => join(source, test) === path));
  const libraries = targets.filter((target) => !target.isProgram && !isOfTests(target));
  const failures = libraries.flatMap((target) => failureOf(target.build));
  if (failures.length > 0 && failures.length === libraries.length) throw failures[0];
  return libraries.map(({ path }) => path).filter((path) => fs.existsSync(path));
}

/** Some sources are for other platforms. */
function compilable(paths, compile) {
  const objects = [];
  const failures = paths.flatMap((path, index) => failureOf(() => objects.push(compile(path, index))));
  if (failures.length > 0 && objects.length === 0 && paths === plan.test.sources) throw failures[0];
  return objects;
}

function failureOf(work) {
  try {
    work();
    return [];
  } catch (error) {
    if (error instanceof BuildFailure) return [error];
    throw error;
  }
}

function includeFlagsIn(build) {
  const flags = readJson(join(build, 'compile_commands.json'), []).flatMap(({ directory, command = '' }) =>
    [...command.matchAll(/ -(?:I|isystem )(\S+)/g)].map(([, folder]) => `-I${resolve(directory, folder)}`),
  );
  return [...new Set([...flags, `-I${build}`])];
}

/** Those that the build names and this machine has. */
function systemLibrariesIn(folders) {
  const files = folders.flatMap((folder) =>
    filesIn(folder)
      .filter((path) => /^(?:build\.ninja|Makefile)$|link\.txt$/.test(path))
      .map((path) => join(folder, path)),
  );
  const named = files.flatMap(
    (path) => fs.readFileSync(path, 'utf8').match(/(?<=\s)(?:-l[\w+.-]+|\/usr\/\S+\.so)(?=\s)/g) ?? [],
  );
  const isThere = (flag) =>
    !flag.startsWith('-l') ||
    attempt([process.env.CC, `-print-file-name=lib${flag.slice(2)}.so`]).stdout.startsWith('/');
  return [...new Set(named)].filter(isThere);
}
