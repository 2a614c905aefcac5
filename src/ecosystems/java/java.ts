import { posix } from 'node:path';
import type { Language } from '../language.js';
import { JAVA_TESTS } from './adapt/slice.js';
import { codeOf, packageIn } from './classes.js';
import { JDK_SOURCE } from './install/jdk-source.js';
import { javaEcosystem } from './suites.js';
import { JAVA_SYNTAX } from './syntax.js';

export const java: Language = {
  sourceFiles: { Java: /\.java$/ },
  paths: {
    manifest: /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    testFolder: /^src\/[a-z]+Test$/,
    // A package of production code may well be called "test" or "spec".
    alwaysProduction: /^(?!(?:.*\/)?src\/test\/)(?:.*\/)?src\/main\/(?:java|resources)\//s,
  },
  toolchain: JDK_SOURCE,
  syntax: JAVA_SYNTAX,
  tests: JAVA_TESTS,
  ecosystem: javaEcosystem,
  variables: [
    /^(?:JAVA_HOME\w*|M2_HOME|(?:GRADLE|MAVEN)_USER_HOME|MVNW_REPOURL|MAVEN_ARGS)$/,
    /^(?:(?:JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS|(?:JAVA|MAVEN|GRADLE|ANT)_OPTS)$/,
  ],
  programs: ['java', 'mvn', 'gradle', 'ant'],
  setup({ find }) {
    if (!find('pom.xml', 'build.gradle', 'build.gradle.kts')) return undefined;
    const file = find('.java-version');
    const inputs = { distribution: 'temurin', [file ? 'java-version-file' : 'java-version']: file ?? '17' };
    return { name: 'Java', steps: [{ uses: 'actions/setup-java@v5', with: inputs }], isLast: true };
  },
  async placeScript({ path, text }) {
    const code = codeOf(text);
    const [, name] = /\bpublic\s+(?:final\s+)?class\s+(\w+)/.exec(code) ?? /\bclass\s+(\w+)/.exec(code) ?? [];
    const folder = posix.join('firstfail-script', packageIn(text).replaceAll('.', '/'));
    return { path: posix.join(folder, name ? `${name}.java` : posix.basename(path)), text };
  },
  mutation: {
    buildErrors: {
      'control-flow': /not have been initiali[sz]ed|never thrown|unreported exception/i,
      syntax: /illegal (?:start|character)|not a statement|end of file while parsing/i,
      type: /bad operand|incomparable|cannot be (?:applied|dereferenced)|no suitable/i,
    },
  },
};
