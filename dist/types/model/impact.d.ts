import * as z from 'zod';
export declare const MAX_BOXES = 40;
declare const branchSchema: z.ZodObject<{
    name: z.ZodString;
    commit: z.ZodString;
    outcome: z.ZodOptional<z.ZodEnum<{
        fail: "fail";
        "fail-differently": "fail-differently";
        pass: "pass";
        untestable: "untestable";
    }>>;
}, z.core.$strip>;
declare const excerptSchema: z.ZodObject<{
    path: z.ZodString;
    line: z.ZodInt;
    diff: z.ZodString;
}, z.core.$strip>;
export declare const impactSchema: z.ZodObject<{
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
}, z.core.$strip>;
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
export declare const pictureSchema: z.ZodArray<z.ZodObject<{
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
}, z.core.$strip>>;
export declare const testDiffSchema: z.ZodObject<{
    path: z.ZodString;
    commit: z.ZodOptional<z.ZodString>;
    diff: z.ZodString;
}, z.core.$strip>;
export type Branch = z.infer<typeof branchSchema>;
export type Excerpt = z.infer<typeof excerptSchema>;
export type Impact = z.infer<typeof impactSchema>;
export type Box = z.infer<typeof boxSchema>;
export type TestDiff = z.infer<typeof testDiffSchema>;
export {};
