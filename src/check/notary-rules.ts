// What the notary rejects in code that is intact, and in the layers of an installer package.

import { asBuffer } from '../core/bytes.js'
import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FindingCode } from '../core/finding-kinds.js'
import { readWhole } from '../core/source.js'
import { entryAt, fileAt, joinPath, nameOf, type Tree, walk } from '../core/tree.js'
import { decodeBom } from '../formats/bom/bom.js'
import { formatVersion, PLATFORM_MACOS, packVersion } from '../formats/macho/platform.js'
import { MH_EXECUTE, MH_KEXT_BUNDLE, type Slice } from '../formats/macho/slice.js'
import { parseDictionary } from '../formats/plist/plist.js'
import { entitlementsXmlOf } from '../formats/signature/signature.js'
import { allCode, isSignedContainer, type SignedContainer, topItems } from '../kinds/code.js'
import type { Claims, Part } from '../kinds/description.js'
import { debugEntitlement, disableLibraryValidation } from '../kinds/macho/entitlements.js'
import { isDeviceApp } from '../kinds/macho/kind.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'
import { markers } from '../pki/oids.js'
import { type CheckedCode, grants, isHardened, isOuter, type RuleInput } from './rule.js'

type Rejection = readonly [FindingCode, string, Finding['severity']?]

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
    return problems.map(([kind, message, severity]) =>
      finding(kind, code.label, message, { severity, arch: slice?.arch }),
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
    signatureStoreOf(code).key === 'package' ? 'developer-id-installer' : 'developer-id-application'
  if (signer?.kind !== wanted) {
    problems.push([
      'not-developer-id',
      signer ? `It is signed by “${signer.name}”` : 'It is signed ad hoc',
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
        'Apps for iOS and its kin are not notarized this way: `machseal verify` checks them.'
      return none('It holds no app for macOS', { hint })
    }
    if (!isSignedContainer(code) || !code.container || allCode(code.children).length > 0) return []
    // A signed container with no code in it may still get a ticket. Reports of what the notary does
    // differ.
    const isSigned = descriptions.get(code)?.some(({ claims }) => claims)
    return none('It holds no code', { severity: isSigned ? 'warning' : 'error' })
  })
}

export async function packageFindings(
  { code, parts }: CheckedCode,
  input: RuleInput,
): Promise<Finding[]> {
  if (code.kind !== 'package' || !code.container) return []
  const { parseXml } = await import('../formats/xml.js')
  const { tree } = code.container
  const components = ['', ...tree.list('').keys()].filter((folder) =>
    fileAt(tree, joinPath(folder, 'PackageInfo')),
  )
  const documents = ['Distribution', ...components.map((folder) => joinPath(folder, 'PackageInfo'))]
  const hash = parts[0]?.xar?.checksum.hash ?? 'sha1'
  const otherChecksum = finding('bad-package', code.label, `Its checksum is ${hash}, not sha1`, {
    severity: 'warning',
    hint: 'Sign it with `machseal sign`, which writes the checksum that Apple’s tools do.',
  })
  return [
    ...(hash === 'sha1' ? [] : [otherChecksum]),
    ...documents.flatMap((path) => readMember(code, path, (bytes) => parseXml(bytes, 'It') && [])),
    ...(isToBeRebuilt(code, input) ? [] : components).flatMap((folder) =>
      readMember(code, joinPath(folder, 'Bom'), (bytes) =>
        payloadFindings(code, tree, joinPath(folder, 'Payload'), bytes),
      ),
    ),
  ]
}

/** Signing the code inside writes the Payload and its Bom afresh. */
function isToBeRebuilt({ children }: SignedContainer, { subjects }: RuleInput): boolean {
  const inside = new Set(allCode(children))
  return subjects.some(({ code, plan }) => plan && inside.has(code))
}

function readMember(
  { container, label }: SignedContainer,
  path: string,
  read: (bytes: Buffer) => Finding[],
): Finding[] {
  const file = container && fileAt(container.tree, path)
  try {
    return file ? read(readWhole(file.content, 'plistBytes')) : []
  } catch (error) {
    return [finding('bad-package', `${label}/${path}`, defectOf(error).message)]
  }
}

function payloadFindings(
  { container, label }: SignedContainer,
  tree: Tree,
  payload: string,
  bomBytes: Buffer,
): Finding[] {
  const bom = decodeBom(bomBytes)
  const place = `${label}/${payload}`
  const bare = container?.bareNames?.get(payload)
  if (bare !== undefined && bom.has(`./${bare}`)) {
    return [finding('bad-package', place, `It has “${bare}” where its Bom has “./${bare}”`)]
  }
  if (entryAt(tree, payload)?.kind !== 'directory') return []
  // A `._` name stands for attributes, and a record with no mode for a folder that is not installed.
  const isReal = (name: string): boolean => !nameOf(name).startsWith('._')
  const packed = new Set([...walk(tree, payload)].map(([path]) => `.${path.slice(payload.length)}`))
  const unlisted = [...packed].find((name) => isReal(name) && !bom.has(name))
  const [absent] =
    [...bom].find(
      ([name, { mode }]) => name !== '.' && mode !== 0 && isReal(name) && !packed.has(name),
    ) ?? []
  return [
    ...(unlisted ? [`It holds ${unlisted}, which its Bom does not list`] : []),
    ...(absent ? [`It lacks ${absent}, which its Bom lists`] : []),
  ].map((message) => finding('bad-package', place, message, { severity: 'warning' }))
}
