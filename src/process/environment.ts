import { delimiter, sep } from 'node:path';
import { MODEL_KEY_VARIABLE } from '../config/schema.js';
import { LANGUAGES } from '../ecosystems/table.js';
import { UsageError } from '../model/errors.js';

// These variables let toolchains find themselves, their caches and their registries.
// The runner finds orphaned processes by RUNNER_TRACKING_ID.
const ALLOWED: readonly RegExp[] = [
  /^(?:HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_\w+|TZ|XDG_(?:CACHE|CONFIG|DATA)_HOME|RUNNER_TRACKING_ID)$/,
  /^(?:HTTPS?|NO|ALL)_PROXY$/i,
  /^(?:SSL_CERT_(?:FILE|DIR)|GIT_SSL_CAINFO|CURL_CA_BUNDLE|ASDF_(?:DATA_)?DIR|LD_LIBRARY_PATH)$/,
  ...LANGUAGES.flatMap(({ variables }) => variables),
];

// The configuration comes from the change under test, so it must not be able to ask for these.
const NEVER = /^(?:INPUT_|ACTIONS_|GITHUB_|RUNNER_|STATE_|GH_)/i;

// These are in every shell, and say nothing about the project.
const OF_THE_SHELL = /^(?:_|CI|PATH|PWD|OLDPWD|SHLVL|TERM|TMPDIR|HOSTNAME|NODE_ENV|npm_\w+)$/;
const SECRETS: readonly string[] = ['INPUT_GITHUB-TOKEN', 'ACTIONS_RUNTIME_TOKEN', MODEL_KEY_VARIABLE];

/** The environment of replayed code: an allow-list, plus the configured `entries`, each NAME or NAME=value. */
export function replayEnvironment(entries: readonly string[], checkout: string): Record<string, string> {
  const extraNames = entries.map((entry) => entry.replace(/=.*/s, ''));
  const malformed = entries.find((entry) => entry.includes('=') && !/^[A-Za-z_][\w.-]*=[^\0]*$/.test(entry));
  if (malformed)
    throw new UsageError(`"${malformed}" in \`env\` is not a variable.`, 'Write NAME or NAME=value.');
  const refused = extraNames.find((name) => NEVER.test(name));
  if (refused) {
    throw new UsageError(
      `${refused} belongs to the CI runner and never reaches replayed code.`,
      'Remove it from `env`.',
    );
  }
  if (extraNames.includes(MODEL_KEY_VARIABLE))
    throw new UsageError(`${MODEL_KEY_VARIABLE} never reaches replayed code.`, 'Remove it from `env`.');
  // The Action's token may also stand in another variable, such as the address of a registry.
  const secrets = SECRETS.flatMap((name) => process.env[name] || []);
  const kept = Object.entries(process.env).filter(
    ([name, value]) =>
      (extraNames.includes(name) || ALLOWED.some((pattern) => pattern.test(name))) &&
      !secrets.some((secret) => value?.includes(secret)),
  );
  // A program inside the checkout, such as a virtual environment's, would load the fixed code.
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((entry) => !`${entry}${sep}`.startsWith(checkout + sep));
  return {
    CI: 'true',
    ...(Object.fromEntries(kept) as Record<string, string>),
    PATH: path.join(delimiter),
    ...Object.fromEntries(
      entries.filter((entry) => entry.includes('=')).map((entry) => entry.split(/=(.*)/s)),
    ),
  };
}

/** The names of the user's variables that replayed code does not get, although `env` could list them. */
export function withheldVariables(env: Record<string, string>): string[] {
  return Object.keys(process.env).filter(
    (name) =>
      /^\w+$/.test(name) &&
      !(name in env) &&
      !NEVER.test(name) &&
      !OF_THE_SHELL.test(name) &&
      !SECRETS.includes(name),
  );
}

export function pathFolders(env: Record<string, string>): string[] {
  return (env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
}
