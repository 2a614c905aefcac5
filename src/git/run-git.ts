import { simpleGit } from 'simple-git';
import { fullDiskError, MachineError, messageOf, NO_SPACE } from '../model/errors.js';

export class GitError extends Error {
  override readonly name: string = 'GitError';
}

export interface GitOptions {
  input?: string;
  /** Settings for this call. They travel in the environment, so a secret stays out of the process list. */
  config?: Record<string, string>;
  env?: Record<string, string>;
  signal?: AbortSignal;
}

// Anything else named GIT_* (GIT_DIR in a hook, say) would point git at another repository.
const INHERITED =
  /^(?:PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|TMPDIR|SSH_AUTH_SOCK|(?:HTTPS?|NO|ALL)_PROXY|SSL_CERT_\w+|GIT_SSL_\w+|GIT_SSH(?:_COMMAND)?|GIT_CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)|RUNNER_TRACKING_ID)$/i;

// The user's own preferences must not change what we parse, nor run their hooks.
const NEUTRAL_CONFIG: Record<string, string> = {
  'core.quotePath': 'false',
  'core.hooksPath': '/dev/null',
  'core.fsmonitor': 'false',
  'color.ui': 'false',
  'log.showSignature': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
};

/** The one function that starts git. Resolves with its standard output. */
export async function runGit(
  directory: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<string> {
  const config = Object.entries({ ...NEUTRAL_CONFIG, ...options.config });
  const env: Record<string, string | undefined> = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    LC_ALL: 'C',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_CONFIG_COUNT: String(config.length),
    ...options.env,
  };
  for (const [index, [key, value]] of config.entries()) {
    env[`GIT_CONFIG_KEY_${index}`] = key;
    env[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  try {
    return await simpleGit({
      baseDir: directory,
      allowEnvironment: Object.keys(env),
      allowConfig: config.map(([key]) => key),
      completion: { onClose: true, onExit: false },
      // By default a failure that prints nothing counts as success.
      errors: (error, { exitCode, stdErr }) =>
        error ?? (exitCode === 0 ? undefined : Buffer.concat([...stdErr, Buffer.from(`exit ${exitCode}`)])),
      ...(options.input === undefined ? {} : { input: () => options.input }),
      ...(options.signal ? { abort: options.signal } : {}),
    })
      .env(env)
      // simple-git waits 50 ms more for a command that printed nothing, although its streams have closed.
      .outputHandler((_command, stdout) => setImmediate(() => stdout.emit('data', Buffer.alloc(0))))
      .raw([...args]);
  } catch (error) {
    throw classify(messageOf(error).trim());
  }
}

/** Runs a query that git answers with "no" by failing. Resolves with the trimmed output, or undefined. */
export async function askGit(
  directory: string,
  args: readonly string[],
  options?: GitOptions,
): Promise<string | undefined> {
  return (await orNothing(runGit(directory, args, options)))?.trim();
}

/** Resolves with undefined where git fails. */
export function orNothing<Answer>(answer: Promise<Answer>): Promise<Answer | undefined> {
  return answer.catch((error: unknown) => {
    if (error instanceof GitError) return undefined;
    throw error;
  });
}

export function splitOutput(output: string | undefined, separator = '\n'): string[] {
  return (output ?? '').split(separator).filter(Boolean);
}

function classify(message: string): Error {
  if (/spawn git ENOENT/.test(message))
    return new MachineError('git was not found. Install git 2.31 or newer.');
  if (NO_SPACE.test(message)) return fullDiskError();
  return new GitError(message);
}
