import { posix } from 'node:path';
import { escapeRegExp } from '../../model/text.js';
import type { Language } from '../language.js';
import { PYTHON_TESTS } from './adapt/slice.js';
import { PYTHON_SOURCE } from './install/python-source.js';
import { pythonEcosystem } from './suites.js';
import { PYTHON_SYNTAX } from './syntax.js';

export const python: Language = {
  sourceFiles: { Python: /\.py$/ },
  paths: {
    manifest: /(?:^|\/)(?:pyproject\.toml|setup\.(?:py|cfg)|requirements[^/]*\.txt)$/,
    testName: /^conftest\.\w+$/i,
    settingsScript: /(?:^|\/)(?:setup|noxfile)\.py$/i,
  },
  toolchain: PYTHON_SOURCE,
  syntax: PYTHON_SYNTAX,
  tests: PYTHON_TESTS,
  ecosystem: pythonEcosystem,
  variables: [
    /^(?:REQUESTS_CA_BUNDLE|SSL_CLIENT_CERT|NETRC|PYENV_ROOT)$/,
    /^(?:PIP|UV)_(?:(?:EXTRA_)?INDEX_URL|FIND_LINKS|CONFIG_FILE|KEYRING_PROVIDER)$/,
    /^PIP_(?:(?:CLIENT_)?CERT|TRUSTED_HOST|NO_INDEX|PROXY)$/,
    /^UV_(?:(?:DEFAULT_)?INDEX|INDEX_STRATEGY|INDEX_\w+_(?:USERNAME|PASSWORD)|INSECURE_HOST|NATIVE_TLS|SYSTEM_CERTS)$/,
  ],
  programs: ['python3', 'uv'],
  interpreters: { '.py': 'python3' },
  setup({ find }) {
    if (!find('pyproject.toml', 'setup.py', 'setup.cfg', 'requirements.txt')) return undefined;
    const file = find('.python-version');
    const version = { [file ? 'python-version-file' : 'python-version']: file ?? '3.x' };
    return { name: 'Python', steps: [{ uses: 'actions/setup-python@v6', with: version }] };
  },
  hostsScripts: /^(?:pyproject\.toml|setup\.(?:py|cfg))$/,
  // Under the name of a module that it imports, it would import itself.
  async placeScript({ path, text }) {
    const name = posix.basename(path, '.py');
    const isShadow = new RegExp(`^\\s*(?:import|from) .*\\b${escapeRegExp(name)}\\b`, 'm').test(text);
    return { path: isShadow ? posix.join(posix.dirname(path), `${name}_script.py`) : path, text };
  },
  mutation: {
    booleans: ['True', 'False'],
    opposites: { and: 'or', or: 'and', is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' },
    otherResults: (_node, _type, usual) => usual ?? ['None'],
    deleted: () => ['pass'],
    buildErrors: {
      'unknown-name': /UnboundLocalError|cannot import name/i,
      syntax: /IndentationError|TabError/i,
    },
    undefinedName: /^(?:NameError|UnboundLocalError)\b/,
  },
};
