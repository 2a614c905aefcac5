import { STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import { languageNameOf } from '../ecosystems/table.js';
import { ChatError, type Endpoint } from '../llm/chat.js';
import { getOrCompute } from '../model/collections.js';
import type { ModelUse } from '../model/strength.js';
import type { Candidate } from '../mutation/candidate.js';
import { drawExamples, type Example, isFixOf } from '../mutation/examples.js';
import { flawOf } from '../mutation/flaws.js';
import { placesIn } from '../mutation/places.js';
import { DEFAULT_TEMPLATE, PAPER_TEMPLATE, promptOf, retryPrompt } from '../mutation/prompt.js';
import { candidatesIn, replyFormat } from '../mutation/reply.js';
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
  wanted: number;
  test: string | undefined;
  /** The sites are the lines of a fix. */
  isOfFix: boolean;
}

// A small model repeats itself when it is asked for many versions of one expression.
const COUNTS_FOR_PLACE = { least: 1, most: 3 };
const COUNTS_FOR_SITE = { least: 3, most: 8 };
const TOKENS_FOR_MUTANT = 150;

/** Asks for mutants of each place in turn. Whatever goes wrong costs only mutants, and leaves a note. */
export async function askModel(context: StrengthContext, request: ModelRequest): Promise<ModelAnswer> {
  const { endpoint, sites, wanted, test, isOfFix } = request;
  const { seed, 'model-prompt': chosen } = { ...STRENGTH_DEFAULTS, ...context.config };
  const template = chosen === PAPER_PROMPT ? PAPER_TEMPLATE : (chosen ?? DEFAULT_TEMPLATE);
  const choosesPlaces = chosen === undefined;
  const places = choosesPlaces ? sites.flatMap(placesIn) : sites;
  const { least, most } = choosesPlaces ? COUNTS_FOR_PLACE : COUNTS_FOR_SITE;
  const count = Math.min(most, wanted, Math.max(least, Math.ceil(wanted / places.length)));
  const conversation = new Conversation(context, endpoint);
  const { use } = conversation;
  const candidates: Candidate[] = [];
  const notes = new Set<string>();
  const fixesByLanguage = new Map<string, Promise<Example[]>>();

  for (const site of places.slice(0, Math.ceil(wanted / count))) {
    const { path, text } = site.subject;
    const original = choosesPlaces ? text.slice(site.element.start, site.element.end) : undefined;
    const fixes = await getOrCompute(fixesByLanguage, languageNameOf(path), () =>
      earlierFixes(context, path),
    );
    const examples = drawExamples(
      fixes.filter((fix) => !isOfFix || !sites.some((one) => isFixOf(fix, one))),
      seed,
    );
    const prompt = promptOf(template, { site, examples, test, count });
    const question = {
      prompt,
      format: replyFormat(count, original),
      mostTokens: count * TOKENS_FOR_MUTANT,
      seed,
    };
    try {
      const found = await conversation.ask(question, (reply) => candidatesIn(reply, site).slice(0, count));
      if (!found) {
        notes.add('The model was not asked about every fixed line, because of the limit in `model-tokens`.');
        break;
      }
      if (found.length === 0) use.malformed++;
      const start = candidates.push(...found) - found.length;
      if (!choosesPlaces) continue;
      for (const [index, first] of found.entries()) {
        const earlier = candidates.slice(0, start + index);
        const flaw = await flawOf(first, earlier);
        if (!flaw) continue;
        const again = {
          prompt: retryPrompt(prompt, flaw),
          format: replyFormat(1, original),
          mostTokens: TOKENS_FOR_MUTANT,
          seed: seed + index + 1,
        };
        const [second] = (await conversation.ask(again, (reply) => candidatesIn(reply, site))) ?? [];
        if (second && !(await flawOf(second, earlier))) candidates[start + index] = second;
      }
    } catch (error) {
      if (!(error instanceof ChatError)) throw error;
      use.failed++;
      notes.add(`The model gave no mutants for some lines. ${error.message}`);
      if (error.isLasting) break;
    }
  }
  if (use.malformed > 0)
    notes.add(`${counted(use.malformed, 'reply', 'replies')} of the model held no mutant.`);
  return { candidates, use, notes: [...notes] };
}
