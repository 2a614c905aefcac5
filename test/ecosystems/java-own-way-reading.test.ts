import { expect, test } from '@jest/globals';
import { indexClasses } from '../../src/ecosystems/java/classes.js';
import { testLibraries } from '../../src/ecosystems/java/install/resolve.js';
import { NOTHING_DECLARED } from '../../src/ecosystems/java/manifest/dependencies.js';
import { readGradle } from '../../src/ecosystems/java/manifest/gradle.js';
import { layoutOf } from '../../src/ecosystems/java/manifest/layout.js';
import { readMaven } from '../../src/ecosystems/java/manifest/maven.js';
import { readGradleRun, readSurefireRun } from '../../src/ecosystems/java/own-way/build-reports.js';
import { invocationOf } from '../../src/ecosystems/java/own-way/invocation.js';
import { ROOT, testSettingsOf } from '../../src/ecosystems/java/own-way/test-settings.js';
import { frameworkOf } from '../../src/ecosystems/java/run/frameworks.js';
import { ownCommandsOf } from '../../src/own-way/own-commands.js';
import { pathClassifier } from '../../src/transplant/classifier.js';
import { dependencies, pom, surefire, treeOf } from '../support/java.js';

const { isTestSide } = pathClassifier();
const JUPITER = frameworkOf(['import org.junit.jupiter.api.Test;'])!;

function settingsOf(files: Record<string, string>) {
  const tree = treeOf(files);
  const file = 'core/src/test/java/SumTest.java';
  const hints = { sources: new Map(), used: [], runner: undefined };
  const layout = layoutOf(tree, indexClasses(tree, file, isTestSide), file, hints);
  return testSettingsOf(tree, layout, invocationOf(ownCommandsOf(tree), layout.tool, layout.home), 17);
}

test("Surefire's settings are merged from parents, active profiles and the project's own command", () => {
  const profile = (id: string, activation: string) =>
    `<profile><id>${id}</id><activation>${activation}</activation>${surefire(`<systemPropertyVariables><${id}>on</${id}></systemPropertyVariables>`)}</profile>`;
  const profiles = [
    profile('named', ''),
    profile('usual', '<activeByDefault>true</activeByDefault>'),
    profile('modern', '<jdk>[9,)</jdk>'),
    profile('old', '<jdk>(,1.8]</jdk>'),
    profile('strict', '<property><name>mode</name><value>strict</value></property>'),
  ];
  const parent = '<parent><groupId>example</groupId><artifactId>top</artifactId></parent>';
  const settings = settingsOf({
    Makefile:
      'test:\n\tmvn -DskipTests -Pquick install\n\tLANG=tr ./mvnw -P named -D mode=strict -Dtest=One verify\n',
    '.mvn/maven.config': '-Dzone=Asia/Tokyo\n',
    '.mvn/jvm.config': '-Dfor.maven=only\n',
    'pom.xml': pom(
      'top',
      `${surefire('<argLine>-Dlost=1</argLine><environmentVariables><TZ>${zone}</TZ><KEY>${env.KEY}</KEY></environmentVariables>')}<profiles>${profiles.join('')}</profiles>`,
    ),
    'core/pom.xml': pom(
      'core',
      parent +
        surefire(
          '<argLine>@{agent} --add-opens java.base/java.nio=ALL-UNNAMED -Ddata="${basedir}/a b"</argLine><workingDirectory>..</workingDirectory>',
        ),
    ),
  });
  expect(settings).toEqual({
    options: [
      '--add-opens=java.base/java.nio=ALL-UNNAMED',
      `-Ddata=${ROOT}/core/a b`,
      ...['-Dnamed=on', '-Dmodern=on', '-Dstrict=on', '-Dzone=Asia/Tokyo', '-Dmode=strict'],
    ],
    env: { LANG: 'tr', TZ: 'Asia/Tokyo' },
    cwd: ROOT,
  });
});

test("tests that Surefire does not fork get Maven's own JVM options", () => {
  const files = {
    '.mvn/jvm.config': '-Duser.language=tr\n',
    'core/pom.xml': pom('core', surefire('<forkCount>0</forkCount>')),
  };
  expect(settingsOf(files).options).toEqual(['-Duser.language=tr']);
});

test("Gradle's test blocks are read in both of its languages, without what a script computes", () => {
  const settings = settingsOf({
    'build.gradle': `run { environment 'OTHER', 'task' }
subprojects { test {
  testLogging { events 'failed' }
  environment 'TZ', 'Asia/Tokyo'
  systemProperty 'joined', 'a' + b
  jvmArgs '--add-opens',
    'java.base/java.nio=ALL-UNNAMED'
} }`,
    'core/build.gradle.kts':
      'tasks.withType<Test>().configureEach {\n  systemProperty("strict", true)\n  workingDir = rootDir\n}',
  });
  expect(settings).toEqual({
    options: ['--add-opens=java.base/java.nio=ALL-UNNAMED', '-Dstrict=true'],
    env: { TZ: 'Asia/Tokyo' },
    cwd: ROOT,
  });
});

test("Gradle's convention plugins, module accessors and implied versions are read", () => {
  const tree = treeOf({
    'buildSrc/src/main/kotlin/acme.java.gradle.kts': `dependencies {
  testImplementation("org.junit.jupiter:junit-jupiter:6.0.1")
  testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}
repositories { maven { url = uri("https://example.invalid/in") } }
publishing {
  repositories { maven { url = uri("https://example.invalid/out") } }
}`,
    'app/build.gradle.kts':
      'plugins { id("acme.java"); id("org.springframework.boot") version "3.4.1" }\ndependencies { api(projects.myCore) }',
    'my-core/build.gradle.kts': '',
  });
  expect(readGradle(tree, ['app'])).toMatchObject({
    modules: ['app', 'my-core'],
    repositories: [{ url: 'https://example.invalid/in' }],
    managed: [
      { artifactId: 'junit-bom', version: '6.0.1' },
      { artifactId: 'spring-boot-dependencies', version: '3.4.1' },
    ],
  });
});

test('a repository that calls itself central keeps that id first, and then stands beside Maven Central', () => {
  const repository =
    '<repositories><repository><id>central</id><url>https://example.invalid</url></repository></repositories>';
  const declared = readMaven(treeOf({ 'pom.xml': pom('calc', repository + dependencies('a:b:1')) }), ['.']);
  const ids = Object.values(testLibraries(declared, JUPITER, '').files).map(
    (text) => /<id>(.*)</.exec(text)?.[1],
  );
  expect(ids.slice(0, 2)).toEqual(['central', 'declared-central']);
});

test("a test under the project's own annotation runs on the JUnit Platform", () => {
  expect(frameworkOf(['class SumTest { @DatabaseTest void adds() {} }'])).toBe(JUPITER);
});

const context = {
  root: '/snapshot',
  sourceOf: (className: string, file: string) => (className.startsWith('a.') ? `test/a/${file}` : undefined),
  isTestSide,
};

test("Surefire's report gives the launcher's names, and a class that fails to start is no test", () => {
  const xml = `<testsuite name="a.SumTest">
<testcase name="adds{int}[2]" classname="a.SumTest"><error type="a.SumException"><![CDATA[a.SumException: two
lines
\tat java.base/java.util.List.of(List.java:3)
\tat app//a.SumTest.adds(SumTest.java:9)
]]></error></testcase>
<testcase name="rows[a.Sum@1b6d3586, 2](1)" classname="a.SumTest"/>
<testcase name="" classname="a.SumTest$Inner"><error>java.lang.IllegalStateException</error></testcase>
</testsuite>`;
  expect(readSurefireRun([xml], 1, 'a.SumTest', context)).toMatchObject({
    results: [
      {
        path: ['SumTest', 'adds[2]'],
        selector: ['adds'],
        failures: [
          {
            message: 'SumException: two\nlines',
            kind: 'thrown',
            frames: [{ path: 'test/a/SumTest.java', line: 9 }],
          },
        ],
      },
      { path: ['SumTest', 'rows[1]'], status: 'passed' },
    ],
    error: { message: 'IllegalStateException' },
  });
});

test.each([
  [
    '[ERROR] /snapshot/test/a/SumTest.java:[4,9] cannot find symbol\n  symbol:   method two()\n',
    /symbol: method two/,
  ],
  [
    '/snapshot/test/a/SumTest.java:4: error: cannot find symbol\n  two();\n  ^\n  symbol:   method two()\n',
    /symbol: method two/,
  ],
  ['[ERROR] Failed to execute goal on project sum: Could not resolve dependencies\n', /Could not resolve/],
  [
    'FAILURE: Build failed.\n\n* What went wrong:\nCould not resolve all files.\n\n* Try:\n',
    /^Could not resolve all files.$/,
  ],
])('a build that fails before any test is never taken for the bug (%#)', (output, message) => {
  const expected = { results: [], error: { kind: 'missing-api', message: expect.stringMatching(message) } };
  expect(readSurefireRun([output], 1, 'a.SumTest', context)).toMatchObject(expected);
  expect(readGradleRun(output, 1, context)).toMatchObject(expected);
});

test('a library whose classifier only a plugin knows does not cost the tests their other libraries', () => {
  const dependencies = [
    { groupId: 'org.example', artifactId: 'native', version: '1', classifier: `$\{javafx.platform}` },
    { groupId: 'org.mockito', artifactId: 'mockito-core', version: '2', scope: 'test' },
  ];
  const poms = Object.values(
    testLibraries({ ...NOTHING_DECLARED, dependencies }, JUPITER, 'org.mockito').files,
  );
  expect(poms.find((pom) => !pom.includes('native'))).toContain('mockito-core');
});
