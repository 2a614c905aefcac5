/** The lines of a runner's output that are JSON objects. Tests may print before one on the same line. */
export function jsonLines<T>(output: string, opening: RegExp): T[] {
  return output.split('\n').flatMap((line) => {
    const start = line.search(opening);
    try {
      return start < 0 ? [] : [JSON.parse(line.slice(start)) as T];
    } catch {
      return [];
    }
  });
}
