// What the notary rejects in code that is intact.
import type { Signable } from '../code/code.js'
import type { Claims, Part } from '../code/description.js'
import { debugEntitlement } from '../code/entitlement-kinds.js'
import { disableLibraryValidation } from '../code/runtime.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { formatVersion, PLATFORM_MACOS, packVersion } from '../formats/macho/version.js'
import { codeFlags } from '../formats/signature/flags.js'

type Problem = readonly [FindingCode, string]

const oldestSdk = packVersion(10, 9)

export function notaryFindings(code: Signable, { slice, claims }: Part): Finding[] {
  const problems = [
    ...(slice ? sdkProblems(slice) : []),
    ...(claims ? claimProblems(claims, code, slice) : []),
  ]
  return problems.map(([kind, message]) =>
    finding(kind, code.label, message, { arch: slice?.arch }),
  )
}

function sdkProblems({ platform, sdk }: Slice): Problem[] {
  if (![0, PLATFORM_MACOS].includes(platform) || sdk >= oldestSdk) return []
  return [['old-sdk', sdk ? `It was built with the ${formatVersion(sdk)} SDK` : 'It names no SDK']]
}

function claimProblems(claims: Claims, { kind }: Signable, slice: Slice | undefined): Problem[] {
  const { signer, timestamp, flags, digests, entitlements } = claims
  const problems: Problem[] = []
  if (
    signer?.kind !== (kind === 'package' ? 'developer-id-installer' : 'developer-id-application')
  ) {
    problems.push([
      'not-developer-id',
      signer ? `It is signed by “${signer.name}”` : 'It is signed ad hoc',
    ])
  }
  if (!timestamp?.apple) {
    problems.push([
      'no-timestamp',
      timestamp ? 'Its timestamp is not Apple’s' : 'It has no timestamp',
    ])
  }
  if (slice?.fileType === MH_EXECUTE && !(flags & codeFlags.runtime)) {
    problems.push(['no-hardened-runtime', 'It does not have the hardened runtime'])
  }
  // Apple allows the pair, so that plug-ins can be debugged inside their host.
  if (
    entitlements?.get(debugEntitlement) === true &&
    entitlements.get(disableLibraryValidation) !== true
  ) {
    problems.push(['debug-entitlement', `It has the entitlement ${debugEntitlement}`])
  }
  if (kind !== 'package' && !digests.includes('sha256'))
    problems.push(['weak-digest', 'It has no SHA-256 CodeDirectory'])
  return problems
}
