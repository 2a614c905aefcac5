import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { Tree } from '../../../model/tree.js';
import { type OwnCommand, UNKNOWN } from '../../../own-way/shell.js';
import type { Manifest } from '../manifest/manifest.js';
import type { Requirement } from '../manifest/requirements.js';
import { hatchJobs } from './hatch.js';
import { installedBy } from './installs.js';
import { ROOT } from './job.js';
import { noxJobs } from './nox.js';
import { toxJobs } from './tox.js';

/** A command by which the project runs Python tests. */
export interface TestCommand extends Omit<OwnCommand, 'words'> {
  /** `script` is a file such as `runtests.py`, which may start any runner. */
  runner: 'pytest' | 'unittest' | 'django' | 'script';
  args: string[];
  /** What the commands before it install. */
  requirements: Requirement[];
}

const RUNNERS: [TestCommand['runner'], RegExp][] = [
  ['pytest', /^py\.?test$/],
  ['unittest', /^unittest$/],
  ['django', /^(?:manage\.py|django-admin(?:\.py)?|django)$/],
  ['script', /^run_?tests?\.py$/],
];
const LAUNCHER = new RegExp(`^(?:python[\\d.]*|coverage|uvx?|poetry|pdm|pipenv|hatch|rye|${UNKNOWN})?$`);
// These steer installers, coverage and the look of a log, or would make results differ between runs.
const BESIDE_THE_POINT =
  /^(?:(?:PIP|UV|POETRY|PDM|HATCH|TOX|NOX|COV(?:ERAGE)?|SETUPTOOLS)_\w+|TOXENV|\w*COLORS?|VIRTUAL_ENV|PATH|HOME|PYTHON(?:_VERSION|DONTWRITEBYTECODE|UNBUFFERED|HASHSEED)?)$/;

/** The commands of tox, nox, Hatch, the workflows and the Makefile that would run `file`. */
export async function testCommandsOf(
  tree: Tree,
  projects: readonly Manifest[],
  ownCommands: readonly OwnCommand[],
  file: string,
): Promise<TestCommand[]> {
  const home = projects[0]?.dir ?? '.';
  const jobs: OwnCommand[][] = [];
  for (const dir of new Set([home, '.']))
    jobs.push(...toxJobs(tree, dir), ...(await noxJobs(tree, dir)), ...hatchJobs(tree, dir));
  // A workflow often installs in one step, and calls make or a script in the next.
  jobs.push([...ownCommands]);
  return jobs.flatMap((job) =>
    job.flatMap((command, index) => {
      const call = runnerCallIn(command);
      if (!call || !wouldRun(call, file, home, tree)) return [];
      const before = job.slice(0, index + 1).filter(({ source }) => isSameJob(source, command.source));
      return { ...call, requirements: before.flatMap((one) => installedBy(one, tree, projects)) };
    }),
  );
}

function isSameJob(source: string, other: string): boolean {
  return source === other || !(source.startsWith('.github/') && other.startsWith('.github/'));
}

function runnerCallIn({
  words,
  env,
  source,
  cwd,
}: OwnCommand): Omit<TestCommand, 'requirements'> | undefined {
  const names = words.map((word) => posix.basename(word));
  const runnerOf = (name: string): TestCommand['runner'] | undefined =>
    RUNNERS.find(([, pattern]) => pattern.test(name))?.[0];
  const at = names.findIndex((name, index) => runnerOf(name) && names[index - 1] !== '--with');
  const runner = runnerOf(names[at] ?? '');
  const [launcher, args] = [words.slice(0, at), words.slice(at + 1)];
  const isInstall = launcher.includes('install') || launcher.includes('add');
  if (!runner || isInstall || (at > 0 && !LAUNCHER.test(names[0] ?? ''))) return undefined;
  if (runner === 'django' && args[0] !== 'test') return undefined;
  const { PYTEST_ADDOPTS = '', ...variables } = { ...env, ...interpreterVariables(launcher) };
  const kept = Object.entries(variables).filter(
    ([name, value]) => !BESIDE_THE_POINT.test(name) && !value.includes(UNKNOWN),
  );
  const added = PYTEST_ADDOPTS.match(/\S+/g) ?? [];
  return { runner, source, cwd, args: [...added, ...args], env: Object.fromEntries(kept) };
}

/** Flags such as `python -W error`, as the variables that do the same. */
function interpreterVariables(launcher: readonly string[]): Record<string, string> {
  const line = ` ${launcher.join(' ')} `;
  const warnings = [...line.matchAll(/ -W ?(\S+)/g)].map(([, filter]) => filter);
  return {
    ...(warnings.length > 0 ? { PYTHONWARNINGS: warnings.join(',') } : {}),
    ...(/ -X ?dev /.test(line) ? { PYTHONDEVMODE: '1' } : {}),
    ...(/ -OO? /.test(line) ? { PYTHONOPTIMIZE: line.includes(' -OO ') ? '2' : '1' } : {}),
  };
}

/** False for a command of another project in the repository, and for one that names only other tests. */
function wouldRun(
  { args, cwd }: Pick<TestCommand, 'args' | 'cwd'>,
  file: string,
  home: string,
  tree: Tree,
): boolean {
  const paths = args
    .filter(
      (arg, index) => /^[^-]/.test(arg) && !/^--(?:cov|ignore|deselect)|^-c$/.test(args[index - 1] ?? ''),
    )
    .map((arg) => (arg.startsWith(ROOT) ? posix.join('.', arg.slice(1)) : posix.join(cwd, arg)))
    .map((path) => path.replace(/::.*|(?<=.)\/$/, ''))
    .filter((path) => tree.paths.some((other) => other.endsWith('.py') && isWithin(other, path)));
  if (paths.length > 0) return paths.some((path) => isWithin(file, path));
  return isWithin(file, cwd) || (cwd.includes(UNKNOWN) && isWithin(cwd, home));
}
