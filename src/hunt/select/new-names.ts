import type { SelectContext } from '../../context/stage-contexts.js';
import { sourceIn } from '../../follow/code.js';
import { wordsIn } from '../../follow/test-code.js';
import { getOrCompute } from '../../model/collections.js';
import { mentions } from '../../model/text.js';
import type { SuiteProbers } from '../../probe/prober.js';
import { resultIn, type Target, type TestRun } from '../../probe/test-run.js';
import { signatureIn } from '../../verdict/judge.js';

/** Whether a test's failure at the base only says that the change adds something. */
export type NeedsNewName = (run: TestRun, test: Target) => boolean;

const WORD = /[A-Za-z_$][\w$]*/g;
const MISSING_MODULE = /\b(?:module|package|import)/i;
const QUOTED = /'[^'\n]*'|"[^"\n]*"/g;
const MAX_WORDS = 40;
// A suite is listed again for each harness.
const knownChecks = new WeakMap<SuiteProbers['suite'], Promise<NeedsNewName>>();

/** A field that is left unset, or a result that is undefined, reads like a missing name too, but is a bug. */
export function newNameCheck(context: SelectContext, probers: SuiteProbers): Promise<NeedsNewName> {
  return getOrCompute(knownChecks, probers.suite, () => readNewNames(context, probers));
}

async function readNewNames(
  { project, change }: SelectContext,
  probers: SuiteProbers,
): Promise<NeedsNewName> {
  const atFix = async (path: string): Promise<string[]> => wordsOf(path, project.fix.read(path));
  const used = new Set((await Promise.all(probers.suite.files.map(atFix))).flat());
  const written = new Set<string>();
  for (const path of project.changed.filter(project.isProduction)) {
    const before = await project.readAtBase(path);
    const known = new Set(before?.match(WORD));
    const words = [...(await atFix(path)), ...((before === undefined && path.match(WORD)) || [])];
    for (const word of words) if (!known.has(word) && used.has(word)) written.add(word);
  }
  let usesNewName = written.size > MAX_WORDS;
  for (const word of written)
    usesNewName ||= !(await probers.missingNames.has(change.base, { word, isPath: false }));
  return (run, test) => {
    const result = resultIn(run, test);
    const { kind, message = '' } = signatureIn(result) ?? {};
    const isNamed =
      MISSING_MODULE.test(message.replace(QUOTED, '')) ||
      [...written].some((word) => mentions(message, word));
    return kind === 'missing-api' && (result.status !== 'failed' || usesNewName || isNamed);
  };
}

/** Without the comments, where the file can be read as syntax. */
async function wordsOf(path: string, text: string | undefined): Promise<string[]> {
  const file = await sourceIn({ read: async () => text }, path);
  return file ? [...wordsIn(file.root)] : (text?.match(WORD) ?? []);
}
