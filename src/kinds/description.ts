// What the signatures of some code say: their claims, the designated requirement that follows from
// those, and the summary that a result shows.

import { toHex } from '../core/bytes.js'
import type { Signer } from '../core/certificate.js'
import type { Item, ItemKind, SliceSummary } from '../core/result.js'
import { compareCpus, nativeSlice } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, plistToJson } from '../formats/plist/value.js'
import { decodeRequirement } from '../formats/requirement/binary.js'
import {
  cdhashRequirement,
  defaultDesignatedRequirement,
  type Expression,
} from '../formats/requirement/expression.js'
import {
  type CodeHash,
  cdhashOf,
  codeFlags,
  flagNames,
} from '../formats/signature/code-directory.js'
import {
  entitlementValuesOf,
  requirementsOf,
  type Signature,
} from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket.js'
import type { XarSignature } from '../formats/xar/signature.js'
import { type Code, childrenOf, type Signable } from './code.js'
import { canHoldTicket } from './stored-signature.js'

/** What a signature says. A plan knows all of this before the signature is made. */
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
  /** True in a plan whose user has turned the preset off, and so chooses the entitlements alone. */
  readonly isPresetOff?: boolean
  /** The stored designated requirement, compiled. */
  readonly designated?: Uint8Array
  /** Absent if it is ad hoc. */
  readonly signer?: Signer
  readonly timestamp?: { readonly time?: Date; readonly apple: boolean }
}

/** What has one signature: a slice of a Mach-O file, or the whole of any other code. */
export interface Part {
  readonly slice?: Slice
  /** Absent if it is unsigned, or if the signature cannot be read. */
  readonly claims?: Claims
  /** Absent if it is unsigned or unreadable, and in a plan. */
  readonly signature?: Signature
  /** The hash by which the notary knows it. A package has this, but no `signature`. */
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

/** The part that `codesign` would read on a Mac of `hostArch`. */
export function nativePart(code: Signable, parts: readonly Part[], hostArch?: string): Part {
  const native = code.machO && nativeSlice(code.machO.slices, hostArch)
  return parts.find(({ slice }) => slice === native) ?? {}
}

/**
 * The designated requirement that is stored, or else the one that macOS implies. Undefined if the
 * code is unsigned.
 */
export function designatedRequirement(
  code: Signable,
  parts: readonly Part[],
  hostArch?: string,
): Expression | undefined {
  const native = nativePart(code, parts, hostArch)
  if (!native.signature) return undefined
  const stored = requirementsOf(native.signature).get('designated')
  if (stored) return decodeRequirement(stored)
  const { signer } = native.claims ?? {}
  if (signer) {
    const { identifier } = native.signature.best
    return defaultDesignatedRequirement(identifier, signer.chain, signer.kind !== 'self-signed')
  }
  const others = parts
    .filter((part) => part !== native)
    .sort((left, right) => (left.slice && right.slice ? compareCpus(left.slice, right.slice) : 0))
  const directories = [native, ...others].flatMap(
    ({ signature }) => signature?.directories.toSorted((a, b) => a.hashType - b.hashType) ?? [],
  )
  return cdhashRequirement(directories.map(cdhashOf))
}

export function itemKindOf({ kind }: Code): ItemKind {
  return kind === 'unreadable' ? 'file' : kind
}

/**
 * Summarises the code for a result, parents first. `stapled` holds the code that has a valid
 * ticket.
 */
export function summarizeItems(
  codes: readonly Code[],
  descriptions: Descriptions,
  stapled: ReadonlySet<Code> = new Set(),
  parent?: string,
): Item[] {
  return codes.flatMap((code) => [
    {
      path: code.label,
      kind: itemKindOf(code),
      slices: (descriptions.get(code) ?? []).map(summarize),
      parent,
      stapled: canHoldTicket(code) ? stapled.has(code) : undefined,
    },
    ...summarizeItems(childrenOf(code), descriptions, stapled, code.label),
  ])
}

function summarize({ slice, claims, signature, ticketHash }: Part): SliceSummary {
  if (!claims) return { arch: slice?.arch }
  const { identifier, teamId, flags, entitlements, signer, timestamp } = claims
  return {
    arch: slice?.arch,
    identifier: identifier || undefined,
    teamId,
    cdhash: signature ? toHex(cdhashOf(signature.best)) : ticketHash && toHex(ticketHash.hash),
    flags: flagNames(flags),
    entitlements: entitlements && plistToJson(entitlements),
    signature: signer?.kind ?? (flags & codeFlags['linker-signed'] ? 'linker' : 'ad-hoc'),
    authorities: signer?.chain.map(({ subject }) => subject.CN ?? ''),
    timestamp: timestamp?.time?.toISOString(),
  }
}
