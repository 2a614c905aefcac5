import { listSome } from '../../../model/text.js';
import type { Toolchain } from '../../../model/toolchain.js';
import { declaredJvmOptions } from '../run/plan.js';
import type { Strategy, SuiteAtFix } from '../strategy.js';
import { invocationOf } from './invocation.js';
import { testSettingsOf } from './test-settings.js';

/** Our launcher with the build's test settings, if it has any that the lean way lacks, and then the build itself. */
export function ownStrategies({ project, layout }: SuiteAtFix, jdk: Toolchain): Strategy[] {
  const { tool, home, declared } = layout;
  if (tool === undefined || tool === 'Ant') return [];
  const [major] = jdk.version;
  const invocation = invocationOf(project.ownCommands(), tool, home);
  const settings = testSettingsOf(project.fix, layout, invocation, major);
  const usual = declaredJvmOptions(declared.text, major);
  // Values are left out, because they can be long and can hold a snapshot's path.
  const added = [
    ...Object.keys(settings.env),
    ...settings.options
      .filter((option) => !usual.includes(option))
      .map((option) => option.replace(/=.*/s, '')),
    ...(settings.cwd === undefined ? [] : ['the working directory']),
  ];
  const strategy = { jdk, runsOwnBuild: project.overrides.build !== undefined, invocation, settings };
  const flags =
    invocation.flags.length > 0 ? ` and ${invocation.flags.join(' ')}, as ${invocation.source} does` : '';
  const withSettings = `Ran the tests with the project's own settings: ${listSome([...new Set(added)])}.`;
  return [
    ...(added.length > 0 ? [{ ...strategy, ownWay: withSettings }] : []),
    { ...strategy, isRunByBuild: true, ownWay: `Ran the tests with ${tool} itself${flags}.` },
  ];
}
