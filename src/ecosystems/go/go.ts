import { partsOf } from '../../syntax/node.js';
import type { Language } from '../language.js';
import { placeGoScript } from './script.js';
import { goEcosystem } from './suites.js';
import { GO_SYNTAX } from './syntax.js';
import { GO_TESTS } from './test-syntax.js';
import { GO_SOURCE } from './toolchain/go-source.js';

export const go: Language = {
  sourceFiles: { Go: /\.go$/ },
  paths: { manifest: /(?:^|\/)go\.mod$/ },
  syntax: GO_SYNTAX,
  tests: GO_TESTS,
  ecosystem: goEcosystem,
  variables: [
    /^GO(?:ROOT|PATH|PROXY|CACHE|MODCACHE|FLAGS|SUMDB|TOOLCHAIN|ENV|EXPERIMENT|DEBUG|AMD64|ARM64|FIPS140)$/,
    /^(?:GO(?:PRIVATE|NOPROXY|NOSUMDB|INSECURE|VCS|AUTH)|NETRC)$/,
    /^(?:CGO_(?:ENABLED|\w+FLAGS(?:_ALLOW)?)|CC|CXX|PKG_CONFIG_PATH)$/,
  ],
  programs: ['go'],
  toolchain: GO_SOURCE,
  setup({ find }) {
    const steps = [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': 'go.mod', cache: false } }];
    return find('go.mod') ? { name: 'Go', steps } : undefined;
  },
  placeScript: placeGoScript,
  mutation: {
    otherResults: (node, _type, usual) => usual ?? (partsOf(node).length === 1 ? ['nil'] : []),
    deleted: () => [''],
    buildErrors: {
      unused: /(?:declared|imported) (?:and|but) (?:not|never) used|is not used/,
      'control-flow': /is not in a loop/i,
      'unknown-name': /undefined:|\bundefined \(type/i,
      type: /cannot use|invalid operation|(?:too many|not enough) (?:arguments|return)/i,
    },
  },
};
