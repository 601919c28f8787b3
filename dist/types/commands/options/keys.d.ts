import type { Identity } from '../../core/identity.js';
import { type ValueType, type VerbName } from './option.js';
/** The verbs that take a certificate or a key. */
export declare const keyVerbs: readonly VerbName[];
/** A key file, its content, a URI, or from the library an Identity. */
export declare const keyLocation: ValueType<string | Identity, string | Identity>;
export declare const keyOptions: {
    /** The PIN of the token that holds the key. A wrong one is tried once. */
    keyPin: import("./option.js").Option<string, string>;
    /** A file that holds the PIN. One final line break is dropped. */
    keyPinFile: import("./option.js").Option<string, string>;
    /** Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault). Default: the credentials in the vendor’s own variables. */
    keyRole: import("./option.js").Option<string, string>;
    /** The name in the request or the self-signed certificate. Apple puts its own in what it issues. Default: machseal. */
    commonName: import("./option.js").Option<string, string>;
    /** Add a self-signed code signing certificate to the key file. It cannot be notarized. */
    selfSigned: import("./option.js").Option<boolean, boolean>;
    /** The public half of an exec: key that has no certificate yet. */
    publicKey: import("./option.js").Option<string, string>;
    /** When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file. Default: never. */
    touch: import("./option.js").Option<"always" | "cached" | "never", "always" | "cached" | "never">;
    /** Overwrite the key or certificate in that place on the token. A key is lost for good. */
    replace: import("./option.js").Option<boolean, boolean>;
    /** The management key of a YubiKey, in hex. It is not needed if the PIN protects it. */
    managementKey: import("./option.js").Option<string, string>;
    /** A file that holds the management key. */
    managementKeyFile: import("./option.js").Option<string, string>;
};
