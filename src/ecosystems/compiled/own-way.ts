import { listSome, mentions } from '../../model/text.js';
import type { OwnCommand } from '../../own-way/shell.js';
import type { Project } from '../ecosystem.js';

/** Arguments and variables for a language's test command. */
export interface Way {
  args: string[];
  env: Record<string, string>;
  /** Says for the result where they come from. The lean way has none. */
  sentence?: string;
}

export const LEAN: Way = { args: [], env: {} };
export const MAX_OWN_WAYS = 3;

const OF_THE_LOCALE = /^(?:TZ|LANG|LC_\w+)$/;

/** The `runner-args`, unless `runner` shows that they are meant for another language. */
export function configuredArgs({ runner }: Project, runners: readonly string[]): string[] {
  return runner.name === undefined || runners.includes(runner.name) ? runner.args : [];
}

/** Workflows set many variables for their own use. Only those that the tools or `code` read can change a result. */
export function variablesInUse({ env }: OwnCommand, ofTools: RegExp, code: () => string): Way['env'] {
  const isRead = (name: string): boolean =>
    ofTools.test(name) || OF_THE_LOCALE.test(name) || mentions(code(), name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => isRead(name)));
}

/** Undefined when the command comes to the same as the lean way. */
export function wayOf({ source }: OwnCommand, args: string[], env: Way['env']): Way | undefined {
  const words = [...Object.entries(env).map(([name, value]) => `${name}=${value}`), ...args];
  if (words.length === 0) return undefined;
  return { args, env, sentence: `Ran the tests with ${listSome(words)}, as ${source} does.` };
}

/** Keeps the first of each set of ways that do the same. */
export function distinctWays(ways: readonly Way[]): Way[] {
  const keys = ways.map(({ args, env }) => JSON.stringify([args.toSorted(), Object.entries(env).sort()]));
  return ways.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** The values that `args` give to a flag of any of these names, as `--flag value` or `--flag=value`. */
export function valuesOf(args: readonly string[], ...names: string[]): string[] {
  return args.flatMap((arg, index) => {
    if (names.includes(arg)) return args[index + 1] ?? [];
    const name = names.find((candidate) => arg.startsWith(`${candidate}=`));
    return name === undefined ? [] : [arg.slice(name.length + 1)];
  });
}
