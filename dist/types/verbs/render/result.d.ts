import type { Result } from '../../core/result.js';
import { type Paint } from './safe-text.js';
/** How a front end wants a result shown. */
export interface View {
    readonly quiet: boolean;
    readonly verbose: boolean;
    /** Says each thing once for its input. It is for commands that change files. */
    readonly isBrief: boolean;
    readonly paint: Paint;
    /** False if the front end shows the findings in another way, as the action's annotations do. */
    readonly listsFindings: boolean;
}
/** "Failed: 2 errors, 1 warning" */
export declare function verdictOf(result: Result, yes?: string, no?: string, isBrief?: boolean): string;
/** The files that a stopped run keeps for resuming are no results. */
export declare function outputHeading({ ok }: Result): string;
export declare function summaryLines(result: Result, verbose: boolean, isBrief?: boolean): string[];
/** The plan, the findings, the items, the outputs and the submissions, as far as there are any. */
export declare function resultLines(result: Result, view: View): string[];
/** `resultLines`, and then a line that says whether all is well. */
export declare function withVerdict(result: Result, view: View): string[];
