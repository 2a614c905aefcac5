import { posix } from 'node:path';
import type { Tree } from '../model/tree.js';
import { assignmentsIn, commandsOfScript, type OwnCommand, type Place, UNKNOWN } from './shell.js';
import { readTaskFile } from './task-files.js';
import { commandsOfWorkflow, workflowsIn } from './workflows.js';

const TASK_FILES = {
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile'],
};
const USUAL_TASKS: readonly string[] = ['test', 'tests', 'check'];
// These describe the project's CI machine, where they would point at folders that a snapshot does not have.
const OF_THE_MACHINE =
  /^(?:PATH|HOME|TMPDIR|CI|\w+_(?:HOME|DIR|TOKEN)|GO(?:PATH|CACHE|MODCACHE|PROXY)|(?:GITHUB|RUNNER|ACTIONS)_\w+)$/;
const LARGEST_FILE = 256 * 1024;
const MAX_FILES_FOLLOWED = 200;

/**
 * The commands by which a project checks itself: those of its workflows, then of `make test` and its like.
 * Calls of make, just and shell scripts are replaced by what they run. Each language picks out its runners.
 * The `configured` variables are left out, because the user's values come first.
 */
export function ownCommandsOf(tree: Tree, configured: readonly string[] = []): OwnCommand[] {
  const read = (path: string): string | undefined => tree.read(path)?.slice(0, LARGEST_FILE);
  const followed = new Set<string>();
  const isNew = (...call: unknown[]): boolean =>
    followed.size < MAX_FILES_FOLLOWED && followed.size < followed.add(JSON.stringify(call)).size;

  const expand = (command: OwnCommand): OwnCommand[] => {
    const [program = '', ...args] = command.words;
    if (program === 'make' || program === 'just') return tasksCalled(program, args, command).flatMap(expand);
    const path = posix.join(
      command.cwd,
      /^(?:ba)?sh$/.test(program) ? (args.find((arg) => arg[0] !== '-') ?? '') : program,
    );
    const script = read(path);
    if (script === undefined || !(path.endsWith('.sh') || /^#!.*\b(?:ba)?sh\b/.test(script)))
      return [command];
    return isNew(path, command.env)
      ? commandsOfScript(script, { ...command, source: path }).flatMap(expand)
      : [];
  };

  const tasksCalled = (tool: 'make' | 'just', args: readonly string[], place: Place): OwnCommand[] => {
    const folderAt = args.indexOf('-C') + 1;
    const cwd = posix.join(place.cwd, folderAt > 0 ? (args[folderAt] ?? '') : '.');
    const source = TASK_FILES[tool].map((name) => posix.join(cwd, name)).find((path) => tree.has(path));
    if (source === undefined) return [];
    const file = readTaskFile(read(source) ?? '', tool);
    const variables = { ...place.env, ...assignmentsIn(args) };
    const start = { source, cwd, env: { ...place.env, ...file.exported(variables) } };
    const commandsOf = (name: string): OwnCommand[] => {
      const task = file.tasks.get(name);
      if (!task || !isNew(source, name, variables)) return [];
      // Each line runs in a shell of its own.
      const own = task.lines.flatMap((line) => commandsOfScript(file.expand(line, variables), start));
      return [...task.needs.flatMap(commandsOf), ...own];
    };
    return args.flatMap(commandsOf);
  };

  const top: Place = { source: '', cwd: '.', env: {} };
  const commands = [
    ...workflowsIn(tree).flatMap((path) => commandsOfWorkflow(path, read(path) ?? '')),
    ...['make', 'just'].map((tool) => ({ ...top, words: [tool, ...USUAL_TASKS] })),
  ]
    .flatMap(expand)
    .filter(({ cwd }) => !cwd.includes(UNKNOWN) && !/^(?:\.\.|\/)/.test(cwd))
    .map((command) => ({ ...command, env: usableVariables(command.env, configured) }));
  return [...new Map(commands.map((one) => [JSON.stringify([one.words, one.cwd, one.env]), one])).values()];
}

function usableVariables(env: Record<string, string>, configured: readonly string[]): Record<string, string> {
  const usable = Object.entries(env).filter(
    ([name, value]) => !configured.includes(name) && !OF_THE_MACHINE.test(name) && !value.includes(UNKNOWN),
  );
  return Object.fromEntries(usable);
}
