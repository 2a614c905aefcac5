import { commandOfScript } from '../../../model/script.js';
import { readExitCode } from '../../reports/exit-code.js';
import { shimPath } from '../../shim-path.js';
import { SCRIPT_FILE } from '../imports/imports.js';
import { eventsOf, shimPlan } from './events.js';
import type { Runner } from './runner.js';

/** Runs a reproduction script with this text. */
export function reproductionRunner(text: string): Runner {
  return {
    name: 'the script',
    modules: [],
    startedAt: () => -1,
    valueFlags: [],
    compiles: false,
    isExitCodeOnly: true,
    plan(request) {
      const { path, flags } = request;
      const [program, ...args] = SCRIPT_FILE.test(path)
        ? ['node', ...flags, `--require=${shimPath('javascript', 'script-preload.cjs')}`, path]
        : commandOfScript({ path, text });
      return {
        ...shimPlan(request, { program, args }),
        read: ([report = ''], exitCode) =>
          readExitCode(exitCode, eventsOf(report).findLast(({ error }) => error)?.error),
      };
    },
  };
}
