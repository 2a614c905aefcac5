import { posix } from 'node:path';
import type { Tools } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import { shimPath } from '../../shim-path.js';
import { programOf, QUICK_JVM } from '../install/jdk.js';

const SHIMS = shimPath('java', 'firstfail');

export function adapterPath(adapter: string): string {
  return `${SHIMS}/adapters/${adapter}.java`;
}

/** JDK 8 keeps its compiler in a jar of its own. */
export function compilerJarsOf(jdk: Toolchain): string[] {
  return jdk.version[0] === 8 ? [posix.join(jdk.home, 'lib/tools.jar')] : [];
}

/** The programs that compile and run a test, themselves compiled once for each JDK. */
export function compiledShims(jdk: Toolchain): Tools {
  const sources = ['Build', 'Run', 'SnapshotLoader'].map((name) => `${SHIMS}/${name}.java`);
  const options = [
    ...QUICK_JVM.map((flag) => `-J${flag}`),
    '-nowarn',
    '-d',
    '.',
    ...compilerJarsOf(jdk).flatMap((jar) => ['-classpath', jar]),
    '-sourcepath',
    `${SHIMS}/..`,
  ];
  return {
    key: `java shims ${jdk.home}`,
    // The folder has to exist before a command can start in it.
    files: { '.keep': '' },
    attempts: [{ program: programOf(jdk, 'javac'), args: [...options, ...sources], cwd: '.' }],
    outputs: ['firstfail'],
    sourceFolder: SHIMS,
    bin: 'bin',
  };
}
