import { posix } from 'node:path';
import type { Recipe, RunPlan, RunRequest } from '../../../model/recipe.js';
import type { TestSources } from '../adapt/test-sources.js';
import { type ClassIndex, classNameOf } from '../classes.js';
import { gradleCommand, mavenCommand } from '../install/build-tools.js';
import type { BuildContext } from '../install/production.js';
import { methodsOf, reportContextOf } from '../run/plan.js';
import type { SuiteAtFix } from '../strategy.js';
import { readGradleRun, readSurefireRun } from './build-reports.js';
import { jvmOptionsIn } from './invocation.js';

/** Has Maven or Gradle compile the tests and run one class. */
export function runByBuild(
  fix: SuiteAtFix,
  context: BuildContext,
  index: ClassIndex,
  sources: TestSources,
): Recipe['run'] {
  const { snapshot, layout, invocation } = context;
  const options = [...invocation.testOptions, ...jvmOptionsIn(fix.project.runner.args)];
  const reading = reportContextOf(fix, snapshot.root, index, sources);

  const bySurefire = (className: string, methods: string[], hasNested: boolean): RunPlan => {
    // The star lets the rows of a parameterized test through.
    const filter = methods.length > 0 ? `#${methods.map((name) => `${name}*`).join('+')}` : '';
    const classes = hasNested ? [className, `${className}$*`] : [className];
    const args = [
      `-Dtest=${classes.map((name) => name + filter).join(',')}`,
      // The modules that this one needs have no such test.
      '-DfailIfNoTests=false',
      '-Dsurefire.failIfNoSpecifiedTests=false',
      '-Dsurefire.rerunFailingTestsCount=0',
      '-DtrimStackTrace=false',
      // Surefire adds this to the JVM's options, whereas a POM's argLine cannot be added to.
      ...(options.length > 0 ? [`-Dmaven.surefire.debug=${options.map((one) => `"${one}"`).join(' ')}`] : []),
      'test',
    ];
    return {
      command: mavenCommand(context, [layout.home], args),
      reportPath: posix.join(snapshot.root, layout.home, 'target/*-reports/**/TEST-*.xml'),
      read: (reports, exitCode) => readSurefireRun(reports, exitCode, className, reading),
    };
  };

  const byGradle = (className: string, methods: string[], { file, scratch }: RunRequest): RunPlan => {
    const reportPath = posix.join(scratch, 'report.jsonl');
    const patterns = [className, `${className}$*`].flatMap((name) =>
      methods.length > 0 ? methods.map((method) => `${name}.${method}*`) : [name],
    );
    return {
      command: gradleCommand(context, 'firstfailTest', {
        FIRSTFAIL_SOURCE_SET: /(?:^|\/)src\/(\w+)\//.exec(file)?.[1] ?? 'test',
        FIRSTFAIL_TESTS: patterns.join('\n'),
        FIRSTFAIL_TEST_OPTIONS: options.join('\n'),
        FIRSTFAIL_REPORT: reportPath,
      }),
      reportPath,
      read: ([report = ''], exitCode) => readGradleRun(report, exitCode, reading),
    };
  };

  return (request) => {
    const text = sources.get(request.file) ?? '';
    const className = classNameOf(request.file, text);
    // A build can be set to report display names, by which no test can be selected.
    const methods = methodsOf(request).every((name) => /^[\p{L}\p{N}_$]+$/u.test(name))
      ? methodsOf(request)
      : [];
    return layout.tool === 'Maven'
      ? bySurefire(className, methods, /\b(?:Nested|Enclosed)\b/.test(text))
      : byGradle(className, methods, request);
  };
}
