import type { ProgressEvent } from './core/progress.js'
import type { Result } from './core/result.js'
import { callVerb, snapshotOf } from './frontends/common/call.js'
import type { AfterPackContext, PostPackageResult } from './frontends/hooks/contexts.js'
import type { CommonOptionName, GivenOptions, OptionName } from './options/settings.js'
import type { CheckResult } from './verbs/check.js'
import type { DiffResult } from './verbs/diff.js'
import type { IdentityRequestResult, IdentityResult, SparkleKeyResult } from './verbs/identity.js'
import type { InspectResult } from './verbs/inspect.js'
import type { NotaryLogResult, NotaryResult } from './verbs/notary.js'
import type { Verb } from './verbs/verb.js'
import { verbs } from './verbs/verbs.js'
import type { VerifyResult } from './verbs/verify.js'

export { MachsealError } from './core/error.js'
export type { Finding } from './core/finding.js'
export type { Identity, SignRequest } from './core/identity.js'
export type {
  CheckResult,
  DiffResult,
  IdentityRequestResult,
  IdentityResult,
  InspectResult,
  NotaryLogResult,
  NotaryResult,
  ProgressEvent,
  Result,
  SparkleKeyResult,
  VerifyResult,
}

/**
 * The command's options, in camel case. They win over `MACHSEAL_` variables, and those over the
 * config file. One object can serve every function: each takes what it has a use for.
 */
export interface Options extends GivenOptions {
  /** Stops the work. Once all is cleaned up, the promise rejects with the signal's reason or, if a submission was made, with a `pending` error that holds its id. */
  readonly signal?: AbortSignal | undefined
  /** Receives what the command would show as progress. Only the two hooks print anything. If it throws or its promise rejects, the run stops, cleans up and rejects with that error, and a process warning names any submission that was made. */
  readonly onProgress?: ((event: ProgressEvent) => void) | undefined
  /** Where variables and proxies are read from, as it is at the call. The default is `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined
}

/**
 * Only the options that one function uses. Name the function to have the compiler refuse the rest.
 *
 * @example
 * const options: OptionsOf<'verify'> = { stapled: true }
 */
export type OptionsOf<Name extends keyof typeof verbs> = Pick<
  Options,
  | Extract<(typeof verbs)[Name]['options'][number] | CommonOptionName, keyof Options>
  | Exclude<keyof Options, OptionName>
>

/** Files, bundles, archives, folders of these, or globs. */
type Paths = string | readonly string[]

/**
 * Signs, checks, notarizes, staples and verifies. As with every function here, a defect in the
 * files gives `ok: false` with findings, and a job that cannot be done throws `MachsealError`.
 *
 * @example
 * const { ok, outputs } = await release('dist/Demo.app', { rehearse: true })
 */
export function release(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.release, paths, options, process.env)
}

/** Signs binaries, bundles, disk images, packages and archives from the inside out, in place unless `output` is given. */
export function sign(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.sign, paths, options, process.env)
}

/** Removes signatures, seals and tickets, in place unless `output` is given. */
export function unsign(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.unsign, paths, options, process.env)
}

/** Merges programs, apps or archives of them, built for different architectures, into `output`. */
export function universal(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.universal, paths, options, process.env)
}

/** Checks every signature, seal and stapled ticket. With `online`, it also asks Apple. */
export function verify(paths: Paths, options: Options = {}): Promise<VerifyResult> {
  return callVerb(verbs.verify, paths, options, process.env)
}

/** Tells, offline, whether the notary will accept the code and whether it will start on a Mac. */
export function check(paths: Paths, options: Options = {}): Promise<CheckResult> {
  return callVerb(verbs.check, paths, options, process.env)
}

/** Uploads signed code to Apple, waits for the verdict, and staples what can be stapled. */
export function notarize(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.notarize, paths, options, process.env)
}

/** Attaches the ticket of code that is already notarized. */
export function staple(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.staple, paths, options, process.env)
}

/** Builds an unsigned app, disk image, installer package or archive. */
function buildPackage(path: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.package, path, options, process.env)
}

// A reserved word cannot name a function: `import { package as pack } from 'machseal'`.
export { buildPackage as package }

/** Writes update feeds and checksums for distributables that are released already. */
export function feed(paths: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.feed, paths, options, process.env)
}

/** Takes the files out of a disk image, a package, a XIP or an archive, into the folder `output`. */
export function extract(path: Paths, options: Options = {}): Promise<Result> {
  return callVerb(verbs.extract, path, options, process.env)
}

/** What the signatures say, in `items`. Nothing is verified: `ok` is false only for damage. */
export function inspect(paths: Paths, options: Options = {}): Promise<InspectResult> {
  return callVerb(verbs.inspect, paths, options, process.env)
}

/** What differs between two signatures, in `differences`. `ok` is true if nothing does. */
export function diff(
  paths: readonly [a: string, b: string],
  options: Options = {},
): Promise<DiffResult> {
  return callVerb(verbs.diff, paths, options, process.env)
}

/** The status of a submission, in `submissions`. */
export function notaryStatus(id: string, options: Options = {}): Promise<NotaryResult> {
  return callVerb(verbs.notaryStatus, id, options, process.env)
}

/** Apple's log of a submission, in `log`, and its issues as findings. */
export function notaryLog(id: string, options: Options = {}): Promise<NotaryLogResult> {
  return callVerb(verbs.notaryLog, id, options, process.env)
}

/** A function that needs no path. Like the others, it also takes `([], options)`. */
interface WithoutPaths<R> {
  (options?: Options): Promise<R>
  (paths: readonly [], options?: Options): Promise<R>
}

function withoutPaths<R extends Result>(verb: Verb<OptionName, R>): WithoutPaths<R> {
  return (first?: unknown, options: Options = {}): Promise<R> =>
    Array.isArray(first)
      ? callVerb(verb, first, options, process.env)
      : callVerb(verb, [], first ?? options, process.env)
}

/** The latest submissions, in `submissions`. */
export const notaryList: WithoutPaths<NotaryResult> = withoutPaths(verbs.notaryList)

/** Explains each certificate given, in `identities`. */
export const identityShow: WithoutPaths<IdentityResult> = withoutPaths(verbs.identityShow)

/** The keys on a token or in the Keychain, in `identities`. */
export const identityList: WithoutPaths<IdentityResult> = withoutPaths(verbs.identityList)

/** Makes a key in the file `output` or on the token `key`. */
export const identityGenerate: WithoutPaths<IdentityResult> = withoutPaths(verbs.identityGenerate)

/** A certificate signing request for `key`, in `request`. */
export const identityRequest: WithoutPaths<IdentityRequestResult> = withoutPaths(
  verbs.identityRequest,
)

/** Stores `certificate` on the token `key`. */
export const identityImport: WithoutPaths<IdentityResult> = withoutPaths(verbs.identityImport)

/** Joins `certificate` and `key` in the new .p12 file `output`, under `certificatePassword`. */
export const identityExport: WithoutPaths<IdentityResult> = withoutPaths(verbs.identityExport)

/** Makes a Sparkle key in the new file `output`, or reads `sparkleKey`. `publicKey` is its SUPublicEDKey. */
export const identitySparkle: WithoutPaths<SparkleKeyResult> = withoutPaths(verbs.identitySparkle)

/**
 * The hook for electron-builder. It releases a Mac app in place, skips other platforms, prints to
 * standard error, and throws where `release` gives `ok: false`.
 *
 * @example
 * afterPack: (context) => afterPack(context, { package: ['dmg'] })
 */
export async function afterPack(context: AfterPackContext, options: Options = {}): Promise<void> {
  const cwd = process.cwd()
  const fixed = snapshotOf(options, process.env)
  const hook = await import('./frontends/hooks/electron-builder.js')
  await hook.afterPack(context, fixed, cwd)
}

/**
 * The same hook for Electron Forge.
 *
 * @example
 * hooks: { postPackage }
 */
export async function postPackage(
  _forgeConfig: unknown,
  packaged: PostPackageResult,
  options: Options = {},
): Promise<void> {
  const cwd = process.cwd()
  const fixed = snapshotOf(options, process.env)
  const hook = await import('./frontends/hooks/forge.js')
  await hook.postPackage(packaged, fixed, cwd)
}
