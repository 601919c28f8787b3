// Packages that were signed under Apple's first Developer ID authority stop installing when it
// ends. A timestamp saves an app, but not a package (https://developer.apple.com/news/?id=w4atic4c).

import { type Finding, finding } from '../core/finding.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import type { Examination } from '../verify/examine.js'

type Signed = Pick<Examination, 'code' | 'parts'>

/** The authority expires late on this day, but Apple names only the day. */
const lastDay = new Date('2027-02-01T00:00:00Z')

function isUnderRetiredAuthority({ code, parts }: Signed): boolean {
  return (
    parts.some(({ claims }) => claims?.signer?.isFirstGeneration) &&
    signatureStoreOf(code).purpose === 'package'
  )
}

/** A warning until that day, and an error from then on. */
export function authorityFindings(signed: Signed, { now }: { readonly now: Date }): Finding[] {
  if (!isUnderRetiredAuthority(signed)) return []
  const hasEnded = now >= lastDay
  const fate = hasEnded ? 'it has not installed since' : 'it will stop installing on'
  const message = `It is signed under Apple’s first Developer ID authority (G1), so ${fate} 2027-02-01`
  const severity = hasEnded ? 'error' : 'warning'
  return [finding('retired-authority', signed.code.label, message, { severity })]
}
