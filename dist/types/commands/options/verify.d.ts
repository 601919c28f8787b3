export declare const verifyOptions: {
    /** A requirement that the top item must meet, in Apple’s requirement language. */
    requirement: import("./option.js").Option<string, string>;
    /** Demand a stapled notarization ticket. */
    stapled: import("./option.js").Option<boolean, boolean>;
};
