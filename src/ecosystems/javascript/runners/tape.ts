import { preloadPlan } from './events.js';
import { type Runner, startedBy } from './runner.js';

export const tape: Runner = {
  name: 'tape',
  package: 'tape',
  modules: ['tape'],
  startedAt: startedBy('tape'),
  valueFlags: ['--require', '-r'],
  startsNode: true,
  compiles: false,
  plan: (request) => preloadPlan(request, 'tape-preload.cjs'),
};
