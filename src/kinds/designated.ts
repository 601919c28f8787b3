import { compareCpus, nativeSlice } from '../formats/macho/platform.js'
import { decodeRequirement } from '../formats/requirement/binary.js'
import type { Expression } from '../formats/requirement/expression.js'
import {
  cdhashRequirement,
  defaultDesignatedRequirement,
} from '../formats/requirement/expression.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import { requirementsOf } from '../formats/signature/signature.js'
import type { Signable } from './code.js'
import type { Part } from './description.js'

/** The part that `codesign` would read on a Mac of `hostArch`. */
export function nativePart(code: Signable, parts: readonly Part[], hostArch?: string): Part {
  const native = code.machO && nativeSlice(code.machO.slices, hostArch)
  return parts.find(({ slice }) => slice === native) ?? {}
}

/** The stored one, or else the one that macOS implies. Undefined if the code is unsigned. */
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
