import * as z from 'zod';
export declare const generatorSchema: z.ZodEnum<{
    model: "model";
    revert: "revert";
    rule: "rule";
}>;
export declare const buildErrorSchema: z.ZodEnum<{
    "control-flow": "control-flow";
    other: "other";
    syntax: "syntax";
    type: "type";
    "unknown-name": "unknown-name";
    unused: "unused";
}>;
declare const positionSchema: z.ZodObject<{
    line: z.ZodInt;
    column: z.ZodInt;
}, z.core.$strip>;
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
declare const generatorFiguresSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const modelUseSchema: z.ZodObject<{
    name: z.ZodString;
    requests: z.ZodInt;
    cached: z.ZodInt;
    failed: z.ZodInt;
    malformed: z.ZodInt;
    promptTokens: z.ZodInt;
    replyTokens: z.ZodInt;
}, z.core.$strip>;
export declare const strengthSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type Generator = z.infer<typeof generatorSchema>;
export type BuildError = z.infer<typeof buildErrorSchema>;
export type Position = z.infer<typeof positionSchema>;
export type Mutant = z.infer<typeof mutantSchema>;
export type GeneratorFigures = z.infer<typeof generatorFiguresSchema>;
export type ModelUse = z.infer<typeof modelUseSchema>;
export type Strength = z.infer<typeof strengthSchema>;
export {};
