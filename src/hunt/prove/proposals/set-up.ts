import { sourceIn } from '../../../follow/code.js';
import { type Extent, olderRowsOf, setUpUsing } from '../../../follow/reduce/set-up.js';
import { isInside, ownFailing, wordsIn } from '../../../follow/test-code.js';
import { mentions } from '../../../model/text.js';
import type { SourceFile, SyntaxNode } from '../../../syntax/node.js';
import { shortId } from '../../../verdict/findings.js';
import { helpersOf, namesAbsentAt } from '../investigation.js';
import { ifControlled, namesNewIn, type Obstacle, type Proposer, quoted } from './obstacle.js';
import { removing } from './rewriting.js';

/** Hooks and helpers serve many tests, so they often use what this one does not need. */
export const withLessSetUp =
  (extent: Extent): Proposer =>
  async (obstacle) => {
    const { investigation, overlay, own, commit } = obstacle;
    // The rest of a file with inline tests is production code.
    if (!investigation.context.project.isTestSide(own.file.path)) return undefined;
    const helpers = await helpersOf(investigation, overlay);
    const missing = await namesMissedBy([own.file, ...helpers], obstacle);
    const parts = setUpUsing(own, helpers, new Set(missing), extent);
    const [failing] = ownFailing(own);
    if (failing && parts.get(own.file)?.some((part) => isInside(failing, part))) return undefined;
    const note = `Left out the set-up that needs ${quoted(missing)} in commits before ${shortId(commit)}.`;
    return ifControlled(removing(obstacle, note, parts));
  };

/** An older row of a shared table may fail in an old commit before the fix's row is reached. */
export const withoutOlderRows: Proposer = async (obstacle) => {
  const { investigation, overlay, own, failure, commit } = obstacle;
  const { project } = investigation.context;
  const files = failure ? [own.file, ...(await helpersOf(investigation, overlay))] : [];
  const rows = new Map<SourceFile, SyntaxNode[]>();
  for (const { path } of files.filter((file) => project.changed.includes(file.path))) {
    const atFix = await sourceIn({ read: async () => project.fix.read(path) }, path);
    const atBase = await sourceIn({ read: project.readAtBase }, path);
    if (atFix && atBase && project.isTestSide(path)) rows.set(atFix, olderRowsOf(atFix, atBase));
  }
  const note = `Left out the rows that the tests' tables had before the fix, in commits before ${shortId(commit)}.`;
  return ifControlled(removing(obstacle, note, rows));
};

/** The names that these files use and the commit brought. If the error names some of them, only those. */
async function namesMissedBy(files: readonly SourceFile[], obstacle: Obstacle): Promise<string[]> {
  const { investigation, step, parent, overlay, message } = obstacle;
  if (!step) return [];
  const used = new Set(files.flatMap(({ root }) => [...wordsIn(root)]));
  const written = new Set(step.patch.after.flatMap(({ tokens }) => tokens.map(({ text }) => text)));
  // An error also names the class that lacks something, and that may have gained a constructor.
  const classes = new Set(
    step.patch.before.filter(({ kind }) => kind === 'container').map(({ name }) => name),
  );
  const declared = namesNewIn(step.patch).filter((name) => used.has(name) && !classes.has(name));
  const named = [...used].filter((name) => written.has(name) && mentions(message, name));
  const absent = await namesAbsentAt(investigation, parent, overlay, new Set([...named, ...declared]));
  const blamed = named.filter((name) => absent.includes(name) || declared.includes(name));
  return blamed.length > 0 ? blamed : absent;
}
