import { STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import { languageNameOf } from '../ecosystems/table.js';
import { ChatError, type Endpoint } from '../llm/chat.js';
import { getOrCompute } from '../model/collections.js';
import type { ModelUse } from '../model/strength.js';
import type { Candidate } from '../mutation/candidate.js';
import { dialogueAbout, suitsDialogue } from '../mutation/dialogue.js';
import { drawExamples, type Example, isFixOf } from '../mutation/examples.js';
import { flawOf } from '../mutation/flaws.js';
import { placesIn } from '../mutation/places.js';
import { PAPER_TEMPLATE, type PromptParts, promptOf } from '../mutation/prompt.js';
import { candidatesIn, listFormat, REPLACEMENT_FORMAT } from '../mutation/reply.js';
import type { MutationSite } from '../mutation/subject.js';
import { PAPER_PROMPT } from '../mutation/template.js';
import { counted } from '../report/survey-figures.js';
import { Conversation } from './conversation.js';
import { earlierFixes } from './earlier-fixes.js';

export interface ModelAnswer {
  candidates: Candidate[];
  use: ModelUse;
  notes: string[];
}

export interface ModelRequest {
  endpoint: Endpoint;
  sites: readonly MutationSite[];
  /** A model that repeats one of these adds nothing. */
  byRule: readonly Candidate[];
  wanted: number;
  test: string | undefined;
  /** The sites are the lines of a fix. */
  isOfFix: boolean;
}

interface Asking extends Pick<ModelRequest, 'byRule'> {
  conversation: Conversation;
  seed: number;
  /** All that the model has given so far. */
  candidates: Candidate[];
}

// A small model repeats itself when it is asked for many versions of one expression.
const COUNTS_FOR_PLACE = { least: 1, most: 3 };
const COUNTS_FOR_SITE = { least: 3, most: 8 };
const TOKENS_FOR_MUTANT = 150;

/** Asks for mutants of each place in turn. Whatever goes wrong costs only mutants, and leaves a note. */
export async function askModel(context: StrengthContext, request: ModelRequest): Promise<ModelAnswer> {
  const { endpoint, sites, byRule, wanted, test, isOfFix } = request;
  const { seed, 'model-prompt': chosen } = { ...STRENGTH_DEFAULTS, ...context.config };
  const template = chosen === PAPER_PROMPT ? PAPER_TEMPLATE : chosen;
  const places = template ? sites : placesIn(sites);
  const { least, most } = template ? COUNTS_FOR_SITE : COUNTS_FOR_PLACE;
  const count = Math.min(most, wanted, Math.max(least, Math.ceil(wanted / places.length)));
  const asking: Asking = { conversation: new Conversation(context, endpoint), seed, byRule, candidates: [] };
  const { use } = asking.conversation;
  const notes = new Set<string>();
  const fixesByLanguage = new Map<string, Promise<Example[]>>();

  for (const [index, site] of places.slice(0, Math.ceil(wanted / count)).entries()) {
    const { path } = site.subject;
    const fixes = await getOrCompute(fixesByLanguage, languageNameOf(path), () =>
      earlierFixes(context, path),
    );
    const examples = drawExamples(
      fixes
        .filter((fix) => template || suitsDialogue(fix))
        .filter((fix) => !isOfFix || !sites.some((one) => isFixOf(fix, one))),
      seed,
    );
    const parts = { site, examples, test, count };
    try {
      const hasTokens = template
        ? await askForList(asking, template, parts)
        : await askOneByOne(asking, { ...parts, count: Math.min(count, wanted - index * count) });
      if (hasTokens) continue;
      notes.add('The model was not asked about every fixed line, because of the limit in `model-tokens`.');
      break;
    } catch (error) {
      if (!(error instanceof ChatError)) throw error;
      use.failed++;
      notes.add(`The model gave no mutants for some lines. ${error.message}`);
      if (error.isLasting) break;
    }
  }
  if (use.malformed > 0)
    notes.add(`${counted(use.malformed, 'reply', 'replies')} of the model held no mutant.`);
  return { candidates: asking.candidates, use, notes: [...notes] };
}

/** Resolves with false when the tokens are used up. */
async function askForList(
  { conversation, seed, candidates }: Asking,
  template: string,
  parts: PromptParts,
): Promise<boolean> {
  const { site, count } = parts;
  const found = await conversation.ask(
    {
      prompt: promptOf(template, parts),
      format: listFormat(count),
      mostTokens: count * TOKENS_FOR_MUTANT,
      seed,
    },
    (reply) => candidatesIn(reply, site).slice(0, count),
  );
  candidates.push(...(found ?? []));
  return found !== undefined;
}

/** Resolves with false when the tokens are used up. A flawed mutant stays unless a second try has no flaw. */
async function askOneByOne(
  { conversation, seed, byRule, candidates }: Asking,
  parts: PromptParts,
): Promise<boolean> {
  const ask = (flaw?: string): Promise<Candidate[] | undefined> =>
    conversation.ask(
      {
        ...dialogueAbout(parts, flaw),
        format: REPLACEMENT_FORMAT,
        mostTokens: TOKENS_FOR_MUTANT,
        // Under one seed, a server draws alike for every place.
        seed: seed + conversation.use.requests,
      },
      (reply) => candidatesIn(reply, parts.site),
    );
  for (let round = 0; round < parts.count; round++) {
    const found = await ask();
    const [first] = found ?? [];
    if (!first) return found !== undefined;
    const earlier = [...byRule, ...candidates];
    candidates.push(first);
    const flaw = await flawOf(first, earlier);
    const [second] = (flaw && (await ask(flaw))) || [];
    if (second && !(await flawOf(second, earlier))) candidates[candidates.length - 1] = second;
  }
  return true;
}
