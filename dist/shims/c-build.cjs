// Builds what a plan of ../steps.ts asks for, and writes down how to run it: c-build.cjs PLAN
const fs = require('node:fs');
const { basename, delimiter, join } = require('node:path');
const buildByHand = require('./c-by-hand.cjs');
const { claimFolder, mirror } = require('./c-folders.cjs');
const { BuildFailure, attempt, builtPath, onPath, plan } = require('./c-tools.cjs');

const COMPILERS = { cc: 'c', gcc: 'c', clang: 'c', 'c++': 'cpp', 'g++': 'cpp', 'clang++': 'cpp' };
const NOW_ERRORS = [
  'implicit-function-declaration',
  'implicit-int',
  'int-conversion',
  'incompatible-pointer-types',
];
const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=undefined'];
// By default ccache goes by the headers that a file included last time, and misses a new one that hides them.
const BY_PREPROCESSED_TEXT = { CCACHE_NODIRECT: '1', CCACHE_NODEPEND: '1', CCACHE_SLOPPINESS: '' };
const COMPILER_ERROR = /^.*?(?:\berror: .*|undefined reference to .*|multiple definition of .*)$/gm;
const MAX_ERRORS = 3;
const WITHOUT_SYSTEM = { rebuilds: 'never', configure() {}, targets: () => [], registeredTests: () => [] };

const system = plan.system === 'none' ? WITHOUT_SYSTEM : require(`./c-${plan.system}.cjs`);
const folder = claimFolder();
const source = join(folder, 'source');
const folders = { source, home: join(source, plan.home), build: join(folder, 'build') };
const failedPath = join(folder, 'failed-commands');
const unfinishedPath = join(folder, 'unfinished');

/** Puts c-compiler.sh in the place of every compiler. */
function useOwnCompilers() {
  const bin = join(folder, 'bin');
  const { CC = 'cc', CXX = 'c++' } = process.env;
  fs.mkdirSync(bin, { recursive: true });
  for (const [name, language] of Object.entries(COMPILERS)) {
    const [program, ...args] = ({ cc: CC, 'c++': CXX }[name] ?? name).split(' ');
    const real = program.includes('/') ? program : onPath(program);
    const script = `#!/bin/sh\nexec sh '${join(__dirname, 'c-compiler.sh')}' ${language} '${[real, ...args].join(' ')}' "$@"\n`;
    if (real && !fs.existsSync(join(bin, name))) fs.writeFileSync(join(bin, name), script, { mode: 0o755 });
  }
  Object.assign(process.env, {
    FIRSTFAIL_CCACHE: onPath('ccache') ?? '',
    CCACHE_DIR: join(plan.shared, 'ccache'),
    ...(plan.isFresh ? BY_PREPROCESSED_TEXT : {}),
    PATH: bin + delimiter + process.env.PATH,
    CC: join(bin, 'cc'),
    CXX: join(bin, 'c++'),
    LC_ALL: 'C',
    // A program that the build itself runs may leak.
    ASAN_OPTIONS: 'detect_leaks=0',
    FIRSTFAIL_C_FLAGS: [plan.standards?.c ?? [], '-fcommon', NOW_ERRORS.map((name) => `-Wno-error=${name}`)]
      .flat()
      .join(' '),
    FIRSTFAIL_CPP_FLAGS: plan.standards ? `${plan.standards.cpp} -fpermissive` : '',
    FIRSTFAIL_FLAGS: ['-g1', '-w', '-fno-omit-frame-pointer', ...(plan.sanitizers ? SANITIZERS : [])].join(
      ' ',
    ),
    FIRSTFAIL_SYMBOL_PREFIX: process.platform === 'darwin' ? '_' : '',
    FIRSTFAIL_FAILED: failedPath,
  });
}

function build(isClean) {
  if (isClean) for (const path of [source, folders.build]) fs.rmSync(path, { recursive: true, force: true });
  mirror(source, system.rebuilds === 'inside the source');
  system.configure(folders);
  const targets = system.targets(folders);
  // The checks of a configuration fail on purpose.
  fs.writeFileSync(failedPath, '');
  return plan.test ? buildTest(targets) : buildPrograms(targets);
}

function buildTest(targets) {
  const { file, siblings, isByHand } = plan.test;
  const programOf = (path) =>
    targets
      .filter(({ isProgram, sources }) => isProgram && sources.includes(join(source, path)))
      .sort((a, b) => a.path.length - b.path.length)[0];
  const known = isByHand ? undefined : [file, ...siblings].find(programOf);
  if (known === undefined) return { program: buildByHand(folders, targets) };
  // That registers a new test in any build system, with the flags and libraries of its like.
  if (known !== file) fs.writeFileSync(join(source, known), `#include "${join(source, file)}"\n`);
  const target = programOf(known);
  target.build();
  const registered = system.registeredTests(folders).find(({ command }) => command.includes(target.path));
  const { cwd = target.cwd ?? folders.home, env = target.env, command = [] } = registered ?? {};
  const args = known === file && command[0] === target.path ? command.slice(1) : [];
  return { program: { path: target.path, cwd, env, args } };
}

/** Without names it builds every program that is no test, and one that fails to build is left out. */
function buildPrograms(targets) {
  const isTest = ({ sources }) => plan.testSources.some((path) => sources.includes(join(source, path)));
  const isWanted = (target) =>
    plan.programs.length > 0 ? plan.programs.includes(basename(target.path)) : !isTest(target);
  const wanted = targets.filter((target) => target.isProgram && isWanted(target));
  const failures = [];
  const programs = wanted.flatMap((target) => {
    try {
      target.build();
      return [target.path];
    } catch (error) {
      failures.push(error);
      return [];
    }
  });
  if (programs.length === 0)
    throw failures[0] ?? new BuildFailure('error: The build makes no program that could take the input.');
  return { programs: [...new Set(programs)], registered: system.registeredTests(folders) };
}

/** The compiler's complaints, if it refused only the test: its sources, or linking them with what the commit has. */
function errorsOfTest(log) {
  const failed = fs.existsSync(failedPath)
    ? fs.readFileSync(failedPath, 'utf8').split('\n').filter(Boolean)
    : [];
  const names = plan.testSources.map((path) => basename(path));
  const isOfTest = (command) =>
    command
      .split(' ')
      .some((word) => names.some((name) => basename(word).includes(name.replace(/\.\w+$/, '.'))));
  const errors = (log.match(COMPILER_ERROR) ?? []).filter(
    (line) => !/^collect2|linker command failed/.test(line),
  );
  if (!plan.test || errors.length === 0 || !isOfTest(failed.at(-1) ?? '')) return undefined;
  const texts = errors.map((line) =>
    line.replace(/^.*?(?:\berror: |(?=undefined reference|multiple definition))/, ''),
  );
  return [...new Set(texts)].slice(0, MAX_ERRORS).join('\n');
}

function buildOrExplain(isClean) {
  try {
    return build(isClean);
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const buildErrors = errorsOfTest(error.message);
    if (buildErrors) return { buildErrors };
    // Unless the compiler refused a file, what an earlier commit left may be at fault.
    if (!isClean && !/:\d+:\d+: (?:fatal )?error/.test(error.message)) return buildOrExplain(true);
    const [first] = error.message.match(/^.*:\d+:\d+: (?:fatal )?error: .*$/m) ?? [];
    process.stdout.write(
      `${first ? `error: ${first}\n\n` : ''}${error.message}`.replaceAll(source, plan.root),
    );
    return undefined;
  }
}

/** Undefined where it cannot be built, as with another C library. */
function backtraceLibrary() {
  const path = join(folder, 'backtrace.so');
  if (process.platform !== 'linux' || plan.sanitizers) return undefined;
  return fs.existsSync(path) ||
    attempt([
      process.env.CC,
      '-std=gnu11',
      '-shared',
      '-fPIC',
      join(__dirname, 'c-backtrace.c'),
      '-ldl',
      '-o',
      path,
    ]).ok
    ? path
    : undefined;
}

useOwnCompilers();
// A make that was killed may have left half an object.
const mayBeDamaged = fs.existsSync(unfinishedPath) && !fs.existsSync(join(folders.build, '.ninja_log'));
fs.writeFileSync(unfinishedPath, '');
const startsClean = plan.isFresh || system.rebuilds === 'never' || mayBeDamaged;
const built = buildOrExplain(startsClean || !fs.existsSync(source));
fs.rmSync(unfinishedPath);
if (built) {
  const { CC, CXX, PATH, ...rest } = process.env;
  const ours = Object.entries(rest).filter(([name]) => /^(?:FIRSTFAIL_(?!TREE)|CCACHE_)/.test(name));
  const buildEnv = { CC, CXX, PATH, ...Object.fromEntries(ours) };
  fs.writeFileSync(
    builtPath,
    JSON.stringify({ ...built, ...folders, buildEnv, preload: backtraceLibrary() }),
  );
}
process.exitCode = built ? 0 : 1;
