import type { Json, Result, Submission } from '../core/result.js';
export interface NotaryResult extends Result {
    readonly submissions: readonly Submission[];
}
export interface NotaryLogResult extends NotaryResult {
    /** Apple's log as it came. */
    readonly log: Json;
}
export declare const notaryStatus: import("./verb.js").Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", NotaryResult>;
export declare const notaryLog: import("./verb.js").Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", NotaryLogResult>;
export declare const notaryList: import("./verb.js").Verb<"apiIssuer" | "apiKey" | "apiKeyId" | "credentialsFrom", NotaryResult>;
