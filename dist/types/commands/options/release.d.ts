export declare const releaseOptions: {
    /** Where the result goes. It is a folder to write into if it is a plain folder or ends in /, or with several inputs or --package; otherwise it is the result’s own path. For extract it is always a folder, for inspect the file that takes --part, and for the identity commands a new file. Default: in place, or beside the input for package. */
    output: import("./option.js").Option<string, string>;
    /** Distributables to add, each named after its input: dmg, pkg, zip. */
    package: import("./option.js").Option<"dmg" | "pkg" | "zip" | readonly ("dmg" | "pkg" | "zip")[], readonly ("dmg" | "pkg" | "zip")[]>;
    /** Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution. */
    rehearse: import("./option.js").Option<boolean, boolean>;
    /** A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice. */
    receipt: import("./option.js").Option<string, string>;
};
