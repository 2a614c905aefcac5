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

export const NO_SPACE: RegExp = /\bENOSPC\b|No space left on device|Disk quota exceeded/i;

export function fullDiskError(): MachineError {
  return new MachineError('The disk is full. Free some space, or point TMPDIR at a larger disk.');
}

/** Any write can meet a full disk, and that is no fault of ours to show with a stack trace. */
export function asMachineError(error: unknown): unknown {
  return !(error instanceof UsageError || error instanceof MachineError) && NO_SPACE.test(messageOf(error))
    ? fullDiskError()
    : error;
}
