export const SCORES = ['exact', 'included', 'open', 'wrong'];
export const LABELS = ['culprit', 'born-with-feature', 'unproven'];

/** Scores a finding against a row's label. With no finding, the row is open. */
export function score({ expected, commit }, finding) {
  if (!finding) return 'open';
  const { verdict, commits } = finding;
  const named = commits.some((id) => id.startsWith(commit));
  const namedAlone = named && commits.length === 1;
  if (verdict === 'candidates') return named ? 'included' : 'wrong';
  if (verdict === 'culprit' || verdict === 'born-with-feature') {
    return verdict === expected && namedAlone ? 'exact' : 'wrong';
  }
  // `unproven` says that the evidence stops at the commit, and so do these two verdicts.
  const evidenceStops = verdict === 'at-least-since' || verdict === 'since-first-commit';
  return expected === 'unproven' && evidenceStops && namedAlone ? 'exact' : 'open';
}

const NO_BUG_SHOWN = ['not-reproduced', 'unusable'];

/**
 * The findings that answer for a row's test. The file only breaks ties between names, because a
 * data-file test is reported under the file that drives it.
 */
export function findingsFor({ test_file: file, test_name: name }, findings, { testsGiven }) {
  const inFile = (test) => test.file === file;
  const levels = name
    ? [
        (test) => test.name === name || test.name.endsWith(` > ${name}`),
        // A tape test or a suite, whose parts are the runner's tests.
        (test) => ` > ${test.name} > `.includes(` > ${name} > `),
        // A title made around a data file's name.
        (test) => !inFile(test) && file?.includes(name) && test.name.split(/[^\w-]+/).includes(name),
      ].flatMap((byName) => [(test) => inFile(test) && byName(test), byName])
    : [(test) => !file || inFile(test)];
  const holding = levels
    .map((matches) => findings.filter((finding) => finding.tests.some(matches)))
    .find((found) => found.length > 0);
  const answers = holding ?? (testsGiven ? findings : []);
  const withBug = answers.filter((finding) => !NO_BUG_SHOWN.includes(finding.verdict));
  return withBug.length > 0 ? withBug : answers;
}

/** When several findings answer for one row, the worst of them counts. */
export function scoreRow(row, findings, options) {
  const scored = findingsFor(row, findings, options).map((finding) => ({
    finding,
    score: score(row, finding),
  }));
  return scored.sort((a, b) => SCORES.indexOf(b.score) - SCORES.indexOf(a.score))[0] ?? { score: 'open' };
}
