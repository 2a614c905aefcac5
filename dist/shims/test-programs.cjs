// Builds and runs the test programs that a plan describes: see ../programs.ts.
//   test-programs.cjs build PLAN
//   test-programs.cjs run PLAN REPORT_FOLDER COMMAND...
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { constants } = require('node:os');
const { dirname, join, relative } = require('node:path');

const [mode, planPath, reportFolder, ...command] = process.argv.slice(2);
const plan = JSON.parse(fs.readFileSync(planPath, 'utf8'));
const root = fs.realpathSync(plan.root);
const outcomesPath = join(dirname(planPath), 'outcomes.json');

function start(words, program, output) {
  const [name, ...args] = words.map((word) => (word === plan.placeholder ? program : word));
  const descriptor = fs.openSync(output, 'a');
  const { status, signal, error } = spawnSync(name, args, { stdio: ['ignore', descriptor, descriptor] });
  fs.closeSync(descriptor);
  if (error)
    fs.appendFileSync(output, `error: ${name} could not be started (${error.code}). Is it on PATH?\n`);
  return status ?? (signal ? 128 + constants.signals[signal] : 1);
}

function compile(files, index) {
  for (const [path, text] of Object.entries(files)) fs.writeFileSync(join(root, path), text);
  const program = join(dirname(planPath), `program-${index}`);
  const status = start(plan.compile, program, `${program}.log`);
  const log = fs.readFileSync(`${program}.log`, 'utf8');
  return status === 0 ? { program } : { log };
}

/** The compiler's complaints, if all of them are about test code. */
function errorsInTests(log) {
  const errors = [...log.matchAll(/^(\S+\.\w+):(\d+):\d+: (.*)$/gm)].map(([, path, line, text]) => ({
    path: plan.testFiles[relative(root, fs.existsSync(path) ? fs.realpathSync(path) : path)],
    line: Number(line),
    text,
  }));
  const isInTest = ({ path, text }) => path && !/module lookup|download|\bhttps?:|verifying/.test(text);
  return errors.length > 0 && errors.every(isInTest) ? errors : undefined;
}

function build() {
  const together = compile({}, 0);
  const errors = together.program ? undefined : errorsInTests(together.log);
  if (!together.program && !errors) {
    const first = /^\S+\.\w+:\d+:\d+: .*$/m.exec(together.log);
    process.stdout.write(first ? `error: ${first[0]}\n\n${together.log}` : together.log);
    return 1;
  }
  const outcomes =
    together.program || plan.apart.length === 0
      ? [{ program: together.program, errors }]
      : plan.apart.map(({ tests, files }, index) => {
          const { program, log } = compile(files, index + 1);
          return { tests, program, errors: program ? undefined : (errorsInTests(log) ?? errors) };
        });
  fs.writeFileSync(outcomesPath, JSON.stringify(outcomes));
  return 0;
}

function run() {
  let exitCode = 0;
  for (const [index, { program, ...header }] of JSON.parse(fs.readFileSync(outcomesPath, 'utf8')).entries()) {
    const report = join(reportFolder, `${index}.report`);
    const firstLine = `${JSON.stringify(header)}\n`;
    fs.writeFileSync(report, firstLine);
    exitCode = (program ? start(command, program, report) : 1) || exitCode;
    const output = fs.readFileSync(report).subarray(program ? Buffer.byteLength(firstLine) : 0);
    process.stdout.write(output.subarray(-65536));
  }
  return exitCode;
}

process.exitCode = mode === 'build' ? build() : run();
