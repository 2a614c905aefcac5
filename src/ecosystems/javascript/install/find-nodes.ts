import { dirname, join } from 'node:path';
import type { Toolchain, ToolchainHost } from '../../../model/toolchain.js';
import { versionOf } from '../../../model/toolchain.js';

export function findNodes(host: ToolchainHost): Promise<(Toolchain | undefined)[]> {
  const { HOME = '', NVM_DIR = join(HOME, '.nvm') } = host.variables;
  const prefixes = [...host.installFolders(/^node$/), ...host.children(join(NVM_DIR, 'versions/node'))];
  const folders = [...host.path, ...prefixes.map((prefix) => join(prefix, 'bin'))];
  const askNode = async (program: string): Promise<Toolchain | undefined> => {
    const stated = /^v(\d[\d.]*)/.exec((await host.ask(program, ['--version'])).stdout)?.[1];
    return stated ? { version: versionOf(stated), home: dirname(dirname(program)), program } : undefined;
  };
  return Promise.all(host.realPaths(folders.map((folder) => join(folder, 'node'))).map(askNode));
}
