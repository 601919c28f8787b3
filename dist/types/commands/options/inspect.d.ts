export declare const inspectOptions: {
    /** The code inside the input to look at: its path below the input, or enough of the end of that to be unique. */
    nested: import("./option.js").Option<string, string>;
    /** Write out one raw part, to --output or to standard output: signature, code-directory, alternate-code-directory, cms, certificates, timestamp, entitlements, der-entitlements, requirements, launch-constraint-self, launch-constraint-parent, launch-constraint-responsible, library-constraint, seal, ticket, toc. */
    part: import("./option.js").Option<"alternate-code-directory" | "certificates" | "cms" | "code-directory" | "der-entitlements" | "entitlements" | "launch-constraint-parent" | "launch-constraint-responsible" | "launch-constraint-self" | "library-constraint" | "requirements" | "seal" | "signature" | "ticket" | "timestamp" | "toc", "alternate-code-directory" | "certificates" | "cms" | "code-directory" | "der-entitlements" | "entitlements" | "launch-constraint-parent" | "launch-constraint-responsible" | "launch-constraint-self" | "library-constraint" | "requirements" | "seal" | "signature" | "ticket" | "timestamp" | "toc">;
    /** The slice to take --part from. Default: the one that --host-arch picks. */
    arch: import("./option.js").Option<string, string>;
    /** Also compare signing times, timestamps and the values that follow from them. */
    times: import("./option.js").Option<boolean, boolean>;
};
