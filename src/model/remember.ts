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

/** Memoizes up to `most` texts, since neighbouring snapshots share most files. Callers must not change an answer. */
export function remembering<Answer>(
  most: number,
  answer: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as Answer;
    if (answers.size >= most) answers.clear();
    const fresh = answer(text);
    answers.set(text, fresh);
    return fresh;
  };
}
