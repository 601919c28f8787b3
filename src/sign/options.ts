import type { Profile } from '../code/profile.js'
import type { Entitlements } from '../formats/plist/entitlements.js'
import type { CodeHash } from '../formats/signature/code-directory.js'

export type Preservable =
  | 'identifier'
  | 'entitlements'
  | 'requirements'
  | 'flags'
  | 'runtime'
  | 'launch-constraints'
  | 'library-constraints'

/** What the user asked for, with every file read. What is left out gets a default when planning. */
export interface PathOptions {
  readonly identifier?: string
  readonly entitlements?: Entitlements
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
}

export interface SigningOptions {
  /** The identifier, entitlements and requirements reach only the top items. */
  readonly general: PathOptions
  /** Later rules win. */
  readonly rules: readonly { readonly match: string; readonly options: PathOptions }[]
  readonly exclude: readonly string[]
  readonly shallow: boolean
  readonly bundleId?: string
  readonly unsignArchives?: boolean
  readonly hostArch?: string
}
