import { fallbackOf } from '../../../adaptations/fallbacks.js';
import type { Recipe } from '../../../model/recipe.js';

// pnpm and Yarn 1 read npm's settings too.
const FOR_NPM: Record<string, string> = { npm_config_ignore_scripts: 'true' };
const FOR_YARN_BERRY: Record<string, string> = { YARN_ENABLE_SCRIPTS: 'false' };

/** An old native add-on seldom compiles for today's Node, and many packages work without theirs. */
export function withoutInstallScripts(plain: Recipe): Recipe[] {
  const { install } = plain;
  // A configured install has no outputs, and is run as it was written.
  if (!install?.outputs.length) return [];
  const attempts = install.attempts.map((command) => ({
    ...command,
    env: { ...command.env, ...(command.env?.YARN_NODE_LINKER ? FOR_YARN_BERRY : FOR_NPM) },
  }));
  return [
    fallbackOf(plain, {
      variant: `${plain.variant} without install scripts`,
      helpsWith: ['install'],
      alterations: ['Installed the dependencies without running their install scripts.'],
      install: { ...install, attempts, ...(install.key ? { key: `${install.key} without scripts` } : {}) },
    }),
  ];
}
