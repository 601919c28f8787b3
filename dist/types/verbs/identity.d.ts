import type { IdentitySummary, Result } from '../core/result.js';
export interface IdentityResult extends Result {
    readonly identities: readonly IdentitySummary[];
}
export interface IdentityRequestResult extends Result {
    /** The certificate signing request, as PEM. */
    readonly request: string;
}
export interface SparkleKeyResult extends Result {
    /** In base64, for SUPublicEDKey in the app's Info.plist. */
    readonly publicKey: string;
}
export declare const identityShow: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole", IdentityResult>;
export declare const identityList: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole", IdentityResult>;
export declare const identityGenerate: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "commonName" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "managementKey" | "managementKeyFile" | "output" | "replace" | "selfSigned" | "touch", IdentityResult>;
export declare const identityRequest: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "commonName" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "keyRole" | "output" | "publicKey", IdentityRequestResult>;
export declare const identityImport: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "managementKey" | "managementKeyFile" | "replace", IdentityResult>;
export declare const identityExport: import("./verb.js").Verb<"certificate" | "certificatePassword" | "certificatePasswordFile" | "credentialsFrom" | "identity" | "key" | "keyPin" | "keyPinFile" | "output", IdentityResult>;
export declare const identitySparkle: import("./verb.js").Verb<"output" | "sparkleKey", SparkleKeyResult>;
