import { milliseconds, STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import { languageNameOf } from '../ecosystems/table.js';
import { ChatError, chat, type Endpoint, type Question, type Reply } from '../llm/chat.js';
import { cachedReply, cacheReply } from '../llm/reply-cache.js';
import type { ModelUse } from '../model/strength.js';
import type { Candidate } from '../mutation/candidate.js';
import { drawExamples, type Example } from '../mutation/examples.js';
import { DEFAULT_TEMPLATE, promptOf } from '../mutation/prompt.js';
import { candidatesIn, replyFormat } from '../mutation/reply.js';
import type { MutationSite } from '../mutation/subject.js';
import { counted } from '../report/survey-figures.js';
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
}

const MIN_FOR_SITE = 3;
const MAX_FOR_SITE = 8;
const TOKENS_FOR_MUTANT = 150;
// Real code has more, so the estimate of tokens is too high rather than too low.
const CHARACTERS_IN_TOKEN = 3;

/** Asks for mutants of each site in turn. Whatever goes wrong costs only mutants, and leaves a note. */
export async function askModel(context: StrengthContext, request: ModelRequest): Promise<ModelAnswer> {
  const { endpoint, sites, wanted, test } = request;
  const settings = { ...STRENGTH_DEFAULTS, ...context.config };
  const count = Math.min(MAX_FOR_SITE, wanted, Math.max(MIN_FOR_SITE, Math.ceil(wanted / sites.length)));
  const use = {
    name: endpoint.model,
    requests: 0,
    cached: 0,
    failed: 0,
    malformed: 0,
    promptTokens: 0,
    replyTokens: 0,
  };
  const candidates: Candidate[] = [];
  const notes = new Set<string>();
  const examples = new Map<string, Example[]>();
  let deadline: AbortSignal | undefined;

  for (const site of sites.slice(0, Math.ceil(wanted / count))) {
    const { path } = site.subject;
    const shown =
      examples.get(languageNameOf(path)) ?? drawExamples(await earlierFixes(context, path), settings.seed);
    examples.set(languageNameOf(path), shown);
    const prompt = promptOf(settings['model-prompt'] ?? DEFAULT_TEMPLATE, {
      site,
      examples: shown,
      test,
      count,
    });
    const question = {
      prompt,
      format: replyFormat(count),
      mostTokens: count * TOKENS_FOR_MUTANT,
      seed: settings.seed,
    };
    if (
      use.promptTokens + use.replyTokens + tokensIn(prompt) + question.mostTokens >
      settings['model-tokens']
    ) {
      notes.add('The model was not asked about every fixed line, because of the limit in `model-tokens`.');
      break;
    }
    deadline ??= AbortSignal.timeout(milliseconds(settings['model-time-limit']));
    try {
      const reply = await replyTo(
        endpoint,
        question,
        use,
        AbortSignal.any([context.workspace.signal, deadline]),
      );
      const found = candidatesIn(reply.text, site).slice(0, count);
      if (found.length === 0) use.malformed++;
      candidates.push(...found);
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

async function replyTo(
  endpoint: Endpoint,
  question: Question,
  use: ModelUse,
  signal: AbortSignal,
): Promise<Reply> {
  use.requests++;
  const kept = await cachedReply(endpoint, question);
  const reply = kept ?? (await chat(endpoint, question, signal));
  if (kept) use.cached++;
  else if (reply.text !== '') await cacheReply(endpoint, question, reply);
  use.promptTokens += reply.promptTokens ?? tokensIn(question.prompt);
  use.replyTokens += reply.replyTokens ?? tokensIn(reply.text);
  return reply;
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / CHARACTERS_IN_TOKEN);
}
