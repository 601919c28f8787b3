/** Every verb takes these, so that a script can pass one set to all. */
export declare const serviceOptions: {
    /** The RFC 3161 timestamp server, or none for no timestamp. Default: Apple’s. */
    timestampUrl: import("./option.js").Option<string, string>;
    /** The notary service. Default: Apple’s. */
    notaryUrl: import("./option.js").Option<string, string>;
    /** The S3 endpoint that takes the upload, in path style. Default: Amazon’s. */
    s3Url: import("./option.js").Option<string, string>;
    /** The service that hands out notarization tickets. Default: Apple’s. */
    ticketUrl: import("./option.js").Option<string, string>;
    /** A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles. */
    appleRoot: import("./option.js").Option<string | readonly string[], readonly string[]>;
};
