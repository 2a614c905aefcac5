import { configuredInstall, type Harness, shellCommand } from '../ecosystem.js';

const COMPLAINT = `echo 'Error: no Python 3.6 or newer was found. Install one, or list its folder under toolchains.'; exit 1`;

/** Stops at the install with the reason, which a suite with no harness could not give. */
export const WITHOUT_PYTHON: Harness = {
  exitCodeOnly: false,
  recipes: async () => [
    {
      variant: 'without-python',
      identity: 'without-python',
      helpsWith: [],
      alterations: [],
      carry: [],
      edits: {},
      tools: [],
      install: configuredInstall(COMPLAINT),
      outerFiles: {},
      links: [],
      build: [],
      buildOutputs: [],
      testBuild: [],
      run: () => ({ command: shellCommand(COMPLAINT), read: () => ({ results: [] }) }),
    },
  ],
};
