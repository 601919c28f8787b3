import type { NamedFile } from '../core/identity.js';
import { generalOptions, serviceOptions } from './general.js';
import type { InputsOf, Option, ValuesOf } from './option.js';
import type { Safeguards } from './safeguards.js';
/** The tables of options below each heading of the help. A heading has no other effect. */
declare const sections: {
    readonly Results: readonly [{
        /** The path of the result. It is instead a folder to write into if it ends in / or is a folder that is no bundle, or if there are several inputs or --package is given. A name such as Demo.dmg gives only that file. For extract it is always a folder. For inspect it is the file that --part is written to, and for the identity commands a new file. Default: in place, or beside the input for package. */
        output: Option<string, string>;
        /** What to make of each input: app, dmg, pkg, zip, tar.gz. app wraps a program or a folder, and the other formats then hold that app. */
        package: Option<"app" | "dmg" | "pkg" | "tar.gz" | "zip" | readonly ("app" | "dmg" | "pkg" | "tar.gz" | "zip")[], readonly ("app" | "dmg" | "pkg" | "tar.gz" | "zip")[]>;
        /** What to build. Default: the extension of --output. */
        format: Option<"app" | "dmg" | "pkg" | "tar.gz" | "zip", "app" | "dmg" | "pkg" | "tar.gz" | "zip">;
        /** First merge the inputs, which are builds of one app or program for different architectures, or archives of them. */
        universal: Option<boolean, boolean>;
        /** The name of each distributable, less its extension. {name}, {version} and {arch} stand for those of the build. Default: the name of the input. */
        artifactName: Option<string, string>;
        /** With 1, only the images and packages go to the notary, so that you wait for Apple once. The app inside them then has no ticket of its own. Default: 2. */
        notaryRounds: Option<number, number>;
        /** Run the whole release on a copy, against stand-ins for Apple on this machine. It needs no credentials, and the result is not for distribution. */
        rehearse: Option<boolean, boolean>;
        /** A JSON file that records each upload. The same command, run again with it, signs and uploads nothing twice. */
        receipt: Option<string, string>;
    }];
    readonly Identity: readonly [{
        /** A .p12, PEM or .cer file with the signing certificate, its key or its chain: a path, or the content as PEM or base64. */
        certificate: Option<string | readonly string[], readonly string[]>;
        /** The password of the .p12 file or of an encrypted key. */
        certificatePassword: Option<string, string>;
        /** A file that holds the password of the certificate. One final line break is dropped. */
        certificatePasswordFile: Option<string, string>;
        /** The private key, where it is apart from the certificate: a path, the content as PEM, or a URI: awskms://, gcpkms://, azurekms://, hashivault://, openbao://, pkcs11:, keychain:, winstore:, exec:, a relay’s wss:// or a signing server’s https://. */
        key: Option<string | import("../core/identity.js").Identity, string | import("../core/identity.js").Identity>;
        /** Part of a name, or a fingerprint, to choose among several certificates. */
        identity: Option<string, string>;
        /** Also read the certificate and API key from the variables of another tool: electron-builder (CSC_LINK), tauri (APPLE_CERTIFICATE) or quill (QUILL_SIGN_P12). Our own options win. */
        credentialsFrom: Option<"electron-builder" | "quill" | "tauri", "electron-builder" | "quill" | "tauri">;
        /** The PIN of the token that holds the key. A wrong one is tried once. */
        keyPin: Option<string, string>;
        /** A file that holds the PIN. One final line break is dropped. */
        keyPinFile: Option<string, string>;
    }, {
        /** As --certificate, for the Developer ID Installer identity that signs packages. Default: an Installer identity in --certificate. */
        installerCertificate: Option<string | readonly string[], readonly string[]>;
        /** The password of the installer certificate or of its key. Default: the password of the certificate. */
        installerCertificatePassword: Option<string, string>;
        /** A file that holds the password of the installer certificate. One final line break is dropped. */
        installerCertificatePasswordFile: Option<string, string>;
        /** As --key, for the installer certificate. */
        installerKey: Option<string | import("../core/identity.js").Identity, string | import("../core/identity.js").Identity>;
    }, {
        /** Sign with no certificate. Such code runs on Apple silicon, but cannot be notarized. */
        adHoc: Option<boolean, boolean>;
        /** Log in to the key service with the job’s OIDC token, as this: a role’s ARN (AWS), a workload identity provider (Google), TENANT/CLIENT (Azure) or a role (Vault). Default: the login in the vendor’s own variables or command. */
        keyRole: Option<string, string>;
        /** The name in the request or the self-signed certificate. Apple puts its own in what it issues. Default: machseal. */
        commonName: Option<string, string>;
        /** Add a self-signed code signing certificate to the key file. It cannot be notarized. */
        selfSigned: Option<boolean, boolean>;
        /** The public half of an exec: key that has no certificate yet. */
        publicKey: Option<string, string>;
        /** When a YubiKey wants a touch for the new key. With cached, one lasts 15 seconds; always means one for each slice of each file. Default: never. */
        touch: Option<"always" | "cached" | "never", "always" | "cached" | "never">;
    }, {
        /** Overwrite the key or certificate in that place on the token. A key is lost for good. */
        replace: Option<boolean, boolean>;
        /** The management key of a YubiKey, in hex. It is not needed if the PIN protects it. */
        managementKey: Option<string, string>;
        /** A file that holds the management key. */
        managementKeyFile: Option<string, string>;
    }];
    readonly 'Remote signing': readonly [{
        /** With a relay: the secret that the job and the lender share, in place of a public key. */
        remoteSecret: Option<string, string>;
        /** A file that holds the shared secret. */
        remoteSecretFile: Option<string, string>;
        /** How long to wait for the other end to join, sign or say anything. Default: 600 through a relay, and 30 for each try with a signing server. */
        remoteTimeout: Option<number, number>;
    }, {
        /** With a relay as the key: the RSA public key or certificate of whoever lends the key, as a path, PEM or base64. */
        remotePublicKey: Option<string, string>;
        /** The one relay that the lender may connect to. */
        relay: Option<string, string>;
        /** The RSA private key that opens a join string made for its public key: a path, or the content as PEM. Default: the signing key, if it is in a file. */
        pairingKey: Option<string, string>;
        /** Show each request, but sign it without asking. */
        yes: Option<boolean, boolean>;
        /** The YAML or JSON file that says which jobs may sign what. */
        policy: Option<string, string>;
        /** The file to which a line of JSON is added for each signature and each refusal. Default: standard error. */
        auditLog: Option<string, string>;
    }, {
        /** The address to listen on. Port 0 picks a free one. */
        listen: Option<string, {
            readonly host: string;
            readonly port: number;
        }>;
        /** The TLS certificate and its chain, as PEM. Default: no TLS, for use behind a proxy. */
        tlsCertificate: Option<string, string>;
        /** The key of the TLS certificate, as PEM with no password. Default: the one in the certificate’s file. */
        tlsKey: Option<string, string>;
    }];
    readonly Signing: readonly [{
        /** The signing identifier of the outermost code, such as the app. Nested code has its own. Default: the bundle’s identifier, or a stable one from the old signature or the file name. */
        identifier: Option<string, string>;
        /** The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out. */
        entitlements: Option<string | {
            readonly [key: string]: import("../core/result.js").Json;
        }, string | {
            readonly [key: string]: import("../core/result.js").Json;
        }>;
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
        rules: Option<readonly ({
            readonly match: string;
        } & InputsOf<{
            /** The signing identifier of the outermost code, such as the app. Nested code has its own. Default: the bundle’s identifier, or a stable one from the old signature or the file name. */
            identifier: Option<string, string>;
            /** The entitlements of the outermost code, such as the app: a property list, as a path or as its text. The config file and the library also take a mapping. They are added to the preset’s, and a key that is false opts out. */
            entitlements: Option<string | {
                readonly [key: string]: import("../core/result.js").Json;
            }, string | {
                readonly [key: string]: import("../core/result.js").Json;
            }>;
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
        }>)[], readonly import("./signing.js").SigningRule[]>;
        /** The CFBundleIdentifier of an app that is made, or a new one for the top bundle. Its extensions and helpers follow it. */
        bundleId: Option<string, string>;
        /** The time of signing, and of what is packed: ISO 8601 with a zone, or seconds since 1970. Default: SOURCE_DATE_EPOCH, or now. */
        signingTime: Option<string | number | Date, Date>;
        /** Print the plan, and change nothing. */
        dryRun: Option<boolean, boolean>;
    }, {
        /** Change only the outermost code, such as the app itself. To sign it, the code nested in it must be signed already. */
        shallow: Option<boolean, boolean>;
        /** A glob, relative to the bundle, folder or archive. Code that matches is left as it is, but its bundle still seals it. */
        exclude: Option<string | readonly string[], readonly string[]>;
        /** Remove the signature that a jar or wheel has of its own, where signing the code in it would break that. */
        unsignArchives: Option<boolean, boolean>;
    }];
    readonly 'Making an app': readonly [{
        /** The name of the app that is made from a program or a folder. Default: --executable, or else the name of the input. */
        appName: Option<string, string>;
        /** The version of that app. A leading v, as in a Git tag, is dropped. Default: the one in the input’s name, or 0.0.0. */
        appVersion: Option<string, string>;
        /** Which program of a folder the app starts. For a lone program, its name in the app. Default: the only program at the top of the folder, or the one that is named as the app. */
        executable: Option<string, string>;
        /** The app’s icon: a square PNG, best of 1024 pixels, or an .icns file. */
        icon: Option<string, string>;
        /** A property list that is merged over the generated keys of the app’s Info.plist. */
        infoPlist: Option<string, string>;
        /** A file or folder to put in the app’s Resources, such as a ready Assets.car. */
        resource: Option<string | readonly string[], readonly string[]>;
        /** A folder with libraries. Those that the app loads and macOS lacks are copied into it. */
        libraryPath: Option<string | readonly string[], readonly string[]>;
    }];
    readonly Packaging: readonly [{
        /** The name of the disk image’s volume. Default: the name of the input. */
        volumeName: Option<string, string>;
        /** The icon of the disk image’s volume: an .icns file or a PNG. */
        volumeIcon: Option<string, string>;
        /** A PNG, JPEG, TIFF, GIF or BMP for the disk image’s window. A NAME@2x.png beside NAME.png serves Retina displays. */
        background: Option<string, string>;
        /** The size of that window, in points. One as high as the background grows by its title bar. Default: the size of the background, or else one that fits the icons. */
        windowSize: Option<string, {
            readonly width: number;
            readonly height: number;
        }>;
        /** The size of its icons, in points. Default: 128. */
        iconSize: Option<number, number>;
        /** Where the centre of an icon lies, from the top left of the window. */
        iconPosition: Option<string | readonly string[], readonly (readonly [name: string, point: {
            readonly x: number;
            readonly y: number;
        }])[]>;
        /** A file or folder to put in the disk image beside the input. */
        extraFile: Option<string | readonly string[], readonly string[]>;
        /** The agreement that is shown before the disk image mounts: RTF or plain text. */
        dmgLicense: Option<string, string>;
        /** The identifier of the installer package. Default: a bundle’s CFBundleIdentifier, a tool’s signing identifier, or a folder’s name without its version. */
        pkgIdentifier: Option<string, string>;
        /** The version of the package. Default: a bundle’s own version, the one in the input’s name, or 0. */
        pkgVersion: Option<string, string>;
        /** The name that Installer shows. Default: the name of the input. */
        pkgTitle: Option<string, string>;
        /** The folder that the package installs into. Default: /Applications for an app, /usr/local/bin for tools, /usr/local for a Unix prefix, / for a disk’s root. */
        pkgInstallLocation: Option<string, string>;
        /** A folder with preinstall, postinstall or both, and anything that they need. */
        pkgScripts: Option<string, string>;
        /** The licence that Installer asks the user to accept: RTF or HTML by its extension, and otherwise plain text. */
        pkgLicense: Option<string, string>;
        /** The text of Installer’s first page: RTF or HTML by its extension, and otherwise plain text. */
        pkgWelcome: Option<string, string>;
        /** The text of Installer’s Read Me page: RTF or HTML by its extension, and otherwise plain text. */
        pkgReadme: Option<string, string>;
        /** The text of Installer’s last page: RTF or HTML by its extension, and otherwise plain text. */
        pkgConclusion: Option<string, string>;
        /** The oldest macOS that the package installs on. Default: a bundle’s LSMinimumSystemVersion. */
        pkgMinimumOs: Option<string, string>;
        /** Your own Distribution XML. The files that it names are taken from a Resources folder beside it, or else from its own folder. */
        pkgDistribution: Option<string, string>;
    }];
    readonly Publishing: readonly [{
        /** Update feeds to write beside the distributables: sparkle, electron, tauri, homebrew. One that is there already is added to. */
        feed: Option<"electron" | "homebrew" | "sparkle" | "tauri" | readonly ("electron" | "homebrew" | "sparkle" | "tauri")[], readonly ("electron" | "homebrew" | "sparkle" | "tauri")[]>;
        /** The folder that the distributables will be served from. {version} stands for their version. */
        downloadUrl: Option<string, string>;
        /** What is new, for the feeds: HTML or Markdown by its extension, and otherwise plain text. */
        releaseNotes: Option<string, string>;
        /** The update channel, such as beta. Default: the one that every user gets. */
        channel: Option<string, string>;
        /** A file to write the SHA-256 of each distributable to, as `sha256sum -c` reads it. */
        checksums: Option<string, string>;
    }, {
        /** The private EdDSA key for Sparkle, as its generate_keys -x exports it: a path or the content. */
        sparkleKey: Option<string, string>;
        /** The private key for Tauri’s updater, as tauri signer generate writes it: a path or the content. */
        tauriKey: Option<string, string>;
        /** The password of --tauri-key. */
        tauriKeyPassword: Option<string, string>;
        /** A file that holds the password of the Tauri key. One final line break is dropped. */
        tauriKeyPasswordFile: Option<string, string>;
    }, {
        /** The last release: an app, or an archive, disk image or package with it. It is an error if its users could not update to this one. */
        previous: Option<string, string>;
    }];
    readonly Verifying: readonly [{
        /** A requirement that the outermost code must meet, in Apple’s requirement language. */
        requirement: Option<string, string>;
        /** Demand a stapled notarization ticket. */
        stapled: Option<boolean, boolean>;
        /** Also ask Apple whether each item is notarized, and whether its certificates are revoked. */
        online: Option<boolean, boolean>;
    }];
    readonly Checking: readonly [{
        /** Whose rules to judge by: the notary’s or the App Store’s. Default: the store’s for an app for iOS or its kin and for code with a store certificate, and otherwise the notary’s. */
        for: Option<"notary" | "store", "notary" | "store">;
    }, {
        /** A finding to pass over: its code, and after a colon a glob for the paths that it may be found at or below. */
        allow: Option<string | readonly string[], readonly import("../core/finding.js").Allowance[]>;
        /** Upload even if the check finds errors, and let the notary judge. They are shown as warnings. */
        uploadAnyway: Option<boolean, boolean>;
    }];
    readonly Inspecting: readonly [{
        /** The code inside the input to look at: its path below the input, or enough of the end of that to be unique. */
        nested: Option<string, string>;
        /** Write out one raw part, to --output or to standard output: signature, code-directory, alternate-code-directory, cms, certificates, timestamp, entitlements, der-entitlements, requirements, launch-constraint-self, launch-constraint-parent, launch-constraint-responsible, library-constraint, seal, ticket, toc. */
        part: Option<"alternate-code-directory" | "certificates" | "cms" | "code-directory" | "der-entitlements" | "entitlements" | "launch-constraint-parent" | "launch-constraint-responsible" | "launch-constraint-self" | "library-constraint" | "requirements" | "seal" | "signature" | "ticket" | "timestamp" | "toc", "alternate-code-directory" | "certificates" | "cms" | "code-directory" | "der-entitlements" | "entitlements" | "launch-constraint-parent" | "launch-constraint-responsible" | "launch-constraint-self" | "library-constraint" | "requirements" | "seal" | "signature" | "ticket" | "timestamp" | "toc">;
        /** The slice to take --part from. Default: the one that --host-arch picks. */
        arch: Option<string, string>;
        /** Also compare signing times, timestamps and the values that follow from them. */
        times: Option<boolean, boolean>;
    }];
    readonly Notary: readonly [{
        /** An App Store Connect API key: a path or the content, as .p8, base64 or rcodesign’s JSON. */
        apiKey: Option<string, string>;
        /** The id of the API key. Default: the one in the key’s file name or JSON. */
        apiKeyId: Option<string, string>;
        /** The issuer id of a team’s API key. An individual key has none. */
        apiIssuer: Option<string, string>;
    }, {
        /** With --no-wait, end after the upload and print the submission id. */
        wait: Option<boolean, boolean>;
        /** Go on with an earlier submission, without uploading again. */
        submission: Option<string, string>;
    }, {
        /** How long to wait for the notary before ending with exit code 4. Default: 3600, and 4 poll intervals for staple. */
        timeout: Option<number, number>;
        /** The first delay between questions to the notary. Fractions are allowed. Default: 5. */
        pollInterval: Option<number, number>;
    }];
    readonly Services: readonly [{
        /** The RFC 3161 timestamp server, or none for no timestamp. Default: Apple’s. */
        timestampUrl: Option<string, string>;
        /** The notary service. Default: Apple’s. */
        notaryUrl: Option<string, string>;
        /** The S3 endpoint that takes the upload, in path style. Default: Amazon’s. */
        s3Url: Option<string, string>;
        /** The service that hands out notarization tickets. Default: Apple’s. */
        ticketUrl: Option<string, string>;
        /** The OCSP responder that an online verification asks whether a certificate is revoked. Default: the one that the certificate names. */
        ocspUrl: Option<string, string>;
        /** A root certificate to treat as Apple’s, for code, timestamps, tickets and profiles: a path, or the content as PEM. */
        appleRoot: Option<string | readonly string[], readonly string[]>;
    }];
    readonly General: readonly [{
        /** The config file. A file that is found without this option is trusted less: it cannot name a program, a server or a root certificate, nor pack or write files outside its folder. Default: machseal.yml in the working directory, if it is there. */
        config: Option<string, string>;
        /** The architecture of the Mac to act as. It picks the slice of a universal file that codesign would take there. Default: arm64. */
        hostArch: Option<"arm64" | "arm64e" | "i386" | "x86_64" | "x86_64h", "arm64" | "arm64e" | "i386" | "x86_64" | "x86_64h">;
        /** How many files to sign at once. Default: 32. */
        jobs: Option<number, number>;
        /** Print the result as one JSON object, on failure too. */
        json: Option<boolean, boolean>;
        /** Print no progress and no summary: only findings, errors and what was asked for. */
        quiet: Option<boolean, boolean>;
        /** Print each step, each retry and all nested code. */
        verbose: Option<boolean, boolean>;
    }];
};
/** Turns `A | B` into `A & B`. */
type Merged<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void ? All : never;
type Declarations = Merged<(typeof sections)[keyof typeof sections][number]>;
export type OptionName = keyof Declarations;
/** The checked values. One that was not given is undefined, and its stage applies the default. */
export type Settings = ValuesOf<Declarations> & {
    /** Every file that an option names, even one that was overridden or that the verb does not use. */
    readonly namedFiles?: readonly NamedFile[];
    /** True if a config file that was only found names a cloud key. No program may then be run for it. */
    readonly isCloudKeyUntrusted?: boolean;
    /** With `credentialsFrom`: the tool's variable for each option that the user has not set for us. */
    readonly toolVariables?: Readonly<Partial<Record<OptionName, string>>>;
};
/** The library prints nothing, so it omits `json`, `quiet` and `verbose`. */
export type GivenOptions = InputsOf<Omit<Declarations, 'json' | 'quiet' | 'verbose'>>;
export type NamedOption = Option & {
    readonly name: OptionName;
    readonly heading: string;
};
/** In the order of the help. */
export declare const allOptions: readonly NamedOption[];
/** By the name of the flag and of the action's input: `api-key-id`. */
export declare const byFlag: ReadonlyMap<string, NamedOption>;
/** Every verb takes these, beside those that it lists. */
export type CommonOptionName = keyof typeof generalOptions | keyof typeof serviceOptions;
/** What resolving needs to know of a verb. */
export interface VerbOptions<Name extends OptionName = OptionName> {
    /** It writes a secret out, so a config file that was only found may not say where, or how. */
    readonly ignoresFoundConfig?: boolean;
    /** The options that it takes, beside the general ones and the services' URLs. */
    readonly options: readonly Name[];
    readonly safeguards: Safeguards | ((settings: Settings) => Safeguards);
}
export declare function isFor({ name }: NamedOption, verb: VerbOptions): boolean;
export {};
