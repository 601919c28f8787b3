import type { Difference, Item, Result } from '../core/result.js';
export interface DiffResult extends Result {
    readonly verified: false;
    /** The two things that were compared. */
    readonly items: readonly Item[];
    readonly differences: readonly Difference[];
}
export declare const diff: import("./verb.js").Verb<"times", DiffResult>;
