import * as z from 'zod';
import { outcomeSchema } from './basics.js';
export declare const stageSchema: z.ZodEnum<{
    checkout: "checkout";
    fixup: "fixup";
    install: "install";
    run: "run";
    "source-build": "source-build";
    "test-build": "test-build";
}>;
export declare const verdictSchema: z.ZodEnum<{
    "at-least-since": "at-least-since";
    "born-with-feature": "born-with-feature";
    candidates: "candidates";
    culprit: "culprit";
    flaky: "flaky";
    "not-reproduced": "not-reproduced";
    "since-first-commit": "since-first-commit";
    unusable: "unusable";
}>;
declare const testIdSchema: z.ZodObject<{
    file: z.ZodString;
    name: z.ZodString;
}, z.core.$strip>;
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
export declare const stageRecordSchema: z.ZodObject<{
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
declare const evidenceSchema: z.ZodObject<{
    commit: z.ZodString;
    role: z.ZodEnum<{
        base: "base";
        culprit: "culprit";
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
        flaky: "flaky";
        "not-reproduced": "not-reproduced";
        "since-first-commit": "since-first-commit";
        unusable: "unusable";
    }>;
    commits: z.ZodArray<z.ZodString>;
    complete: z.ZodBoolean;
    fixVerified: z.ZodBoolean;
    reason: z.ZodOptional<z.ZodString>;
    failure: z.ZodOptional<z.ZodString>;
    evidence: z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        role: z.ZodEnum<{
            base: "base";
            culprit: "culprit";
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
declare const commitInfoSchema: z.ZodObject<{
    subject: z.ZodString;
    author: z.ZodString;
    date: z.ZodString;
    parents: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export declare const transplantabilitySchema: z.ZodObject<{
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
export declare const shardSchema: z.ZodObject<{
    index: z.ZodInt;
    count: z.ZodInt;
}, z.core.$strip>;
export declare const resultSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    fix: z.ZodString;
    base: z.ZodString;
    workingTree: z.ZodBoolean;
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
            flaky: "flaky";
            "not-reproduced": "not-reproduced";
            "since-first-commit": "since-first-commit";
            unusable: "unusable";
        }>;
        commits: z.ZodArray<z.ZodString>;
        complete: z.ZodBoolean;
        fixVerified: z.ZodBoolean;
        reason: z.ZodOptional<z.ZodString>;
        failure: z.ZodOptional<z.ZodString>;
        evidence: z.ZodArray<z.ZodObject<{
            commit: z.ZodString;
            role: z.ZodEnum<{
                base: "base";
                culprit: "culprit";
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
export type Outcome = z.infer<typeof outcomeSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type TestId = z.infer<typeof testIdSchema>;
export type TestOutcome = z.infer<typeof testOutcomeSchema>;
export type StageRecord = z.infer<typeof stageRecordSchema>;
export type Probe = z.infer<typeof probeSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type LabelCheck = z.infer<typeof labelCheckSchema>;
export type CommitInfo = z.infer<typeof commitInfoSchema>;
export type Transplantability = z.infer<typeof transplantabilitySchema>;
export type Shard = z.infer<typeof shardSchema>;
export type HuntResult = z.infer<typeof resultSchema>;
export {};
