import { setMaxListeners } from 'node:events';
import { mergeConfig } from '../config/parse.js';
import { type Config, milliseconds } from '../config/schema.js';
import { Workers } from '../process/workers.js';
import { trimCaches } from './caches.js';
import { type ContextRequest, type HuntContext, openContext } from './context.js';
import type { HuntOptions } from './options.js';
import { configAt } from './read-config.js';

const DEFAULT_TIME_LIMIT = '20m';

/** Runs `work` with a context whose signal aborts at the time limit, counted from `started`. */
export async function withContext<Result>(
  request: Pick<ContextRequest, 'store' | 'folder' | 'change' | 'options'> & { started: number },
  work: (context: HuntContext) => Promise<Result>,
): Promise<Result> {
  const { store, change, options, started } = request;
  const config = mergeConfig(await configAt(store, change.fix, options.configFile), options.config);
  const stopper = new AbortController();
  // Every running child listens.
  setMaxListeners(0, stopper.signal);
  const stop = (): void => stopper.abort();
  const deadline = started + timeLimitOf(config, options);
  const timer = setTimeout(stop, Math.max(0, deadline - performance.now()));
  options.signal?.addEventListener('abort', stop);
  if (options.signal?.aborted) stop();
  const workers = new Workers();
  try {
    const context = await openContext({ ...request, config, workers, signal: stopper.signal, deadline });
    // Both before and after, so that runs which are killed cannot fill the disk either.
    await trimCaches(context.installCache);
    return await work(context).finally(() => trimCaches(context.installCache));
  } finally {
    workers.stop();
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', stop);
  }
}

function timeLimitOf(config: Config, options: HuntOptions): number {
  const isWholeReplay = config.exhaustive === true || options.shard !== undefined;
  // Whoever asks for a replay of every ancestor expects it to take long.
  return milliseconds(config['time-limit'] ?? (isWholeReplay ? '500h' : DEFAULT_TIME_LIMIT));
}
