/** In the order of their numbers, which start at 1. */
export const requirementTypes = ['host', 'guest', 'designated', 'library', 'plugin'] as const

export type RequirementType = (typeof requirementTypes)[number]

/** Whole requirement blobs, with their bytes as they came. */
export type RequirementSet = ReadonlyMap<RequirementType, Uint8Array>

/** A place in the chain: 0 is the leaf and 1 its issuer, -1 is the root and -2 the one below. */
export type Slot = number

export const leafSlot = 0
export const rootSlot = -1

/** Of a certificate's SHA-1, and of a cdhash. */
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
  | { readonly op: 'certificate'; readonly slot: Slot; readonly hash: Uint8Array }
  | { readonly op: 'trusted'; readonly slot: Slot }
  /** The key is whole: `subject.CN`. */
  | { readonly op: 'subject'; readonly slot: Slot; readonly key: Uint8Array; readonly match: Match }
  | {
      readonly op: 'field' | 'policy' | 'timestamp'
      readonly slot: Slot
      readonly oid: string
      readonly match: Match
    }
  /** An opcode of the future. It stands for `next` if it is marked to be skipped, else for false. */
  | {
      readonly op: 'unknown'
      readonly opcode: number
      readonly data: Uint8Array
      readonly next?: Expression
    }
  /** A whole requirement in the DER form of launch constraints. It has no text. */
  | { readonly op: 'constraint'; readonly der: Uint8Array }
