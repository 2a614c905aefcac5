import { tableAt, valueAt } from '../../model/lenient.js';
import type { Language, ProjectRoot, WorkflowSetup } from '../language.js';
import { SCRIPT_TESTS } from './adapt/slice-rules.js';
import { NODE_SOURCE } from './install/node-source.js';
import { javascriptEcosystem } from './suites.js';
import { SCRIPT_SYNTAX } from './syntax.js';

export const javascript: Language = {
  sourceFiles: { TypeScript: /\.[cm]?tsx?$/, JavaScript: /\.[cm]?jsx?$/ },
  paths: {
    manifest: /(?:^|\/)(?:package(?:-lock)?\.json|pnpm-lock\.yaml)$/,
    testName: /^(?:setup-?Tests?|(?:jest|vitest|mocha)[.-]setup)\.\w+$|\.(?:test|spec)-d\.[cm]?tsx?$/i,
    testFolder: /\/__(?:tests?|specs?|mocks?|fixtures?|snapshots?|testfixtures)__$/i,
    settingsScript: /(?:^|\/)[^/]*(?:config|setup|rc)\b[^/]*\.[cm]?[jt]s$/i,
    housekeeping: /(?:^|\/)\.(?:npmignore|(?:eslint|prettier|jshint)[\w.]*)$/,
    generated: /\.d\.[cm]?ts$/,
    neverRun: /[.-]d\.[cm]?ts$/,
  },
  toolchain: NODE_SOURCE,
  syntax: SCRIPT_SYNTAX,
  tests: SCRIPT_TESTS,
  ecosystem: javascriptEcosystem,
  variables: [
    /^npm_config_(?:registry|cache|cafile|offline|prefer_offline|fetch_retries)$/i,
    // The settings of private registries. actions/setup-node writes a user configuration that needs NODE_AUTH_TOKEN.
    /^p?npm_config_(?:(?:user|global)config|@[\w.-]+:registry|registry|ca|strict_ssl|(?:https_|no)?proxy|allow_(?:git|remote))$/i,
    /^YARN_(?:REGISTRY|NPM_(?:REGISTRY_SERVER|AUTH_TOKEN|AUTH_IDENT|ALWAYS_AUTH)|HTTPS?_PROXY|HTTPS_CA_FILE_PATH|UNSAFE_HTTP_WHITELIST)$/,
    /^(?:NODE_AUTH_TOKEN|BUN_CONFIG_REGISTRY)$/,
    /^(?:NODE_EXTRA_CA_CERTS|COREPACK_(?:HOME|NPM_REGISTRY|INTEGRITY_KEYS)|PNPM_HOME|NVM_DIR|VOLTA_HOME)$/,
  ],
  programs: ['node', 'npm'],
  interpreters: { '.js': 'node', '.cjs': 'node', '.mjs': 'node' },
  setup,
  hostsScripts: /^package\.json$/,
  // Whoever wrote the script did not know which kind of module a ".js" file is in each commit.
  async placeScript({ path, text }) {
    const kind =
      /^\s*(?:import[\s{*]|export\s|(?:const .*= )?await\s)/m.test(text) && !/^\S.*\brequire\(/m.test(text)
        ? 'mjs'
        : 'cjs';
    return { path: path.replace(/\.js$/, `.${kind}`), text };
  },
  mutation: {
    buildErrors: {
      unused: /never read/,
      'control-flow': /before being assigned|lacks ending return|Illegal (?:break|continue|return)/i,
      type: /not assignable|\bTS2\d{3}\b/i,
    },
    undefinedName: /^ReferenceError\b/,
  },
};

function setup({ find, readJson }: ProjectRoot): WorkflowSetup | undefined {
  if (!find('package.json')) return undefined;
  const manifest = tableAt(readJson('package.json'));
  const file = find('.nvmrc', '.node-version') ?? (valueAt(manifest, 'volta', 'node') ? 'package.json' : '');
  const version = { [file ? 'node-version-file' : 'node-version']: file || 'lts/*' };
  // A cache written by a job that runs replayed code could poison other workflows.
  const steps: WorkflowSetup['steps'] = [
    { uses: 'actions/setup-node@v6', with: { ...version, 'package-manager-cache': false } },
  ];
  const declared = /^(npm|pnpm|yarn)@/.exec(String(manifest.packageManager))?.[1];
  const locked = find('pnpm-lock.yaml', 'pnpm-workspace.yaml') ? 'pnpm' : find('yarn.lock') && 'yarn';
  const manager = declared ?? locked ?? 'npm';
  // Corepack gives each old commit the version that its own package.json names. Node 25 no longer ships it.
  if (manager !== 'npm') steps.push({ run: 'npm install --global --force corepack && corepack enable' });
  return { name: `Node with ${manager}`, steps };
}
