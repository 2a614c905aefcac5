/** Calls `work` the first time only. Later calls give the same result, whatever their arguments. */
export function once<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let first: { result: Result } | undefined;
  return (...args) => {
    first ??= { result: work(...args) };
    return first.result;
  };
}
