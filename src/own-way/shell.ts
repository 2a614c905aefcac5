import { posix } from 'node:path';
import { parse } from 'shell-quote';

/** Where a command runs. */
export interface Place {
  /** The file that it is written in. */
  source: string;
  /** Relative to the repository. */
  cwd: string;
  /** The variables that the project sets for it. */
  env: Record<string, string>;
}

/** One simple command that the project runs. firstfail reads settings from it, and never runs it. */
export interface OwnCommand extends Place {
  words: string[];
}

/** Stands in a word for what only running the script could tell, such as `$(nproc)` or a secret. */
export const UNKNOWN = '\u{FFFD}';

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const KEYWORD = /^(?:if|then|elif|else|while|do|!|\{|time|exec|env|cross-env|export|xvfb-run)$/;
const REDIRECTION = /^[<>]/;

/** The simple commands of a script, each with the folder and variables that the lines before it left. */
export function commandsOfScript(script: string, start: Place): OwnCommand[] {
  const commands: OwnCommand[] = [];
  let { cwd, env } = start;
  for (const line of script.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    for (const all of splitLine(line, () => env)) {
      const first = all.findIndex((word) => !KEYWORD.test(word) && !ASSIGNMENT.test(word));
      const own = { ...env, ...assignmentsIn(first < 0 ? all : all.slice(0, first)) };
      const words = first < 0 ? [] : all.slice(first);
      if (words.length === 0) env = own;
      else if (words[0] === 'cd' || words[0] === 'pushd') cwd = posix.join(cwd, words[1] ?? UNKNOWN);
      else
        commands.push({
          source: start.source,
          cwd: posix.join(cwd, '.').replace(/\/$/, ''),
          env: own,
          words,
        });
    }
  }
  return commands;
}

export function assignmentsIn(words: readonly string[]): Record<string, string> {
  const matches = words.map((word) => ASSIGNMENT.exec(word)).filter((match) => match !== null);
  return Object.fromEntries(matches.map(([, name = '', value = '']) => [name, value]));
}

/** Splits at `;`, `&&`, `|` and the like, and leaves redirections out. */
function splitLine(line: string, env: () => Record<string, string>): string[][] {
  const known = line
    .replace(/\$\((?:[^()]|\([^()]*\))*\)|`[^`]*`/g, UNKNOWN)
    .replace(/\$\{(\w+):?-([^}]*)\}/g, (_, name: string, usual: string) => env()[name] || usual)
    // The shell splits the value of a variable that is not in quotes, which the parser would not do.
    .replace(/(?<=\s)\$\{?(\w+)\}?(?=\s|$)/g, (whole, name: string) => env()[name] ?? whole)
    .replace(/\s\d(?=>)/g, ' ');
  const commands: string[][] = [[]];
  let isRedirected = false;
  for (const token of tokensOf(known, env())) {
    const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined;
    if (word !== undefined && !isRedirected) commands.at(-1)?.push(word);
    isRedirected = typeof token !== 'string' && 'op' in token && REDIRECTION.test(token.op);
    if (word === undefined && !isRedirected) commands.push([]);
  }
  return commands;
}

function tokensOf(line: string, env: Record<string, string>): ReturnType<typeof parse> {
  try {
    return parse(line, (name) => (Object.hasOwn(env, name) ? env[name] : UNKNOWN));
  } catch {
    // The parser refuses expansions that it does not know.
    return [];
  }
}
