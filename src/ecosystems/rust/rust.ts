import { posix } from 'node:path';
import { mentions } from '../../model/text.js';
import { partsOf } from '../../syntax/node.js';
import type { Language } from '../language.js';
import { RUST_TESTS } from './adapt/test-syntax.js';
import { rustEcosystem } from './suites.js';
import { RUST_SYNTAX } from './syntax.js';

export const rust: Language = {
  sourceFiles: { Rust: /\.rs$/ },
  paths: {
    manifest: /(?:^|\/)Cargo\.toml$/,
    // insta keeps the expected output of an inline test beside the source, as `crate__module__test.snap`.
    testName: /\w__.+\.snap$/,
    settingsScript: /(?:^|\/)build\.rs$/i,
  },
  syntax: RUST_SYNTAX,
  tests: RUST_TESTS,
  ecosystem: rustEcosystem,
  // The token of a registry is passed on only if the configuration lists it.
  variables: [
    /^(?:CARGO_HOME|RUSTUP_(?:HOME|TOOLCHAIN|DIST_SERVER)|RUSTFLAGS|RUST_MIN_STACK)$/,
    /^CARGO_(?:HTTP_\w+|NET_\w+|BUILD_JOBS|TARGET_\w+_LINKER)$/,
    /^CARGO_REGISTR(?:Y|IES)_\w*(?:INDEX|PROTOCOL|DEFAULT|CREDENTIAL_PROVIDERS?)$/,
    /^(?:CC|CXX|PKG_CONFIG_PATH|OPENSSL_(?:LIB_|INCLUDE_)?DIR|LIBCLANG_PATH|PROTOC)$/,
  ],
  // This is its linker. Each suite asks rustc for its version, because rustup hides which one runs.
  programs: ['cc'],
  setup({ find }) {
    const isPinned = find('rust-toolchain.toml', 'rust-toolchain');
    const run = isPinned ? 'rustup toolchain install' : 'rustup default stable';
    return find('Cargo.toml') ? { name: 'Rust', steps: [{ run }] } : undefined;
  },
  // As an integration test of the crate that it uses.
  async placeScript({ text }, commit) {
    const manifests = commit.paths.filter((path) => posix.basename(path) === 'Cargo.toml');
    let home = '.';
    for (const path of manifests.sort((a, b) => b.length - a.length)) {
      const name = /^name\s*=\s*"([^"]+)"/m.exec((await commit.read(path)) ?? '')?.[1];
      if (name && mentions(text, name.replaceAll('-', '_'))) home = posix.dirname(path);
    }
    return { path: posix.join(home, 'tests/firstfail_script.rs'), text };
  },
  mutation: {
    isImplicitResult: (node) =>
      node.parent?.field === 'body' &&
      node.parent.parent?.type === 'function_item' &&
      partsOf(node.parent).at(-1) === node &&
      !/_(?:statement|declaration|item)$|^return_/.test(node.type),
    otherResults(_node, type, usual) {
      if (type === 'char') return [];
      if (usual && !/^str/i.test(type)) return usual;
      return [type.startsWith('Result') ? 'Ok(Default::default())' : 'Default::default()'];
    },
    // `if` and `match` are statements too, and the last one of a block may be its value.
    deleted: ({ text }) => (text.endsWith(';') ? undefined : []),
    buildErrors: {
      'control-flow': /isn't initiali[sz]ed/i,
      'unknown-name': /failed to resolve/i,
      type: /cannot (?:apply|borrow|move|add|subtract|multiply|divide)|trait bound|moved value/i,
    },
  },
};
