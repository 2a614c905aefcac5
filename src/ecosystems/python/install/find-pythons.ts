import { basename, join } from 'node:path';
import pLimit from 'p-limit';
import type { Toolchain, ToolchainHost } from '../../../model/toolchain.js';
import { versionOf } from '../../../model/toolchain.js';

const ASKED_AT_ONCE = 4;
const PYTHON_NAME = /^python(?:[23](?:\.\d+)?)?$/;
// A virtual environment may hold the fixed code, so the interpreter behind it is reported.
const DESCRIBE_PYTHON = `import sys
print("%d.%d.%d" % sys.version_info[:3])
print(getattr(sys, "base_prefix", sys.prefix))
print(getattr(sys, "_base_executable", sys.executable))`;

export function findPythons(host: ToolchainHost): Promise<(Toolchain | undefined)[]> {
  const { HOME = '', XDG_DATA_HOME = join(HOME, '.local/share'), ...variables } = host.variables;
  const prefixes = [
    ...host.installFolders(/^Python$/),
    ...host.children(join(variables.PYENV_ROOT ?? join(HOME, '.pyenv'), 'versions')),
    ...host.children(variables.UV_PYTHON_INSTALL_DIR ?? join(XDG_DATA_HOME, 'uv/python')),
  ];
  const preferred = ['python3', 'python']
    .flatMap((name) => host.path.map((folder) => join(folder, name)))
    .find(host.exists);
  // A version manager's shims are slow to start, and lead to versions that are listed anyway.
  const onPath = host.path.filter((folder) => !folder.endsWith('/shims'));
  const others = [...onPath, ...prefixes.map((prefix) => join(prefix, 'bin'))]
    .flatMap(host.children)
    .filter((program) => PYTHON_NAME.test(basename(program)));
  const programs = [...(preferred ? [preferred] : []), ...host.realPaths(others)];
  const limit = pLimit(ASKED_AT_ONCE);
  return Promise.all(programs.map((program) => limit(askPython, program, host)));
}

async function askPython(program: string, host: ToolchainHost): Promise<Toolchain | undefined> {
  const answer = await host.ask(program, ['-E', '-s', '-S', '-c', DESCRIBE_PYTHON]);
  const [version = '', prefix = '', executable = ''] = answer.stdout.split('\n');
  const [real] = host.realPaths([executable]);
  if (answer.exitCode !== 0 || !/^\d+\.\d+\.\d+$/.test(version) || !real) return undefined;
  return { version: versionOf(version), home: prefix, program: real };
}
