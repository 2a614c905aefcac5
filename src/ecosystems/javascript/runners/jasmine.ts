import { shimPath } from '../../shim-path.js';
import { shimPlan } from './events.js';
import { namePattern, type Runner, startedBy } from './runner.js';

export const jasmine: Runner = {
  name: 'jasmine',
  package: 'jasmine',
  modules: [],
  startedAt: startedBy('jasmine'),
  configFile: /^jasmine\.(?:json|[cm]?js)$/,
  valueFlags: ['--config', '--require', '--helper'],
  hasGlobals: true,
  compiles: false,
  plan(request) {
    const pattern = namePattern(request);
    const args = [
      ...request.flags,
      '--random=false',
      `--reporter=${shimPath('javascript', 'jasmine-reporter.cjs')}`,
      ...(pattern ? [`--filter=${pattern}`] : []),
      request.path,
    ];
    return shimPlan(request, { program: 'jasmine', args });
  },
};
