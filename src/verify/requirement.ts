import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { embeddedInfoPlist } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { decodeRequirement } from '../formats/requirement/binary.js'
import { evaluateRequirement, type RequirementSubject } from '../formats/requirement/evaluate.js'
import type { Expression } from '../formats/requirement/expression.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import type { Signable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'

/** Whether every slice meets it. Undefined if only a Mac's databases could tell. */
export function meetsRequirement(
  code: Signable,
  parts: readonly Part[],
  requirement: Expression,
  notarized?: boolean,
): boolean | undefined {
  const verdicts = parts.map(({ slice, claims, signature }) => {
    if (!claims) return false
    const { identifier, entitlements, signer } = claims
    const subject: RequirementSubject = {
      identifier,
      entitlements,
      notarized,
      cdhash: signature ? cdhashOf(signature.best) : new Uint8Array(),
      chain: signer?.chain ?? [],
      appleAnchored: signer !== undefined && signer.kind !== 'self-signed',
      platform: signature?.best.platform,
      // Parsed only if the requirement asks.
      get info() {
        if (code.kind === 'bundle') return code.layout.info
        const embedded = slice && embeddedInfoPlist(slice)
        return embedded && parseDictionary(embedded)
      },
    }
    return evaluateRequirement(requirement, subject)
  })
  if (verdicts.includes(false)) return false
  return verdicts.includes(undefined) ? undefined : true
}

/** macOS starts such code, but a parent's seal, the Keychain and privacy grants all refuse it. */
export function ownRequirementFindings(code: Signable, parts: readonly Part[]): Finding[] {
  return parts.flatMap((part) => {
    const unmet = (message: string): Finding[] => [
      finding('unmet-requirement', code.label, message, { arch: part.slice?.arch }),
    ]
    try {
      const own = part.claims?.designated
      const isUnmet = own && meetsRequirement(code, [part], decodeRequirement(own)) === false
      return isUnmet ? unmet('It does not meet its own designated requirement') : []
    } catch (error) {
      return unmet(defectOf(error).message)
    }
  })
}
