// The rows of an item's page: what a person wants to know first.
import type { SignerKind } from '../../core/certificate.js'
import type { Item, SliceSummary } from '../../core/result.js'
import type { SealDetails } from '../../inspect/bundle.js'
import type { CmsDetails, TicketDetails } from '../../inspect/cms.js'
import type { MachODetails } from '../../inspect/signature.js'
import { count, groupBy } from './findings.js'
import { signerText } from './items.js'
import { entitlementOf } from './plan.js'

/** A row with no value is left out, and one with several has a line for each. */
type Values = string | readonly string[] | undefined | false

interface KnownDetails {
  readonly machO?: MachODetails
  readonly cms?: CmsDetails
  readonly rsa?: CmsDetails
  readonly constraints?: object
  readonly bundle?: { readonly version?: string; readonly build?: string }
  readonly seal?: SealDetails
  readonly profile?: { readonly bundleId: string; readonly expires?: string }
  readonly ticket?: TicketDetails
}

const certificateKinds: Readonly<Record<SignerKind, string>> = {
  'developer-id-application': 'Developer ID Application',
  'developer-id-installer': 'Developer ID Installer',
  development: 'for development',
  distribution: 'for the App Store',
  'app-store-installer': 'for App Store packages',
  'other-apple': 'from Apple',
  'self-signed': 'not from Apple',
}

function known({ details }: Item | SliceSummary): KnownDetails {
  return details ?? {}
}

function timeText(iso: string): string {
  return iso.replace(/T(.{8}).*/, ' $1 UTC')
}

export function isHardened({ flags }: SliceSummary): boolean {
  return flags?.includes('runtime') ?? false
}

function kindText({ kind, slices }: Item): string {
  if (kind === 'file') return slices.length > 0 ? 'a file that is not code' : 'unreadable'
  const fileType = slices[0] && known(slices[0]).machO?.fileType
  if (kind === 'mach-o') return `Mach-O ${fileType}`
  return kind === 'bundle' && fileType ? `bundle with a Mach-O ${fileType}` : kind.replace('-', ' ')
}

function certificateText(slice: SliceSummary): Values {
  const { signature } = slice
  const { rsa, cms } = known(slice)
  const leaf = (rsa ?? cms)?.certificates[0]
  if (!leaf || !signature || signature === 'ad-hoc' || signature === 'linker') return undefined
  return `${certificateKinds[signature]}, valid until ${timeText(leaf.notAfter)}`
}

function signedAtText(slice: SliceSummary): Values {
  const { timestamp, signingTime } = slice
  if (!timestamp) return signingTime && `${timeText(signingTime)} by its own clock, no timestamp`
  const isApple = known(slice).cms?.timestamp?.apple
  return `${timeText(timestamp)}, timestamped ${isApple ? 'by Apple' : 'but not by Apple'}`
}

function builtForText(slice: SliceSummary): Values {
  const { platform, minOs = 'any', sdk = 'unknown' } = known(slice).machO ?? {}
  return platform && `${platform} ${minOs} or later, SDK ${sdk}`
}

function entitlementTexts({ arch, entitlements, cdhash, damaged }: SliceSummary): Values {
  const texts = Object.entries(entitlements ?? {}).map(entitlementOf)
  return texts.length > 0 ? texts : arch && cdhash && !damaged && 'none'
}

const sliceRows: Readonly<Record<string, (slice: SliceSummary) => Values>> = {
  'Built for': builtForText,
  Identifier: ({ identifier }) => identifier,
  Signature: (slice) => signerText(slice) + (slice.damaged ? ', damaged' : ''),
  Certificate: certificateText,
  Team: ({ teamId }) => teamId,
  'Signed at': signedAtText,
  Hardened: (slice) => slice.arch && slice.flags && (isHardened(slice) ? 'yes' : 'no'),
  Flags: ({ flags }) => flags?.join(', '),
  Entitlements: entitlementTexts,
  Constraints: (slice) => Object.keys(known(slice).constraints ?? {}),
  cdhash: ({ cdhash }) => cdhash,
}

function listed(values: Values): readonly string[] {
  return values ? [values].flat() : []
}

/** The architectures are named only where the slices disagree. */
export function bySlice(
  slices: readonly SliceSummary[],
  valuesOf: (slice: SliceSummary) => Values,
): readonly string[] {
  const groups = groupBy(slices, (slice) => JSON.stringify(listed(valuesOf(slice))))
  return groups.flatMap((group) => {
    const arches = groups.length > 1 ? ` (${group.map(({ arch }) => arch).join(', ')})` : ''
    return listed(valuesOf(group[0])).map((value) => value + arches)
  })
}

function sealText({ version, files = 0, symlinks = 0, nested = 0 }: SealDetails): string {
  if (version === 1) return 'of an obsolete kind'
  return [count(files, 'file'), count(symlinks, 'symlink'), count(nested, 'nested item')].join(', ')
}

function ticketText(item: Item): Values {
  const { ticket } = known(item)
  if (!item.stapled) return item.stapled === false && 'not stapled'
  if (!ticket) return 'stapled, but unreadable'
  return `stapled, issued ${timeText(ticket.issued)}${ticket.listsItem ? '' : ' for other code'}`
}

export function rowsOf(item: Item): [name: string, values: readonly string[]][] {
  const { bundle, seal, profile } = known(item)
  const rows: Record<string, Values> = {
    Kind: [kindText(item), ...item.slices.flatMap(({ arch }) => arch ?? [])].join(', '),
    Version: [bundle?.version, bundle?.build && `(${bundle.build})`].join(' ').trim(),
    ...Object.fromEntries(
      Object.entries(sliceRows).map(([name, valuesOf]) => [name, bySlice(item.slices, valuesOf)]),
    ),
    Seal: seal ? sealText(seal) : bundle && 'none',
    Profile: profile && `for ${profile.bundleId}, expires ${timeText(profile.expires ?? 'never')}`,
    Ticket: ticketText(item),
  }
  return Object.entries(rows).map(([name, values]) => [name, listed(values)])
}
