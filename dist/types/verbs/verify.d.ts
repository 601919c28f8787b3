import type { Item, Result } from '../core/result.js';
export interface VerifyResult extends Result {
    readonly items: readonly Item[];
}
export declare const verify: import("./verb.js").Verb<"online" | "requirement" | "stapled" | "teamId", VerifyResult>;
