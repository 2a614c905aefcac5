import { posix } from 'node:path';
import { shimPath } from '../../shim-path.js';
import { shimPlan } from './events.js';
import { type Runner, startedBy } from './runner.js';

export const tape: Runner = {
  name: 'tape',
  package: 'tape',
  modules: ['tape'],
  startedAt: startedBy('tape'),
  valueFlags: ['--require', '-r'],
  compiles: false,
  plan(request) {
    const selectorsPath = posix.join(request.scratch, 'selectors.json');
    const command = {
      program: 'node',
      args: [...request.flags, '--require', shimPath('javascript', 'tape-preload.cjs'), request.path],
      env: { FIRSTFAIL_TEST_FILE: request.path, FIRSTFAIL_SELECTORS: selectorsPath },
    };
    return {
      ...shimPlan(request, command),
      files: { [selectorsPath]: JSON.stringify(request.selectors ?? null) },
    };
  },
};
