import * as z from 'zod';
export declare const SURVEY_DEFAULTS: {
    readonly count: 5;
    readonly sampleSize: 100;
    readonly seed: 1;
    readonly timeLimit: '30m';
};
declare const intervalSchema: z.ZodObject<{
    low: z.ZodNumber;
    high: z.ZodNumber;
}, z.core.$strip>;
declare const figuresSchema: z.ZodObject<{
    days: z.ZodNumber;
    commitsShare: z.ZodNumber;
    daysShare: z.ZodNumber;
    sourceCompilability: z.ZodNumber;
    testCompilability: z.ZodNumber;
    testRunnability: z.ZodNumber;
    commits: z.ZodNumber;
}, z.core.$strip>;
declare const intervalsSchema: z.ZodRecord<z.ZodEnum<{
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
}, z.core.$strip>>;
declare const obstacleSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const surveyedTestSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const surveyedFixSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const overallSchema: z.ZodObject<{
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
}, z.core.$strip>;
export declare const surveySchema: z.ZodObject<{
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
export type Interval = z.infer<typeof intervalSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Intervals = z.infer<typeof intervalsSchema>;
export type Obstacle = z.infer<typeof obstacleSchema>;
export type SurveyedTest = z.infer<typeof surveyedTestSchema>;
export type SurveyedFix = z.infer<typeof surveyedFixSchema>;
export type Overall = z.infer<typeof overallSchema>;
export type Survey = z.infer<typeof surveySchema>;
export declare const FIGURES: readonly (keyof Figures)[];
export declare const SURVEY_FILE = "survey.json";
export {};
