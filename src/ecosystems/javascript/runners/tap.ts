import { posix } from 'node:path';
import { escapeRegExp } from '../../../model/text.js';
import { type Runner, startedBy } from './runner.js';
import { readTapTests } from './tap-report.js';

// From this version on, mocks and TypeScript need the loaders that the `tap` command adds.
const FIRST_WITH_PLUGINS = 18;

export const tap: Runner = {
  name: 'tap',
  package: 'tap',
  modules: ['tap'],
  startedAt: startedBy('tap'),
  configFile: /^\.taprc$/,
  manifestKey: 'tap',
  valueFlags: ['--node-arg', '--timeout'],
  startsNode: true,
  compiles: false,
  plan({ path, root, cwd, flags, selectors, major = FIRST_WITH_PLUGINS }) {
    // Each pattern applies to one level, so only the outermost tests are filtered.
    const titles = new Set(selectors?.map(([title = '']) => escapeRegExp(title)));
    const grep = selectors && `/^\\s*(?:${[...titles].join('|')})\\s*$/`;
    const hasPlugins = major >= FIRST_WITH_PLUGINS;
    const args = ['--reporter=tap', '--disable-coverage', '--allow-empty-coverage', '--no-bail'];
    return {
      command: hasPlugins
        ? { program: 'tap', args: [...flags, ...args, ...(grep ? [`--grep=${grep}`] : []), path] }
        : {
            program: 'node',
            args: [...nodeArguments(flags), path],
            ...(grep ? { env: { TAP_GREP: grep } } : {}),
          },
      read: ([output = '']) =>
        readTapTests(output, { folder: posix.relative(root, cwd), isWrappedInFile: hasPlugins }),
    };
  },
};

function nodeArguments(flags: readonly string[]): string[] {
  return flags.flatMap((flag, index) => {
    const previous = flags[index - 1] ?? '';
    return /^--(?:timeout|node-arg$)/.test(flag) || previous === '--timeout'
      ? []
      : [flag.replace(/^--node-arg=/, '')];
  });
}
