/** Thrown when the event needs no work. The message says why, and the step succeeds. */
export class Skip extends Error {
  override readonly name: string = 'Skip';
}
