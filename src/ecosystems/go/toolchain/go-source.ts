import { join } from 'node:path';
import { fromCondaForge, type ToolchainSource, toolchainsBelow } from '../../../model/toolchain.js';

// An older Go does not read today's go.sum and proxy in the same way.
const OLDEST_MINOR = 16;
// Go has had two releases a year since 1.5 came out.
const GO_5_RELEASED = Date.parse('2015-08-19');
const HALF_YEAR_MS = 182.6 * 24 * 3_600_000;

function requiredMinor(manifest: string): number | undefined {
  const minor = /^go\s+1\.(\d+)/m.exec(manifest)?.[1];
  return minor === undefined ? undefined : Number(minor);
}

export const GO_SOURCE: ToolchainSource = {
  finder: (host) =>
    toolchainsBelow(
      host,
      [...host.installFolders(/^go$/), ...host.children(join(host.variables.HOME ?? '', 'sdk'))],
      { name: 'go', args: ['version'], version: /^go version go(\d[\d.]*)/ },
    ),
  helpsOnlyAt: 'source-build',
  releaseOf: ({ version }) => version[1],
  nameOf: (minor) => `Go 1.${minor}`,
  files: ['go.mod'],
  required: requiredMinor,
  setupInput: { name: 'go-version', release: /^[v^~>=]*1\.(\d+)/ },
  ofItsDay: (manifest, date) =>
    Math.max(
      OLDEST_MINOR,
      requiredMinor(manifest) ?? 0,
      5 + Math.floor((Date.parse(date) - GO_5_RELEASED) / HALF_YEAR_MS),
    ),
  tolerance: 1,
  // The build with cgo brings a C compiler of its own, which is many times larger.
  downloads: (minor, folder) => fromCondaForge(`go-nocgo=1.${minor}`, folder),
};
