import type { Json } from '../core/result.js';
import { type InputsOf, type Option, type ValuesOf } from './option.js';
type Entitlements = string | {
    readonly [key: string]: Json;
};
/** The options that a rule can give to nested code. */
export declare const perPathOptions: {
    /** The signing identifier of the outermost code, such as the app. Nested code has its own. Default: the bundle’s identifier, or a stable one from the old signature or the file name. */
    identifier: Option<string, string>;
    /** The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out. */
    entitlements: Option<Entitlements, Entitlements>;
    /** Signature flags: runtime, kill, hard, restrict, library-validation, enforcement, expires, host. Default: runtime for macOS executables that are signed with a certificate. */
    flags: Option<string | readonly string[], readonly string[]>;
    /** The version of the hardened runtime. Default: the version of the SDK. */
    runtimeVersion: Option<string, string>;
    /** The requirements to embed in the outermost code: their text, or a file of text or compiled requirements. Default: the designated requirement that codesign writes. */
    requirements: Option<string, string>;
    /** The outermost code’s constraint on its own launch: a property list, as a path or as its text. */
    launchConstraintSelf: Option<string, string>;
    /** The outermost code’s constraint on the process that launches it: a property list, as a path or as its text. */
    launchConstraintParent: Option<string, string>;
    /** The outermost code’s constraint on the process that is responsible for it: a property list, as a path or as its text. */
    launchConstraintResponsible: Option<string, string>;
    /** The outermost code’s constraint on the libraries that it loads: a property list, as a path or as its text. */
    libraryConstraint: Option<string, string>;
    /** The hashes to make CodeDirectories with: sha1, sha256, sha384. Default: sha256, with sha1 where the minimum OS needs it. */
    digest: Option<"sha1" | "sha256" | "sha384" | readonly ("sha1" | "sha256" | "sha384")[], readonly ("sha1" | "sha256" | "sha384")[]>;
    /** The number of bytes that each code hash covers, or 0 for one hash over all. Default: 16384 for arm64, otherwise 4096. */
    pageSize: Option<number, number>;
    /** A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension. */
    profile: Option<string | readonly string[], readonly string[]>;
    /** With auto, executables are hardened, and engines such as Electron, Node, .NET and the JVM get the entitlements that they need to start. Lost symlinks and execute permissions are restored. Default: auto. */
    preset: Option<"auto" | "none", "auto" | "none">;
    /** What to keep of an old signature: identifier, entitlements, requirements, flags, runtime, launch-constraints, library-constraints. Default: the old signature’s settings, less those that would stop a release; --dry-run shows them. */
    preserve: Option<"entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "none" | "requirements" | "runtime" | readonly ("entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "requirements" | "runtime")[], readonly ("entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "requirements" | "runtime")[]>;
    /** To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have. */
    teamId: Option<string, string>;
};
/** Signing options for the nested code whose path below the top item fits the glob `match`. */
export type SigningRule = {
    readonly match: string;
} & ValuesOf<typeof perPathOptions>;
type GivenRule = {
    readonly match: string;
} & InputsOf<typeof perPathOptions>;
export declare const signingOptions: {
    /** The signing identifier of the outermost code, such as the app. Nested code has its own. Default: the bundle’s identifier, or a stable one from the old signature or the file name. */
    identifier: Option<string, string>;
    /** The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out. */
    entitlements: Option<Entitlements, Entitlements>;
    /** Signature flags: runtime, kill, hard, restrict, library-validation, enforcement, expires, host. Default: runtime for macOS executables that are signed with a certificate. */
    flags: Option<string | readonly string[], readonly string[]>;
    /** The version of the hardened runtime. Default: the version of the SDK. */
    runtimeVersion: Option<string, string>;
    /** The requirements to embed in the outermost code: their text, or a file of text or compiled requirements. Default: the designated requirement that codesign writes. */
    requirements: Option<string, string>;
    /** The outermost code’s constraint on its own launch: a property list, as a path or as its text. */
    launchConstraintSelf: Option<string, string>;
    /** The outermost code’s constraint on the process that launches it: a property list, as a path or as its text. */
    launchConstraintParent: Option<string, string>;
    /** The outermost code’s constraint on the process that is responsible for it: a property list, as a path or as its text. */
    launchConstraintResponsible: Option<string, string>;
    /** The outermost code’s constraint on the libraries that it loads: a property list, as a path or as its text. */
    libraryConstraint: Option<string, string>;
    /** The hashes to make CodeDirectories with: sha1, sha256, sha384. Default: sha256, with sha1 where the minimum OS needs it. */
    digest: Option<"sha1" | "sha256" | "sha384" | readonly ("sha1" | "sha256" | "sha384")[], readonly ("sha1" | "sha256" | "sha384")[]>;
    /** The number of bytes that each code hash covers, or 0 for one hash over all. Default: 16384 for arm64, otherwise 4096. */
    pageSize: Option<number, number>;
    /** A provisioning profile to embed in the bundle that it is for. Give one for the app and one for each extension. */
    profile: Option<string | readonly string[], readonly string[]>;
    /** With auto, executables are hardened, and engines such as Electron, Node, .NET and the JVM get the entitlements that they need to start. Lost symlinks and execute permissions are restored. Default: auto. */
    preset: Option<"auto" | "none", "auto" | "none">;
    /** What to keep of an old signature: identifier, entitlements, requirements, flags, runtime, launch-constraints, library-constraints. Default: the old signature’s settings, less those that would stop a release; --dry-run shows them. */
    preserve: Option<"entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "none" | "requirements" | "runtime" | readonly ("entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "requirements" | "runtime")[], readonly ("entitlements" | "flags" | "identifier" | "launch-constraints" | "library-constraints" | "requirements" | "runtime")[]>;
    /** To sign: the team, where the certificate is not Apple’s. To verify: the team that the code must have. */
    teamId: Option<string, string>;
    /** Signing options for nested code: a list, each with a glob in "match" and the options for the paths that fit it. Later rules win. */
    rules: Option<readonly GivenRule[], readonly SigningRule[]>;
    /** The CFBundleIdentifier of an app that is made, or a new one for the top bundle. Its extensions and helpers follow it. */
    bundleId: Option<string, string>;
    /** The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970. Default: SOURCE_DATE_EPOCH, or now. */
    signingTime: Option<string | number | Date, Date>;
    /** Print the plan, and change nothing. */
    dryRun: Option<boolean, boolean>;
};
/** Which code is changed, for signing and for removing signatures alike. */
export declare const scopeOptions: {
    /** Change only the outermost code, such as the app itself. To sign it, the code nested in it must be signed already. */
    shallow: Option<boolean, boolean>;
    /** A glob, relative to the bundle, folder or archive. Code that matches is left as it is, but its bundle still seals it. */
    exclude: Option<string | readonly string[], readonly string[]>;
    /** Remove the signature that a jar or wheel has of its own, where signing the code in it would break that. */
    unsignArchives: Option<boolean, boolean>;
};
export {};
