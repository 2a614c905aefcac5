import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { type OwnCommand, UNKNOWN } from '../../../own-way/shell.js';
import type { Manifest } from '../manifest/manifest.js';
import { type Requirement, readRequirements, requirementsIn } from '../manifest/requirements.js';
import { ROOT } from './job.js';

const PIP_INSTALL = /(?:^|[ /])pip3? install\b/;
const PROJECT_INSTALL = /^(?:uv|poetry|pdm|rye) (?:-\S+ )*(?:sync|install|run)\b/;
const USUAL_GROUP = /^(?:dev|tests?|testing)$/;
// The value of such a flag can look like a package's name.
const TAKES_VALUE =
  /^(?:-[cCfiptP]|--(?:constraint|python\S*|target|prefix|(?:extra-)?index\S*|find-links|(?:no|only)-binary|upgrade-\w+|resolution|prerelease|progress-bar|timeout|retries|trusted-host))$/;

/** What a command installs, if it is a call of pip, uv, Poetry or PDM. */
export function installedBy(
  { words, cwd }: OwnCommand,
  tree: Tree,
  projects: readonly Manifest[],
): Requirement[] {
  const line = words.join(' ');
  const isPip = PIP_INSTALL.test(line);
  if (!isPip && !PROJECT_INSTALL.test(line)) return [];
  const declared = (kind: 'extras' | 'groups', isWanted: (name: string) => boolean): Requirement[] =>
    projects.flatMap((project) =>
      Object.entries(project[kind]).flatMap(([name, requirements]) => (isWanted(name) ? requirements : [])),
    );
  const named = (kind: 'extras' | 'groups', list: string): Requirement[] =>
    declared(kind, (name) => list.split(/[\s,:]+/).includes(name));

  const args = words
    .slice(words.findIndex((word) => /^(?:sync|install|run)$/.test(word)) + 1)
    .flatMap((word) => /^(--[\w-]+(?==)|-[re](?=.))=?(.*)/s.exec(word)?.slice(1) ?? word);
  const requirements = args.flatMap((word, index) => {
    const flag = args[index - 1] ?? '';
    if (word.includes(UNKNOWN) || TAKES_VALUE.test(flag)) return [];
    if (/^(?:-r|--requirements?|--with-requirements)$/.test(flag))
      return readRequirements(
        tree,
        word.startsWith(ROOT) ? posix.join('.', word.slice(1)) : posix.join(cwd, word),
      );
    if (/^(?:-E|--extras?)$/.test(flag)) return named('extras', word);
    if (flag === '--with' && words[0] === 'uv') return requirementsIn(word);
    if (/^(?:-d?G|--(?:only-)?group|--with|--only)$/.test(flag))
      return [...named('groups', word), ...(words[0] === 'pdm' ? named('extras', word) : [])];
    if (word === '--all-extras') return declared('extras', () => true);
    if (word === '--all-groups') return declared('groups', () => true);
    if (word.startsWith('.') || word.startsWith(ROOT))
      return named('extras', /\[(.*)\]/.exec(word)?.[1] ?? '');
    return isPip && flag !== '-e' ? requirementsIn(word) : [];
  });
  return isPip ? requirements : [...requirements, ...declared('groups', (name) => USUAL_GROUP.test(name))];
}
