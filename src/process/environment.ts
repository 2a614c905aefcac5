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

/** The environment of replayed code: an allow-list, plus the names that the configuration adds. */
export function replayEnvironment(extraNames: readonly string[], checkout: string): Record<string, string> {
  const refused = extraNames.find((name) => NEVER.test(name));
  if (refused) {
    throw new UsageError(
      `${refused} belongs to the CI runner and never reaches replayed code.`,
      'Remove it from `env`.',
    );
  }
  if (extraNames.includes(MODEL_KEY_VARIABLE))
    throw new UsageError(`${MODEL_KEY_VARIABLE} never reaches replayed code.`, 'Remove it from `env`.');
  const kept = Object.entries(process.env).filter(
    ([name]) => extraNames.includes(name) || ALLOWED.some((pattern) => pattern.test(name)),
  );
  // A program inside the checkout, such as a virtual environment's, would load the fixed code.
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((entry) => !`${entry}${sep}`.startsWith(checkout + sep));
  return {
    CI: 'true',
    ...(Object.fromEntries(kept) as Record<string, string>),
    PATH: path.join(delimiter),
  };
}

export function pathFolders(env: Record<string, string>): string[] {
  return (env.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'));
}
