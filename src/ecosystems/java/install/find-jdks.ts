import { dirname, join } from 'node:path';
import type { Toolchain, ToolchainHost } from '../../../model/toolchain.js';
import { versionOf } from '../../../model/toolchain.js';

export function findJdks(host: ToolchainHost): Promise<(Toolchain | undefined)[]> {
  const { JAVA_HOME, HOME = '', SDKMAN_DIR = join(HOME, '.sdkman') } = host.variables;
  const onPath = host.realPaths(host.path.map((folder) => join(folder, 'javac')));
  const holders = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines', join(SDKMAN_DIR, 'candidates/java')];
  const homes = [
    JAVA_HOME,
    ...onPath.map((javac) => dirname(dirname(javac))),
    ...Object.entries(host.variables).map(([name, folder]) => name.startsWith('JAVA_HOME_') && folder),
    ...host.installFolders(/^Java_/),
    ...holders.flatMap(host.children),
  ].filter((folder): folder is string => Boolean(folder));
  // macOS keeps the JDK inside a bundle, and conda inside its prefix.
  const inner = homes.flatMap((folder) => ['.', 'Contents/Home', 'lib/jvm'].map((at) => join(folder, at)));
  return Promise.all(host.realPaths(inner).map((folder) => jdkAt(folder, host)));
}

async function jdkAt(home: string, host: ToolchainHost): Promise<Toolchain | undefined> {
  const has = (path: string): boolean => host.exists(join(home, path));
  // Some builds of JDK 8 come with no release file.
  if (!has('bin/javac') || !has('bin/java') || !(has('release') || has('lib/tools.jar'))) return undefined;
  const text = has('release')
    ? host.read(join(home, 'release'))
    : (await host.ask(join(home, 'bin/javac'), ['-version'])).log;
  const stated = /^(?:JAVA_VERSION="?|javac )(?:1\.)?(\d[\d._]*)/m.exec(text);
  return stated?.[1] ? { version: versionOf(stated[1]), home, program: join(home, 'bin/java') } : undefined;
}
