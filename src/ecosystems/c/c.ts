import type { Language } from '../language.js';
import { C_TESTS } from './slice.js';
import { cEcosystem } from './suites.js';
import { C_SYNTAX } from './syntax.js';

export const c: Language = {
  sourceFiles: { C: /\.[ch]$/, 'C++': /\.(?:cc|cpp|cxx|c\+\+|hh|hpp|hxx|inl|ipp)$/ },
  paths: {
    manifest: /(?:^|\/)(?:vcpkg\.json|conanfile\.txt|[\w-]+\.wrap)$/,
    testName: /(?:^(?:test|tst_|check_)[\w-]*|[tT]ests?)\.(?:c|cc|cpp|cxx)$/,
    testFolder: /\/(?:unit[-_]?tests?|testsuite|regress)$/,
  },
  syntax: C_SYNTAX,
  tests: C_TESTS,
  ecosystem: cEcosystem,
  variables: [
    /^(?:CC|CXX|(?:C|CXX|CPP|LD)FLAGS|C(?:PLUS)?_INCLUDE_PATH|CPATH|LIBRARY_PATH|CMAKE_PREFIX_PATH|ACLOCAL_PATH|SDKROOT)$/,
  ],
  programs: ['cc', 'cmake', 'meson'],
  setup({ find }) {
    // GitHub's runners have the compilers, CMake, Autotools and Make.
    if (find('CMakeLists.txt', 'configure.ac')) return { name: 'C or C++', steps: [] };
    return find('meson.build') ? { name: 'C or C++', steps: [{ run: 'pipx install meson' }] } : undefined;
  },
  mutation: {
    deleted: () => [';'],
    buildErrors: {
      'control-flow': /not within (?:a )?loop/,
      'unknown-name': /undeclared|was not declared|undefined reference/,
      type: /incompatible type|invalid (?:operands|conversion)|cannot convert|too (?:few|many) arguments/,
    },
  },
};
