import * as z from 'zod';
export declare const commitIdSchema: z.ZodString;
export declare const outcomeSchema: z.ZodEnum<{
    fail: "fail";
    "fail-differently": "fail-differently";
    pass: "pass";
    untestable: "untestable";
}>;
export declare const countSchema: z.ZodInt;
