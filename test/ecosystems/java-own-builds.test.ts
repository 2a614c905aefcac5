import { expect } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { calc, dependencies, pom } from '../support/java.js';
import { testWith } from '../support/needs.js';
import { type Files, TestRepository } from '../support/repository.js';

const GENERATED = 'package calc;\npublic class Generated { public static int ONE = 1; }\n';

/** The test passes only with a class that the build makes, and needs a method that the fix adds. */
async function expectBuiltAtFixAndBase(build: Files) {
  const repository = new TestRepository();
  const source = (more: string) =>
    `package calc;\npublic class Calc {\n  int one = Generated.ONE;\n${more}}\n`;
  repository.commit('Start', { ...build, 'src/main/java/calc/Calc.java': source('') });
  repository.commit('Add two', {
    'src/main/java/calc/Calc.java': source('  int two() { return one + one; }\n'),
    'src/test/java/calc/CalcTest.java': `package calc;
public class CalcTest {
  @org.junit.Test public void doubles() { org.junit.Assert.assertEquals(2, new Calc().two()); }
}\n`,
  });
  expect(await answerIn(repository, { config: { jobs: 1, runner: 'junit' } })).toMatchObject({
    verdict: 'not-reproduced',
    tests: [{ name: 'CalcTest > doubles' }],
    reason: expect.stringMatching(/need something that this change adds: cannot find symbol: method two\(\)/),
  });
}

testWith('javac', 'mvn')('Maven builds a generated class, at a source level that the JDK has dropped', () =>
  expectBuiltAtFixAndBase({
    'src/main/model/Generated.java': GENERATED,
    'pom.xml': pom(
      'calc',
      `<properties><maven.compiler.source>1.5</maven.compiler.source><maven.compiler.target>1.5</maven.compiler.target></properties>
${dependencies('junit:junit:4.13.2:test')}
<build><sourceDirectory>src/main</sourceDirectory></build>`,
    ),
  }),
);

testWith(
  'javac',
  'mvn',
  'gradle',
)('Gradle builds a generated class', () =>
  expectBuiltAtFixAndBase({
    'model/Generated.txt': GENERATED,
    'settings.gradle': '',
    'gradle.properties': 'org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\n',
    'build.gradle': `apply plugin: 'java'
def generate = tasks.register('generate', Copy) { from 'model'; into 'build/generated'; rename '.txt', '.java' }
sourceSets.main.java.srcDir generate
`,
  }),
);

const antTarget = (folder: string, more: string) =>
  `<mkdir dir="out"/><copy file="${folder}/Generated.txt" tofile="made/Generated.java"/>${more}`;

testWith('javac', 'mvn')('Ant builds a generated class', () =>
  expectBuiltAtFixAndBase({
    'model/Generated.txt': GENERATED,
    'build.xml': `<project><target name="compile">${antTarget('model', '<javac srcdir="made:src/main/java" destdir="out" source="1.5" target="1.5"/>')}</target></project>\n`,
  }),
);

testWith('javac', 'mvn')('Ant builds a vendored library, and javac the rest', () =>
  expectBuiltAtFixAndBase({
    'vendor/Generated.txt': GENERATED,
    'vendor/build.xml': `<project default="jar"><target name="jar">${antTarget('.', '<javac srcdir="made" destdir="out"/><jar destfile="vendor.jar" basedir="out"/>')}</target></project>\n`,
    'build.xml': `<project>
<target name="vendor"><ant dir="vendor"/></target>
<target name="compile" depends="vendor"><fail message="This no longer works."/></target>
</project>\n`,
  }),
);

testWith('javac', 'mvn')(
  'commits share the sources that Maven generates, and keep their own test module',
  async () => {
    const generator = `<build><plugins><plugin><artifactId>maven-resources-plugin</artifactId><executions><execution>
<phase>generate-sources</phase><goals><goal>copy-resources</goal></goals><configuration>
<outputDirectory>target/generated-sources/model</outputDirectory>
<resources><resource><directory>src/main/model</directory></resource></resources>
</configuration></execution></executions></plugin></plugins></build>`;
    const poms = (version: string) => {
      const parent = `<parent><groupId>example</groupId><artifactId>top</artifactId><version>${version}</version></parent>`;
      const texts = {
        'pom.xml': pom(
          'top',
          '<packaging>pom</packaging><modules><module>core</module><module>testsuite</module></modules>',
        ),
        'core/pom.xml': pom('core', parent + dependencies('junit:junit:4.13.2:test') + generator),
        'testsuite/pom.xml': pom('testsuite', parent),
      };
      return Object.fromEntries(
        Object.entries(texts).map(([path, text]) => [path, text.replace('1.0-SNAPSHOT', version)]),
      );
    };
    const source = (operator: '+' | '-') => ({
      'core/src/main/java/calc/Calc.java': calc(operator, '  int one = Generated.ONE;\n'),
    });
    const repository = new TestRepository();
    repository.commit('Start', {
      ...poms('1.0'),
      ...source('+'),
      'core/src/main/model/Generated.java': GENERATED,
    });
    const bug = repository.commit('Break', source('-'));
    repository.commit('Release', poms('1.1'));
    repository.commit('Fix', {
      ...source('+'),
      'core/src/test/java/calc/CalcTest.java': `package calc;
public class CalcTest {
  @org.junit.Test public void adds() { org.junit.Assert.assertEquals(5, Calc.add(2, 3)); }
}\n`,
    });
    const { findings, probes } = await huntIn(repository);
    expect(findings).toMatchObject([culprit(bug)]);
    expect(findings[0]!.alterations).toContain('Let Maven generate sources.');
    expect(JSON.stringify(probes.filter(({ purpose }) => purpose === 'search'))).not.toContain(
      'process-classes',
    );
  },
);
