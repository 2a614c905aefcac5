import * as z from 'zod';
import type { ProbeResult } from '../request.js';
export declare const storedResultSchema: z.ZodObject<{
    rounds: z.ZodArray<z.ZodObject<{
        files: z.ZodArray<z.ZodObject<{
            file: z.ZodString;
            tests: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                selector: z.ZodArray<z.ZodString>;
                sighting: z.ZodDiscriminatedUnion<[z.ZodObject<{
                    status: z.ZodLiteral<"passed">;
                }, z.core.$strip>, z.ZodObject<{
                    status: z.ZodLiteral<"failed">;
                    signatures: z.ZodArray<z.ZodObject<{
                        kind: z.ZodEnum<{
                            assertion: "assertion";
                            "exit-code": "exit-code";
                            "missing-api": "missing-api";
                            runtime: "runtime";
                            thrown: "thrown";
                            timeout: "timeout";
                        }>;
                        message: z.ZodString;
                        text: z.ZodString;
                        testLine: z.ZodOptional<z.ZodNumber>;
                        origin: z.ZodOptional<z.ZodString>;
                        values: z.ZodOptional<z.ZodString>;
                    }, z.core.$strip>>;
                }, z.core.$strip>, z.ZodObject<{
                    status: z.ZodLiteral<"aborted">;
                    stage: z.ZodEnum<{
                        checkout: "checkout";
                        fixup: "fixup";
                        install: "install";
                        run: "run";
                        "source-build": "source-build";
                        "test-build": "test-build";
                    }>;
                    signature: z.ZodObject<{
                        kind: z.ZodEnum<{
                            assertion: "assertion";
                            "exit-code": "exit-code";
                            "missing-api": "missing-api";
                            runtime: "runtime";
                            thrown: "thrown";
                            timeout: "timeout";
                        }>;
                        message: z.ZodString;
                        text: z.ZodString;
                        testLine: z.ZodOptional<z.ZodNumber>;
                        origin: z.ZodOptional<z.ZodString>;
                        values: z.ZodOptional<z.ZodString>;
                    }, z.core.$strip>;
                }, z.core.$strip>, z.ZodObject<{
                    stage: z.ZodEnum<{
                        checkout: "checkout";
                        fixup: "fixup";
                        install: "install";
                        run: "run";
                        "source-build": "source-build";
                        "test-build": "test-build";
                    }>;
                    cause: z.ZodString;
                    status: z.ZodLiteral<"not-run">;
                }, z.core.$strip>], "status">;
            }, z.core.$strip>>;
            unreported: z.ZodDiscriminatedUnion<[z.ZodObject<{
                status: z.ZodLiteral<"passed">;
            }, z.core.$strip>, z.ZodObject<{
                status: z.ZodLiteral<"failed">;
                signatures: z.ZodArray<z.ZodObject<{
                    kind: z.ZodEnum<{
                        assertion: "assertion";
                        "exit-code": "exit-code";
                        "missing-api": "missing-api";
                        runtime: "runtime";
                        thrown: "thrown";
                        timeout: "timeout";
                    }>;
                    message: z.ZodString;
                    text: z.ZodString;
                    testLine: z.ZodOptional<z.ZodNumber>;
                    origin: z.ZodOptional<z.ZodString>;
                    values: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>;
            }, z.core.$strip>, z.ZodObject<{
                status: z.ZodLiteral<"aborted">;
                stage: z.ZodEnum<{
                    checkout: "checkout";
                    fixup: "fixup";
                    install: "install";
                    run: "run";
                    "source-build": "source-build";
                    "test-build": "test-build";
                }>;
                signature: z.ZodObject<{
                    kind: z.ZodEnum<{
                        assertion: "assertion";
                        "exit-code": "exit-code";
                        "missing-api": "missing-api";
                        runtime: "runtime";
                        thrown: "thrown";
                        timeout: "timeout";
                    }>;
                    message: z.ZodString;
                    text: z.ZodString;
                    testLine: z.ZodOptional<z.ZodNumber>;
                    origin: z.ZodOptional<z.ZodString>;
                    values: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>;
            }, z.core.$strip>, z.ZodObject<{
                stage: z.ZodEnum<{
                    checkout: "checkout";
                    fixup: "fixup";
                    install: "install";
                    run: "run";
                    "source-build": "source-build";
                    "test-build": "test-build";
                }>;
                cause: z.ZodString;
                status: z.ZodLiteral<"not-run">;
            }, z.core.$strip>], "status">;
        }, z.core.$strip>>;
        stop: z.ZodOptional<z.ZodObject<{
            stage: z.ZodEnum<{
                checkout: "checkout";
                fixup: "fixup";
                install: "install";
                run: "run";
                "source-build": "source-build";
                "test-build": "test-build";
            }>;
            cause: z.ZodString;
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
        hadCompany: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    treatment: z.ZodOptional<z.ZodObject<{
        form: z.ZodString;
        alterations: z.ZodArray<z.ZodString>;
        advice: z.ZodOptional<z.ZodString>;
        carry: z.ZodArray<z.ZodString>;
        edits: z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>;
        provesOnlyPass: z.ZodOptional<z.ZodBoolean>;
        resolvedAsOf: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    rung: z.ZodInt;
    hasLastResort: z.ZodBoolean;
}, z.core.$strip>;
type StoredResult = z.infer<typeof storedResultSchema>;
export declare function toStored({ runs, recipe, rung, hasLastResort }: ProbeResult): StoredResult;
export declare function fromStored({ rounds, treatment, rung, hasLastResort }: StoredResult): ProbeResult;
export {};
