import { constants } from 'node:os';
import { Progress, type ProgressEvent } from './progress.js';

export interface Supervision {
  signal: AbortSignal;
  onEvent: (event: ProgressEvent) => void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
// npx passes on a Ctrl-C that the terminal has already delivered, so a quick second signal is ignored.
const REPEAT_WINDOW_MS = 2000;

/** Runs long work with live progress. A signal asks it to stop; a later one ends the process at once. */
export async function supervise<Options, Result>(
  { quiet = false }: { quiet?: boolean },
  work: (options: NoInfer<Options> & Supervision) => Promise<Result>,
  options: Options,
): Promise<Result> {
  const progress = new Progress(quiet);
  const controller = new AbortController();
  let firstSignalAt: number | undefined;
  const onSignal = (name: NodeJS.Signals): void => {
    if (firstSignalAt === undefined) {
      firstSignalAt = Date.now();
      progress.show({ type: 'phase', text: 'Stopping, to report what is known so far' });
      controller.abort();
    } else if (Date.now() - firstSignalAt > REPEAT_WINDOW_MS) {
      process.exit(128 + constants.signals[name]);
    }
  };
  // The listeners stay for the life of the process, so that a repeat cannot cut the report short.
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await work({ ...options, signal: controller.signal, onEvent: (event) => progress.show(event) });
  } finally {
    progress.stop();
  }
}
