import * as z from 'zod';
export declare const CONFIG_PATH = ".github/firstfail.yml";
export declare const DEFAULT_LABELS: readonly string[];
export declare const MODEL_KEY_VARIABLE = "FIRSTFAIL_MODEL_KEY";
export declare const STRENGTH_DEFAULTS: {
    mutants: number;
    'strength-time-limit': string;
    seed: number;
    'model-tokens': number;
    'model-time-limit': string;
};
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
/** Whoever can edit the file must not choose where the code and the key are sent. */
export declare const configFileSchema: z.ZodObject<{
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
    cache: z.ZodOptional<z.ZodBoolean>;
    'test-branches': z.ZodOptional<z.ZodBoolean>;
    strength: z.ZodOptional<z.ZodBoolean>;
    mutants: z.ZodOptional<z.ZodInt>;
    'strength-time-limit': z.ZodOptional<z.ZodString>;
    seed: z.ZodOptional<z.ZodInt>;
    model: z.ZodOptional<z.ZodString>;
    'model-prompt': z.ZodOptional<z.ZodString>;
    'model-sees-test': z.ZodOptional<z.ZodBoolean>;
    'model-tokens': z.ZodOptional<z.ZodInt>;
    'model-time-limit': z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
export type Config = z.infer<typeof configSchema>;
/** Such as "number", "boolean" or "string". */
export declare function typeOfSetting(key: string): string | undefined;
export declare function milliseconds(durationText: string): number;
export declare function asList(value: string | readonly string[] | undefined): string[];
