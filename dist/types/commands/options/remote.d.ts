export declare const remoteOptions: {
    /** With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64. */
    remotePublicKey: import("./option.js").Option<string, string>;
    /** With a relay: the secret that the job and the lender share, in place of a public key. */
    remoteSecret: import("./option.js").Option<string, string>;
    /** A file that holds the shared secret. */
    remoteSecretFile: import("./option.js").Option<string, string>;
    /** How long to wait for the other end to join, sign or say anything. Default: 600 through a relay, and 30 for each try with a signing server. */
    remoteTimeout: import("./option.js").Option<number, number>;
    /** The one relay that the lender may connect to. */
    relay: import("./option.js").Option<string, string>;
    /** The RSA private key that opens a join string made for its public key: a path, or the content as PEM. Default: the signing key, if it is in a file. */
    pairingKey: import("./option.js").Option<string, string>;
    /** Show each request, but sign it without asking. */
    yes: import("./option.js").Option<boolean, boolean>;
    /** The address to listen on. Port 0 picks a free one. */
    listen: import("./option.js").Option<string, {
        readonly host: string;
        readonly port: number;
    }>;
    /** The TLS certificate and its chain, as PEM. Default: no TLS, for use behind a proxy. */
    tlsCertificate: import("./option.js").Option<string, string>;
    /** The key of the TLS certificate, as PEM with no password. Default: the one in the certificate’s file. */
    tlsKey: import("./option.js").Option<string, string>;
    /** The YAML or JSON file that says which jobs may sign what. */
    policy: import("./option.js").Option<string, string>;
    /** The file to which a line of JSON is added for each signature and each refusal. Default: standard error. */
    auditLog: import("./option.js").Option<string, string>;
};
