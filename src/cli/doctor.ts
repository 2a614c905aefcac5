import { doctor } from '../doctor/doctor.js';
import { renderDiagnosis } from '../report/diagnosis.js';
import { printableJson } from '../report/terminal-text.js';
import type { CliCommand } from './command.js';
import { addSettingFlags, NOT_OF_ONE_SEARCH, settingsFrom } from './flags.js';
import { colorsFor, type OutputFlags } from './output.js';
import { supervise } from './supervise.js';

export function addDoctor(program: CliCommand): void {
  const command = program
    .command('doctor')
    .description(
      "Run one of the project's tests at HEAD and in two older commits. Exits with 1 if that does not work.",
    )
    .summary('Check that firstfail can run the tests')
    .repoFlag()
    .configFlag()
    .option('--json', 'Print the diagnosis as JSON.')
    .quietFlag()
    .examples('firstfail doctor', 'firstfail doctor --install "npm ci" --json');
  addSettingFlags(command, { without: NOT_OF_ONE_SEARCH }).action(
    async (flags: OutputFlags & { repo?: string; config?: string }) => {
      const options = { repo: flags.repo, configFile: flags.config, config: await settingsFrom(command) };
      const diagnosis = await supervise(flags, doctor, options);
      process.stdout.write(
        flags.json ? printableJson(diagnosis) : renderDiagnosis(diagnosis, colorsFor(process.stdout)),
      );
      if (!diagnosis.ready) process.exitCode = 1;
    },
  );
}
