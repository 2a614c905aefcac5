import type { HuntResult, TestId } from '../model/result.js';
import { type Overall, type SurveyedFix, type SurveyedTest } from '../model/survey.js';
export declare function regressionTests({ findings }: HuntResult): TestId[];
/** The figures of each regression test that a hunt replayed. */
export declare function measureTests(result: HuntResult): SurveyedTest[];
/** Averages within each fix first, so that a fix with thirty table rows does not outvote the others. */
export declare function overallOf(fixes: readonly SurveyedFix[]): Overall | undefined;
