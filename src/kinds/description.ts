import type { Signer } from '../core/certificate.js'
import type { Slice } from '../formats/macho/slice.js'
import type { PlistDictionary } from '../formats/plist/value.js'
import type { CodeHash } from '../formats/signature/code-directory.js'
import {
  entitlementValuesOf,
  requirementsOf,
  type Signature,
} from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket.js'
import type { XarSignature } from '../formats/xar/signature.js'
import type { Code } from './code.js'

/** What a signature says. A plan knows all of it before the signature is made. */
export interface Claims {
  /** Empty for a package. */
  readonly identifier: string
  readonly teamId?: string
  readonly flags: number
  readonly digests: readonly CodeHash[]
  /** 0 for one page. Absent in a plan that leaves it at the default. */
  readonly pageSize?: number
  readonly entitlements?: PlistDictionary
  /** The XML that a plan will embed. A finished signature holds its own. */
  readonly plannedEntitlements?: Uint8Array
  /** The stored designated requirement, compiled. */
  readonly designated?: Uint8Array
  /** Absent if it is ad hoc. */
  readonly signer?: Signer
  readonly timestamp?: { readonly time?: Date; readonly apple: boolean }
}

/** One slice, or the whole of what is not Mach-O. */
export interface Part {
  readonly slice?: Slice
  /** Absent if it is unsigned, or if the signature cannot be read. */
  readonly claims?: Claims
  /** Absent in a plan, too. */
  readonly signature?: Signature
  /** What the notary knows it by. A package has this, but no `signature`. */
  readonly ticketHash?: TicketHash
  /** A package’s signatures. Absent in a plan. */
  readonly xar?: XarSignature
}

export type Descriptions = ReadonlyMap<Code, readonly Part[]>

export function claimsOf(signature: Signature, made: Pick<Claims, 'signer' | 'timestamp'>): Claims {
  const { identifier, teamId, flags, pageSize } = signature.best
  const digests = signature.directories.map(({ hash }) => hash)
  const { signer, timestamp } = made
  const entitlements = entitlementValuesOf(signature)
  const designated = requirementsOf(signature).get('designated')
  return {
    identifier,
    teamId,
    flags,
    digests,
    pageSize,
    entitlements,
    designated,
    signer,
    timestamp,
  }
}
