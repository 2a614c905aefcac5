import { firstLine, shorten } from '../../model/text.js';
import { idOf, type Node } from '../../search/graph.js';
import { shortId } from '../../verdict/findings.js';
import type { SearchedTest } from '../prove/searched-test.js';

const MAX_OBSTACLES = 4;
const MIN_HEADLINE = 60;
const LONGEST_GIST = 200;

/** One commit for each way in which the test was stopped. */
export function distinctObstacles({ session, test }: SearchedTest, nodes: readonly Node[]): Node[] {
  const symptoms = nodes.map((node) => test.judgementAt(idOf(session.space.graph, node))?.symptom);
  return nodes.filter((_, index) => symptoms.indexOf(symptoms[index]) === index).slice(0, MAX_OBSTACLES);
}

/** A short first line is often only a heading, or the start of a value that spans lines. */
function gistOf(message: string): string {
  const headline = firstLine(message);
  return headline.length >= MIN_HEADLINE ? headline : shorten(message.replace(/\s+/g, ' '), LONGEST_GIST);
}

export function describeObstacles({ session, test }: SearchedTest, nodes: readonly Node[]): string {
  const commits = nodes.slice(0, 2).map((node) => idOf(session.space.graph, node));
  const advice = commits.flatMap((commit) => {
    const { outcome, stage, lacksApi } = test.judgementAt(commit) ?? {};
    const mayBeToolchain = outcome === 'untestable' && !lacksApi && stage !== 'checkout' && stage !== 'fixup';
    return (mayBeToolchain && session.recipeAt(commit)?.advice) || [];
  });
  const sentences = commits.map((commit) => {
    const { outcome, stage, isOverruled, message = 'its runs disagree' } = test.judgementAt(commit) ?? {};
    if (isOverruled) return `At ${shortId(commit)} ${message}`;
    const what = outcome === 'untestable' ? `stops at the ${stage} stage` : 'fails in another way';
    return `At ${shortId(commit)} the test ${what}: ${gistOf(message).replace(/[.:]$/, '')}.`;
  });
  return [...sentences, ...advice.slice(0, 1)].join(' ');
}
