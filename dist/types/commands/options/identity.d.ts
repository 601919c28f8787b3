export declare const identityOptions: {
    /** A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64. */
    certificate: import("./option.js").Option<string | readonly string[], readonly string[]>;
    /** The password of the .p12 file or of an encrypted key. */
    certificatePassword: import("./option.js").Option<string, string>;
    /** A file that holds the password of the certificate. One final line break is dropped. */
    certificatePasswordFile: import("./option.js").Option<string, string>;
    /** The private key, where it is apart from the certificate: a path, or the content as PEM. */
    key: import("./option.js").Option<string, string>;
    /** Part of a name, or a fingerprint, to choose among several certificates. */
    identity: import("./option.js").Option<string, string>;
    /** Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized. */
    adHoc: import("./option.js").Option<boolean, boolean>;
};
