import type { Command } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import { shimPath } from '../../shim-path.js';
import { QUICK_JVM } from './jdk.js';

const SCRIPT = shimPath('java', 'start-java.sh');

/** A JVM for tests gets a temporary folder of its own. */
export function javaCommand(
  jdk: Toolchain,
  use: 'tool' | 'test',
  args: readonly string[],
  cwd: string,
): Command {
  const env = { FIRSTFAIL_JVM_OPTIONS: QUICK_JVM.join(' ') };
  return { program: 'sh', args: [SCRIPT, use, jdk.program, ...args], cwd, env };
}

export interface BuildToolCall {
  /** Names of programs, or absolute paths of wrappers. The second is tried if the first fails. */
  tools: readonly string[];
  args: readonly string[];
  cwd: string;
  env?: Record<string, string>;
  /** For the tool's own JVM. The user's MAVEN_OPTS or GRADLE_OPTS follow them. */
  jvmOptions?: readonly string[];
}

export function buildToolCommand({ tools, args, cwd, env, jvmOptions = [] }: BuildToolCall): Command {
  const [first = '', second = ''] = tools;
  return {
    program: 'sh',
    args: [SCRIPT, 'build', ...args],
    cwd,
    env: {
      ...env,
      FIRSTFAIL_TOOL: first,
      FIRSTFAIL_SECOND_TOOL: second,
      FIRSTFAIL_JVM_OPTIONS: [...QUICK_JVM, ...jvmOptions].join(' '),
    },
  };
}
