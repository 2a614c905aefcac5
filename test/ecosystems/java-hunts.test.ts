import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { answerIn, culprit, huntIn } from '../support/answers.js';
import { calc, dependencies, pom } from '../support/java.js';
import { testWith } from '../support/needs.js';
import { TestRepository } from '../support/repository.js';

const javaTest = testWith('javac', 'mvn');
const config = { jobs: 1 };

javaTest('JUnit 5 in Maven modules: follows one row to before its package and folders moved', async () => {
  const repository = new TestRepository();
  // Nothing names this class, and its resource, template and library must all be found.
  const engine = (name: string, operator: string) => `package ${name};
public class Engine implements java.util.function.IntBinaryOperator {
  public int applyAsInt(int a, int b) {
    java.util.Objects.requireNonNull(Engine.class.getResource("/settings.txt"));
    if (!Version.TEXT.equals("1.0-SNAPSHOT") || Accent.TEXT.charAt(0) != 233) throw new IllegalStateException();
    return org.apache.commons.lang3.math.NumberUtils.toInt("" + (a ${operator} b));
  }
}\n`;
  const front = (name: string, more = '') => `package ${name};
class Calc {
  static int add(int a, int b) throws Exception {
    return ((java.util.function.IntBinaryOperator) Class.forName("${name}.Engine").newInstance()).applyAsInt(a, b);
  }
${more}}\n`;
  const library = (module: string, name: string, operator: string) => {
    const folder = `${module}src/main/java/${name}`;
    repository.write({
      [`${folder}/Engine.java`]: engine(name, operator),
      [`${folder}/Version.java.in`]:
        'package @package@;\nclass Version { static String TEXT = "@projectversion@"; }\n',
      [`${module}src/main/resources/settings.txt`]: '',
    });
    const accent = `package ${name};\nclass Accent { static String TEXT = "é"; }\n`;
    writeFileSync(join(repository.path, folder, 'Accent.java'), accent, 'latin1');
  };
  const lang = 'org.apache.commons:commons-lang3:3.12.0-SNAPSHOT';
  library('', 'old', '+');
  repository.commit('Start', {
    'pom.xml': pom(
      'calc',
      `<properties><maven.compiler.source>1.5</maven.compiler.source></properties>${dependencies(lang)}`,
    ),
    'src/main/java/old/Calc.java': front('old'),
    'src/main/java/old/Unused.java': 'package old;\nclass Unused extends Missing {}\n',
  });
  const broken = repository.commit('Break', { 'src/main/java/old/Engine.java': engine('old', '-') });
  library('engine/', 'calc', '-');
  repository.commit('Split into modules', {
    src: null,
    'pom.xml': pom(
      'parent',
      '<packaging>pom</packaging><properties><jupiter>5.14.2</jupiter></properties><modules><module>engine</module><module>front</module></modules>',
    ),
    'engine/pom.xml': pom('engine', dependencies(lang)),
    'front/pom.xml': pom(
      'front',
      `<parent><groupId>example</groupId><artifactId>parent</artifactId><version>1.0-SNAPSHOT</version></parent>
${dependencies('example:engine:${project.version}', 'org.junit.jupiter:junit-jupiter:${jupiter}:test')}`,
    ),
    'front/src/main/java/calc/Calc.java': front('calc', '  static int young() { return 1; }\n'),
  });
  const file = 'front/src/test/java/calc/CalcTest.java';
  repository.commit('Fix', {
    'engine/src/main/java/calc/Engine.java': engine('calc', '+'),
    [file]: `package calc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
class CalcTest {
  static int[] numbers() { return new int[] {0, 3}; }
  @Test void young() { assertEquals(1, Calc.young()); }
  @Nested class Sums {
    @ParameterizedTest @MethodSource("calc.CalcTest#numbers")
    void adds(int b) throws Exception { assertEquals(2 + b, Calc.add(2, b)); }
  }
}\n`,
  });
  expect(await answerIn(repository, { config })).toMatchObject({
    ...culprit(broken),
    tests: [{ file, name: 'CalcTest > Sums > adds[2]' }],
  });
});

javaTest(
  'JUnit 3 in Ant: takes the old base class, and leaves out an older assertion that masks the bug',
  async () => {
    const repository = new TestRepository();
    const base = (sum: string) => `package calc;
public abstract class CalcCase extends junit.framework.TestCase {
  void assertSum(int sum, int a, int b) { assertEquals(sum, ${sum}); }
}\n`;
    const calcTest = (more: string) => `package calc;
public class CalcTest extends CalcCase {
  public void testAdd() {
    assertEquals("calc", Calc.name());
${more}  }
}\n`;
    const named = (name: string) => `  static String name() { return "${name}"; }\n`;
    const young = `${named('calc')}  static int plus(int a, int b) { return add(a, b); }\n`;
    repository.commit('Start', {
      'build.xml':
        '<project><target name="compile"><javac srcdir="src" destdir="out" source="1.4"/></target></project>\n',
      'src/calc/Calc.java': calc('+', named('untitled')),
      'test/calc/CalcCase.java': base('Calc.add(a, b)'),
    });
    const broken = repository.commit('Break', { 'src/calc/Calc.java': calc('-', named('untitled')) });
    repository.commit('Name it', {
      'src/calc/Calc.java': calc('-', young),
      'test/calc/CalcCase.java': base('Calc.plus(a, b)'),
      'test/calc/CalcTest.java': calcTest(''),
    });
    repository.commit('Fix', {
      'src/calc/Calc.java': calc('+', young),
      'test/calc/CalcTest.java': calcTest('    assertSum(5, 2, 3);\n'),
    });
    const tests = [{ file: 'test/calc/CalcTest.java', name: 'calc.CalcTest#testAdd' }];
    const result = await huntIn(repository, { config, tests });
    expect(result.findings).toMatchObject([{ ...culprit(broken), tests: [{ name: 'CalcTest > testAdd' }] }]);
    expect(JSON.stringify(result)).toContain("Used this commit's own CalcCase.java.");
  },
);

javaTest('TestNG in Gradle: reads a version catalog, and follows a row of a data provider', async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'build.gradle.kts': 'plugins { java }\ndependencies {\n  testImplementation(libs.testng)\n}\n',
    'gradle/libs.versions.toml':
      '[versions]\nng = "7.5.1"\n[libraries]\ntestng = { module = "org.testng:testng", version.ref = "ng" }\n',
    'src/main/java/calc/Calc.java': calc('+'),
  });
  const broken = repository.commit('Break', { 'src/main/java/calc/Calc.java': calc('-') });
  repository.commit('Fix', {
    'src/main/java/calc/Calc.java': calc('+'),
    'src/test/java/calc/CalcTest.java': `package calc;
import org.testng.annotations.*;
public class CalcTest {
  private int two;
  @BeforeMethod public void prepare() { two = 2; }
  @DataProvider(name = "rows") public Object[][] data() { return new Object[][] {{0, 2}, {3, 5}}; }
  @Test(dataProvider = "rows") public void adds(int b, int sum) { org.testng.Assert.assertEquals(Calc.add(two, b), sum); }
}\n`,
  });
  expect(await answerIn(repository, { config })).toMatchObject({
    ...culprit(broken),
    tests: [{ name: 'CalcTest > adds[2]' }],
  });
});

javaTest('runs the test beside production code that does not compile, but never through it', async () => {
  const repository = new TestRepository();
  const source = (operator: '+' | '-', parse: string, first = '') => ({
    'src/main/java/calc/Calc.java': `package calc;
import ${parse};
public class Calc {
  public static int add(int a, int b) {
    ${first}
    return a ${operator} b;
  }
  static int read(String text) {
    return ${parse.replace(/.*\./, '')}.parseInt(text);
  }
}\n`,
  });
  const swallows = 'try { read("1"); } catch (Throwable any) { return 5; }';
  repository.commit('Start', {
    'pom.xml': pom('calc', dependencies('junit:junit:4.13.2:test')),
    ...source('+', 'gone.Numbers'),
  });
  const broken = repository.commit('Break', source('-', 'gone.Numbers'));
  const blocked = repository.commit('Read', source('-', 'gone.Numbers', swallows));
  repository.commit('Use the JDK', source('-', 'java.lang.Integer'));
  repository.commit('Fix', {
    ...source('+', 'java.lang.Integer'),
    'src/test/java/calc/CalcTest.java': `package calc;
public class CalcTest {
  @org.junit.Test public void adds() { org.junit.Assert.assertEquals(5, Calc.add(2, 3)); }
}\n`,
  });
  const { findings, probes } = await huntIn(repository, { config, exhaustive: true });
  expect(findings).toMatchObject([culprit(broken)]);
  expect(findings[0]?.alterations.join()).toContain('Left out production code that does not compile');
  expect(JSON.stringify(probes.find(({ commit }) => commit === blocked))).toMatch(
    /untestable.*source-build.*package gone does not exist/,
  );
});

javaTest(
  'a test of an abstract class is run by the subclass that is named after the fixed code',
  async () => {
    const subclass = (name: string, sum: string) => ({
      [`src/test/java/calc/${name}Test.java`]: `package calc;
public class ${name}Test extends Middle { @Override void unused() {} int add(int a, int b) { return ${sum}; } }\n`,
    });
    const base = (tests: string) => ({
      'src/test/java/calc/AbstractSumTest.java': `package calc;
public abstract class AbstractSumTest {
  abstract int add(int a, int b);
  @org.junit.Test
  public void older() { System.exit(3); }
${tests}}\n`,
    });
    const repository = new TestRepository();
    repository.commit('Start', {
      'pom.xml': pom('calc', dependencies('junit:junit:4.13.2:test')),
      'src/main/java/calc/Calc.java': calc('+'),
      'src/test/java/calc/Middle.java':
        'package calc;\npublic abstract class Middle extends AbstractSumTest { void unused() {} }\n',
      ...base(''),
      ...subclass('WithCalc', 'Calc.add(a, b)'),
      ...Object.assign({}, ...[...'ABCDE'].map((name) => subclass(name, 'a + b'))),
    });
    const bug = repository.commit('Break', { 'src/main/java/calc/Calc.java': calc('-') });
    repository.commit('Fix', {
      'src/main/java/calc/Calc.java': calc('+'),
      ...base('  @org.junit.Test\n  public void adds() { org.junit.Assert.assertEquals(5, add(2, 3)); }\n'),
    });
    const { findings, notes } = await huntIn(repository);
    expect(findings).toMatchObject([{ ...culprit(bug), tests: [{ name: 'WithCalcTest > adds' }] }]);
    expect(notes).toContainEqual(expect.stringMatching(/^Did not run .*ETest/));
  },
);
