import { Command } from 'commander';

/** A command with the flags and help text that several of ours share. */
export class CliCommand extends Command {
  override createCommand(name?: string): CliCommand {
    return new CliCommand(name);
  }

  repoFlag(): this {
    return this.option('--repo <dir>', 'The repository. By default the current one.');
  }

  configFlag(): this {
    return this.option('--config <file>', "A configuration file to read in place of the repository's.");
  }

  quietFlag(): this {
    return this.option('--quiet', 'Show no progress.');
  }

  mutationReportFlag(): this {
    return this.option('--mutation-report <file>', "Write the mutants as JSON for Stryker's viewer.");
  }

  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`);
  }
}
