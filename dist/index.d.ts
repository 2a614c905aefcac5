import * as z from 'zod';

/** File name to content: the SVG, the same badge as a Shields endpoint, and the data behind them. */
export declare function badgeFiles(survey: Survey): Record<string, string>;

declare type Batch = z.infer<typeof batchSchema>;

/** Hunts every case of a table, skipping those whose result is already in the output folder. */
export declare function batch(options: BatchOptions): Promise<Batch>;

declare type BatchEvent = HuntEvent | {
    type: 'case-started';
    row: Case;
    of: number;
} | {
    type: 'case-finished';
    row: Case;
    of: number;
    rows: BatchRow[];
    resumed: boolean;
};

export declare interface BatchOptions {
    /** The path of a CSV file with the columns repo and fix, and optionally test_file and test_name; or with BIC-RT's. */
    cases: string;
    /** The folder that holds the clones, as owner/name. */
    clones: string;
    out: string;
    /** Applies to each case, `time-limit` too. */
    config?: Partial<Config>;
    /** Runs each row's `BIC` and its parents, in place of a search. */
    checkLabels?: boolean;
    shard?: Shard;
    /** Aborting keeps the finished cases, and a later run goes on from there. */
    signal?: AbortSignal;
    onEvent?: (event: BatchEvent) => void;
}

declare type BatchRow = z.infer<typeof batchRowSchema>;

declare const batchRowSchema: z.ZodObject<{
    repo: z.ZodString;
    fix: z.ZodString;
    test_name: z.ZodString;
    verdict: z.ZodEnum<{
        "at-least-since": "at-least-since";
        "born-with-feature": "born-with-feature";
        candidates: "candidates";
        confirmed: "confirmed";
        culprit: "culprit";
        error: "error";
        "fixed-by": "fixed-by";
        flaky: "flaky";
        "no-tests": "no-tests";
        "not-reproduced": "not-reproduced";
        refuted: "refuted";
        "since-first-commit": "since-first-commit";
        untestable: "untestable";
        unusable: "unusable";
    }>;
    commits: z.ZodArray<z.ZodString>;
    probes: z.ZodInt;
    seconds: z.ZodNumber;
    case: z.ZodInt;
    test_file: z.ZodString;
    complete: z.ZodBoolean;
    message: z.ZodString;
    result: z.ZodString;
    finding: z.ZodOptional<z.ZodInt>;
    bug: z.ZodOptional<z.ZodString>;
    bug_report: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;

declare const batchSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    table: z.ZodString;
    shard: z.ZodOptional<z.ZodObject<{
        index: z.ZodInt;
        count: z.ZodInt;
    }, z.core.$strip>>;
    finished: z.ZodBoolean;
    rows: z.ZodArray<z.ZodObject<{
        repo: z.ZodString;
        fix: z.ZodString;
        test_name: z.ZodString;
        verdict: z.ZodEnum<{
            "at-least-since": "at-least-since";
            "born-with-feature": "born-with-feature";
            candidates: "candidates";
            confirmed: "confirmed";
            culprit: "culprit";
            error: "error";
            "fixed-by": "fixed-by";
            flaky: "flaky";
            "no-tests": "no-tests";
            "not-reproduced": "not-reproduced";
            refuted: "refuted";
            "since-first-commit": "since-first-commit";
            untestable: "untestable";
            unusable: "unusable";
        }>;
        commits: z.ZodArray<z.ZodString>;
        probes: z.ZodInt;
        seconds: z.ZodNumber;
        case: z.ZodInt;
        test_file: z.ZodString;
        complete: z.ZodBoolean;
        message: z.ZodString;
        result: z.ZodString;
        finding: z.ZodOptional<z.ZodInt>;
        bug: z.ZodOptional<z.ZodString>;
        bug_report: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;

export declare type Box = z.infer<typeof boxSchema>;

declare const boxSchema: z.ZodObject<{
    commit: z.ZodString;
    commits: z.ZodInt;
    run: z.ZodInt;
    outcome: z.ZodEnum<{
        fail: "fail";
        "fail-differently": "fail-differently";
        mixed: "mixed";
        pass: "pass";
        unknown: "unknown";
        untestable: "untestable";
    }>;
    role: z.ZodOptional<z.ZodEnum<{
        base: "base";
        candidate: "candidate";
        culprit: "culprit";
        fix: "fix";
        "last-pass": "last-pass";
        merge: "merge";
        "oldest-failure": "oldest-failure";
    }>>;
    parents: z.ZodArray<z.ZodInt>;
}, z.core.$strip>;

declare interface Case {
    /** Its place among the table's cases, from 1. */
    number: number;
    repo: string;
    fix: string;
    testFile: string;
    testName: string;
    /** From the BIC-RT data set's columns: the commit said to introduce the bug, the bug's id and its report. */
    label?: string;
    bug?: string;
    bugReport?: string;
    /** Why the row cannot be trusted as it was read. */
    fault?: string;
}

export declare type CommitInfo = z.infer<typeof commitInfoSchema>;

declare const commitInfoSchema: z.ZodObject<{
    subject: z.ZodString;
    author: z.ZodString;
    date: z.ZodString;
    parents: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

export declare type Config = z.infer<typeof configSchema>;

/** The one definition of every setting, whether it comes from the file, a flag or an Action input. */
declare const configSchema: z.ZodObject<{
    labels: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    'fix-titles': z.ZodOptional<z.ZodBoolean>;
    fixup: z.ZodOptional<z.ZodString>;
    install: z.ZodOptional<z.ZodString>;
    build: z.ZodOptional<z.ZodString>;
    'test-build': z.ZodOptional<z.ZodString>;
    test: z.ZodOptional<z.ZodString>;
    report: z.ZodOptional<z.ZodEnum<{
        "exit-code": "exit-code";
        junit: "junit";
        tap: "tap";
    }>>;
    'report-path': z.ZodOptional<z.ZodString>;
    'test-files': z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    'production-files': z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    runner: z.ZodOptional<z.ZodString>;
    'runner-args': z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    'working-directory': z.ZodOptional<z.ZodString>;
    env: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    toolchains: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    'download-toolchains': z.ZodOptional<z.ZodBoolean>;
    jobs: z.ZodOptional<z.ZodInt>;
    'time-limit': z.ZodOptional<z.ZodString>;
    'stage-time-limit': z.ZodOptional<z.ZodString>;
    exhaustive: z.ZodOptional<z.ZodBoolean>;
    cache: z.ZodOptional<z.ZodBoolean>;
    'test-branches': z.ZodOptional<z.ZodBoolean>;
    strength: z.ZodOptional<z.ZodBoolean>;
    mutants: z.ZodOptional<z.ZodInt>;
    'strength-time-limit': z.ZodOptional<z.ZodString>;
    seed: z.ZodOptional<z.ZodInt>;
    'model-url': z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    'model-prompt': z.ZodOptional<z.ZodString>;
    'model-sees-test': z.ZodOptional<z.ZodBoolean>;
    'model-tokens': z.ZodOptional<z.ZodInt>;
    'model-time-limit': z.ZodOptional<z.ZodString>;
}, z.core.$strict>;

export declare type Diagnosis = z.infer<typeof diagnosisSchema>;

declare const diagnosisSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    ready: z.ZodBoolean;
    detected: z.ZodArray<z.ZodObject<{
        what: z.ZodString;
        value: z.ZodString;
        source: z.ZodString;
    }, z.core.$strip>>;
    test: z.ZodOptional<z.ZodObject<{
        file: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
    runs: z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        date: z.ZodString;
        outcome: z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            pass: "pass";
            untestable: "untestable";
        }>;
        works: z.ZodBoolean;
        stage: z.ZodOptional<z.ZodEnum<{
            checkout: "checkout";
            fixup: "fixup";
            install: "install";
            run: "run";
            "source-build": "source-build";
            "test-build": "test-build";
        }>>;
        message: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    cause: z.ZodOptional<z.ZodString>;
    cure: z.ZodOptional<z.ZodString>;
    config: z.ZodArray<z.ZodString>;
    notes: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

/** Shows whether firstfail can run a project's tests, by running one at HEAD and in two older commits. */
export declare function doctor(options?: DoctorOptions): Promise<Diagnosis>;

export declare type DoctorOptions = Pick<HuntOptions, 'repo' | 'configFile' | 'config' | 'remote' | 'signal' | 'onEvent'>;

export declare type Evidence = z.infer<typeof evidenceSchema>;

declare const evidenceSchema: z.ZodObject<{
    commit: z.ZodString;
    role: z.ZodEnum<{
        base: "base";
        culprit: "culprit";
        "first-pass": "first-pass";
        fix: "fix";
        "last-pass": "last-pass";
        obstacle: "obstacle";
        "oldest-failure": "oldest-failure";
        parent: "parent";
    }>;
    outcome: z.ZodEnum<{
        fail: "fail";
        "fail-differently": "fail-differently";
        pass: "pass";
        untestable: "untestable";
    }>;
    runs: z.ZodInt;
    message: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;

/** Finds the commit that fixed a bug, from tests or a script that fail at `bad` and pass at `good`, by default HEAD. */
export declare function findFix({ bad, good, ...options }: FixOptions): Promise<HuntResult>;

export declare type Finding = z.infer<typeof findingSchema>;

declare const findingSchema: z.ZodObject<{
    tests: z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        name: z.ZodString;
    }, z.core.$strip>>;
    verdict: z.ZodEnum<{
        "at-least-since": "at-least-since";
        "born-with-feature": "born-with-feature";
        candidates: "candidates";
        culprit: "culprit";
        "fixed-by": "fixed-by";
        flaky: "flaky";
        "not-reproduced": "not-reproduced";
        "since-first-commit": "since-first-commit";
        unusable: "unusable";
    }>;
    commits: z.ZodArray<z.ZodString>;
    complete: z.ZodBoolean;
    fixVerified: z.ZodBoolean;
    reason: z.ZodOptional<z.ZodString>;
    cure: z.ZodOptional<z.ZodString>;
    failure: z.ZodOptional<z.ZodString>;
    evidence: z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        role: z.ZodEnum<{
            base: "base";
            culprit: "culprit";
            "first-pass": "first-pass";
            fix: "fix";
            "last-pass": "last-pass";
            obstacle: "obstacle";
            "oldest-failure": "oldest-failure";
            parent: "parent";
        }>;
        outcome: z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            pass: "pass";
            untestable: "untestable";
        }>;
        runs: z.ZodInt;
        message: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    checks: z.ZodOptional<z.ZodArray<z.ZodObject<{
        name: z.ZodEnum<{
            fix: "fix";
            lasting: "lasting";
            "new-code": "new-code";
            pass: "pass";
            trace: "trace";
        }>;
        result: z.ZodEnum<{
            failed: "failed";
            held: "held";
            "not-made": "not-made";
        }>;
        detail: z.ZodString;
    }, z.core.$strip>>>;
    writtenIn: z.ZodOptional<z.ZodString>;
    mergedBy: z.ZodOptional<z.ZodString>;
    suspects: z.ZodArray<z.ZodString>;
    alterations: z.ZodArray<z.ZodString>;
    exitCodeOnly: z.ZodBoolean;
    strength: z.ZodOptional<z.ZodObject<{
        killed: z.ZodInt;
        survived: z.ZodInt;
        mutants: z.ZodArray<z.ZodObject<{
            generator: z.ZodEnum<{
                model: "model";
                revert: "revert";
                rule: "rule";
            }>;
            operator: z.ZodString;
            path: z.ZodString;
            start: z.ZodObject<{
                line: z.ZodInt;
                column: z.ZodInt;
            }, z.core.$strip>;
            end: z.ZodObject<{
                line: z.ZodInt;
                column: z.ZodInt;
            }, z.core.$strip>;
            replacement: z.ZodString;
            edit: z.ZodOptional<z.ZodString>;
            isBeyondRules: z.ZodOptional<z.ZodBoolean>;
            failsLikeBug: z.ZodOptional<z.ZodBoolean>;
            diff: z.ZodString;
            status: z.ZodEnum<{
                duplicate: "duplicate";
                identical: "identical";
                killed: "killed";
                "not-built": "not-built";
                "not-run": "not-run";
                outside: "outside";
                survived: "survived";
                "timed-out": "timed-out";
            }>;
            buildError: z.ZodOptional<z.ZodEnum<{
                "control-flow": "control-flow";
                other: "other";
                syntax: "syntax";
                type: "type";
                "unknown-name": "unknown-name";
                unused: "unused";
            }>>;
            message: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        generators: z.ZodArray<z.ZodObject<{
            generator: z.ZodEnum<{
                model: "model";
                revert: "revert";
                rule: "rule";
            }>;
            generated: z.ZodInt;
            identical: z.ZodInt;
            duplicate: z.ZodInt;
            outside: z.ZodInt;
            notBuilt: z.ZodInt;
            notRun: z.ZodInt;
            killed: z.ZodInt;
            survived: z.ZodInt;
            failLikeBug: z.ZodOptional<z.ZodInt>;
            beyondRules: z.ZodOptional<z.ZodInt>;
            edits: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodInt>>;
            rates: z.ZodObject<{
                compilable: z.ZodNullable<z.ZodNumber>;
                duplicate: z.ZodNullable<z.ZodNumber>;
                identical: z.ZodNullable<z.ZodNumber>;
            }, z.core.$strip>;
            buildErrors: z.ZodRecord<z.ZodEnum<{
                "control-flow": "control-flow";
                other: "other";
                syntax: "syntax";
                type: "type";
                "unknown-name": "unknown-name";
                unused: "unused";
            }> & z.core.$partial, z.ZodInt>;
            seconds: z.ZodNumber;
        }, z.core.$strip>>;
        model: z.ZodOptional<z.ZodObject<{
            name: z.ZodString;
            requests: z.ZodInt;
            cached: z.ZodInt;
            failed: z.ZodInt;
            malformed: z.ZodInt;
            promptTokens: z.ZodInt;
            replyTokens: z.ZodInt;
        }, z.core.$strip>>;
        sources: z.ZodRecord<z.ZodString, z.ZodString>;
        notes: z.ZodArray<z.ZodString>;
        seconds: z.ZodNumber;
    }, z.core.$strip>>;
    impact: z.ZodOptional<z.ZodObject<{
        atLeast: z.ZodBoolean;
        days: z.ZodInt;
        releases: z.ZodArray<z.ZodString>;
        ranges: z.ZodOptional<z.ZodArray<z.ZodObject<{
            line: z.ZodString;
            first: z.ZodString;
            last: z.ZodString;
            count: z.ZodInt;
        }, z.core.$strip>>>;
        firstRelease: z.ZodOptional<z.ZodString>;
        branches: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            commit: z.ZodString;
            outcome: z.ZodOptional<z.ZodEnum<{
                fail: "fail";
                "fail-differently": "fail-differently";
                pass: "pass";
                untestable: "untestable";
            }>>;
        }, z.core.$strip>>;
        pullRequest: z.ZodOptional<z.ZodInt>;
        hunks: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            line: z.ZodInt;
            diff: z.ZodString;
        }, z.core.$strip>>;
        trailers: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    fixReach: z.ZodOptional<z.ZodObject<{
        firstRelease: z.ZodOptional<z.ZodString>;
        releases: z.ZodArray<z.ZodString>;
        branchesWithout: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            commit: z.ZodString;
            outcome: z.ZodOptional<z.ZodEnum<{
                fail: "fail";
                "fail-differently": "fail-differently";
                pass: "pass";
                untestable: "untestable";
            }>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    picture: z.ZodOptional<z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        commits: z.ZodInt;
        run: z.ZodInt;
        outcome: z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            mixed: "mixed";
            pass: "pass";
            unknown: "unknown";
            untestable: "untestable";
        }>;
        role: z.ZodOptional<z.ZodEnum<{
            base: "base";
            candidate: "candidate";
            culprit: "culprit";
            fix: "fix";
            "last-pass": "last-pass";
            merge: "merge";
            "oldest-failure": "oldest-failure";
        }>>;
        parents: z.ZodArray<z.ZodInt>;
    }, z.core.$strip>>>;
    testDiffs: z.ZodOptional<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        commit: z.ZodOptional<z.ZodString>;
        diff: z.ZodString;
    }, z.core.$strip>>>;
}, z.core.$strip>;

export declare type FixOptions = {
    bad: string;
} & Pick<HuntOptions, 'repo' | 'good' | 'tests' | 'script' | 'configFile' | 'config' | 'remote' | 'signal' | 'onEvent'>;

/** One HTML page for the result, survey or batch in a file or a folder. */
export declare function htmlReport(path: string): Promise<string>;

/** Finds the commit that introduced the bug which a change's regression tests show. */
export declare function hunt(options?: HuntOptions): Promise<HuntResult>;

export declare type HuntEvent = {
    type: 'phase';
    text: string;
} | {
    type: 'probe-started';
    commit: string;
    subject: string;
    purpose: Probe['purpose'];
} | {
    type: 'probe-finished';
    probe: Probe;
    subject: string;
} | {
    type: 'narrowed';
    suspects: number;
};

export declare interface HuntOptions {
    /** Any folder inside the repository. The current one by default. */
    repo?: string;
    /** By default HEAD, with the working tree on top when that holds changed tests. */
    fix?: string;
    /** By default the merge base with `target` when the fix is ahead of it, else the fix's first parent. */
    base?: string;
    /** The branch or commit that the fix is meant for. The remote's default branch by default. */
    target?: string;
    /** By default, the tests that the change adds or edits. */
    tests?: readonly TestRequest[];
    /** A reproduction script to run in place of tests. It needs no fix. */
    script?: Script;
    /** A revision that is said to show the bug. The search starts there, if it does. */
    bad?: string;
    /** A revision that is said to be free of the bug. It is run first, and bounds the search if it is. */
    good?: string;
    /** Set by `findFix`. The search is then for the commit between the base and the fix that made the tests pass. */
    seeksFix?: boolean;
    /** Whether the change is known to be a fix, so that its own tests must pass. By default, when `fix` is given. */
    isFix?: boolean;
    /** A configuration file to read in place of the repository's. */
    configFile?: string;
    /** Overrides keys of the repository's configuration file. */
    config?: Partial<Config>;
    /** Replays only this part of the ancestors. Implies `exhaustive`. */
    shard?: Shard;
    /**
     * Replays ancestors in a seeded random order, with no search, until `size` of them are done or time is
     * up. The `replay` probes are then a uniform sample, and the findings are incomplete.
     */
    sample?: {
        size: number;
        seed: number;
    };
    /** Checks this commit, which someone blames for the bug, in place of a search. See the result's `label`. */
    label?: string;
    remote?: Remote;
    /** Aborting stops every child process and resolves with the best answer so far. */
    signal?: AbortSignal;
    onEvent?: (event: HuntEvent) => void;
}

export declare type HuntResult = z.infer<typeof resultSchema>;

export declare type Impact = z.infer<typeof impactSchema>;

declare const impactSchema: z.ZodObject<{
    atLeast: z.ZodBoolean;
    days: z.ZodInt;
    releases: z.ZodArray<z.ZodString>;
    ranges: z.ZodOptional<z.ZodArray<z.ZodObject<{
        line: z.ZodString;
        first: z.ZodString;
        last: z.ZodString;
        count: z.ZodInt;
    }, z.core.$strip>>>;
    firstRelease: z.ZodOptional<z.ZodString>;
    branches: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        commit: z.ZodString;
        outcome: z.ZodOptional<z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            pass: "pass";
            untestable: "untestable";
        }>>;
    }, z.core.$strip>>;
    pullRequest: z.ZodOptional<z.ZodInt>;
    hunks: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        line: z.ZodInt;
        diff: z.ZodString;
    }, z.core.$strip>>;
    trailers: z.ZodArray<z.ZodString>;
}, z.core.$strip>;

export declare type LabelCheck = z.infer<typeof labelCheckSchema>;

declare const labelCheckSchema: z.ZodObject<{
    commit: z.ZodString;
    verdict: z.ZodEnum<{
        confirmed: "confirmed";
        refuted: "refuted";
        untestable: "untestable";
    }>;
    reason: z.ZodString;
    complete: z.ZodBoolean;
}, z.core.$strip>;

/** The machine is broken (no git, a full disk). Never an outcome of the commit under test. */
export declare class MachineError extends Error {
    readonly name: string;
}

/** Joins the shards of an exhaustive hunt. `seconds` becomes their sum. */
export declare function mergeResults(parts: readonly Part<HuntResult>[]): HuntResult;

export declare function mergeSurveys(parts: readonly Part<Survey>[]): Survey;

export declare type Mutant = z.infer<typeof mutantSchema>;

declare const mutantSchema: z.ZodObject<{
    generator: z.ZodEnum<{
        model: "model";
        revert: "revert";
        rule: "rule";
    }>;
    operator: z.ZodString;
    path: z.ZodString;
    start: z.ZodObject<{
        line: z.ZodInt;
        column: z.ZodInt;
    }, z.core.$strip>;
    end: z.ZodObject<{
        line: z.ZodInt;
        column: z.ZodInt;
    }, z.core.$strip>;
    replacement: z.ZodString;
    edit: z.ZodOptional<z.ZodString>;
    isBeyondRules: z.ZodOptional<z.ZodBoolean>;
    failsLikeBug: z.ZodOptional<z.ZodBoolean>;
    diff: z.ZodString;
    status: z.ZodEnum<{
        duplicate: "duplicate";
        identical: "identical";
        killed: "killed";
        "not-built": "not-built";
        "not-run": "not-run";
        outside: "outside";
        survived: "survived";
        "timed-out": "timed-out";
    }>;
    buildError: z.ZodOptional<z.ZodEnum<{
        "control-flow": "control-flow";
        other: "other";
        syntax: "syntax";
        type: "type";
        "unknown-name": "unknown-name";
        unused: "unused";
    }>>;
    message: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;

/** Generates and filters mutants of any lines, and runs tests on the rest. */
export declare function mutate(options: MutateOptions): Promise<Strength>;

export declare interface MutateOptions extends Pick<HuntOptions, 'repo' | 'config' | 'signal' | 'onEvent'> {
    file: string;
    /** Counted from 1, with both ends included. */
    lines: readonly {
        first: number;
        last: number;
    }[];
    /** By default HEAD, with the working tree on top. */
    revision?: string;
    /** The tests to build and run the mutants with. By default a few that name the file; with none, nothing runs. */
    tests?: HuntOptions['tests'];
}

/** The mutants as JSON text in the mutation-testing-report-schema, which Stryker's viewer opens. */
export declare function mutationReport(strengths: readonly Strength[]): string;

export declare type Outcome = z.infer<typeof outcomeSchema>;

declare const outcomeSchema: z.ZodEnum<{
    fail: "fail";
    "fail-differently": "fail-differently";
    pass: "pass";
    untestable: "untestable";
}>;

/** One shard's output, with the name to call it by in an error. */
declare interface Part<Content> {
    source: string;
    content: Content;
}

export declare type Probe = z.infer<typeof probeSchema>;

declare const probeSchema: z.ZodObject<{
    commit: z.ZodString;
    outcome: z.ZodEnum<{
        fail: "fail";
        "fail-differently": "fail-differently";
        pass: "pass";
        untestable: "untestable";
    }>;
    purpose: z.ZodEnum<{
        branch: "branch";
        confirm: "confirm";
        control: "control";
        drift: "drift";
        mutant: "mutant";
        patch: "patch";
        repeat: "repeat";
        replay: "replay";
        search: "search";
        trace: "trace";
    }>;
    workingTree: z.ZodOptional<z.ZodBoolean>;
    cached: z.ZodOptional<z.ZodBoolean>;
    stage: z.ZodOptional<z.ZodEnum<{
        checkout: "checkout";
        fixup: "fixup";
        install: "install";
        run: "run";
        "source-build": "source-build";
        "test-build": "test-build";
    }>>;
    cause: z.ZodOptional<z.ZodString>;
    tests: z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        name: z.ZodString;
        outcome: z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            pass: "pass";
            untestable: "untestable";
        }>;
        stage: z.ZodOptional<z.ZodEnum<{
            checkout: "checkout";
            fixup: "fixup";
            install: "install";
            run: "run";
            "source-build": "source-build";
            "test-build": "test-build";
        }>>;
        message: z.ZodOptional<z.ZodString>;
        lacksApi: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    stages: z.ZodArray<z.ZodObject<{
        stage: z.ZodEnum<{
            checkout: "checkout";
            fixup: "fixup";
            install: "install";
            run: "run";
            "source-build": "source-build";
            "test-build": "test-build";
        }>;
        ok: z.ZodBoolean;
        seconds: z.ZodNumber;
        forgiven: z.ZodOptional<z.ZodBoolean>;
        log: z.ZodString;
    }, z.core.$strip>>;
    seconds: z.ZodNumber;
}, z.core.$strip>;

/** Where history that the clone lacks is fetched from. It goes to a private store, not into the clone. */
export declare interface Remote {
    /** By default, the URL of the clone's `origin`. */
    url?: string;
    /** The value of an HTTP Authorization header. Only the commands that fetch into the store see it. */
    authorization?: string;
}

declare const resultSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    fix: z.ZodString;
    base: z.ZodString;
    workingTree: z.ZodBoolean;
    script: z.ZodOptional<z.ZodString>;
    seeksFix: z.ZodOptional<z.ZodBoolean>;
    flags: z.ZodOptional<z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>>;
    findings: z.ZodArray<z.ZodObject<{
        tests: z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            name: z.ZodString;
        }, z.core.$strip>>;
        verdict: z.ZodEnum<{
            "at-least-since": "at-least-since";
            "born-with-feature": "born-with-feature";
            candidates: "candidates";
            culprit: "culprit";
            "fixed-by": "fixed-by";
            flaky: "flaky";
            "not-reproduced": "not-reproduced";
            "since-first-commit": "since-first-commit";
            unusable: "unusable";
        }>;
        commits: z.ZodArray<z.ZodString>;
        complete: z.ZodBoolean;
        fixVerified: z.ZodBoolean;
        reason: z.ZodOptional<z.ZodString>;
        cure: z.ZodOptional<z.ZodString>;
        failure: z.ZodOptional<z.ZodString>;
        evidence: z.ZodArray<z.ZodObject<{
            commit: z.ZodString;
            role: z.ZodEnum<{
                base: "base";
                culprit: "culprit";
                "first-pass": "first-pass";
                fix: "fix";
                "last-pass": "last-pass";
                obstacle: "obstacle";
                "oldest-failure": "oldest-failure";
                parent: "parent";
            }>;
            outcome: z.ZodEnum<{
                fail: "fail";
                "fail-differently": "fail-differently";
                pass: "pass";
                untestable: "untestable";
            }>;
            runs: z.ZodInt;
            message: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        checks: z.ZodOptional<z.ZodArray<z.ZodObject<{
            name: z.ZodEnum<{
                fix: "fix";
                lasting: "lasting";
                "new-code": "new-code";
                pass: "pass";
                trace: "trace";
            }>;
            result: z.ZodEnum<{
                failed: "failed";
                held: "held";
                "not-made": "not-made";
            }>;
            detail: z.ZodString;
        }, z.core.$strip>>>;
        writtenIn: z.ZodOptional<z.ZodString>;
        mergedBy: z.ZodOptional<z.ZodString>;
        suspects: z.ZodArray<z.ZodString>;
        alterations: z.ZodArray<z.ZodString>;
        exitCodeOnly: z.ZodBoolean;
        strength: z.ZodOptional<z.ZodObject<{
            killed: z.ZodInt;
            survived: z.ZodInt;
            mutants: z.ZodArray<z.ZodObject<{
                generator: z.ZodEnum<{
                    model: "model";
                    revert: "revert";
                    rule: "rule";
                }>;
                operator: z.ZodString;
                path: z.ZodString;
                start: z.ZodObject<{
                    line: z.ZodInt;
                    column: z.ZodInt;
                }, z.core.$strip>;
                end: z.ZodObject<{
                    line: z.ZodInt;
                    column: z.ZodInt;
                }, z.core.$strip>;
                replacement: z.ZodString;
                edit: z.ZodOptional<z.ZodString>;
                isBeyondRules: z.ZodOptional<z.ZodBoolean>;
                failsLikeBug: z.ZodOptional<z.ZodBoolean>;
                diff: z.ZodString;
                status: z.ZodEnum<{
                    duplicate: "duplicate";
                    identical: "identical";
                    killed: "killed";
                    "not-built": "not-built";
                    "not-run": "not-run";
                    outside: "outside";
                    survived: "survived";
                    "timed-out": "timed-out";
                }>;
                buildError: z.ZodOptional<z.ZodEnum<{
                    "control-flow": "control-flow";
                    other: "other";
                    syntax: "syntax";
                    type: "type";
                    "unknown-name": "unknown-name";
                    unused: "unused";
                }>>;
                message: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            generators: z.ZodArray<z.ZodObject<{
                generator: z.ZodEnum<{
                    model: "model";
                    revert: "revert";
                    rule: "rule";
                }>;
                generated: z.ZodInt;
                identical: z.ZodInt;
                duplicate: z.ZodInt;
                outside: z.ZodInt;
                notBuilt: z.ZodInt;
                notRun: z.ZodInt;
                killed: z.ZodInt;
                survived: z.ZodInt;
                failLikeBug: z.ZodOptional<z.ZodInt>;
                beyondRules: z.ZodOptional<z.ZodInt>;
                edits: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodInt>>;
                rates: z.ZodObject<{
                    compilable: z.ZodNullable<z.ZodNumber>;
                    duplicate: z.ZodNullable<z.ZodNumber>;
                    identical: z.ZodNullable<z.ZodNumber>;
                }, z.core.$strip>;
                buildErrors: z.ZodRecord<z.ZodEnum<{
                    "control-flow": "control-flow";
                    other: "other";
                    syntax: "syntax";
                    type: "type";
                    "unknown-name": "unknown-name";
                    unused: "unused";
                }> & z.core.$partial, z.ZodInt>;
                seconds: z.ZodNumber;
            }, z.core.$strip>>;
            model: z.ZodOptional<z.ZodObject<{
                name: z.ZodString;
                requests: z.ZodInt;
                cached: z.ZodInt;
                failed: z.ZodInt;
                malformed: z.ZodInt;
                promptTokens: z.ZodInt;
                replyTokens: z.ZodInt;
            }, z.core.$strip>>;
            sources: z.ZodRecord<z.ZodString, z.ZodString>;
            notes: z.ZodArray<z.ZodString>;
            seconds: z.ZodNumber;
        }, z.core.$strip>>;
        impact: z.ZodOptional<z.ZodObject<{
            atLeast: z.ZodBoolean;
            days: z.ZodInt;
            releases: z.ZodArray<z.ZodString>;
            ranges: z.ZodOptional<z.ZodArray<z.ZodObject<{
                line: z.ZodString;
                first: z.ZodString;
                last: z.ZodString;
                count: z.ZodInt;
            }, z.core.$strip>>>;
            firstRelease: z.ZodOptional<z.ZodString>;
            branches: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                commit: z.ZodString;
                outcome: z.ZodOptional<z.ZodEnum<{
                    fail: "fail";
                    "fail-differently": "fail-differently";
                    pass: "pass";
                    untestable: "untestable";
                }>>;
            }, z.core.$strip>>;
            pullRequest: z.ZodOptional<z.ZodInt>;
            hunks: z.ZodArray<z.ZodObject<{
                path: z.ZodString;
                line: z.ZodInt;
                diff: z.ZodString;
            }, z.core.$strip>>;
            trailers: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        fixReach: z.ZodOptional<z.ZodObject<{
            firstRelease: z.ZodOptional<z.ZodString>;
            releases: z.ZodArray<z.ZodString>;
            branchesWithout: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                commit: z.ZodString;
                outcome: z.ZodOptional<z.ZodEnum<{
                    fail: "fail";
                    "fail-differently": "fail-differently";
                    pass: "pass";
                    untestable: "untestable";
                }>>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        picture: z.ZodOptional<z.ZodArray<z.ZodObject<{
            commit: z.ZodString;
            commits: z.ZodInt;
            run: z.ZodInt;
            outcome: z.ZodEnum<{
                fail: "fail";
                "fail-differently": "fail-differently";
                mixed: "mixed";
                pass: "pass";
                unknown: "unknown";
                untestable: "untestable";
            }>;
            role: z.ZodOptional<z.ZodEnum<{
                base: "base";
                candidate: "candidate";
                culprit: "culprit";
                fix: "fix";
                "last-pass": "last-pass";
                merge: "merge";
                "oldest-failure": "oldest-failure";
            }>>;
            parents: z.ZodArray<z.ZodInt>;
        }, z.core.$strip>>>;
        testDiffs: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            commit: z.ZodOptional<z.ZodString>;
            diff: z.ZodString;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    probes: z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        outcome: z.ZodEnum<{
            fail: "fail";
            "fail-differently": "fail-differently";
            pass: "pass";
            untestable: "untestable";
        }>;
        purpose: z.ZodEnum<{
            branch: "branch";
            confirm: "confirm";
            control: "control";
            drift: "drift";
            mutant: "mutant";
            patch: "patch";
            repeat: "repeat";
            replay: "replay";
            search: "search";
            trace: "trace";
        }>;
        workingTree: z.ZodOptional<z.ZodBoolean>;
        cached: z.ZodOptional<z.ZodBoolean>;
        stage: z.ZodOptional<z.ZodEnum<{
            checkout: "checkout";
            fixup: "fixup";
            install: "install";
            run: "run";
            "source-build": "source-build";
            "test-build": "test-build";
        }>>;
        cause: z.ZodOptional<z.ZodString>;
        tests: z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            name: z.ZodString;
            outcome: z.ZodEnum<{
                fail: "fail";
                "fail-differently": "fail-differently";
                pass: "pass";
                untestable: "untestable";
            }>;
            stage: z.ZodOptional<z.ZodEnum<{
                checkout: "checkout";
                fixup: "fixup";
                install: "install";
                run: "run";
                "source-build": "source-build";
                "test-build": "test-build";
            }>>;
            message: z.ZodOptional<z.ZodString>;
            lacksApi: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
        stages: z.ZodArray<z.ZodObject<{
            stage: z.ZodEnum<{
                checkout: "checkout";
                fixup: "fixup";
                install: "install";
                run: "run";
                "source-build": "source-build";
                "test-build": "test-build";
            }>;
            ok: z.ZodBoolean;
            seconds: z.ZodNumber;
            forgiven: z.ZodOptional<z.ZodBoolean>;
            log: z.ZodString;
        }, z.core.$strip>>;
        seconds: z.ZodNumber;
    }, z.core.$strip>>;
    commitInfo: z.ZodRecord<z.ZodString, z.ZodObject<{
        subject: z.ZodString;
        author: z.ZodString;
        date: z.ZodString;
        parents: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    transplantability: z.ZodOptional<z.ZodObject<{
        ancestors: z.ZodInt;
        replayed: z.ZodInt;
        commits: z.ZodInt;
        days: z.ZodNumber;
        commitsShare: z.ZodNumber;
        daysShare: z.ZodNumber;
        sourceCompilability: z.ZodNumber;
        testCompilability: z.ZodNumber;
        testRunnability: z.ZodNumber;
    }, z.core.$strip>>;
    shard: z.ZodOptional<z.ZodObject<{
        index: z.ZodInt;
        count: z.ZodInt;
    }, z.core.$strip>>;
    label: z.ZodOptional<z.ZodObject<{
        commit: z.ZodString;
        verdict: z.ZodEnum<{
            confirmed: "confirmed";
            refuted: "refuted";
            untestable: "untestable";
        }>;
        reason: z.ZodString;
        complete: z.ZodBoolean;
    }, z.core.$strip>>;
    notes: z.ZodArray<z.ZodString>;
    seconds: z.ZodNumber;
}, z.core.$strip>;

/** Scores SZZ's variants, and other tools' answers, against the culprits that a batch confirmed. */
export declare function scoreSzz({ batch, clones, answers: files }: SzzOptions): Promise<SzzComparison>;

/** A program that shows a bug by failing, and exits with 0 where the bug is absent. */
export declare interface Script {
    /** Its path from the top of the repository if it lies there, or else its file name. The extension tells its language. */
    path: string;
    text: string;
}

export declare type Shard = z.infer<typeof shardSchema>;

declare const shardSchema: z.ZodObject<{
    index: z.ZodInt;
    count: z.ZodInt;
}, z.core.$strip>;

export declare type Stage = z.infer<typeof stageSchema>;

export declare type StageRecord = z.infer<typeof stageRecordSchema>;

declare const stageRecordSchema: z.ZodObject<{
    stage: z.ZodEnum<{
        checkout: "checkout";
        fixup: "fixup";
        install: "install";
        run: "run";
        "source-build": "source-build";
        "test-build": "test-build";
    }>;
    ok: z.ZodBoolean;
    seconds: z.ZodNumber;
    forgiven: z.ZodOptional<z.ZodBoolean>;
    log: z.ZodString;
}, z.core.$strip>;

declare const stageSchema: z.ZodEnum<{
    checkout: "checkout";
    fixup: "fixup";
    install: "install";
    run: "run";
    "source-build": "source-build";
    "test-build": "test-build";
}>;

export declare type Strength = z.infer<typeof strengthSchema>;

declare const strengthSchema: z.ZodObject<{
    killed: z.ZodInt;
    survived: z.ZodInt;
    mutants: z.ZodArray<z.ZodObject<{
        generator: z.ZodEnum<{
            model: "model";
            revert: "revert";
            rule: "rule";
        }>;
        operator: z.ZodString;
        path: z.ZodString;
        start: z.ZodObject<{
            line: z.ZodInt;
            column: z.ZodInt;
        }, z.core.$strip>;
        end: z.ZodObject<{
            line: z.ZodInt;
            column: z.ZodInt;
        }, z.core.$strip>;
        replacement: z.ZodString;
        edit: z.ZodOptional<z.ZodString>;
        isBeyondRules: z.ZodOptional<z.ZodBoolean>;
        failsLikeBug: z.ZodOptional<z.ZodBoolean>;
        diff: z.ZodString;
        status: z.ZodEnum<{
            duplicate: "duplicate";
            identical: "identical";
            killed: "killed";
            "not-built": "not-built";
            "not-run": "not-run";
            outside: "outside";
            survived: "survived";
            "timed-out": "timed-out";
        }>;
        buildError: z.ZodOptional<z.ZodEnum<{
            "control-flow": "control-flow";
            other: "other";
            syntax: "syntax";
            type: "type";
            "unknown-name": "unknown-name";
            unused: "unused";
        }>>;
        message: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    generators: z.ZodArray<z.ZodObject<{
        generator: z.ZodEnum<{
            model: "model";
            revert: "revert";
            rule: "rule";
        }>;
        generated: z.ZodInt;
        identical: z.ZodInt;
        duplicate: z.ZodInt;
        outside: z.ZodInt;
        notBuilt: z.ZodInt;
        notRun: z.ZodInt;
        killed: z.ZodInt;
        survived: z.ZodInt;
        failLikeBug: z.ZodOptional<z.ZodInt>;
        beyondRules: z.ZodOptional<z.ZodInt>;
        edits: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodInt>>;
        rates: z.ZodObject<{
            compilable: z.ZodNullable<z.ZodNumber>;
            duplicate: z.ZodNullable<z.ZodNumber>;
            identical: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>;
        buildErrors: z.ZodRecord<z.ZodEnum<{
            "control-flow": "control-flow";
            other: "other";
            syntax: "syntax";
            type: "type";
            "unknown-name": "unknown-name";
            unused: "unused";
        }> & z.core.$partial, z.ZodInt>;
        seconds: z.ZodNumber;
    }, z.core.$strip>>;
    model: z.ZodOptional<z.ZodObject<{
        name: z.ZodString;
        requests: z.ZodInt;
        cached: z.ZodInt;
        failed: z.ZodInt;
        malformed: z.ZodInt;
        promptTokens: z.ZodInt;
        replyTokens: z.ZodInt;
    }, z.core.$strip>>;
    sources: z.ZodRecord<z.ZodString, z.ZodString>;
    notes: z.ZodArray<z.ZodString>;
    seconds: z.ZodNumber;
}, z.core.$strip>;

export declare type Survey = z.infer<typeof surveySchema>;

/** Measures how far the regression tests of a repository's bug fixes travel into its past. */
export declare function survey(options?: SurveyOptions): Promise<Survey>;

declare type SurveyEvent = HuntEvent | {
    type: 'fix-started';
    fix: string;
    subject: string;
    number: number;
    of: number;
};

export declare interface SurveyOptions {
    /** Any folder inside the repository. The current one by default. */
    repo?: string;
    /** The revision whose history and configuration are used. HEAD by default. */
    head?: string;
    /** The fixes to replay, each against its first parent. By default they are found by commit message. */
    fixes?: readonly string[];
    /** How many fixes to find by commit message. */
    count?: number;
    /** The most ancestors to replay for one fix. */
    sampleSize?: number;
    seed?: number;
    /**
     * Overrides keys of the configuration file. `time-limit` is the budget of the whole survey, and
     * `exhaustive` replays every ancestor; the file's values for those two are for hunts and do not apply.
     */
    config?: Partial<Config>;
    /** Surveys only this part of the fixes. */
    shard?: Shard;
    remote?: Remote;
    /** Aborting stops every child process and resolves with what was measured so far. */
    signal?: AbortSignal;
    onEvent?: (event: SurveyEvent) => void;
}

declare const surveySchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    head: z.ZodString;
    sample: z.ZodOptional<z.ZodObject<{
        size: z.ZodInt;
        seed: z.ZodInt;
    }, z.core.$strip>>;
    planned: z.ZodArray<z.ZodString>;
    fixes: z.ZodArray<z.ZodObject<{
        fix: z.ZodString;
        subject: z.ZodString;
        tests: z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            name: z.ZodString;
            metrics: z.ZodObject<{
                ancestors: z.ZodInt;
                replayed: z.ZodInt;
                commits: z.ZodInt;
                days: z.ZodNumber;
                commitsShare: z.ZodNumber;
                daysShare: z.ZodNumber;
                sourceCompilability: z.ZodNumber;
                testCompilability: z.ZodNumber;
                testRunnability: z.ZodNumber;
            }, z.core.$strip>;
            intervals: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
                commits: "commits";
                commitsShare: "commitsShare";
                days: "days";
                daysShare: "daysShare";
                sourceCompilability: "sourceCompilability";
                testCompilability: "testCompilability";
                testRunnability: "testRunnability";
            }>, z.ZodObject<{
                low: z.ZodNumber;
                high: z.ZodNumber;
            }, z.core.$strip>>>;
            obstacles: z.ZodArray<z.ZodObject<{
                stage: z.ZodEnum<{
                    checkout: "checkout";
                    fixup: "fixup";
                    install: "install";
                    run: "run";
                    "source-build": "source-build";
                    "test-build": "test-build";
                }>;
                ancestors: z.ZodInt;
                commit: z.ZodString;
                cause: z.ZodString;
                advice: z.ZodString;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        skipped: z.ZodOptional<z.ZodString>;
        notes: z.ZodArray<z.ZodString>;
        seconds: z.ZodNumber;
    }, z.core.$strip>>;
    overall: z.ZodOptional<z.ZodObject<{
        fixes: z.ZodInt;
        tests: z.ZodInt;
        mean: z.ZodObject<{
            days: z.ZodNumber;
            commitsShare: z.ZodNumber;
            daysShare: z.ZodNumber;
            sourceCompilability: z.ZodNumber;
            testCompilability: z.ZodNumber;
            testRunnability: z.ZodNumber;
            commits: z.ZodNumber;
        }, z.core.$strip>;
        median: z.ZodObject<{
            days: z.ZodNumber;
            commitsShare: z.ZodNumber;
            daysShare: z.ZodNumber;
            sourceCompilability: z.ZodNumber;
            testCompilability: z.ZodNumber;
            testRunnability: z.ZodNumber;
            commits: z.ZodNumber;
        }, z.core.$strip>;
        intervals: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
            commits: "commits";
            commitsShare: "commitsShare";
            days: "days";
            daysShare: "daysShare";
            sourceCompilability: "sourceCompilability";
            testCompilability: "testCompilability";
            testRunnability: "testRunnability";
        }>, z.ZodObject<{
            low: z.ZodNumber;
            high: z.ZodNumber;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    interrupted: z.ZodBoolean;
    shard: z.ZodOptional<z.ZodObject<{
        index: z.ZodInt;
        count: z.ZodInt;
    }, z.core.$strip>>;
    notes: z.ZodArray<z.ZodString>;
    seconds: z.ZodNumber;
}, z.core.$strip>;

declare interface SzzCase {
    repo: string;
    fix: string;
    /** The confirmed culprits. */
    proven: string[];
    /** For each variant or tool, the commits that it blames. An id may be abbreviated. */
    blamed: Record<string, string[]>;
}

declare interface SzzComparison {
    scores: SzzScore[];
    missedByAll: SzzCase[];
    cases: SzzCase[];
}

export declare interface SzzOptions {
    /** The output folder of a batch. */
    batch: string;
    clones: string;
    /** CSV files of other tools' answers, with the columns fix and commits, and optionally tool. */
    answers?: readonly string[];
}

declare interface SzzScore {
    variant: string;
    hits: number;
    hitRate: number;
    candidatesPerBug: number;
}

export declare type TestId = z.infer<typeof testIdSchema>;

declare const testIdSchema: z.ZodObject<{
    file: z.ZodString;
    name: z.ZodString;
}, z.core.$strip>;

export declare type TestOutcome = z.infer<typeof testOutcomeSchema>;

declare const testOutcomeSchema: z.ZodObject<{
    file: z.ZodString;
    name: z.ZodString;
    outcome: z.ZodEnum<{
        fail: "fail";
        "fail-differently": "fail-differently";
        pass: "pass";
        untestable: "untestable";
    }>;
    stage: z.ZodOptional<z.ZodEnum<{
        checkout: "checkout";
        fixup: "fixup";
        install: "install";
        run: "run";
        "source-build": "source-build";
        "test-build": "test-build";
    }>>;
    message: z.ZodOptional<z.ZodString>;
    lacksApi: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;

/** A test file, a data file that a test reads, or one test in either. */
export declare interface TestRequest {
    file: string;
    /** A title, with or without its enclosing suites. */
    name?: string;
}

export declare type Transplantability = z.infer<typeof transplantabilitySchema>;

declare const transplantabilitySchema: z.ZodObject<{
    ancestors: z.ZodInt;
    replayed: z.ZodInt;
    commits: z.ZodInt;
    days: z.ZodNumber;
    commitsShare: z.ZodNumber;
    daysShare: z.ZodNumber;
    sourceCompilability: z.ZodNumber;
    testCompilability: z.ZodNumber;
    testRunnability: z.ZodNumber;
}, z.core.$strip>;

/** The user can put this right: bad flags, configuration or input. Shown without a stack trace. */
export declare class UsageError extends Error {
    readonly problem: string;
    readonly cure: string;
    readonly name: string;
    constructor(problem: string, cure: string);
}

export declare type Verdict = z.infer<typeof verdictSchema>;

declare const verdictSchema: z.ZodEnum<{
    "at-least-since": "at-least-since";
    "born-with-feature": "born-with-feature";
    candidates: "candidates";
    culprit: "culprit";
    "fixed-by": "fixed-by";
    flaky: "flaky";
    "not-reproduced": "not-reproduced";
    "since-first-commit": "since-first-commit";
    unusable: "unusable";
}>;

export { }
