import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { commandsOfScript, type OwnCommand } from '../../../own-way/shell.js';
import { manifestPath, type Package, readPackage } from '../manifest/packages.js';
import { scriptsCalled } from '../manifest/scripts.js';
import { withoutLaunchers } from './test-steps.js';

export interface ScriptCommand extends OwnCommand {
  /** The chain of package scripts that leads to it. */
  scripts: string[];
}

const DEEPEST = 6;
const TASK_RUNNER = /^(?:turbo|lerna|nx)$/;
const WORKSPACE_FLAG = /^(?:-r|--recursive|--filter|-F|--workspaces?|-ws|workspaces?)(?:=|$)/;

/** What a command runs, once each call of a package script is replaced by that script's commands. */
export function throughScripts(tree: Tree, tested: Package, command: ScriptCommand): ScriptCommand[] {
  const words = withoutLaunchers(command.words);
  const inMembers = callInMembers(words, tested);
  const home = inMembers ? tested : readPackage(tree, command.cwd);
  const call = inMembers ?? scriptsCalled(words, Object.keys(home.scripts));
  if (!call) return [command];
  if (command.scripts.length > DEEPEST) return [];
  const commandsOf = (name: string, args = ''): ScriptCommand[] => {
    if (!Object.hasOwn(home.scripts, name)) return [];
    const source = command.source || manifestPath(home.dir);
    const place = { source, cwd: posix.normalize(home.dir), env: command.env };
    return commandsOfScript(`${home.scripts[name]} ${args}`, place).flatMap((inner) =>
      throughScripts(tree, tested, { ...inner, scripts: [...command.scripts, name] }),
    );
  };
  return call.names.flatMap((name) => [...commandsOf(`pre${name}`), ...commandsOf(name, call.args)]);
}

/** A call such as `pnpm -r test` or `turbo run test`, as far as it concerns the tested package. */
function callInMembers(words: readonly string[], tested: Package): ReturnType<typeof scriptsCalled> {
  const isManager = /^(?:npm|pnpm|yarn|bun)$/.test(words[0] ?? '');
  const spreads =
    words.slice(0, 2).some((word) => TASK_RUNNER.test(word)) ||
    (isManager && words.some((word) => WORKSPACE_FLAG.test(word)));
  return spreads
    ? { names: words.filter((word) => Object.hasOwn(tested.scripts, word)), args: '' }
    : undefined;
}
