import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { afterEach, expect } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { calc, dependencies, pom, surefire } from '../support/java.js';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository } from '../support/repository.js';

const JUNIT = 'junit:junit:4.13.2:test';
const JUPITER = 'org.junit.jupiter:junit-jupiter:5.14.2';
const SOURCE = 'src/main/java/calc/Calc.java';
const TEST = 'src/test/java/calc/CalcTest.java';
const calcTest = (body: string) =>
  `package calc;\nimport static org.junit.Assert.*;\npublic class CalcTest {\n  @org.junit.Test public void adds() { ${body} }\n}\n`;
const variables = { ...process.env };

afterEach(() => {
  for (const name of ['JAVA_TOOL_OPTIONS', 'MAVEN_OPTS', 'MAVEN_ARGS']) delete process.env[name];
  Object.assign(process.env, variables);
});

testWith('javac', 'mvn')("a bug that shows only in Surefire's time zone is hunted in it", async () => {
  const repository = new TestRepository();
  const day = (zone: string) =>
    calc(
      '+',
      `static int day() { return java.time.Instant.EPOCH.atZone(java.time.${zone}).getDayOfMonth(); }\n`,
    );
  const settings = surefire('<environmentVariables><TZ>America/Denver</TZ></environmentVariables>');
  repository.commit('Start', {
    'pom.xml': pom('calc', dependencies(JUNIT) + settings),
    [SOURCE]: day('ZoneOffset.UTC'),
  });
  const broken = repository.commit('Break', { [SOURCE]: day('ZoneId.systemDefault()') });
  repository.commit('Fix', {
    [SOURCE]: day('ZoneOffset.UTC'),
    [TEST]: calcTest('assertEquals(1, Calc.day());'),
  });
  const finding = await answerIn(repository, { config: { jobs: 1, env: 'TZ=UTC' } });
  expect(finding).toMatchObject(culprit(broken));
  expect(JSON.stringify(finding)).toContain("the project's own settings: TZ.");
});

/** One row fails, with a property that only the build can work out. Another test class does not compile. */
async function expectRunByBuild(runner: string, build: Files) {
  const repository = new TestRepository();
  repository.commit('Start', {
    ...build,
    [SOURCE]: calc('+'),
    'src/test/java/calc/BrokenTest.java': 'package calc;\nclass BrokenTest { @Test Missing missing; }\n',
  });
  repository.commit('Break', {
    [SOURCE]: calc('-'),
    [TEST]: `package calc;
import org.junit.jupiter.api.*;
class CalcTest {
  @Nested class Sums {
    @DisplayName("Sums are right") @RepeatedTest(1)
    void adds() { Assertions.assertEquals(3, Calc.add(Integer.getInteger("two"), 1)); }
  }
}\n`,
  });
  const config = { jobs: 1, runner, 'runner-args': '-Ptwo' };
  const finding = await answerIn(repository, { config, fix: 'HEAD' });
  expect(finding).toMatchObject({ verdict: 'unusable', tests: [{ name: 'CalcTest > Sums > adds[1]' }] });
  expect(JSON.stringify(finding)).toContain('AssertionFailedError: expected: <3> but was: <1>');
}

testWith('javac', 'mvn')('Maven itself runs the test, with a profile from runner-args', () =>
  expectRunByBuild('maven', {
    'pom.xml': pom(
      'calc',
      `<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
${dependencies(`${JUPITER}:test`)}<profiles><profile><id>two</id>${surefire('<argLine>-Dtwo=2</argLine>')}</profile></profiles>`,
    ),
  }),
);

testWith(
  'javac',
  'mvn',
  'gradle',
)('Gradle itself runs the test, with a property from runner-args', () =>
  expectRunByBuild('gradle', {
    'settings.gradle': '',
    'gradle.properties': 'org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n',
    'build.gradle': `apply plugin: 'java'
repositories { mavenCentral() }
dependencies { testImplementation '${JUPITER}'; testRuntimeOnly 'org.junit.platform:junit-platform-launcher' }
test { useJUnitPlatform(); systemProperty 'two', project.hasProperty('two') ? 2 : 0 }
`,
  }),
);

testWith('javac', 'mvn')("Maven sends a repository's login, and the user's JVM options arrive", async () => {
  const login = `Basic ${btoa('me:secret')}`;
  // Each run names a new version, which no earlier run can have left in the local repository.
  const version = `1.${Date.now()}`;
  let wasServed = false;
  const server = createServer(({ headers, url }, response) => {
    if (!url?.endsWith(`private-${version}.pom`)) return response.writeHead(404).end();
    if (headers.authorization !== login)
      return response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="x"' }).end();
    wasServed = true;
    return response.end(pom('private', '<packaging>pom</packaging>').replace('1.0-SNAPSHOT', version));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const home = new TestRepository();
  home.write({
    '.m2/settings.xml': `<settings><localRepository>${homedir()}/.m2/repository</localRepository>
<servers><server><id>company</id><username>me</username><password>secret</password></server></servers></settings>`,
  });
  process.env.MAVEN_OPTS = `-Duser.home=${home.path}`;
  process.env.JAVA_TOOL_OPTIONS = `${process.env.JAVA_TOOL_OPTIONS ?? ''} -XX:+UseParallelGC -Dword=sesame`;

  const repository = new TestRepository();
  const declared = `<parent><groupId>example</groupId><artifactId>private</artifactId><version>${version}</version></parent>
<repositories><repository><id>company</id><url>${url}</url></repository></repositories>${dependencies(JUNIT)}`;
  repository.commit('Start', { 'pom.xml': pom('calc', declared), [SOURCE]: calc('+'), 'work/here': '' });
  repository.commit('Add a constant', {
    [SOURCE]: calc('+', '  static int SIX = 6;\n'),
    [TEST]: calcTest(
      'assertEquals(Calc.SIX, System.getProperty("word").length()); assertTrue(new java.io.File(System.getProperty("file")).exists());',
    ),
  });
  const config = { jobs: 1, runner: 'junit', 'runner-args': '-Dfile=here', 'working-directory': 'work' };
  const result = await huntIn(repository, { config }).finally(() => server.close());
  rmSync(`${homedir()}/.m2/repository/example/private/${version}`, { recursive: true, force: true });
  expect(result.findings).toMatchObject([{ verdict: 'not-reproduced', fixVerified: true }]);
  expect(wasServed).toBe(true);
  expect(JSON.stringify(result)).not.toContain('sesame');
});
