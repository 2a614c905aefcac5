import { CONFIG_PATH } from '../config/schema.js';
import type { Diagnosis, Trial } from '../model/diagnosis.js';
import { firstLine } from '../model/text.js';
import { shortId } from '../verdict/findings.js';
import { block, paragraphs } from './markdown/text.js';
import { aligned, type Colors, indented, section, testLabel } from './terminal/layout.js';
import { plainLine, plainLines } from './terminal-text.js';

const LINES_OF_CAUSE = 15;
const LONGEST_SUMMARY = 20_000;

/** What `doctor` found. The last paragraph is "ready", or the cause and the cure. */
export function renderDiagnosis(diagnosis: Diagnosis, colors: Colors): string {
  const { ready, detected, test, runs, cause = '', cure = '', config, notes } = diagnosis;
  const found = detected.map(
    ({ what, value, source }) => [what, plainLine(`${value} (from ${source})`, 300)] as const,
  );
  const ending = ready
    ? [colors.green(colors.bold('ready'))]
    : [
        colors.red(colors.bold('not ready')),
        ...plainLines(cause, LINES_OF_CAUSE),
        ...plainLines(cure, LINES_OF_CAUSE),
        ...(config.length > 0
          ? [
              '',
              `Start from these lines in ${CONFIG_PATH}:`,
              ...indented(config.map((line) => plainLine(line, 500))),
            ]
          : []),
      ];
  const lines = [
    ...section('Detected', found.length > 0 ? aligned(found) : [], colors),
    ...section('Test', test ? [testLabel(test), ...runs.map(trialLine)] : [], colors),
    ...section(
      'Notes',
      notes.map((note) => plainLine(note, 500)),
      colors,
    ),
    '',
    ...ending,
  ];
  return `${lines.join('\n').trimStart()}\n`;
}

export function diagnosisSummary(diagnosis: Diagnosis, colors: Colors): string {
  const title = `### firstfail is ${diagnosis.ready ? 'ready' : 'not ready'}`;
  return paragraphs(title, block(renderDiagnosis(diagnosis, colors), LONGEST_SUMMARY));
}

function trialLine({ commit, date, outcome, works, stage, message = '' }: Trial): string {
  const what =
    outcome === 'pass'
      ? 'passes'
      : works
        ? 'runs, and fails or is too new for this commit'
        : `${stage ? `stops at the ${stage} stage` : 'fails'}: ${firstLine(message)}`;
  return plainLine(`${shortId(commit)} (${date.slice(0, 10)}) ${what}`, 300);
}
