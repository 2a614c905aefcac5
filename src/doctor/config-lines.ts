import { quote } from 'shell-quote';
import { stringify } from 'yaml';
import type { Trial } from '../model/diagnosis.js';
import { type OwnCommand, UNKNOWN } from '../own-way/shell.js';

// Whole words only: `cp perf-ci.js out` installs nothing, and `test:size` is seldom the tests.
const INSTALLS = /^(?!(?:sudo|apt|apt-get|brew|make|rustup) ).* (?:i|ci|install|sync|download|fetch)(?: |$)/;
const BUILDS = /(?:^| )(?:build|compile|generate)(?: |$)/;
const TESTS = /(?:^| )(?:\w*tests?|jest|mocha|r?spec|check)(?: |$)/;

/** Lines of configuration for the stage at which a test stopped. They hold the project's own command where one is known. */
export function configLinesFor(
  trial: Trial | undefined,
  cure: string | undefined,
  commands: readonly OwnCommand[],
): string[] {
  const own = (pattern: RegExp): string | undefined =>
    commands
      .map(({ words }) => quote(words).replaceAll('\\=', '='))
      .find((text) => pattern.test(text) && !text.includes(UNKNOWN));
  const lines = (settings: object): string[] => stringify(settings, { lineWidth: 0 }).trimEnd().split('\n');
  const variables = cure?.startsWith('The tests read') ? cure.match(/(?<=`)[A-Z]\w*(?=`)/g) : undefined;
  if (variables) return lines({ env: variables });
  if (trial?.stage === 'checkout' || trial?.stage === 'fixup') return [];
  if (cure?.includes('stage-time-limit')) return lines({ 'stage-time-limit': '15m' });
  if (trial?.stage === 'install') return lines({ install: own(INSTALLS) ?? 'YOUR INSTALL COMMAND' });
  if (trial?.stage === 'source-build') return lines({ build: own(BUILDS) ?? 'YOUR BUILD COMMAND' });
  const install = own(INSTALLS);
  return lines({
    ...(install ? { install } : {}),
    test: `${own(TESTS) ?? 'YOUR TEST COMMAND'} "$FIRSTFAIL_TEST_FILE"`,
  });
}
