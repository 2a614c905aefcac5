import { fromCondaForge, type ToolchainSource } from '../../../model/toolchain.js';
import { findPythons } from './find-pythons.js';

const OLDEST_MINOR = 7;
const REQUIRED = /^\s*(?:requires-python|python_requires|python)\s*=\s*["']?\s*(?:>=|\^|~=?|==)\s*3\.(\d+)/m;

/** A release is the minor version of Python 3. */
export const PYTHON_SOURCE: ToolchainSource = {
  finder: findPythons,
  releaseOf: ({ version }) => (version[0] === 3 ? version[1] : Number.NaN),
  nameOf: (minor) => `Python 3.${minor}`,
  files: ['pyproject.toml', 'setup.cfg', 'setup.py'],
  required: (text) => Number(REQUIRED.exec(text)?.[1]) || undefined,
  setupInput: { name: 'python-version', release: /^3\.(\d+)/ },
  // Python 3.N came out late in the year 2011 + N, so it was the newest for most of the next.
  ofItsDay: (_, date) => Math.max(OLDEST_MINOR, Number(date.slice(0, 4)) - 2012),
  tolerance: 1,
  downloads: (minor, folder) => [
    ...fromCondaForge(`python=3.${minor}`, folder),
    ['uv', 'python', 'install', '--no-bin', '--install-dir', folder, `3.${minor}`],
  ],
};
