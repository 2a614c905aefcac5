import { milliseconds, STRENGTH_DEFAULTS } from '../config/schema.js';
import type { StrengthContext } from '../context/stage-contexts.js';
import { chat, type Endpoint, type Question, type Reply } from '../llm/chat.js';
import { cachedReply, cacheReply } from '../llm/reply-cache.js';
import { once } from '../model/remember.js';
import type { ModelUse } from '../model/strength.js';

// Real code has more, so the estimate of tokens is too high rather than too low.
const CHARACTERS_IN_TOKEN = 3;
const GROWTH = 8;

/** The questions of one change, within its limits on tokens and time. */
export class Conversation {
  readonly use: ModelUse;
  /** Above 1 once the model has shown that it reasons before it answers. */
  private room = 1;
  private readonly settings: typeof STRENGTH_DEFAULTS;
  private readonly deadline = once(() =>
    AbortSignal.timeout(milliseconds(this.settings['model-time-limit'])),
  );

  constructor(
    private readonly context: StrengthContext,
    private readonly endpoint: Endpoint,
  ) {
    this.settings = { ...STRENGTH_DEFAULTS, ...context.config };
    this.use = {
      name: endpoint.model,
      requests: 0,
      cached: 0,
      failed: 0,
      malformed: 0,
      promptTokens: 0,
      replyTokens: 0,
    };
  }

  /** What `read` finds in the reply. One that was cut off before it held any is asked for again with more room. Undefined when the tokens are used up. */
  async ask<Item>(question: Question, read: (reply: string) => Item[]): Promise<Item[] | undefined> {
    for (let tried = 0; ; this.room *= GROWTH) {
      const left =
        this.settings['model-tokens'] -
        this.use.promptTokens -
        this.use.replyTokens -
        tokensIn(textOf(question));
      const mostTokens = Math.min(question.mostTokens * this.room, left);
      if (mostTokens < question.mostTokens || mostTokens <= tried) return undefined;
      const { text, isCutOff } = await this.replyTo({ ...question, mostTokens });
      const items = read(text);
      // An answer that is long already was not held up by reasoning. It runs on, and would fill any room.
      const lacksRoom = isCutOff && !(/^\s*\{/.test(text) && text.length >= question.mostTokens);
      if (items.length === 0 && !lacksRoom) this.use.malformed++;
      if (items.length > 0 || !lacksRoom) return items;
      tried = mostTokens;
    }
  }

  private async replyTo(question: Question): Promise<Reply> {
    const { endpoint, use } = this;
    use.requests++;
    const kept = await cachedReply(endpoint, question);
    const reply =
      kept ??
      (await chat(endpoint, question, AbortSignal.any([this.context.workspace.signal, this.deadline()])));
    if (kept) use.cached++;
    else if (reply.text !== '' || reply.isCutOff) await cacheReply(endpoint, question, reply);
    use.promptTokens += reply.promptTokens ?? tokensIn(textOf(question));
    use.replyTokens += reply.replyTokens ?? (reply.isCutOff ? question.mostTokens : tokensIn(reply.text));
    return reply;
  }
}

function textOf({ earlier = [], prompt }: Question): string {
  return earlier.map(({ content }) => content).join('') + prompt;
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / CHARACTERS_IN_TOKEN);
}
