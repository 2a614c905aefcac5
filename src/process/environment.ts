import { delimiter, sep } from 'node:path';
import { MODEL_KEY_VARIABLE } from '../config/schema.js';
import { UsageError } from '../model/errors.js';

// What toolchains need in order to find themselves, their caches and their registries.
// The runner finds orphaned processes by RUNNER_TRACKING_ID.
const ALLOWED: readonly RegExp[] = [
  /^(?:HOME|USER|LOGNAME|SHELL|LANG|LANGUAGE|LC_\w+|TZ|XDG_(?:CACHE|CONFIG|DATA)_HOME|RUNNER_TRACKING_ID)$/,
  /^(?:HTTPS?|NO|ALL)_PROXY$/i,
  /^(?:SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS|GIT_SSL_CAINFO|(?:CURL|REQUESTS)_CA_BUNDLE|PIP_CERT)$/,
  /^npm_config_(?:registry|cache|cafile|offline|prefer_offline|fetch_retries)$/i,
  /^(?:COREPACK_(?:HOME|NPM_REGISTRY|INTEGRITY_KEYS)|PNPM_HOME|NVM_DIR|VOLTA_HOME|ASDF_(?:DATA_)?DIR)$/,
  /^(?:JAVA_HOME\w*|M2_HOME|GRADLE_USER_HOME|PYENV_ROOT|CARGO_HOME|RUSTUP_HOME|LD_LIBRARY_PATH)$/,
  /^GO(?:ROOT|PATH|PROXY|CACHE|MODCACHE|FLAGS|SUMDB|TOOLCHAIN)$/,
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
