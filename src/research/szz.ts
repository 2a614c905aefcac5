import { parse } from 'node:path';
import { withStore } from '../context/with-store.js';
import { compareSzz, type SzzCase, type SzzComparison } from '../metrics/szz-scores.js';
import { UsageError } from '../model/errors.js';
import { type BatchRow, isConfirmed } from '../report/batch.js';
import { readBatch } from '../storage/batch-files.js';
import { MAX_TABLE_BYTES, parseTable, type TableShape } from '../storage/csv-table.js';
import { readInput } from '../storage/user-files.js';
import { findClone } from './clones.js';
import { SZZ_VARIANTS, szzAnswers } from './szz-rules.js';

export interface SzzOptions {
  /** The output folder of a batch. */
  batch: string;
  clones: string;
  /** CSV files of other tools' answers, with the columns fix and commits, and optionally tool. */
  answers?: readonly string[];
}

interface Answer {
  tool: string;
  fix: string;
  commits: string[];
}

const ANSWERS: TableShape<'tool' | 'fix' | 'commits'> = {
  columns: { tool: ['tool', 'variant'], fix: ['fix', 'bfc'], commits: ['commits', 'commit', 'bic', 'bics'] },
  required: ['fix', 'commits'],
  example: 'tool,fix,commits',
};

/** Scores SZZ's variants, and other tools' answers, against the culprits that a batch confirmed. */
export async function scoreSzz({ batch, clones, answers: files = [] }: SzzOptions): Promise<SzzComparison> {
  const answers = (await Promise.all(files.map(readAnswers))).flat();
  const tools = [...new Set(answers.map(({ tool }) => tool))];
  const cases: SzzCase[] = [];
  for (const { rows, result } of await readBatch(batch)) {
    const proven = rows.filter(isConfirmed).flatMap(({ commits }) => commits);
    if (!result || proven.length === 0) continue;
    const { fix, base } = result;
    const { repo } = rows[0] as BatchRow;
    const clone = await findClone(clones, repo, fix);
    const own = await withStore({ repo: clone.path, fix }, (store) => szzAnswers(store, { base, fix }));
    const others = tools.map((tool) => {
      const given = answers.filter((answer) => answer.tool === tool && fix.startsWith(answer.fix));
      return [tool, [...new Set(given.flatMap(({ commits }) => commits))]];
    });
    cases.push({ repo, fix, proven, blamed: { ...own, ...Object.fromEntries(others) } });
  }
  if (cases.length === 0) {
    throw new UsageError(`${batch} holds no confirmed culprit.`, 'Run a batch that finds some first.');
  }
  return compareSzz(cases, [...SZZ_VARIANTS, ...tools]);
}

async function readAnswers(path: string): Promise<Answer[]> {
  return parseTable(await readInput(path, MAX_TABLE_BYTES), path, ANSWERS).map(({ cells, fault }, index) => {
    const fix = cells.fix.toLowerCase();
    // A list may be written as Python or JSON prints it.
    const commits = cells.commits
      .toLowerCase()
      .split(/[\s,;|'"[\]]+/)
      .filter(Boolean);
    const invalidId = [fix, ...commits].find((id) => !/^[0-9a-f]{7,64}$/.test(id));
    if (fault || invalidId !== undefined) {
      const cure =
        fault ?? `"${invalidId}" is not a commit id. Write ids of 7 digits or more, formatted as text.`;
      throw new UsageError(`Row ${index + 1} of ${path} is malformed.`, cure);
    }
    const tool = cells.tool || parse(path).name;
    return { tool: SZZ_VARIANTS.some((name) => name === tool) ? `${tool} (given)` : tool, fix, commits };
  });
}
