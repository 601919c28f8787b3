import { defectOf } from '../core/error.js'
import { nativeSlice } from '../formats/macho/platform.js'
import {
  type Entitlements,
  entitlementsOf,
  parseEntitlements,
} from '../formats/plist/entitlements.js'
import type { RequirementSet } from '../formats/requirement/expression.js'
import {
  entitlementsXmlOf,
  entitlementValuesOf,
  isLinkerSigned,
  requirementsOf,
  type Signature,
} from '../formats/signature/signature.js'
import type { Signable } from '../kinds/code.js'
import { readSignature, slicesOf } from '../kinds/stored-signature.js'

/** What could be kept of the signature that is being replaced. */
export interface Previous {
  readonly signature: Signature
  readonly entitlements?: Entitlements
  readonly requirements: RequirementSet
  /** By architecture. */
  readonly runtimeVersions: ReadonlyMap<string | undefined, number>
}

/** Nothing is ever kept of a linker's signature, or of a damaged one. */
export function readPrevious(code: Signable, hostArch?: string): Previous | 'damaged' | undefined {
  try {
    const signature = readSignature(code, code.machO && nativeSlice(code.machO.slices, hostArch))
    if (!signature || isLinkerSigned(signature)) return undefined
    const xml = entitlementsXmlOf(signature)
    const values = xml ? undefined : entitlementValuesOf(signature)
    return {
      signature,
      entitlements: xml ? parseEntitlements(xml) : values && entitlementsOf(values),
      requirements: requirementsOf(signature),
      runtimeVersions: new Map(
        slicesOf(code).map((slice) => [
          slice?.arch,
          readSignature(code, slice)?.best.runtimeVersion ?? 0,
        ]),
      ),
    }
  } catch (error) {
    defectOf(error)
    return 'damaged'
  }
}
