import { join } from 'node:path';
import type { Toolchain, ToolchainHost } from '../../../model/toolchain.js';
import { toolchainsBelow } from '../../../model/toolchain.js';

export function findNodes(host: ToolchainHost): Promise<(Toolchain | undefined)[]> {
  const { HOME = '', NVM_DIR = join(HOME, '.nvm') } = host.variables;
  const prefixes = [...host.installFolders(/^node$/), ...host.children(join(NVM_DIR, 'versions/node'))];
  return toolchainsBelow(host, prefixes, { name: 'node', args: ['--version'], version: /^v(\d[\d.]*)/ });
}
