import { posix } from 'node:path';
import { tableAt } from '../../../model/lenient.js';
import type { Tree } from '../../../model/tree.js';
import { commandsOfScript, UNKNOWN } from '../../../own-way/shell.js';
import { mapValues, readToml, textAt, textsAt } from '../manifest/config-files.js';
import { installCommand, type Job, ROOT } from './job.js';

/** One job for each of Hatch's environments, with all its scripts. */
export function hatchJobs(tree: Tree, dir: string): Job[] {
  return ['hatch.toml', 'pyproject.toml'].flatMap((file) => {
    const source = posix.join(dir, file);
    const toml = readToml(tree.read(source));
    const environments = tableAt(file === 'hatch.toml' ? toml : tableAt(toml, 'tool', 'hatch'), 'envs');
    return Object.keys(environments).map((name) => {
      const own = tableAt(environments, name);
      const isBuiltIn = name === 'hatch-test';
      const template = own.detached || isBuiltIn ? '' : (textAt(own, 'template') ?? 'default');
      const settings = { ...tableAt(environments, template), ...own };
      const texts = (key: string): string[] => textsAt(settings, key).map((text) => substituted(text, dir));
      const env = mapValues(tableAt(settings, 'env-vars'), (value) =>
        substituted(textAt(value) ?? UNKNOWN, dir),
      );
      const place = { source, cwd: dir, env };
      const lines = [...texts('dependencies'), ...texts('extra-dependencies')];
      const scripts = Object.values(tableAt(settings, 'scripts')).flatMap((script) => textsAt(script));
      return [
        installCommand({ lines, extras: texts('features'), groups: texts('dependency-groups') }, place),
        ...scripts.flatMap((script) => commandsOfScript(substituted(script, dir), place)),
        ...(isBuiltIn
          ? [{ ...place, words: ['pytest', ...texts('extra-args'), ...texts('default-args')] }]
          : []),
      ];
    });
  });
}

function substituted(text: string, dir: string): string {
  return text
    .replace(/\{root(?::real)?\}/g, () => posix.join(ROOT, dir))
    .replace(/\{(?:args|env:\w+(?=:))(?::([^{}]*))?\}/g, '$1')
    .replace(/\{[^{}]*\}/g, UNKNOWN);
}
