import type { Item, Result } from '../core/result.js';
export interface CheckResult extends Result {
    readonly items: readonly Item[];
}
export declare const check: import("./verb.js").Verb<"allow" | "for" | "previous", CheckResult>;
