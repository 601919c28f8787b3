import { type FindingCode } from '../../core/finding-kinds.js';
export interface Allowance {
    readonly code: FindingCode;
    /** Absent for every path. */
    readonly glob?: string;
}
export declare const checkOptions: {
    /** A finding to pass over: its code, and after a colon a glob for the paths that it may be found at or below. */
    allow: import("./option.js").Option<string | readonly string[], readonly Allowance[]>;
    /** Upload even if the check finds errors, and let the notary judge. They are shown as warnings. */
    uploadAnyway: import("./option.js").Option<boolean, boolean>;
};
