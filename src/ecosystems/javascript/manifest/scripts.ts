import picomatch from 'picomatch';
import { parse, quote } from 'shell-quote';

/** One command of a package script, after the scripts that it calls have been put in their place. */
export interface Step {
  /** The chain of scripts that leads to it, innermost last. */
  scripts: string[];
  text: string;
  words: string[];
}

/** Programs that check, document or publish a package, which no test needs. */
export const SIDE_PROGRAM =
  /^(?:eslint|prettier|biome|oxlint|xo|standard|jshint|tslint|husky|simple-git-hooks|lefthook|typedoc|jsdoc|size-limit|attw|publint|tsd|npm|safe-publish-latest|in-publish|not-in-publish|npmignore)$/;
const DEEPEST = 6;

export function stepsOf(
  scripts: Record<string, string>,
  name: string,
  callers: string[] = [],
  args = '',
): Step[] {
  if (!Object.hasOwn(scripts, name) || callers.includes(name) || callers.length > DEEPEST) return [];
  const chain = [...callers, name];
  const own = splitCommands(`${scripts[name]} ${args}`.trim()).flatMap((text) => {
    const words = wordsOf(text);
    const call = scriptsCalled(words, Object.keys(scripts));
    if (!call) return [{ scripts: chain, text, words }];
    return call.names.flatMap((called) => stepsOf(scripts, called, chain, call.args));
  });
  return [...stepsOf(scripts, `pre${name}`, chain), ...own, ...stepsOf(scripts, `post${name}`, chain)];
}

function tokensOf(text: string): ReturnType<typeof parse> {
  try {
    return parse(text, (name) => `$${name}`);
  } catch {
    return [];
  }
}

function wordsOf(text: string): string[] {
  return tokensOf(text).flatMap((token) => {
    if (typeof token === 'string') return [token];
    if ('pattern' in token) return [token.pattern];
    return 'op' in token ? [token.op] : [];
  });
}

/** Splits at `&&`, unless the commands share shell state or one of the `&&` is quoted. */
function splitCommands(script: string): string[] {
  const parts = script.split('&&').map((part) => part.trim());
  const words = wordsOf(script);
  const sharesState = words.some((word) => /^(?:cd|export|set|source|if|for|\(|\|\||;)$/.test(word));
  return !sharesState && words.filter((word) => word === '&&').length === parts.length - 1 ? parts : [script];
}

/** The scripts that a command such as `npm run unit` or `run-s test:*` calls. */
export function scriptsCalled(
  words: string[],
  known: string[],
): { names: string[]; args: string } | undefined {
  const [program = '', ...rest] = words.filter((word) => !/^(?:-s|--silent|--if-present)$/.test(word));
  if (words.some((word) => /^(?:&&|\|\|?|;|>>?)$/.test(word))) return undefined;
  if (/^(?:run-[sp]|npm-run-all2?)$/.test(program)) {
    const patterns = rest.filter((word) => word !== '' && !word.startsWith('-'));
    return {
      names: patterns.flatMap((pattern) => known.filter((name) => picomatch.isMatch(name, pattern))),
      args: '',
    };
  }
  const isRun = /^(?:run|run-script|--run)$/.test(rest[0] ?? '');
  const [name = '', ...args] = isRun ? rest.slice(1) : rest;
  const calls = /^(?:npm|pnpm|yarn)$/.test(program) || (/^(?:node|bun)$/.test(program) && isRun);
  // pnpm runs every script that matches a /pattern/. Only a plain prefix is followed here.
  const prefix = program === 'pnpm' ? /^\/\^([\w:-]+)(?:\.[*+])?\/$/.exec(name)?.[1] : undefined;
  if (prefix) return { names: known.filter((script) => script.startsWith(prefix)), args: '' };
  return calls && known.includes(name)
    ? { names: [name], args: quote(args.filter((arg) => arg !== '--')) }
    : undefined;
}
