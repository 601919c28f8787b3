export declare const releaseOptions: {
    /** Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or --package; otherwise it is the result’s own path. Default: in place. */
    output: import("./option.js").Option<string, string>;
    /** Distributables to add, each named after its input: zip. */
    package: import("./option.js").Option<"zip" | readonly "zip"[], readonly "zip"[]>;
    /** Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution. */
    rehearse: import("./option.js").Option<boolean, boolean>;
    /** A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice. */
    receipt: import("./option.js").Option<string, string>;
};
