import type { FixReach, Impact } from '../../model/impact.js';
import type { Finding, HuntResult } from '../../model/result.js';
import {
  branchState,
  fixesTrailers,
  fixReachSentences,
  hunksTitle,
  lifeSentence,
  needsBackport,
  releaseLines,
} from '../impact-text.js';
import { mermaidGraph } from '../picture/mermaid.js';
import type { Detail } from './fit.js';
import { block, bullets, code, folded, paragraphs } from './text.js';

const LONGEST_NAME = 80;
const BRANCHES_IN_SENTENCE = 4;
const MAX_RELEASE_LINES = 5;
const TRAILER_USE =
  "Put this line in the fix's commit message, so that whoever backports can tell which branches need it:";
const MIN_ITEMS_FOR_PICTURE = 8;

function name(text: string): string {
  return code(text, LONGEST_NAME);
}

export function impactSentences(impact: Impact, isFixed: boolean): string {
  const branches = impact.branches.filter(needsBackport);
  const named = branches.slice(0, BRANCHES_IN_SENTENCE).map((branch) => name(branch.name));
  const more = branches.length > named.length ? ` and ${branches.length - named.length} more` : '';
  const backports =
    named.length > 0
      ? ` ${isFixed ? 'Backport the fix to' : 'Release branches with the bug:'} ${named.join(', ')}${more}.`
      : '';
  return lifeSentence(impact, isFixed, name) + backports;
}

export function fixReachText(reach: FixReach): string {
  return fixReachSentences(reach, name).join(' ');
}

export function releaseList(impact: Impact, detail: Detail): string | false {
  const lines = impact.releases.length > 1 ? releaseLines(impact, name) : [];
  return (
    lines.length > 0 &&
    paragraphs(
      'Affected releases:',
      bullets(lines.toReversed(), Math.min(detail.items, MAX_RELEASE_LINES), String),
    )
  );
}

export function trailerBlock(finding: Finding, { commitInfo }: HuntResult, detail: Detail): string | false {
  const trailers = fixesTrailers(finding, (commit) => commitInfo[commit]);
  return (
    trailers.length > 0 &&
    paragraphs(TRAILER_USE, block(trailers.join('\n'), Math.max(400, detail.blockLength)))
  );
}

export function releasesFold({ releases, branches }: Impact, detail: Detail): string | false {
  const shown = releases.slice(0, detail.candidates);
  const more = releases.length > shown.length ? ` and ${releases.length - shown.length} more` : '';
  const body = paragraphs(
    shown.length > 0 && `Tags with the bug: ${shown.map(name).join(', ')}${more}.`,
    branches.length > 0 && 'Branches that may need a backport:',
    bullets(branches, detail.items, (branch) => `${name(branch.name)}: ${branchState(branch)}`),
  );
  return body !== '' && folded('Every affected tag and branch', body);
}

export function hunksFold({ hunks }: Impact, isFixed: boolean, detail: Detail): string | false {
  const excerpts = hunks
    .slice(0, Math.min(3, detail.items))
    .map(({ path, line, diff }) =>
      paragraphs(code(`${path}:${line}`, 200), block(diff, detail.blockLength, 'diff')),
    );
  return excerpts.length > 0 && folded(hunksTitle(isFixed), paragraphs(...excerpts));
}

export function pictureFold({ picture = [] }: Finding, detail: Detail): string | false {
  const fits = picture.length > 0 && detail.items >= MIN_ITEMS_FOR_PICTURE;
  return fits && folded('History', `\`\`\`mermaid\n${mermaidGraph(picture)}\n\`\`\``);
}
