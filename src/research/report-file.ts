import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '../model/errors.js';
import { resultSchema } from '../model/result.js';
import { SURVEY_FILE, surveySchema } from '../model/survey.js';
import { BATCH_FILE, RESULTS_TABLE } from '../report/batch.js';
import { batchPage, resultPage, surveyPage } from '../report/html/reports.js';
import { readBatch } from '../storage/batch-files.js';
import { kindOf, readJson, validate } from '../storage/stored-json.js';
import { isFolder } from '../storage/user-files.js';

const MAIN_FILES: readonly string[] = [BATCH_FILE, SURVEY_FILE, 'result.json'];

/** One HTML page for the result, survey or batch in a file or a folder. */
export async function htmlReport(path: string): Promise<string> {
  if (basename(path) === RESULTS_TABLE) return batchPage(await readBatch(path));
  const source = isFolder(path) ? MAIN_FILES.map((name) => join(path, name)).find(existsSync) : path;
  if (source === undefined) {
    throw new UsageError(`${path} holds none of ${MAIN_FILES.join(', ')}.`, 'Name the JSON file itself.');
  }
  const part = await readJson(source);
  const kind = kindOf(part);
  if (kind === 'batch') return batchPage(await readBatch(source));
  return kind === 'survey'
    ? surveyPage(validate(part, surveySchema).content)
    : resultPage(validate(part, resultSchema).content);
}
