import { escapeRegExp } from '../../../model/text.js';
import { shimPath } from '../../shim-path.js';
import { shimPlan } from './events.js';
import { NODE_SWITCH_FLAGS, NODE_VALUE_FLAGS, type Runner } from './runner.js';

export const nodeTest: Runner = {
  name: 'node:test',
  modules: ['node:test'],
  startedAt: (words) =>
    words.findIndex((word) => word === 'borp' || (/^(?:node|tsx)$/.test(word) && words.includes('--test'))),
  valueFlags: NODE_VALUE_FLAGS,
  switchFlags: NODE_SWITCH_FLAGS,
  startsNode: true,
  compiles: false,
  plan(request) {
    // A subtest only runs when its parent tests match too.
    const titles = new Set(request.selectors?.flat());
    const args = [
      ...request.flags,
      `--test-reporter=${shimPath('javascript', 'node-test-reporter.cjs')}`,
      ...[...titles].map((title) => `--test-name-pattern=^${escapeRegExp(title)}$`),
      request.path,
    ];
    return shimPlan(request, { program: 'node', args });
  },
};
