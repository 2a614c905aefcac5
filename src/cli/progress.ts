import ora, { type Ora } from 'ora';
import type { BatchRow } from '../report/batch.js';
import { counted } from '../report/survey-figures.js';
import { paintOutcome } from '../report/terminal/layout.js';
import { plainLine } from '../report/terminal-text.js';
import type { BatchEvent } from '../research/batch.js';
import type { SurveyEvent } from '../survey/survey.js';
import { shortId } from '../verdict/findings.js';
import { colorsFor } from './output.js';

export type ProgressEvent = SurveyEvent | BatchEvent;

/** A line on standard error for each probe, and on a terminal a spinner below them. */
export class Progress {
  private readonly colors = colorsFor(process.stderr);
  private readonly spinner: Ora | undefined;
  private readonly running = new Set<string>();
  private phase = 'Starting';
  private suspects: number | undefined;

  constructor(private readonly quiet: boolean) {
    const live = process.stderr.isTTY && process.stderr.columns > 0 && process.env.TERM !== 'dumb';
    // Left to its defaults, ora puts the terminal in raw mode, which changes how Ctrl-C arrives.
    const options = { discardStdin: false, hideCursor: false, isEnabled: true };
    this.spinner = live && !quiet ? ora({ ...options, text: this.phase }).start() : undefined;
  }

  show(event: ProgressEvent): void {
    const { colors } = this;
    switch (event.type) {
      case 'phase':
        this.phase = plainLine(event.text);
        this.print(colors.dim(this.phase));
        break;
      case 'probe-started':
        this.running.add(shortId(event.commit));
        break;
      case 'probe-finished': {
        const { commit, outcome, purpose, stage, seconds, cached } = event.probe;
        this.running.delete(shortId(commit));
        const where = outcome === 'untestable' && stage ? `, stopped at ${stage}` : '';
        const detail = colors.dim(`(${purpose}${where}, ${cached ? 'cached' : `${seconds.toFixed(1)} s`})`);
        const subject = plainLine(event.subject, 60);
        this.print(
          `  ${colors.cyan(shortId(commit))} ${paintOutcome(outcome, colors, 10)} ${subject} ${detail}`,
        );
        break;
      }
      case 'narrowed':
        this.suspects = event.suspects;
        break;
      case 'fix-started':
        this.startPart(`Fix ${event.number} of ${event.of}: ${shortId(event.fix)} ${event.subject}`);
        break;
      case 'case-started':
        this.startPart(`Case ${event.row.number} of ${event.of}: ${event.row.repo} ${event.row.fix}`);
        break;
      case 'case-finished':
        for (const row of event.rows) this.print(rowLine(row, event.resumed));
        break;
    }
    if (this.spinner) this.spinner.text = this.status();
  }

  stop(): void {
    this.spinner?.stop();
  }

  private startPart(title: string): void {
    this.suspects = undefined;
    this.running.clear();
    this.print(this.colors.bold(plainLine(title)));
  }

  private status(): string {
    const left = this.suspects === undefined ? '' : `${counted(this.suspects, 'suspect')} left`;
    const running = this.running.size > 0 ? `running ${[...this.running].slice(0, 4).join(' ')}` : '';
    return [this.phase, left, running].filter(Boolean).join(' · ');
  }

  private print(line: string): void {
    if (this.quiet) return;
    this.spinner?.clear();
    process.stderr.write(`${line}\n`);
  }
}

function rowLine({ verdict, commits, message }: BatchRow, resumed: boolean): string {
  const detail = commits.length > 0 ? commits.slice(0, 5).map(shortId).join(' ') : plainLine(message, 400);
  return `  => ${verdict} ${detail}${resumed ? ' (from an earlier run)' : ''}`;
}
