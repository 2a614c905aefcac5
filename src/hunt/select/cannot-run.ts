import { CONFIG_PATH } from '../../config/schema.js';
import type { SelectContext } from '../../context/stage-contexts.js';
import type { Suite } from '../../ecosystems/ecosystem.js';
import type { Finding, Stage, TestId } from '../../model/result.js';
import { listSome } from '../../model/text.js';
import { judgeIn, resultIn, type TestRun } from '../../probe/test-run.js';
import { emptyFinding } from '../../verdict/findings.js';
import { signatureIn } from '../../verdict/judge.js';
import type { Listing } from './list-tests.js';

type CureContext = Pick<SelectContext, 'project' | 'withheldVariables'>;

const OUT_OF_TIME = /stopped after [\d.]+ s|^The test did not finish in time/;
const NEEDS_SERVICE = /ECONNREFUSED|connection refused|could not connect|Docker environment/i;
const NEEDS_LOGIN = /\bE?40[13]\b|unauthori[sz]ed|authentication/i;
const CURES: Record<Stage, string> = {
  checkout: 'Check that the clone is whole, with `git fsck`.',
  fixup: 'Correct the fixup script.',
  install: `If the project has its own way to install, set \`install\` in ${CONFIG_PATH}.`,
  'source-build': `If the project has its own way to build, set \`build\` in ${CONFIG_PATH}.`,
  'test-build': `If it loads for you, set \`build\`, \`runner\`, \`runner-args\` or \`test\` in ${CONFIG_PATH}.`,
  run: `If it passes for you, set \`runner-args\`, \`env\`, \`working-directory\` or \`test\` in ${CONFIG_PATH}.`,
};

/** The finding for a test that does not pass at the fix: what went wrong, and what is most likely to mend it. */
export function cannotRunAtFix(context: CureContext, listing: Listing, test: TestId): Finding {
  const { outcome, stage = 'run', message = 'The runner reported no test.' } = judgeIn(listing.run, test);
  const what = outcome === 'fail' ? 'it fails' : `it stops at the ${stage} stage`;
  const { fullerStop } = listing;
  const fuller = fullerStop
    ? `\nWith more of the project's own set-up, it stops at the ${fullerStop.stage} stage: ${fullerStop.cause}`
    : '';
  return (
    outOfTime(listing.run, [test], 'fix') ?? {
      ...emptyFinding(
        'unusable',
        [test],
        `${context.project.script ? 'There' : 'At the fix'} ${what}: ${message}${fuller}`,
      ),
      cure: withheldCure(context, listing.probers.suite, message) ?? cureAt(stage, message),
    }
  );
}

/** Undefined unless a time limit, and not the code, is what stopped these tests. */
export function outOfTime(
  run: TestRun,
  tests: readonly TestId[],
  place: 'fix' | 'base',
): Finding | undefined {
  const stopped = tests
    .map((test) => resultIn(run, test))
    .find((result) => {
      const message = result.status === 'not-run' ? result.cause : signatureIn(result)?.message;
      return result.status !== 'failed' && OUT_OF_TIME.test(message ?? '');
    });
  if (!stopped || !('stage' in stopped)) return undefined;
  const reason = `At the ${place} it ran out of time in the ${stopped.stage} stage.`;
  return { ...emptyFinding('unusable', tests, reason), complete: false, cure: 'Raise `stage-time-limit`.' };
}

/** Names the variables that the user has set and the tests seem to read, but that were kept from them. */
export function withheldCure(
  { project, withheldVariables }: CureContext,
  suite: Pick<Suite, 'files' | 'imported'>,
  message = '',
): string | undefined {
  const files = [...suite.files, ...suite.imported.filter(project.isTestSide), '.npmrc', '.yarnrc.yml'];
  const text = [message, ...files.map((path) => project.fix.read(path) ?? '')].join('\n');
  const read = withheldVariables.filter((name) =>
    new RegExp(`(?:['"$]|\\$\\{|\\benv\\.)${name}\\b`).test(text),
  );
  if (read.length === 0) return undefined;
  const names = listSome(read.map((name) => `\`${name}\``));
  return `The tests read ${names}, which firstfail does not pass on unless \`env\` in ${CONFIG_PATH} lists it.`;
}

function cureAt(stage: Stage, message: string): string {
  if (stage === 'install' && NEEDS_LOGIN.test(message))
    return `If a registry needs a login, list the variables that hold it under \`env\` in ${CONFIG_PATH}.`;
  if (stage !== 'install' && NEEDS_SERVICE.test(message))
    return 'It seems to need a service. Start that before firstfail runs, and list its variables under `env`.';
  return CURES[stage];
}
