import MarkdownIt from 'markdown-it';
import { UsageError } from '../model/errors.js';
import type { Script } from '../model/script.js';

const EXTENSIONS: Record<string, string> = {
  javascript: 'js',
  node: 'js',
  typescript: 'ts',
  python: 'py',
  python3: 'py',
  golang: 'go',
  rust: 'rs',
  'c++': 'cpp',
  shell: 'sh',
  bash: 'sh',
  ruby: 'rb',
  perl: 'pl',
};
const OWN_EXTENSION = /^(?:[cm]?[jt]s|py|java|go|rs|c|cc|cpp|sh|rb|pl|php|lua)$/;

/** The one fenced block of a comment, whether it is written or quoted. A block that GitHub would not show is not one. */
export function fencedScriptIn(body: string): Script {
  const blocks = new MarkdownIt({ html: true }).parse(body, {}).filter(({ type }) => type === 'fence');
  const [block] = blocks;
  if (!block)
    throw new UsageError('The comment holds no script.', 'Put one in a fenced block below `/firstfail`.');
  if (blocks.length > 1)
    throw new UsageError(
      `The comment holds ${blocks.length} fenced blocks.`,
      'Write a new comment with only the script.',
    );
  const language = block.info.trim().split(/\s/, 1)[0]?.toLowerCase() ?? '';
  const extension = Object.hasOwn(EXTENSIONS, language)
    ? EXTENSIONS[language]
    : OWN_EXTENSION.exec(language)?.[0];
  if (extension) return { path: `repro.${extension}`, text: block.content };
  if (block.content.startsWith('#!')) return { path: 'repro', text: block.content };
  throw new UsageError(
    "The script's language is not known.",
    'Name it after the opening fence, such as `js` or `python`.',
  );
}
