/** There is rightly nothing to do. The message says why, and the step succeeds. */
export class Skip extends Error {
  override readonly name: string = 'Skip';
}
