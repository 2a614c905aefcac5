const fs = require('node:fs');
const { basename, relative, resolve } = require('node:path');
const { JOBS, attempt, run } = require('./c-tools.cjs');

const TEST_GOALS = ['test', 'check', 'tests'];
const COMPILER = /(?:^|[\s/;&@])(?:cc|gcc|clang|[cg]\+\+|clang\+\+)(?:-\d+)?\s/;

// A Makefile that is written by hand seldom lists every header, so its objects are never used again.
exports.rebuilds = 'never';

exports.configure = () => undefined;

/** Reads the commands that make would run, for its default goal and for the tests. */
exports.targets = ({ home }) => {
  const commands = [[], ...TEST_GOALS.map((goal) => [goal])].flatMap((goal) =>
    commandsOf(attempt(['make', '-n', '-k', '-w', ...goal], home).stdout, home),
  );
  const objects = commands.filter(({ compilesOnly }) => compilesOnly);
  const makersOf = ({ inputs }) => objects.filter(({ path }) => inputs.includes(path));
  return commands
    .filter(({ compilesOnly }) => !compilesOnly)
    .map((link) => ({
      isProgram: !link.isLibrary,
      path: link.path,
      sources: [link, ...makersOf(link)].flatMap(({ inputs }) => inputs),
      cwd: link.cwd,
      build() {
        if (attempt(['make', JOBS, relative(link.cwd, link.path)], link.cwd).ok && fs.existsSync(link.path))
          return;
        // The program is no goal of its own, or needs what another folder makes.
        attempt(['make', '-k', JOBS], home);
        for (const { line, cwd } of new Map([...makersOf(link), link].map((one) => [one.path, one])).values())
          run(['sh', '-c', line], cwd);
      },
    }));
};

function commandsOf(output, home) {
  const folders = [home];
  return output
    .replaceAll('\\\n', ' ')
    .split(/\n|\s&&\s|;\s/)
    .flatMap((line) => {
      const [, move, folder] = /^make.*: (Entering|Leaving) directory .(.*)'$/.exec(line) ?? [];
      if (move === 'Entering') folders.push(folder);
      if (move === 'Leaving') folders.pop();
      const cwd = folders.at(-1) ?? home;
      const words = line.trim().split(/\s+/);
      const inputs = words.filter((word) => /^[^-].*\.(?:c|cc|cpp|cxx|o)$/.test(word));
      const archive = /^\S*ar$/.test(words[0]) ? words.find((word) => word.endsWith('.a')) : undefined;
      if (inputs.length === 0 || !(archive || COMPILER.test(line))) return [];
      const compilesOnly = words.includes('-c');
      const named = archive ?? /\s-o\s*(\S+)/.exec(line)?.[1];
      const output = named ?? (compilesOnly ? basename(inputs[0]).replace(/\.\w+$/, '.o') : 'a.out');
      const isLibrary = Boolean(archive) || words.includes('-shared');
      return [
        {
          line,
          cwd,
          compilesOnly,
          isLibrary,
          path: resolve(cwd, output),
          inputs: inputs.map((input) => resolve(cwd, input)),
        },
      ];
    });
}

exports.registeredTests = ({ home }) => {
  const goal = TEST_GOALS.find((one) =>
    new RegExp(`^${one}\\b[^=\\n]*:`, 'm').test(attempt(['make', '-p', '-q', '.DEFAULT'], home).stdout),
  );
  return goal
    ? [{ name: `make ${goal}`, command: [], runsAll: true, launch: ['make', '-C', home, goal] }]
    : [];
};
