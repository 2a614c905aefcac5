import { fromCondaForge, type ToolchainSource } from '../../../model/toolchain.js';
import { findNodes } from './find-nodes.js';

// Test runners of recent years do not start on anything older.
const OLDEST_MAJOR = 12;
const PINNED = /^v?(\d+)[\d.]*\s*$/m;
// The package links its own Node, which the finder looks for in a `bin` folder.
const FROM_NPM = 'npm install --no-save --prefix "$1" "node@$2" && ln -s node_modules/node "$1/env"';

export const NODE_SOURCE: ToolchainSource = {
  finder: findNodes,
  isTakenFromPath: true,
  releaseOf: ({ version }) => version[0],
  nameOf: (major) => `Node ${major}`,
  files: ['.nvmrc', '.node-version', 'package.json'],
  required(text) {
    const major = (/"node"\s*:\s*"[>=^~ ]*v?(\d+)/.exec(text) ?? PINNED.exec(text))?.[1];
    // The odd versions are short-lived.
    return major === undefined ? undefined : 2 * Math.ceil(Number(major) / 2);
  },
  setupInput: { name: 'node-version', release: /^v?(\d+)/ },
  // Node has had two major versions a year since 4 came out in 2015.
  ofItsDay: (text, date) =>
    Math.max(OLDEST_MAJOR, Number(PINNED.exec(text)?.[1] ?? 2 * (Number(date.slice(0, 4)) - 2013))),
  tolerance: 5,
  downloads: (major, folder) => [
    ...fromCondaForge(`nodejs=${major}`, folder),
    ['sh', '-c', FROM_NPM, 'sh', folder, String(major)],
  ],
};
