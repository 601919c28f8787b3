// What the notary rejects in code that is intact.

import { asBuffer } from '../core/bytes.js'
import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { formatVersion, PLATFORM_MACOS, packVersion } from '../formats/macho/platform.js'
import { MH_EXECUTE, MH_KEXT_BUNDLE, type Slice } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { entitlementsXmlOf } from '../formats/signature/signature.js'
import { allCode, isSignedContainer, topItems } from '../kinds/code.js'
import type { Claims, Part } from '../kinds/description.js'
import { debugEntitlement, disableLibraryValidation } from '../kinds/macho/entitlements.js'
import { isDeviceApp } from '../kinds/macho/kind.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { markers } from '../pki/oids.js'
import { type CheckedCode, grants, isHardened, isOuter, type RuleInput } from './rule.js'

/** The finding, its message, and its severity and hint where those are not the usual ones. */
type Rejection = readonly [FindingCode, string, Finding['severity']?, string?]

const forTheStore =
  'That certificate is for the App Store, whose builds are not notarized: `machseal check --for store` judges them. For the notary, sign with a Developer ID.'

const oldestSdk = packVersion(10, 9)

/** The notary looks at every Mach-O file, and at the items that it is to give tickets. */
export function signatureFindings(subject: CheckedCode): Finding[] {
  const { code, parts } = subject
  if (!code.machO && !isSignedContainer(code) && !isOuter(subject)) return []
  return parts.flatMap((part) => {
    const { slice, claims } = part
    const problems = [
      ...(slice ? sdkProblems(slice) : []),
      ...(claims
        ? [...signerProblems(claims, part, subject), ...optionProblems(claims, part)]
        : []),
      ...entitlementProblems(part),
    ]
    return problems.map(([kind, message, severity, hint]) =>
      finding(kind, code.label, message, { severity, hint, arch: slice?.arch }),
    )
  })
}

function sdkProblems({ platform, sdk, fileType }: Slice): Rejection[] {
  if (![0, PLATFORM_MACOS].includes(platform) || sdk >= oldestSdk) return []
  if (sdk) return [['old-sdk', `It was built with the ${formatVersion(sdk)} SDK`]]
  // Apple's linker has left the SDK out of kexts that were built with a recent one.
  return [['old-sdk', 'It names no SDK', fileType === MH_KEXT_BUNDLE ? 'warning' : 'error']]
}

function signerProblems(
  { signer, timestamp }: Claims,
  { slice, xar }: Part,
  { code }: CheckedCode,
): Rejection[] {
  const problems: Rejection[] = []
  const wanted =
    signatureStoreOf(code).purpose === 'package'
      ? 'developer-id-installer'
      : 'developer-id-application'
  if (signer?.kind !== wanted) {
    problems.push([
      'not-developer-id',
      signer ? `It is signed by “${signer.name}”` : 'It is signed ad hoc',
      'error',
      signer?.kind === 'distribution' || signer?.kind === 'app-store-installer'
        ? forTheStore
        : undefined,
    ])
  } else if (slice?.fileType === MH_KEXT_BUNDLE && !signer.chain[0]?.extensions.has(markers.kext)) {
    problems.push(['no-kext-certificate', `“${signer.name}” may not sign kernel extensions`])
  }
  // A timestamp lies in the CMS signature, and the notary has accepted a package with neither.
  if (xar && !xar.cms) problems.push(['no-cms-signature', 'It has only an RSA signature'])
  else if (!timestamp?.apple) {
    problems.push([
      'no-timestamp',
      timestamp ? 'Its timestamp is not Apple’s' : 'It has no timestamp',
    ])
  }
  return problems
}

function optionProblems(claims: Claims, { slice }: Part): Rejection[] {
  const { digests } = claims
  const problems: Rejection[] = []
  // Apple allows the pair, so that plug-ins can be debugged inside their host.
  if (grants(claims, debugEntitlement) && !grants(claims, disableLibraryValidation)) {
    problems.push(['debug-entitlement', `It has the entitlement ${debugEntitlement}`])
  }
  if (slice?.fileType === MH_EXECUTE && !isHardened(claims)) {
    problems.push(['no-hardened-runtime', 'It does not have the hardened runtime'])
  }
  // A package has no CodeDirectory at all.
  if (digests.length > 0 && !digests.includes('sha256')) {
    problems.push(['weak-digest', 'It has no SHA-256 CodeDirectory'])
  }
  return problems
}

function entitlementProblems({ signature, claims }: Part): Rejection[] {
  const bad = (fault: string): Rejection[] => [['bad-entitlements', `Its entitlements ${fault}`]]
  try {
    const xml = signature ? entitlementsXmlOf(signature) : claims?.plannedEntitlements
    if (!xml) return []
    const text = asBuffer(xml).toString('latin1')
    if (text.startsWith('bplist')) return bad('are a binary property list')
    if (/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/.test(text)) return bad('start with a byte order mark')
    if (!/^\s*</.test(text)) return bad('are not XML')
    parseDictionary(xml)
    return /[\x80-\xff]/.test(text) ? bad('hold characters that are not ASCII') : []
  } catch (error) {
    return bad(`cannot be read. ${defectOf(error).message}`)
  }
}

/** An upload must hold something that the notary can give a ticket. */
export function ticketableFindings({ codes, descriptions }: RuleInput): Finding[] {
  return codes.flatMap((code) => {
    const none = (message: string, more?: Partial<Finding>): Finding[] => [
      finding('no-code', code.label, message, more),
    ]
    if (code.kind === 'file') return none('It is not Mach-O code, nor an archive that holds any')
    const items = topItems([code])
    if (items.length > 0 && items.every(isDeviceApp)) {
      const hint =
        'Apps for iOS and its kin are not notarized this way: `machseal check --for store` judges them.'
      return none('It holds no app for macOS', { hint })
    }
    if (!isSignedContainer(code) || !code.container || allCode(code.children).length > 0) return []
    // A signed container with no code in it may still get a ticket. Reports of what the notary does
    // differ.
    const isSigned = descriptions.get(code)?.some(({ claims }) => claims)
    return none('It holds no code', { severity: isSigned ? 'warning' : 'error' })
  })
}
