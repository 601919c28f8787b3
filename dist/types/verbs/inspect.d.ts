import type { Result } from '../core/result.js';
/** It has `items`. With the option `part` it has `part` instead, or `outputs` if that was written. */
export interface InspectResult extends Result {
    readonly verified: false;
}
export declare const inspect: import("./verb.js").Verb<"arch" | "nested" | "output" | "part", InspectResult>;
