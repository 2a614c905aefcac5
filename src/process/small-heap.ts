import { setFlagsFromString } from 'node:v8';

/** By default the heap may grow to four times what is in use, and the larger it is the longer each fork takes. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=20');
}
