// A code requirement as a syntax tree, and the requirements that code has by default.

import type { Certificate, SubjectField } from '../../core/certificate.js'
import { digest } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'

/** In the order of their numbers, which start at 1. */
export const requirementTypes = ['host', 'guest', 'designated', 'library', 'plugin'] as const

export type RequirementType = (typeof requirementTypes)[number]

/** The compiled requirements by type, each with its original bytes. */
export type RequirementSet = ReadonlyMap<RequirementType, Uint8Array>

/** A place in the chain: 0 is the leaf and 1 its issuer, -1 is the root and -2 the one below. */
export type CertificateSlot = number

export const leafSlot = 0
export const rootSlot = -1

/** The size of a certificate's SHA-1 hash, and of a cdhash. */
export const hashSize = 20

export type Comparison = '=' | '<' | '>' | '<=' | '>='

export type Match =
  | { readonly test: 'exists' | 'absent' }
  | { readonly test: Comparison | 'contains' | 'prefix' | 'suffix'; readonly value: Uint8Array }
  | { readonly test: Comparison; readonly date: Date }

/** Names and values are bytes, since a compiled requirement need not hold UTF-8. */
export type Expression =
  | {
      readonly op:
        | 'never'
        | 'always'
        | 'anchor apple'
        | 'anchor apple generic'
        | 'anchor trusted'
        | 'notarized'
        | 'legacy'
    }
  | { readonly op: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
  | { readonly op: 'not'; readonly operand: Expression }
  | { readonly op: 'identifier' | 'named anchor' | 'named code'; readonly name: Uint8Array }
  | { readonly op: 'cdhash'; readonly hash: Uint8Array }
  | { readonly op: 'platform'; readonly platform: number }
  | { readonly op: 'info' | 'entitlement'; readonly key: Uint8Array; readonly match: Match }
  | { readonly op: 'certificate'; readonly slot: CertificateSlot; readonly hash: Uint8Array }
  | { readonly op: 'trusted'; readonly slot: CertificateSlot }
  /** The key includes its prefix, as in `subject.CN`. */
  | {
      readonly op: 'subject'
      readonly slot: CertificateSlot
      readonly key: Uint8Array
      readonly match: Match
    }
  | {
      readonly op: 'field' | 'policy' | 'timestamp'
      readonly slot: CertificateSlot
      readonly oid: string
      readonly match: Match
    }
  /**
   * An opcode that we do not know. If its flags say to skip it, it evaluates to `next`, and
   * otherwise to false.
   */
  | {
      readonly op: 'unknown'
      readonly opcode: number
      readonly data: Uint8Array
      readonly next?: Expression
    }
  /** A requirement in the DER form of launch constraints, which has no text form. */
  | { readonly op: 'constraint'; readonly der: Uint8Array }

// The designated requirement that `codesign` makes when it is given none (drmaker.cpp).

const developerRelationsMarker = '1.2.840.113635.100.6.2.1'
const developerIdMarker = '1.2.840.113635.100.6.2.6'
const developerIdLeafMarker = '1.2.840.113635.100.6.1.13'
const issuerSlot = 1

/** `chain` runs from the leaf to the root. Ad hoc code has `cdhashRequirement` instead. */
export function defaultDesignatedRequirement(
  identifier: string,
  chain: readonly Certificate[],
  appleAnchored: boolean,
): Expression {
  const [leaf] = chain
  if (!leaf) throw new MachsealError('internal', 'A designated requirement needs a certificate')
  return all(
    { op: 'identifier', name: Buffer.from(identifier) },
    appleAnchored ? appleAuthority(leaf, chain) : otherAuthority(leaf, chain),
  )
}

/** The implicit designated requirement of ad hoc code. The code's own signature never stores it. */
export function cdhashRequirement(cdhashes: readonly Uint8Array[]): Expression {
  const [first, ...rest] = cdhashes.map(
    (hash): Expression => ({ op: 'cdhash', hash: hash.subarray(0, hashSize) }),
  )
  if (!first) return { op: 'never' }
  return rest.reduce((left, right) => ({ op: 'or', left, right }), first)
}

/**
 * Joins conditions with `and`, nested to the right as `codesign` does. The compiler nests the same
 * text to the left.
 */
function all(...conditions: [Expression, ...Expression[]]): Expression {
  return conditions.reduceRight((right, left) => ({ op: 'and', left, right }))
}

function appleAuthority(leaf: Certificate, chain: readonly Certificate[]): Expression {
  const markers = chain.length === 3 ? chain[issuerSlot]?.extensions : undefined
  const generic: Expression = { op: 'anchor apple generic' }
  if (markers?.has(developerRelationsMarker)) {
    return all(generic, sameSubject(leaf, 'CN'), hasField(issuerSlot, developerRelationsMarker))
  }
  if (!markers?.has(developerIdMarker)) return { op: 'anchor apple' }
  return all(
    generic,
    hasField(issuerSlot, developerIdMarker),
    hasField(leafSlot, developerIdLeafMarker),
    sameSubject(leaf, 'OU'),
  )
}

/** Pins the highest certificate that still belongs to the leaf's organization. */
function otherAuthority(leaf: Certificate, chain: readonly Certificate[]): Expression {
  const organization = leaf.subject.O
  let pinned = { slot: leafSlot, certificate: leaf }
  for (const [index, certificate] of chain.entries()) {
    if (organization === undefined || certificate.subject.O !== organization) break
    pinned = { slot: index === chain.length - 1 ? rootSlot : index, certificate }
  }
  return { op: 'certificate', slot: pinned.slot, hash: digest('sha1', pinned.certificate.der) }
}

function hasField(slot: CertificateSlot, oid: string): Expression {
  return { op: 'field', slot, oid, match: { test: 'exists' } }
}

function sameSubject(leaf: Certificate, field: SubjectField): Expression {
  const match = { test: '=', value: Buffer.from(leaf.subject[field] ?? '') } as const
  return { op: 'subject', slot: leafSlot, key: Buffer.from(`subject.${field}`), match }
}
