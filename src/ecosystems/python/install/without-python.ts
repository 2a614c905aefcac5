import { configuredInstall, recipeWith, shellCommand } from '../../../model/recipe.js';
import type { Harness } from '../../ecosystem.js';

const COMPLAINT = `echo 'Error: no Python 3.6 or newer was found. Install one, or list its folder under toolchains.'; exit 1`;

/** This harness fails at the install and says why, which a suite with no harness could not do. */
export const WITHOUT_PYTHON: Harness = {
  exitCodeOnly: false,
  recipes: async () => [
    recipeWith({
      variant: 'without-python',
      install: configuredInstall(COMPLAINT),
      run: () => ({ command: shellCommand(COMPLAINT), read: () => ({ results: [] }) }),
    }),
  ],
};
