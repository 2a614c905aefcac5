import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import type { RunPlan, RunRequest } from '../../../model/recipe.js';
import { commandOfScript } from '../../../model/script.js';
import type { Snapshot } from '../../ecosystem.js';
import { readExitCode } from '../../reports/exit-code.js';
import { moduleOfFile } from '../imports/modules.js';
import { inEnvironment, runModule } from '../install/environment.js';
import type { Layout } from '../manifest/layout.js';
import { withRoot } from '../own-way/job.js';
import type { Strategy, Variant } from '../strategy.js';
import { findDjangoSetup } from './django.js';
import { type PytestConfig, pytestArguments } from './pytest-config.js';
import { readReport } from './report.js';

// The interpreter reads these as it starts. The shim sets the others, unless the user has configured them.
const READ_AT_START = /^(?:PYTHON\w+|TZ|LANG|LC_\w+)$/;

/** Resolves with the recipe's `run`. `config` is pytest's, for the variant's `kind` of configuration. */
export async function runnerIn(
  strategy: Strategy,
  snapshot: Snapshot,
  here: Layout,
  kind: Variant['config'],
  config: PytestConfig | undefined,
): Promise<(request: RunRequest) => RunPlan> {
  const { project, own, runner } = strategy;
  const followed = snapshot.tests.map(({ name }) => name).join('\n');
  const dataRows = strategy.dataRows && {
    ...strategy.dataRows,
    others: strategy.dataRows.others.filter((stem) => !followed.includes(stem)),
  };
  const wanted = project.runner.cwd ?? own?.cwd;
  // An old commit may not have that folder yet.
  const cwd = wanted && here.tree.paths.some((path) => isWithin(path, wanted)) ? wanted : here.members[0].dir;
  // Only the fix's conftests are sure to know the flags that they add.
  const ownArgs = own?.args.slice(0, own.args.length - (kind === 'fix' ? 0 : own.conftestArgs.length)) ?? [];
  const details = {
    django: djangoIn(strategy, here, kind),
    doctests: await doctestsIn(strategy, snapshot, here),
  };
  // The selected tests passed at the fix, so a mark that expects them to fail can only hide their result.
  const unmarked = snapshot.tests.length > 0 ? ['--runxfail'] : [];

  return ({ file, selectors, titles, root, scratch }) => {
    if (runner === 'script' && !file.endsWith('.py')) {
      const [program, ...args] = commandOfScript({
        path: posix.join(root, file),
        text: project.fix.read(file) ?? '',
      });
      return {
        command: inEnvironment(root, { program, args, cwd }),
        read: (_, exitCode) => readExitCode(exitCode),
      };
    }
    const [requestPath, report] = [posix.join(scratch, 'request.json'), posix.join(scratch, 'report.jsonl')];
    const variables = Object.entries(own?.env ?? {}).map(
      ([name, value]) => [name, withRoot(value, root)] as const,
    );
    const request = {
      file: posix.join(root, file),
      selectors: selectors ?? null,
      titles: titles?.map((title) => title.replace(/^.*[.#]/, '')) ?? null,
      report,
      arguments: [
        ...(config ? [...pytestArguments(strategy, config, root), ...unmarked] : []),
        ...ownArgs.map((arg) => withRoot(arg, root)),
        ...project.runner.args,
      ],
      variables: Object.fromEntries(variables),
      dataRows: selectors || titles ? null : (dataRows ?? null),
      ...details,
    };
    const command = runModule(root, cwd, [`firstfail_${runner}`, requestPath]);
    const atStart = variables.filter(([name]) => READ_AT_START.test(name));
    return {
      command: { ...command, env: { ...command.env, ...Object.fromEntries(atStart) } },
      // The report exists from the start, so that a test's output is never taken for it.
      files: { [requestPath]: JSON.stringify(request), [report]: '' },
      reportPath: report,
      read(reports, exitCode) {
        const read = readReport(reports.join('\n'), project.isTestSide);
        return runner === 'script' && !read.error
          ? readExitCode(exitCode, read.results[0]?.failures[0])
          : read;
      },
    };
  };
}

/** The fix's way of setting Django up, or the commit's own where the fix's settings do not exist yet. */
function djangoIn({ django, own, files, fix }: Strategy, { tree }: Layout, kind: Variant['config']): unknown {
  if (!django) return null;
  const isOwn = kind === 'own' || (django.settings && !tree.has(django.settings.file));
  const { settings, script } = (isOwn && findDjangoSetup(tree, files[0] ?? '')) || django;
  const text = script && (isOwn ? tree : fix.tree).read(script);
  return { settings: settings ?? null, script: text && (own || !settings) ? { path: script, text } : null };
}

async function doctestsIn(
  { doctests, files: [file = ''] }: Strategy,
  snapshot: Snapshot,
  here: Layout,
): Promise<unknown> {
  if (!doctests) return null;
  const path = here.tree.has(file) ? file : ((await snapshot.moves()).get(file) ?? file);
  return { ...doctests, module: file.endsWith('.py') ? (moduleOfFile(here.roots, path) ?? path) : null };
}
