import * as z from 'zod';
export declare const CONFIG_PATH = ".github/firstfail.yml";
export declare const DEFAULT_LABELS: readonly string[];
/** The one definition of every setting, whether it comes from the file, a flag or an Action input. */
export declare const configSchema: z.ZodObject<{
    labels: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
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
    env: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    toolchains: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    jobs: z.ZodOptional<z.ZodInt>;
    'time-limit': z.ZodOptional<z.ZodString>;
    'stage-time-limit': z.ZodOptional<z.ZodString>;
    exhaustive: z.ZodOptional<z.ZodBoolean>;
    'test-branches': z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>;
export type Config = z.infer<typeof configSchema>;
/** Such as "number", "boolean" or "string". */
export declare function typeOfSetting(key: string): string | undefined;
export declare function milliseconds(durationText: string): number;
export declare function asList(value: string | readonly string[] | undefined): string[];
