import { quote } from 'shell-quote';
import type { Config } from './schema.js';

/** Labels and titles choose pull requests, which the command line never sees. */
export type Setting = Exclude<keyof Config, 'labels' | 'fix-titles'>;

// `--test` names a test to hunt, so the `test` key needs another flag.
export const FLAGS: Record<Setting, string> = {
  jobs: '--jobs <n>',
  'time-limit': '--time-limit <duration>',
  'stage-time-limit': '--stage-time-limit <duration>',
  exhaustive: '--exhaustive',
  cache: '--cache',
  'test-branches': '--test-branches',
  fixup: '--fixup <path>',
  install: '--install <command>',
  build: '--build <command>',
  'test-build': '--test-build <command>',
  test: '--test-command <command>',
  report: '--report <junit|tap|exit-code>',
  'report-path': '--report-path <glob>',
  'test-files': '--test-files <glob>',
  'production-files': '--production-files <glob>',
  runner: '--runner <name>',
  'runner-args': '--runner-args <arguments>',
  'working-directory': '--working-directory <folder>',
  env: '--env <name[=value]>',
  toolchains: '--toolchains <folder>',
  'download-toolchains': '--download-toolchains',
  strength: '--strength',
  mutants: '--mutants <n>',
  'strength-time-limit': '--strength-time-limit <duration>',
  seed: '--seed <n>',
  'model-url': '--model-url <url>',
  model: '--model <name>',
  'model-prompt': '--model-prompt <file>',
  'model-sees-test': '--model-sees-test',
  'model-tokens': '--model-tokens <n>',
  'model-time-limit': '--model-time-limit <duration>',
};

/** Those that can change an answer, and mean the same on another machine. */
const TO_REPEAT: readonly Setting[] = [
  'fixup',
  'install',
  'build',
  'test-build',
  'test',
  'report',
  'report-path',
  'test-files',
  'production-files',
  'runner',
  'runner-args',
  'working-directory',
  'env',
  'time-limit',
  'stage-time-limit',
];
const MAY_HOLD_SECRET =
  /token|passw|secret|credential|auth|(?:\b|_)(?:api)?key\b|:\/\/[^/\s]*@|(?=\w*\d)[A-Za-z0-9_]{24}/i;

/** The keys and values that someone needs in order to repeat a run. A value that may hold a secret is left empty. */
export function settingsToRepeat(config: Config): [key: string, value: string][] {
  return TO_REPEAT.flatMap((key) => {
    const given = config[key] ?? [];
    const values =
      key === 'runner-args' && Array.isArray(given) && given.length > 0
        ? [quote(given)]
        : [given].flat().map(String);
    const withheld = (value: string): string => (key === 'env' ? value.replace(/=.*/s, '') : '');
    return values.map((value): [string, string] => [
      key,
      MAY_HOLD_SECRET.test(value) ? withheld(value) : value,
    ]);
  });
}

/** Such as `--test-command`. Undefined for a key that `settingsToRepeat` never gives. */
export function flagToRepeat(key: string): string | undefined {
  const setting = TO_REPEAT.find((one) => one === key);
  return setting && FLAGS[setting].split(' ')[0];
}
