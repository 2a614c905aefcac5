import { posix } from 'node:path';
import { parse } from 'shell-quote';
import type { Config } from '../config/schema.js';
import type { RunnerSettings } from '../ecosystems/ecosystem.js';
import { LANGUAGES } from '../ecosystems/table.js';
import { UsageError } from '../model/errors.js';
import { isWithin } from '../model/paths.js';
import type { Tree } from '../model/tree.js';

/** Checks the settings that steer a detected runner against the repository at the fix. */
export function runnerSettingsOf(config: Config, fix: Tree): RunnerSettings {
  return {
    name: config.runner === undefined ? undefined : knownRunner(config.runner),
    args: argumentsOf(config['runner-args'] ?? []),
    cwd:
      config['working-directory'] === undefined ? undefined : knownFolder(config['working-directory'], fix),
  };
}

function knownRunner(written: string): string {
  const known = LANGUAGES.flatMap(({ ecosystem }) => ecosystem.runners ?? []);
  const name = known.find((runner) => runner === written.toLowerCase());
  if (name) return name;
  throw new UsageError(
    `There is no runner named "${written}".`,
    `Set \`runner\` to one of ${known.join(', ')}, or set \`test\` to a command.`,
  );
}

/** A list holds one argument an item. A text is split as a shell would, but nothing in it is expanded. */
function argumentsOf(written: string | string[]): string[] {
  if (Array.isArray(written)) return written;
  return parse(written.replace(/\s*\n\s*/g, ' '), (name) => `$${name}`).map((token) => {
    if (typeof token === 'string') return token;
    if ('pattern' in token) return token.pattern;
    throw new UsageError(
      '`runner-args` holds shell syntax.',
      'Put that argument in quotes, or set `test` to a command.',
    );
  });
}

function knownFolder(written: string, fix: Tree): string {
  const folder = posix.join(written.replaceAll('\\', '/'), '.').replace(/(?<=.)\/$/, '');
  if (fix.paths.some((path) => path !== folder && isWithin(path, folder))) return folder;
  throw new UsageError(
    `There is no folder "${written}" at the fix.`,
    'Correct `working-directory`: the path starts at the top of the repository.',
  );
}
