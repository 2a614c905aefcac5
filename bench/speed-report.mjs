import { ECOSYSTEMS } from './cases.mjs';
import { SCORES } from './score.mjs';
import { printTable } from './table.mjs';

const RUNS = ['firstfail', 'second push', 'rebased', 'bisect', 'bisect-from-tag'];
const PURPOSES = ['control', 'search', 'confirm'];
const STAGES = ['checkout', 'install', 'source-build', 'run', 'in vain'];

/** `rows`: the cases, each with its `runs` by name. */
export function printSpeed(rows) {
  const names = RUNS.filter((name) => rows.some(({ runs }) => runs[name]));
  const ecosystems = [...new Set(rows.map(({ runner }) => ECOSYSTEMS[runner]))];
  const groups = [
    ...ecosystems.map((name) => [name, rows.filter(({ runner }) => ECOSYSTEMS[runner] === name)]),
    ['all', rows],
  ];
  const tables = [
    rows.map((row) => eachRun(row, names)),
    groups.flatMap((group) => names.map((name) => accuracy(group, name))),
    ...(names.includes('firstfail') ? [groups.map(ratios), groups.map(timeSpent)] : []),
  ];
  for (const table of tables) {
    printTable(table);
    console.log();
  }
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

function eachRun({ repo, fix, runs }, names) {
  const cell = (run) => (run ? `${run.score}, ${run.probed} commits, ${run.seconds.toFixed(1)} s` : '');
  return { repo, fix: fix.slice(0, 8), ...Object.fromEntries(names.map((name) => [name, cell(runs[name])])) };
}

function accuracy([ecosystem, rows], name) {
  const runs = rows.flatMap((row) => row.runs[name] ?? []);
  return {
    ecosystem,
    run: name,
    cases: runs.length,
    ...Object.fromEntries(SCORES.map((one) => [one, runs.filter(({ score }) => score === one).length])),
    'mean commits': shown(sum(runs.map(({ probed }) => probed)) / runs.length, 1),
    'median seconds': shown(median(runs.map(({ seconds }) => seconds)), 1),
  };
}

/** Each is the median over the rows that both runs get exactly right. */
function ratios([ecosystem, rows]) {
  const ratio = (name, other) => {
    const both = rows.filter(({ runs }) => runs[name]?.score === 'exact' && runs[other]?.score === 'exact');
    const value = median(both.map(({ runs }) => runs[name].seconds / runs[other].seconds));
    return `${shown(value, 2)} (${both.length} rows)`;
  };
  return {
    ecosystem,
    'firstfail / bisect': ratio('firstfail', 'bisect'),
    'firstfail / bisect-from-tag': ratio('firstfail', 'bisect-from-tag'),
    'second push / firstfail': ratio('second push', 'firstfail'),
    'rebased / firstfail': ratio('rebased', 'firstfail'),
  };
}

/** Shares of the time that probes took. They overlap, so they are not shares of the wall time. */
function timeSpent([ecosystem, rows]) {
  const runs = rows.flatMap(({ runs: { firstfail } }) => (firstfail?.score === 'exact' ? [firstfail] : []));
  const share = (kind) => (name) => {
    const shares = runs.map((run) => (run[kind][name] ?? 0) / sum(Object.values(run[kind])));
    return [name, `${shown((100 * sum(shares)) / shares.length, 0)}%`];
  };
  const shares = [...PURPOSES.map(share('byPurpose')), ...STAGES.map(share('byStage'))];
  return { ecosystem, ...Object.fromEntries(shares) };
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function shown(value, digits) {
  return Number.isFinite(value) ? value.toFixed(digits) : '-';
}
