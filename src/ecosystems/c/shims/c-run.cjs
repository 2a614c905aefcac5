// Runs each case in a process of its own, and reports how it ended: c-run.cjs PLAN CASES REPORT
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { constants } = require('node:os');
const { basename, dirname, join } = require('node:path');
const { attempt, builtPath, plan, readJson } = require('./c-tools.cjs');

const LONGEST_OUTPUT = 32 * 1024;
const FRAME = /^\[firstfail: frame\] (0x\w+) (.*)$/gm;
// A program that is only being tried may be a server.
const TRIAL_LIMIT_MS = 10_000;
const MAX_WAYS = 2;

const [casesPath, reportPath] = process.argv.slice(3);
const built = readJson(builtPath);
const report = (event) => fs.appendFileSync(reportPath, `${JSON.stringify(event)}\n`);
const instruments = {
  ...(built.preload ? { LD_PRELOAD: built.preload } : {}),
  ASAN_OPTIONS: `detect_leaks=${Number(plan.sanitizers === 'with leaks' && process.platform === 'linux')}:handle_abort=1:allocator_may_return_null=1`,
  UBSAN_OPTIONS: 'print_stacktrace=1',
};

function start([program, ...args], { cwd, env, stdin, keepsStdout, timeout }) {
  const [logPath, stdoutPath] = [`${reportPath}.log`, `${reportPath}.out`];
  const log = fs.openSync(logPath, 'w');
  const stdio = [
    stdin ? fs.openSync(stdin, 'r') : 'ignore',
    keepsStdout ? fs.openSync(stdoutPath, 'w') : log,
    log,
  ];
  const options = {
    cwd: plan.cwd ? join(built.source, plan.cwd) : cwd,
    env: { ...process.env, ...instruments, ...env },
    stdio,
    timeout,
    killSignal: 'SIGKILL',
  };
  const { status, signal, error } = spawnSync(program, args, options);
  for (const file of new Set(stdio)) if (file !== 'ignore') fs.closeSync(file);
  const text = fs.readFileSync(logPath, 'utf8');
  const ends =
    text.length > 2 * LONGEST_OUTPUT
      ? `${text.slice(0, LONGEST_OUTPUT)}\n${text.slice(-LONGEST_OUTPUT)}`
      : text;
  const output = withFunctionNames(`${ends}${error?.message ?? ''}`).replaceAll(built.source, plan.root);
  process.stdout.write(output);
  const exitCode = status ?? 128 + (constants.signals[signal] ?? -1);
  return { exitCode, output, stdout: keepsStdout ? fs.readFileSync(stdoutPath, 'utf8') : '' };
}

/** Writes the frames of c-backtrace.c as a sanitizer would. */
function withFunctionNames(output) {
  let index = 0;
  const known = new Map();
  return output.replace(FRAME, (line, address, file) => {
    if (!known.has(line))
      known.set(
        line,
        /^\/(?:usr\/)?lib/.test(file) ? '' : attempt(['addr2line', '-C', '-f', '-e', file, address]).stdout,
      );
    const [name, place] = known.get(line).split('\n');
    return `    #${index++} ${address} in ${name || '??'} ${place ?? '??:0'}`;
  });
}

function runTest({ path, args = built.program.args ?? [], env, expected = [] }) {
  const { program } = built;
  const options = { cwd: program.cwd, env: { ...program.env, ...env }, keepsStdout: expected.length > 0 };
  const { exitCode, output, stdout } = start([program.path, ...args, ...plan.args], options);
  report({ path, exitCode, output, mismatch: mismatchOf(stdout, expected) });
}

/** From the name of each way of running an input to the function that does it. The project's own ways come first. */
function waysOf(file, expected) {
  const input = join(built.source, file);
  const clues = [basename(file).replace(/(?<=.)\..*/, ''), `/${basename(dirname(file))}`].filter(
    (clue) => !/^\/tests?$/.test(clue),
  );
  const textOf = (word) =>
    word.startsWith(built.source) && fs.statSync(word, { throwIfNoEntry: false })?.isFile()
      ? fs.readFileSync(word, 'latin1')
      : '';
  const naming = (clue) =>
    built.registered.filter(({ name, command }) =>
      [name, ...command, ...command.map(textOf)].join(' ').replaceAll(built.source, '').includes(clue),
    );
  const own = clues.map(naming).find(({ length }) => length > 0) ?? [];
  const registered = ({ name, launch }) => [
    name,
    () => start(launch, { cwd: built.home, env: built.buildEnv }),
  ];
  const onInput = (program, stdin) => (timeout) => {
    const ending = start([program, ...plan.args, ...(stdin ? [] : [file])], {
      cwd: built.source,
      stdin,
      keepsStdout: true,
      timeout,
    });
    return { ...ending, mismatch: mismatchOf(ending.stdout, expected) };
  };
  return new Map([
    ...own.map(registered),
    ...built.programs
      .toSorted((a, b) => a.length - b.length)
      .flatMap((program) => [
        [`${basename(program)} FILE`, onInput(program)],
        ...(expected.length > 0 ? [[`${basename(program)} < FILE`, onInput(program, input)]] : []),
      ]),
    ...built.registered.filter(({ runsAll }) => runsAll).map(registered),
  ]);
}

/** Undefined when the output is one of those expected, or none is. */
function mismatchOf(stdout, expected) {
  const linesOf = (text) => text.trimEnd().split(/\r?\n/);
  const actual = linesOf(stdout);
  const differences = expected.map((path) => {
    const wanted = linesOf(fs.readFileSync(join(built.source, path), 'utf8'));
    const line = [...wanted, undefined].findIndex((text, index) => text !== actual[index]);
    return line < 0
      ? undefined
      : `The output differs from ${path}.\nexpected: ${wanted[line] ?? '(the end)'}\nactual: ${actual[line] ?? '(the end)'}`;
  });
  return differences.includes(undefined) ? undefined : differences[0];
}

function runInput({ path, input, expected = [] }) {
  const ways = waysOf(input.file, expected);
  if (input.way !== undefined) {
    const { stdout: _, ...ending } = ways.get(input.way)?.() ?? {};
    return ending.output === undefined
      ? report({ buildErrors: `This commit has no ${input.way}.` })
      : report({ path, ...ending });
  }
  let found = 0;
  for (const [name, run] of ways) {
    if (found >= MAX_WAYS || (found > 0 && name.startsWith('make '))) break;
    const { exitCode, output, mismatch } = run(TRIAL_LIMIT_MS);
    if (exitCode !== 0 || mismatch) continue;
    found++;
    report({ path: [...path, name], exitCode, output });
  }
}

if (built.buildErrors) report({ buildErrors: built.buildErrors });
else for (const one of readJson(casesPath)) (one.input ? runInput : runTest)(one);
