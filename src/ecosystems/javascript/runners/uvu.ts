import { preloadPlan } from './events.js';
import { type Runner, startedBy } from './runner.js';

export const uvu: Runner = {
  name: 'uvu',
  package: 'uvu',
  modules: ['uvu'],
  startedAt: startedBy('uvu'),
  valueFlags: ['--require', '-r'],
  startsNode: true,
  compiles: false,
  plan: (request) => preloadPlan(request, 'uvu-preload.cjs'),
};
