import type { Finding } from '../core/finding.js'
import type { PartName } from '../core/part-names.js'
import type { Item, SliceSummary } from '../core/result.js'
import type { SealEntries } from '../formats/seal/seal.js'
import type { Code } from '../kinds/code.js'

export type RawParts = { readonly [Name in PartName]?: Uint8Array }

export type Details = NonNullable<Item['details']>

/** One slice, or the whole of what is not Mach-O. */
export interface SliceInspection {
  readonly summary: SliceSummary
  readonly raw: RawParts
}

/** What the signatures of some code say. None of it is verified. */
export interface Inspection {
  readonly code: Code
  readonly slices: readonly SliceInspection[]
  readonly details?: Details
  /** The parts that all slices share. */
  readonly raw?: RawParts
  readonly stapled?: boolean
  readonly sealed?: SealEntries
  /** Its own, without those of its children. */
  readonly findings: readonly Finding[]
  readonly children: readonly Inspection[]
}

/** Parents first. */
export function allInspections(inspections: readonly Inspection[]): Inspection[] {
  return inspections.flatMap((one) => [one, ...allInspections(one.children)])
}
