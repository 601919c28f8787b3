import { type Text } from '../core/phrase.js';
/** The help of `output`, for a verb with or without the option `package`. */
export declare function outputHelp(takesPackage: boolean): Text;
export declare const releaseOptions: {
    /** The path of the result. It is instead a folder to write into if it ends in / or is a folder that is no bundle, or if there are several inputs or --package is given. A name such as Demo.dmg gives only that file. For extract it is always a folder. For inspect it is the file that --part is written to, and for the identity commands a new file. Default: in place, or beside the input for package. */
    output: import("./option.js").Option<string, string>;
    /** What to make of each input: app, dmg, pkg, zip, tar.gz. app wraps a program or a folder, and the other formats then hold that app. */
    package: import("./option.js").Option<"app" | "dmg" | "pkg" | "tar.gz" | "zip" | readonly ("app" | "dmg" | "pkg" | "tar.gz" | "zip")[], readonly ("app" | "dmg" | "pkg" | "tar.gz" | "zip")[]>;
    /** What to build. Default: the extension of --output. */
    format: import("./option.js").Option<"app" | "dmg" | "pkg" | "tar.gz" | "zip", "app" | "dmg" | "pkg" | "tar.gz" | "zip">;
    /** First merge the inputs, which are builds of one app or program for different architectures, or archives of them. */
    universal: import("./option.js").Option<boolean, boolean>;
    /** The name of each distributable, less its extension. {name}, {version} and {arch} stand for those of the build. Default: the name of the input. */
    artifactName: import("./option.js").Option<string, string>;
    /** With 1, only the images and packages go to the notary, so that you wait for Apple once. The app inside them then has no ticket of its own. Default: 2. */
    notaryRounds: import("./option.js").Option<number, number>;
    /** Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution. */
    rehearse: import("./option.js").Option<boolean, boolean>;
    /** A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice. */
    receipt: import("./option.js").Option<string, string>;
};
export declare const generalOptions: {
    /** The config file. A file that is found without this option is trusted less: it cannot name a program, a server or a root certificate, nor pack or write files outside its folder. Default: machseal.yml in the working directory, if it is there. */
    config: import("./option.js").Option<string, string>;
    /** The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there. Default: arm64. */
    hostArch: import("./option.js").Option<"arm64" | "arm64e" | "i386" | "x86_64" | "x86_64h", "arm64" | "arm64e" | "i386" | "x86_64" | "x86_64h">;
    /** How many files to sign at once. Default: 32. */
    jobs: import("./option.js").Option<number, number>;
    /** Print the result as one JSON object, on failure too. */
    json: import("./option.js").Option<boolean, boolean>;
    /** Print no progress and no summary: only findings, errors and what was asked for. */
    quiet: import("./option.js").Option<boolean, boolean>;
    /** Print each step, each retry and all nested code. */
    verbose: import("./option.js").Option<boolean, boolean>;
};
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
    /** The OCSP responder that an online verification asks whether a certificate is revoked. Default: the one that the certificate names. */
    ocspUrl: import("./option.js").Option<string, string>;
    /** A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles: a path, or the content as PEM. */
    appleRoot: import("./option.js").Option<string | readonly string[], readonly string[]>;
};
