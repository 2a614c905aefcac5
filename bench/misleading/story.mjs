// Makes up the history of a tiny program: one known bug, among refactorings and faults that come and go.

/** Each changes the program in place. It returns false when it does not apply. */
const DISTRACTIONS = {
  'rename the function': ({ core }, pick) => core && set(core, 'name', pick(['grow', 'enlarge', 'magnify'])),
  'rename its variables': ({ core }, pick) =>
    core && set(core, 'local', pick(['total', 'amount', 'product'])),
  'rename the option': ({ core }, pick) => core?.option && set(core, 'option', pick(['precise', 'strictly'])),
  'move the function': ({ core }) => core && set(core, 'home', core.home === 'lib' ? 'util' : 'lib'),
  'extract a function': ({ core }) => core && set(core, 'isExtracted', true),
  'add a parameter': ({ core }) => core && set(core, 'hasBias', true),
  'copy the function': (program) =>
    program.core &&
    !program.copy &&
    set(program, 'copy', { ...program.core, name: 'similar', isExtracted: false }),
  'add a wrapper': (program) => program.core && set(program, 'hasWrapper', true),
  'add samples': (program) => set(program, 'hasSamples', true),
  reformat: (program) => set(program, 'isSpaced', !program.isSpaced),
  'change something else': (program) => set(program, 'edition', program.edition + 1),
};

/** The first breaks something, and the second mends it. */
const PASSING_FAULTS = [
  [(program) => set(program, 'offset', 'wrong'), (program) => set(program, 'offset', 'right')],
  [(program) => set(program, 'offset', 'wrong'), (program) => set(program, 'offset', 'rewritten')],
  [(program) => set(program, 'offset', 'wrong'), (program) => set(program, 'offset', 'made up for')],
  [(program) => set(program, 'isBroken', true), (program) => set(program, 'isBroken', false)],
];

/** Gives the program at each commit, the position of the one that brings the bug, and the fix's test. */
export function storyOf(seed) {
  const random = generatorOf(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const bug = pick(['factor', 'factor', 'guard', 'option', 'born']);
  const core = {
    name: 'scale',
    local: 'result',
    home: 'lib',
    factor: 2,
    hasGuard: true,
    option: bug === 'option' ? 'exact' : undefined,
  };
  const program = { core: bug === 'born' ? undefined : core, offset: 'right', edition: 0 };
  const bringBug = () => {
    if (bug === 'guard') program.core.hasGuard = false;
    else program.core = { ...(program.core ?? core), factor: 3 };
    return true;
  };
  const steps = Array.from({ length: 6 + below(8) }, () => pick(Object.entries(DISTRACTIONS)));
  const insert = (step, from = 0) => {
    const at = from + below(steps.length - from + 1);
    steps.splice(at, 0, step);
    return at;
  };
  insert(['bring the bug', bringBug]);
  if (random() < 0.5) {
    const [cause, mend] = pick(PASSING_FAULTS);
    insert(['mend the other fault', mend], insert(['bring another fault', cause]) + 1);
  }
  const commits = [{ title: 'start', program: structuredClone(program) }];
  for (const [title, change] of steps)
    if (change(program, pick)) commits.push({ title, program: structuredClone(program) });

  const test = {
    style: bug === 'guard' ? 'throws' : pick(['equal', 'true', ...(program.hasSamples ? ['loop'] : [])]),
    usesWrapper: program.hasWrapper && random() < 0.7,
  };
  if (bug !== 'guard' && random() < 0.25) program.core.hasSpecialCase = true;
  else Object.assign(program.core, { factor: 2, hasGuard: true });
  commits.push({ title: 'fix', program, test });
  return { bug, commits, origin: commits.findIndex(({ title }) => title === 'bring the bug') };
}

function set(holder, key, value) {
  const changes = holder[key] !== value;
  holder[key] = value;
  return changes;
}

function generatorOf(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x5bd1e995) >>> 0) / 2 ** 32;
  };
}
