import { UNKNOWN } from './shell.js';

/** A Makefile or a justfile. */
export interface TaskFile {
  tasks: Map<string, { needs: string[]; lines: string[] }>;
  /** The variables that commands see in their environment. */
  exported(overrides: Record<string, string>): Record<string, string>;
  /** Puts the values of the file's variables into a line. `overrides` come from the command line. */
  expand(line: string, overrides: Record<string, string>): string;
}

interface Dialect {
  variable: RegExp;
  task: RegExp;
  reference: RegExp;
  isTaskLine: RegExp;
}

const MAKE: Dialect = {
  variable: /^(export\s+)?([A-Za-z_]\w*)\s*(\?|\+|:{0,2})=\s*([^#]*)/,
  task: /^([^\s:#=][^:#=]*)::?([^#=]*)(?:#|$)/,
  reference: /\$\$|\$[({]((?:[^(){}]|[({][^(){}]*[)}])*)[)}]|\$[@<^*?]/g,
  isTaskLine: /^\t/,
};
const JUST: Dialect = {
  variable: /^(export\s+)?([A-Za-z_][\w-]*)\s*(:)=\s*(.*)/,
  task: /^@?([A-Za-z_][\w-]*)(?:\s[^:]*)?:([^#=]*)(?:#|$)/,
  reference: /\{\{\s*(.*?)\s*\}\}/g,
  isTaskLine: /^[ \t]/,
};
const DEEPEST_VARIABLE = 6;
const LONGEST_LINE = 4000;

/** Reads variables and plain rules. Both sides of a conditional are read, and a function call is unknown. */
export function readTaskFile(text: string, tool: 'make' | 'just'): TaskFile {
  const dialect = tool === 'make' ? MAKE : JUST;
  const tasks: TaskFile['tasks'] = new Map();
  const variables = new Map([['MAKE', 'make']]);
  const exportedNames: string[] = [];
  let lines: string[] = [];
  for (const line of text.replace(/\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
    const [, isExported, name, operator, value = ''] = dialect.variable.exec(line.trim()) ?? [];
    const [, targets, needs = ''] = dialect.task.exec(line) ?? [];
    if (dialect.isTaskLine.test(line)) lines.push(line.trim().replace(/^[@+-]+/, ''));
    else if (name) {
      const own = tool === 'just' ? (/^(['"])([^'"]*)\1\s*$/.exec(value)?.[2] ?? UNKNOWN) : value.trim();
      const earlier = variables.get(name);
      variables.set(
        name,
        operator === '+' ? `${earlier ?? ''} ${own}`.trim() : operator === '?' ? (earlier ?? own) : own,
      );
      if (isExported) exportedNames.push(name);
    } else if (targets) {
      lines = [];
      for (const target of targets.trim().split(/\s+/))
        tasks.set(target, { needs: needs.match(/[\w./-]+/g) ?? [], lines });
    }
  }
  const expand = (line: string, overrides: Record<string, string>, depth = 0): string =>
    line
      .replace(dialect.reference, (whole, name: string | undefined) => {
        if (whole === '$$') return '$';
        if (name === undefined || !/^[\w-]+$/.test(name) || depth > DEEPEST_VARIABLE) return UNKNOWN;
        const value = Object.hasOwn(overrides, name) ? overrides[name] : variables.get(name);
        return expand(value ?? '', overrides, depth + 1);
      })
      .slice(0, LONGEST_LINE);
  const exported = (overrides: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      exportedNames.map((name) => [name, expand(overrides[name] ?? variables.get(name) ?? '', overrides)]),
    );
  return { tasks, exported, expand };
}
