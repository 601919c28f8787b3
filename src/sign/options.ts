// What signing is given: the user's options with their files read, and the keys.

import type { Signer } from '../core/certificate.js'
import type { Identity } from '../core/identity.js'
import type { Entitlements } from '../formats/plist/entitlements.js'
import type { CodeHash } from '../formats/signature/code-directory.js'
import type { ConstraintKind } from '../formats/signature/signature.js'
import type { Profile } from '../kinds/bundle/profile.js'
import type { Code } from '../kinds/code.js'
import type { Timestamper } from '../pki/timestamp.js'

/**
 * These options take either a path or the text itself. A value that matches its pattern is text,
 * unless a file has that name.
 */
export const inlineTextPatterns = {
  entitlements: /^\s*[<{]/,
  constraint: /^\s*</,
  requirements: /[\s=]/,
}

export type Preservable =
  | 'identifier'
  | 'entitlements'
  | 'requirements'
  | 'flags'
  | 'runtime'
  | 'launch-constraints'
  | 'library-constraints'
  | 'team-identifier'

/** What the user asked for, with every file read. What is left out gets a default when planning. */
export interface PathOptions extends Readonly<Partial<Record<ConstraintKind, Buffer>>> {
  readonly identifier?: string
  /** Goes before a default identifier that has no dot. */
  readonly prefix?: string
  readonly entitlements?: Entitlements
  readonly forceLibraryEntitlements?: boolean
  /** Text or compiled. */
  readonly requirements?: Uint8Array
  readonly profiles?: readonly Profile[]
  readonly flags?: number
  readonly runtimeVersion?: number
  readonly digests?: readonly CodeHash[]
  readonly pageSize?: number
  readonly preset?: 'auto' | 'none'
  readonly preserve?: readonly Preservable[]
  readonly teamId?: string
  /** The room to reserve for the CMS blob. */
  readonly signatureSize?: number
  /** The signature is for a file of its own, so it covers the code as it is. */
  readonly detached?: boolean
}

interface OptionScope {
  /**
   * Which code gets it when it is given for the whole run. Nested code inherits only what is for
   * `all`. What is for the `top-executable` also reaches the top code in a disk image or package.
   */
  readonly appliesTo: 'all' | 'top-item' | 'top-executable'
  /** The signature of a disk image takes it. */
  readonly isForContainer?: true
  /** It gets a warning if the code in a disk image or package is not signed again. */
  readonly warnsIfUnused?: true
}

/** Every option has a row, so that a new one does not compile until its scope is decided. */
const scopes: Record<keyof PathOptions, OptionScope> = {
  identifier: { appliesTo: 'top-item', isForContainer: true },
  requirements: { appliesTo: 'top-item', isForContainer: true },
  entitlements: { appliesTo: 'top-executable', warnsIfUnused: true },
  flags: { appliesTo: 'all', warnsIfUnused: true },
  runtimeVersion: { appliesTo: 'all', warnsIfUnused: true },
  digests: { appliesTo: 'all', warnsIfUnused: true },
  pageSize: { appliesTo: 'all', warnsIfUnused: true },
  launchConstraintSelf: { appliesTo: 'top-executable', warnsIfUnused: true },
  launchConstraintParent: { appliesTo: 'top-executable', warnsIfUnused: true },
  launchConstraintResponsible: { appliesTo: 'top-executable', warnsIfUnused: true },
  libraryConstraint: { appliesTo: 'top-executable', warnsIfUnused: true },
  teamId: { appliesTo: 'all', isForContainer: true },
  preset: { appliesTo: 'all', isForContainer: true },
  preserve: { appliesTo: 'all', isForContainer: true },
  prefix: { appliesTo: 'all' },
  forceLibraryEntitlements: { appliesTo: 'all' },
  profiles: { appliesTo: 'all' },
  signatureSize: { appliesTo: 'all' },
  detached: { appliesTo: 'all' },
}

function optionsWhere(test: (scope: OptionScope) => boolean | undefined): (keyof PathOptions)[] {
  return (Object.keys(scopes) as (keyof PathOptions)[]).filter((name) => test(scopes[name]))
}

export const inheritedOptions = optionsWhere(({ appliesTo }) => appliesTo === 'all')
export const topItemOptions = optionsWhere(({ appliesTo }) => appliesTo !== 'all')
export const executableOnlyOptions = optionsWhere(({ appliesTo }) => appliesTo === 'top-executable')
export const optionsForContents = optionsWhere(({ warnsIfUnused }) => warnsIfUnused)
export const containerOptions = optionsWhere(({ isForContainer }) => isForContainer)

/** Those of the named options that are set. */
export function pickOptions(
  options: PathOptions,
  names: readonly (keyof PathOptions)[],
): PathOptions {
  const given = names.filter((name) => options[name] !== undefined)
  return Object.fromEntries(given.map((name) => [name, options[name]]))
}

/**
 * What a disk image or package that the run builds is signed with. Receipts hold a digest of this,
 * so its names and their order must stay.
 */
export function productOptions({
  teamId,
  preset,
  preserve,
}: Pick<PathOptions, 'teamId' | 'preset' | 'preserve'>): PathOptions {
  return { teamId, preset, preserve }
}

export interface SigningOptions {
  /** The identifier, entitlements, requirements and constraints reach only the top items. */
  readonly general: PathOptions
  /** If this is set, nested code gets these options and inherits none from `general`. */
  readonly nested?: PathOptions
  /** Later rules win. */
  readonly rules: readonly { readonly match: string; readonly options: PathOptions }[]
  readonly exclude: readonly string[]
  readonly shallow: boolean
  /** True for nested code that is to keep its signature. With `shallow`, all nested code does. */
  keeps?(code: Code): boolean
  readonly bundleId?: string
  readonly unsignArchives?: boolean
  readonly hostArch?: string
}

/** A certificate that is fit for its purpose, and all that signing with it takes. */
export interface SigningKey {
  readonly identity: Identity
  readonly signer: Signer
  readonly signingTime: Date
  readonly timestamp?: Timestamper
  /** The user named the server, so even code that usually has no timestamp gets one. */
  readonly isTimestampAsked?: boolean
}

/** Opens each key when it is first asked for. The key for code is undefined when it is ad hoc. */
export interface Keyring {
  forCode(): Promise<SigningKey | undefined>
  forPackages(): Promise<SigningKey>
}
