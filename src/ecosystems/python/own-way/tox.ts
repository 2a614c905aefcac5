import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { type Table, tableAt } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import { assignmentsIn, commandsOfScript, UNKNOWN } from '../../../own-way/shell.js';
import { listAt, readIni, readToml, textAt, textsAt } from '../manifest/config-files.js';
import { installCommand, type Job, ROOT } from './job.js';

/** Gives the lines of one setting of an environment, under the first of these names that it has. */
type Settings = (...keys: string[]) => string[];
type Sections = Record<string, Record<string, string>>;

const MAX_NAMES = 100;
const DEEPEST_REFERENCE = 4;
const CONDITION = /^([\w{}.,! -]+):\s+(.*)/;

/** One job for each of tox's environments. */
export function toxJobs(tree: Tree, dir: string): Job[] {
  const read = (name: string): string | undefined => tree.read(posix.join(dir, name));
  const inPyproject = tableAt(readToml(read('pyproject.toml')), 'tool', 'tox');
  const byFile: [string, Settings[]][] = [
    ['tox.ini', iniEnvironments(readIni(read('tox.ini')))],
    ['setup.cfg', iniEnvironments(readIni(read('setup.cfg')))],
    ['pyproject.toml', iniEnvironments(readIni(textAt(inPyproject, 'legacy_tox_ini')))],
    ['pyproject.toml', tomlEnvironments(inPyproject)],
    ['tox.toml', tomlEnvironments(readToml(read('tox.toml')))],
  ];
  return byFile.flatMap(([name, environments]) =>
    environments.map((settings) => jobOf(settings, dir, posix.join(dir, name))),
  );
}

function jobOf(settings: Settings, dir: string, source: string): Job {
  const lines: Settings = (...keys) => settings(...keys).map((line) => substituted(line, dir));
  const names: Settings = (...keys) => lines(...keys).flatMap((line) => line.match(/[\w.-]+/g) ?? []);
  const env = assignmentsIn(lines('set_env', 'setenv').map((line) => line.replace(/\s*=\s*/, '=')));
  const [folder = '.'] = lines('change_dir', 'changedir');
  const cwd = folder.startsWith(ROOT) ? posix.join('.', folder.slice(1), '.') : posix.join(dir, folder);
  const wanted = { lines: lines('deps'), extras: names('extras'), groups: names('dependency_groups') };
  return [
    installCommand(wanted, { source, cwd: dir, env }),
    ...[...lines('commands_pre'), ...lines('commands')].flatMap((line) =>
      // A leading dash tells tox to ignore the exit code.
      commandsOfScript(line.replace(/^[-!]\s*/, ''), { source, cwd, env }),
    ),
  ];
}

function substituted(line: string, dir: string): string {
  const innermost = /\{([^{}]*)\}/;
  let text = line;
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, name: string) => {
      if (/^tox(?:inidir|_root)$/.test(name)) return posix.join(ROOT, dir);
      if (/^env_?python$/.test(name)) return 'python';
      if (name === '/' || name === ':') return name;
      return name === 'posargs' ? '' : (/^(?:posargs|env:\w+):(.*)/.exec(name)?.[1] ?? UNKNOWN);
    });
  }
  return text;
}

function iniEnvironments(sections: Sections): Settings[] {
  const { envlist, env_list = envlist ?? '' } = sections.tox ?? sections['tox:tox'] ?? {};
  const named = Object.entries(sections).flatMap(([header, section]) =>
    namesIn(/^testenv:(.*)/.exec(header)?.[1] ?? '').map((name) => [name, section] as const),
  );
  const listed = namesIn(env_list);
  const names = new Set([...(listed.length > 0 ? listed : ['py']), ...named.map(([name]) => name)]);
  return [...names].slice(0, MAX_NAMES).map((name) => (...keys) => {
    const own = named.filter(([other]) => other === name).map(([, section]) => section);
    const values = [...own, sections.testenv].flatMap((section) =>
      keys.flatMap((key) => section?.[key] ?? []),
    );
    return linesFor(name, values[0] ?? '', sections);
  });
}

/** Leaves out lines such as `django42: Django<5` that are for other environments, and follows `{[section]key}`. */
function linesFor(name: string, value: string, sections: Sections, depth = 0): string[] {
  const factors = name.split('-');
  const holds = (condition: string): boolean =>
    condition
      .split('-')
      .every((factor) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!'));
  return value
    .replace(/\\\n/g, ' ')
    .split('\n')
    .flatMap((written) => {
      const [, condition, line = written] = CONDITION.exec(written) ?? [];
      if (condition && !namesIn(condition).some(holds)) return [];
      const [reference, section = '', key = ''] = /\{\[([^\]]+)\]([\w-]+)\}/.exec(line) ?? [];
      if (!reference || depth > DEEPEST_REFERENCE) return line.replace(/\s#.*/, '').trim() || [];
      const filled = line.replace(reference, () => sections[section]?.[key] ?? '');
      return linesFor(name, filled, sections, depth + 1);
    });
}

/** Expands a list such as `py{311,312}-django42, lint`. */
function namesIn(list: string): string[] {
  const expanded = (name: string): string[] => {
    const [, before, choices = '', after] = /^([^{]*)\{([^}]*)\}(.*)/.exec(name) ?? [];
    if (before === undefined) return [name];
    const endings = expanded(after ?? '');
    return choices
      .split(',')
      .flatMap(numbersIn)
      .flatMap((choice) => endings.map((ending) => before + choice + ending))
      .slice(0, MAX_NAMES);
  };
  return (list.replace(/[ \t]/g, '').match(/(?:\{[^}]*\}|[^,\n{])+/g) ?? []).flatMap(expanded);
}

/** The choice `9-11` stands for 9, 10 and 11. */
function numbersIn(choice: string): string[] {
  const [first = 0, last = -1] = /^(\d+)-(\d+)$/.exec(choice)?.slice(1).map(Number) ?? [];
  const length = Math.min(last - first + 1, MAX_NAMES);
  return length > 0 ? Array.from({ length }, (_, index) => String(first + index)) : [choice];
}

function tomlEnvironments(tox: Table): Settings[] {
  const base = tableAt(tox, 'env_run_base');
  return [{}, ...Object.values(tableAt(tox, 'env'))].map((own) => (key = '') => {
    const value = tableAt(own)[key] ?? base[key];
    if (key === 'set_env')
      return Object.entries(tableAt(value)).map(([name, text]) => `${name}=${textAt(text) ?? UNKNOWN}`);
    // Braces stay bare, so that `{posargs}` is still found.
    const asLine = (words: unknown): string => quote(textsAt(words)).replace(/\\([{}])/g, '$1');
    return key.startsWith('commands') ? listAt(value).map(asLine) : textsAt(value);
  });
}
