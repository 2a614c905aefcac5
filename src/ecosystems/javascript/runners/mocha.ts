import { shimPath } from '../../shim-path.js';
import { shimPlan } from './events.js';
import { NODE_SWITCH_FLAGS, NODE_VALUE_FLAGS, namePattern, type Runner, startedBy } from './runner.js';

export const mocha: Runner = {
  name: 'mocha',
  package: 'mocha',
  modules: ['mocha'],
  startedAt: startedBy('mocha'),
  wrappers: /^(?:ts-mocha|mochapack|mocha-webpack)$/,
  configFile: /^\.mocharc(?:\.\w+)?$|^mocha\.opts$/,
  manifestKey: 'mocha',
  valueFlags: [
    ...NODE_VALUE_FLAGS,
    '--config',
    '--opts',
    '--ui',
    '-u',
    '--timeout',
    '-t',
    '--file',
    '--compilers',
  ],
  switchFlags: NODE_SWITCH_FLAGS,
  hasGlobals: true,
  compiles: false,
  plan(request) {
    const { path, flags, major } = request;
    const pattern = namePattern(request);
    const args = [
      ...flags,
      // Older versions refuse flags that they do not know.
      ...(major !== undefined && major >= 8 ? ['--no-parallel', '--no-bail'] : []),
      '--reporter',
      shimPath('javascript', 'mocha-reporter.cjs'),
      ...(pattern ? ['--grep', pattern] : []),
      path,
    ];
    return shimPlan(request, { program: 'mocha', args });
  },
};
