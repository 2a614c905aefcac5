import { codeOf } from '../classes.js';
import type { Dependency } from '../manifest/dependencies.js';

export interface Framework {
  /** Its class in shims/firstfail/adapters. */
  adapter: string;
  /** Matches the code of a class that is written for it. */
  sign: RegExp;
  /** Matches the name of its jar, in projects that commit their jars. */
  jar: RegExp;
  /** What to add to the declared dependencies so that it can run. */
  missingFrom(declared: readonly Dependency[]): Dependency[];
  /** The libraries to use when the project's own declaration cannot be found or resolved. */
  fallback: Dependency[];
}

const JUNIT_4: Dependency[] = [{ groupId: 'junit', artifactId: 'junit', version: '4.13.2' }];
const LAUNCHER = { groupId: 'org.junit.platform', artifactId: 'junit-platform-launcher' };

const PLATFORM_TEST = /\borg\.junit\.jupiter\.|\bnet\.jqwik\.|@\w+Test\b/;

const FRAMEWORKS: readonly Framework[] = [
  {
    adapter: 'Junit5',
    sign: /\borg\.junit\.jupiter\.(?:api\.(?:\*|Test|RepeatedTest)|params\.)/,
    jar: /junit-platform-(?:launcher|console-standalone)/,
    missingFrom(declared) {
      const jupiter = declared.find(({ groupId }) => groupId === 'org.junit.jupiter');
      if (!jupiter) return [];
      // If Jupiter has no version here, a bill of materials gives one to the engine and the launcher too.
      const { groupId, version } = jupiter;
      return [
        { groupId, artifactId: 'junit-jupiter-engine', version },
        { ...LAUNCHER, version: version?.replace(/^5\./, '1.') },
      ];
    },
    fallback: [
      { groupId: 'org.junit.jupiter', artifactId: 'junit-jupiter', version: '5.14.2' },
      { ...LAUNCHER, version: '1.14.2' },
    ],
  },
  {
    adapter: 'TestNg',
    sign: /\borg\.testng\.annotations\./,
    jar: /testng/,
    missingFrom: () => [],
    fallback: [{ groupId: 'org.testng', artifactId: 'testng', version: '7.5.1' }],
  },
  {
    adapter: 'Junit4',
    sign: /\borg\.junit\.(?:\*|Test\b|runner\.)/,
    jar: /junit/,
    missingFrom: () => [],
    fallback: JUNIT_4,
  },
  { adapter: 'Junit3', sign: /\bTestCase\b/, jar: /junit/, missingFrom: () => [], fallback: JUNIT_4 },
];

/** Stands in for a framework when a reproduction script uses none. */
export const PLAIN_MAIN: Framework = {
  adapter: 'Script',
  sign: /\bmain\s*\(/,
  jar: /$^/,
  missingFrom: () => [],
  fallback: [],
};

/** The framework that the `runner` setting asks for, where the class itself says otherwise. */
export function frameworkFor(
  runner: string | undefined,
  detected: Framework | undefined,
): Framework | undefined {
  const isTestNg = ({ adapter }: Framework): boolean => adapter === 'TestNg';
  if (runner === 'testng') return FRAMEWORKS.find(isTestNg);
  if (runner === 'junit' && detected && isTestNg(detected)) return FRAMEWORKS[0];
  return detected ?? (runner === undefined ? undefined : FRAMEWORKS[0]);
}

/** `chain` holds the sources of a test class and of its base classes, nearest first. */
export function frameworkOf(chain: readonly string[]): Framework | undefined {
  const codes = chain.map(codeOf);
  // JUnit 4 itself runs a TestCase the old way, whatever annotations it has.
  const isTestCase = codes.some((code) => /\bextends\s+(?:junit\.framework\.)?TestCase\b/.test(code));
  const annotated = isTestCase && !codes.some((code) => code.includes('@RunWith')) ? [] : codes;
  const signs = annotated.flatMap((code) => FRAMEWORKS.filter(({ sign }) => sign.test(code)));
  // A base class from a library may well be a TestCase.
  const inherits = codes.some((code) => /\bextends\b/.test(code) && /\bvoid\s+test\w*\s*\(\s*\)/.test(code));
  if (signs[0] || isTestCase) return signs[0] ?? FRAMEWORKS.at(-1);
  // Only the JUnit Platform runs tests under a project's own annotations, or those of another engine.
  return codes.some((code) => PLATFORM_TEST.test(code))
    ? FRAMEWORKS[0]
    : inherits
      ? FRAMEWORKS.at(-1)
      : undefined;
}
