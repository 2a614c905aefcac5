/** The user can put this right: bad flags, configuration or input. Shown without a stack trace. */
export class UsageError extends Error {
  override readonly name: string = 'UsageError';

  constructor(
    readonly problem: string,
    readonly cure: string,
  ) {
    super(`${problem} ${cure}`);
  }
}

/** The machine is broken (no git, a full disk). Never an outcome of the commit under test. */
export class MachineError extends Error {
  override readonly name: string = 'MachineError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
