import { fileURLToPath } from 'node:url';
import type { Toolchain } from '../../model/toolchain.js';
import type { Tools } from '../ecosystem.js';
import { programOf, QUICK_JVM } from './jdk.js';

export function adapterPath(adapter: string): string {
  return `${shimFolder()}/adapters/${adapter}.java`;
}

/** The programs that compile and run a test, themselves compiled once for each JDK. */
export function compiledShims(jdk: Toolchain): Tools {
  const sources = ['Build', 'Run', 'SnapshotLoader'].map((name) => `${shimFolder()}/${name}.java`);
  const options = [
    ...QUICK_JVM.map((flag) => `-J${flag}`),
    '-nowarn',
    '-d',
    '.',
    '-sourcepath',
    `${shimFolder()}/..`,
  ];
  return {
    key: `java shims ${jdk.home}`,
    // The folder has to exist before a command can start in it.
    files: { '.keep': '' },
    attempts: [{ program: programOf(jdk, 'javac'), args: [...options, ...sources], cwd: '.' }],
    outputs: ['firstfail'],
    sourceFolder: shimFolder(),
    bin: 'bin',
  };
}

function shimFolder(): string {
  return fileURLToPath(new URL('./shims/firstfail', import.meta.url));
}
