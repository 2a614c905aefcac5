import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { relocate } from '../../src/ecosystems/java/adapt/relocate.js';
import { testSourcesOf } from '../../src/ecosystems/java/adapt/test-sources.js';
import { indexClasses } from '../../src/ecosystems/java/classes.js';
import {
  adviceFor,
  declaredLevel,
  preferredJdk,
  sourceLevels,
} from '../../src/ecosystems/java/install/jdk.js';
import { releasesFor } from '../../src/ecosystems/java/install/resolve.js';
import { readGradle } from '../../src/ecosystems/java/manifest/gradle.js';
import { readReport } from '../../src/ecosystems/java/run/report.js';
import type { Toolchain } from '../../src/model/toolchain.js';
import { pathClassifier } from '../../src/transplant/classifier.js';
import { treeOf } from '../support/java.js';

const { isTestSide } = pathClassifier();

describe('reports', () => {
  const context = {
    root: '/snapshot',
    sourceOf: (className: string, file: string) =>
      className.startsWith('a.') ? `test/a/${file}` : undefined,
    isTestSide,
  };
  const result = (method: string, status: string, causes?: unknown) =>
    JSON.stringify({ event: 'result', class: 'a.SumTest', method, row: '', status, causes });
  const failureOf = (type: string, message: string) => {
    const frames = [
      ['org.junit.Assert', 'Assert.java', 3],
      ['a.SumTest', 'SumTest.java', 9],
    ];
    return readReport(result('adds', 'failed', [{ type, message, isAssertion: false, frames }]), context)
      .results[0]?.failures[0];
  };

  test('a report cut off anywhere gives exactly the results that were written whole', () => {
    const tests = fc.array(fc.tuple(fc.string(), fc.constantFrom('passed', 'skipped')));
    const property = fc.property(tests, fc.nat(600), (written, length) => {
      const lines = written.map(([method, status]) => result(method, status));
      const text = lines.join('\n').slice(0, length);
      const whole = written.slice(0, text.split('\n').filter((line, index) => line === lines[index]).length);
      expect(readReport(text, context).results.map(({ path, status }) => [path[1], status])).toEqual(whole);
    });
    fc.assert(property, { seed: 4 });
  });

  test('a failure keeps the frames in the project and loses what differs between runs', () => {
    expect(failureOf('a.SumException', 'a.Sum@1b6d3586 of me@example.com')).toMatchObject({
      message: 'SumException: a.Sum@hash of me@example.com',
      frames: [{ path: 'test/a/SumTest.java', line: 9 }],
    });
  });

  test.each([
    ['a.SumException', 'thrown'],
    ['java.lang.NullPointerException', 'runtime'],
    ['java.lang.NoSuchMethodException', 'missing-api'],
    ['org.junit.runners.model.TestTimedOutException', 'timeout'],
  ])('%s is of the kind %s', (type, kind) => {
    expect(failureOf(type, '')?.kind).toBe(kind);
  });
});

test('a slice keeps hooks, what the test reaches in its base class, and every line number', async () => {
  const file = 'test/a/SumTest.java';
  const tree = treeOf({
    [file]: `package a;
import b.Young;
public class SumTest extends Base {
  static class Bean { int readByReflection; }
  @Before public void prepare() {}
  @Test public void other() { new Young(); Other.help(); }
  @Test public void adds() { check(new Bean()); }
}`,
    'test/a/Base.java':
      'package a;\nabstract class Base { void check(Object o) {} void unused() { Other.help(); } }',
    'test/a/Other.java': 'package a;\nclass Other { static void help() {} }',
  });
  const index = indexClasses(tree, file, isTestSide);
  const sources = await testSourcesOf({
    files: [file],
    index,
    read: async (path) => tree.read(path),
    methods: ['adds'],
  });
  const kept = [...sources.values()].join('\n');
  expect(kept).not.toMatch(/Young|Other|unused/);
  expect(kept).toMatch(/readByReflection.*prepare.*void check/s);
  expect(sources.get(file)?.split('\n')[6]).toContain('adds');
});

test('a test follows a renamed class, but does not take a namesake that the fix has too', async () => {
  const file = 'test/t/SumTest.java';
  const text =
    'package t;\nimport a.Sum;\nimport a.Node;\nimport young.*;\nclass SumTest { Sum sum; Node node; }';
  const indexOf = (...names: string[]) => {
    const files = names.map((name) => [`src/${name}.java`, `package ${name.split('/')[0]};`]);
    return indexClasses(treeOf(Object.fromEntries(files)), file, isTestSide);
  };
  const moves = async () => new Map([['src/a/Sum.java', 'src/b/Total.java']]);
  const atFix = indexOf('a/Sum', 'a/Node', 'b/Node', 'young/Thing');
  const { sources } = await relocate(new Map([[file, text]]), atFix, indexOf('b/Total', 'b/Node'), { moves });
  expect(sources.get(file)?.split('\n').slice(1)).toEqual([
    'import b.Total;',
    'import a.Node;',
    '',
    'class SumTest { Total sum; Node node; }',
  ]);
});

test("Gradle's notations for a dependency are read, in the modules that are depended on too", () => {
  const tree = treeOf({
    'gradle.properties': 'langVersion=3.1\n',
    'app/build.gradle': `ext.versions = [junit: '4.12']
dependencies {
  implementation project(':core')
  compile "a:lang:$langVersion",
    'a:io:2.+'
  // compile 'a:gone:1'
  testImplementation platform('a:bom:5')
  testCompile group: 'junit', name: 'junit', version: "\${versions.junit}"
}`,
    'core/build.gradle.kts': 'dependencies { api("a:core:1") }',
    'unrelated/build.gradle': "dependencies { api 'a:unrelated:1' }",
  });
  const { dependencies, managed } = readGradle(tree, ['app']);
  expect(dependencies.map(({ artifactId, version, scope }) => [artifactId, version, scope])).toEqual([
    ['lang', '3.1', undefined],
    ['io', '2.0', undefined],
    ['core', '1', undefined],
    ['junit', '4.12', 'test'],
  ]);
  expect(managed).toMatchObject([{ artifactId: 'bom', type: 'pom' }]);
});

test('releases stand in for a -SNAPSHOT version', () => {
  expect(releasesFor('2.7.0-rc4-SNAPSHOT', 'next')).toEqual(['2.7.0-rc4', '2.7.0', '2.6.0']);
  expect(releasesFor('2.7.3-SNAPSHOT', 'previous')[0]).toBe('2.7.2');
  expect(releasesFor('SNAPSHOT', 'next')).toEqual(['SNAPSHOT', 'RELEASE']);
  expect(releasesFor('0.1-dev', 'next')).toEqual(['0.1-dev', '0.1', 'RELEASE']);
  expect(releasesFor('2.7.3', 'previous')).toEqual(['2.7.3']);
});

test('the classes that a multi-release jar adds for newer JDKs do not set the level', () => {
  const step = '<execution><release>21</release><multiReleaseOutput>true</multiReleaseOutput></execution>';
  expect(declaredLevel(`${step}<maven.compiler.release>8</maven.compiler.release>`)).toBe(8);
});

test('the JDK and the source level suit the code, and a better JDK is named', () => {
  const [usual, newest, oldest] = [17, 25, 8].map(
    (major): Toolchain => ({ version: [major, 0, 0], home: '', program: '' }),
  );
  const level = declaredLevel('<source>1.4</source>');
  const chosen = [level, 11, 21, undefined].map((one) => preferredJdk(one, [usual!, newest!, oldest!]));
  expect(chosen).toEqual([oldest, usual, newest, usual]);
  expect(sourceLevels(oldest!, level, 7)).toEqual(['1.7', '1.4']);
  expect(sourceLevels(newest!, level, 5)).toEqual(['1.8']);
  expect(adviceFor(usual!, level)).toContain('Installing JDK 8');
  expect(adviceFor(oldest!, level)).toBeUndefined();
});
