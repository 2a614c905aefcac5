// What the shims for C and C++ share: the plan of ../steps.ts, and the means to run a build's commands.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { availableParallelism } = require('node:os');
const { delimiter, dirname, join } = require('node:path');

const LONGEST_OUTPUT = 256 * 1024 * 1024;

class BuildFailure extends Error {}

const planPath = process.argv[2];
const plan = JSON.parse(fs.readFileSync(planPath, 'utf8'));

function attempt(command, cwd) {
  const { status, stdout, stderr, error } = spawnSync(command[0], command.slice(1), {
    cwd,
    encoding: 'utf8',
    maxBuffer: LONGEST_OUTPUT,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const log = error
    ? `error: ${command[0]} could not be started (${error.code}). Is it installed?`
    : `${stdout}\n${stderr}`;
  return { ok: status === 0, stdout: stdout ?? '', log };
}

function run(command, cwd) {
  const { ok, stdout, log } = attempt(command, cwd);
  if (!ok) throw new BuildFailure(log);
  return stdout;
}

function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => fs.existsSync(path));
}

/** The paths of all files and links below a folder, relative to it. */
function filesIn(folder, below = '') {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = join(below, entry.name);
    if (entry.name === '.git') return [];
    return entry.isDirectory() ? filesIn(folder, path) : [path];
  });
}

function readJson(path, otherwise) {
  return fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : otherwise;
}

module.exports = {
  BuildFailure,
  JOBS: `-j${availableParallelism()}`,
  attempt,
  builtPath: join(dirname(planPath), 'built.json'),
  filesIn,
  onPath,
  ownFolder: dirname(planPath),
  plan,
  readJson,
  run,
};
