import type { ProgressEvent } from './core/progress.js';
import type { Result } from './core/result.js';
import type { AfterPackContext, PostPackageResult } from './frontends/hooks/contexts.js';
import type { CommonOptionName, GivenOptions, OptionName } from './options/settings.js';
import type { CheckResult } from './verbs/check.js';
import type { DiffResult } from './verbs/diff.js';
import type { IdentityRequestResult, IdentityResult, SparkleKeyResult } from './verbs/identity.js';
import type { InspectResult } from './verbs/inspect.js';
import type { NotaryLogResult, NotaryResult } from './verbs/notary.js';
import { verbs } from './verbs/verbs.js';
import type { VerifyResult } from './verbs/verify.js';
export { MachsealError } from './core/error.js';
export type { Finding } from './core/finding.js';
export type { Identity, SignRequest } from './core/identity.js';
export type { CheckResult, DiffResult, IdentityRequestResult, IdentityResult, InspectResult, NotaryLogResult, NotaryResult, ProgressEvent, Result, SparkleKeyResult, VerifyResult, };
/**
 * The command's options, in camel case. They win over `MACHSEAL_` variables, and those over the
 * config file. One object can serve every function: each takes what it has a use for.
 */
export interface Options extends GivenOptions {
    /** Stops the work. Once all is cleaned up, the promise rejects with the signal's reason or, if a submission was made, with a `pending` error that holds its id. */
    readonly signal?: AbortSignal | undefined;
    /** Receives what the command would show as progress. Only the two hooks print anything. If it throws or its promise rejects, the run stops, cleans up and rejects with that error, and a process warning names any submission that was made. */
    readonly onProgress?: ((event: ProgressEvent) => void) | undefined;
    /** Where variables and proxies are read from, as it is at the call. The default is `process.env`. */
    readonly env?: Readonly<Record<string, string | undefined>> | undefined;
}
/**
 * Only the options that one function uses. Name the function to have the compiler refuse the rest.
 *
 * @example
 * const options: OptionsOf<'verify'> = { stapled: true }
 */
export type OptionsOf<Name extends keyof typeof verbs> = Pick<Options, Extract<(typeof verbs)[Name]['options'][number] | CommonOptionName, keyof Options> | Exclude<keyof Options, OptionName>>;
/** Files, bundles, archives, folders of these, or globs. */
type Paths = string | readonly string[];
/**
 * Signs, checks, notarizes, staples and verifies. As with every function here, a defect in the
 * files gives `ok: false` with findings, and a job that cannot be done throws `MachsealError`.
 *
 * @example
 * const { ok, outputs } = await release('dist/Demo.app', { rehearse: true })
 */
export declare function release(paths: Paths, options?: Options): Promise<Result>;
/** Signs binaries, bundles, disk images, packages and archives from the inside out, in place unless `output` is given. */
export declare function sign(paths: Paths, options?: Options): Promise<Result>;
/** Removes signatures, seals and tickets, in place unless `output` is given. */
export declare function unsign(paths: Paths, options?: Options): Promise<Result>;
/** Merges programs, apps or archives of them, built for different architectures, into `output`. */
export declare function universal(paths: Paths, options?: Options): Promise<Result>;
/** Checks every signature, seal and stapled ticket. With `online`, it also asks Apple. */
export declare function verify(paths: Paths, options?: Options): Promise<VerifyResult>;
/** Tells, offline, whether the notary will accept the code and whether it will start on a Mac. */
export declare function check(paths: Paths, options?: Options): Promise<CheckResult>;
/** Uploads signed code to Apple, waits for the verdict, and staples what can be stapled. */
export declare function notarize(paths: Paths, options?: Options): Promise<Result>;
/** Attaches the ticket of code that is already notarized. */
export declare function staple(paths: Paths, options?: Options): Promise<Result>;
/** Builds an unsigned app, disk image, installer package or archive. */
declare function buildPackage(path: Paths, options?: Options): Promise<Result>;
export { buildPackage as package };
/** Writes update feeds and checksums for distributables that are released already. */
export declare function feed(paths: Paths, options?: Options): Promise<Result>;
/** Takes the files out of a disk image, a package, a XIP or an archive, into the folder `output`. */
export declare function extract(path: Paths, options?: Options): Promise<Result>;
/** What the signatures say, in `items`. Nothing is verified: `ok` is false only for damage. */
export declare function inspect(paths: Paths, options?: Options): Promise<InspectResult>;
/** What differs between two signatures, in `differences`. `ok` is true if nothing does. */
export declare function diff(paths: readonly [a: string, b: string], options?: Options): Promise<DiffResult>;
/** The status of a submission, in `submissions`. */
export declare function notaryStatus(id: string, options?: Options): Promise<NotaryResult>;
/** Apple's log of a submission, in `log`, and its issues as findings. */
export declare function notaryLog(id: string, options?: Options): Promise<NotaryLogResult>;
/** A function that needs no path. Like the others, it also takes `([], options)`. */
interface WithoutPaths<R> {
    (options?: Options): Promise<R>;
    (paths: readonly [], options?: Options): Promise<R>;
}
/** The latest submissions, in `submissions`. */
export declare const notaryList: WithoutPaths<NotaryResult>;
/** Explains each certificate given, in `identities`. */
export declare const identityShow: WithoutPaths<IdentityResult>;
/** The keys on a token or in the Keychain, in `identities`. */
export declare const identityList: WithoutPaths<IdentityResult>;
/** Makes a key in the file `output` or on the token `key`. */
export declare const identityGenerate: WithoutPaths<IdentityResult>;
/** A certificate signing request for `key`, in `request`. */
export declare const identityRequest: WithoutPaths<IdentityRequestResult>;
/** Stores `certificate` on the token `key`. */
export declare const identityImport: WithoutPaths<IdentityResult>;
/** Joins `certificate` and `key` in the new .p12 file `output`, under `certificatePassword`. */
export declare const identityExport: WithoutPaths<IdentityResult>;
/** Makes a Sparkle key in the new file `output`, or reads `sparkleKey`. `publicKey` is its SUPublicEDKey. */
export declare const identitySparkle: WithoutPaths<SparkleKeyResult>;
/**
 * The hook for electron-builder. It releases a Mac app in place, skips other platforms, prints to
 * standard error, and throws where `release` gives `ok: false`.
 *
 * @example
 * afterPack: (context) => afterPack(context, { package: ['dmg'] })
 */
export declare function afterPack(context: AfterPackContext, options?: Options): Promise<void>;
/**
 * The same hook for Electron Forge.
 *
 * @example
 * hooks: { postPackage }
 */
export declare function postPackage(_forgeConfig: unknown, packaged: PostPackageResult, options?: Options): Promise<void>;
