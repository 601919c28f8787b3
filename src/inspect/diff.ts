// What differs between the signatures of two trees of code, and which of that is only time.

import { isDeepStrictEqual } from 'node:util'
import { toHex } from '../core/bytes.js'
import type { Difference, Json, SliceSummary } from '../core/result.js'
import { joinPath, parentOf, pathBelow } from '../core/tree.js'
import { signatureFolder } from '../formats/seal/rules.js'
import type { SealEntry } from '../formats/seal/seal.js'
import { ticketPath } from '../kinds/bundle/kind.js'
import { executablePath, type Signable } from '../kinds/code.js'
import type { CertificateDetails } from './cms.js'
import type { Details, Inspection } from './inspection.js'
import { type Pair, pairByKey, pairChildren, type Side, sideOf } from './pairs.js'

function fieldsLike(...patterns: string[]): (change: FieldChange) => boolean {
  const pattern = new RegExp(`^(${patterns.join('|')})$`)
  return ({ field }) => pattern.test(field)
}

/** A package's table of contents holds these, so its checksum changes with them. */
const isTocTime = fieldsLike('toc.(creationTime|signatureCreationTime)')

/** What is new each time that the same code is signed and notarized in the same way. */
const isTime = fieldsLike(
  'cms.attributes.signingTime',
  'cms.timestamp.(?!apple).+',
  '(cms|rsa).signature',
  'blobs.(cms|ticket)',
  'ticket.(issued|certificates)',
)

const isHashOfRest = fieldsLike('cdhash', 'codeDirectories.[^.]+.specialSlots.resources')

/** These fields follow from others, so they are listed only if nothing else differs. */
const isDerived = fieldsLike(
  'codeDirectories.[^.]+.(cdhash|fullHash|size|identifier|teamId|flags|pages|specialSlotCount)',
  'cms.attributes.(messageDigest|hashAgility|hashAgilityV2)',
  'blobs.(?!cms$|ticket$).+',
  'machO.signature(Offset|Size)',
  'seal.(files|symlinks|nested)',
  'ticket.hashes',
  'toc.checksum',
)

type ClassifiedDifference = Difference & { readonly isTime: boolean }

/**
 * The code that differs only in its times, by the paths under which the seals around it list it.
 */
interface TimeOnlyChanges {
  /** The files and folders that hold its signatures. */
  readonly files: Set<string>
  /** Those items whose cdhash changed too. */
  readonly items: Set<string>
}

/** Paths are from the two sides, which are both `.`. */
export function differencesOf(a: Side, b: Side, withTimes: boolean): Difference[] {
  return compare(a, b, '', { files: new Set(), items: new Set() })
    .filter((difference) => withTimes || !difference.isTime)
    .map(({ isTime: _, path, ...change }) => ({ path: path || '.', ...change }))
}

function compare(
  a: Side,
  b: Side,
  path: string,
  timeOnly: TimeOnlyChanges,
): ClassifiedDifference[] {
  // Children first, since a seal is judged by what became of them.
  const below = [...pairChildren(a, b)].flatMap(([name, [left, right]]): ClassifiedDifference[] => {
    const inner = joinPath(path, name)
    if (left && right) return compare(sideOf(left), sideOf(right), inner, timeOnly)
    return [{ path: inner, field: 'kind', a: left?.code.kind, b: right?.code.kind, isTime: false }]
  })
  return a.own && b.own ? [...compareItems(a.own, b.own, path, timeOnly), ...below] : below
}

function compareItems(
  a: Inspection,
  b: Inspection,
  path: string,
  timeOnly: TimeOnlyChanges,
): ClassifiedDifference[] {
  const { code } = a
  const located = (file: string): string => joinPath(path, pathBelow(code.path, file) ?? '')
  const root = code.kind === 'bundle' ? located(code.layout.root) : path
  const sealed = sealChanges(a, b, root, timeOnly)
  const changes = itemChanges(a, b)
  const isCause = (change: FieldChange): boolean =>
    !isTime(change) && !isTocTime(change) && !isDerived(change) && !isHashOfRest(change)
  const hasCause = changes.some(isCause) || sealed.some((one) => !one.isTime)
  const isRehashedByTime = !hasCause && (sealed.length > 0 || changes.some(isTocTime))
  const listsDerived = !hasCause && !changes.some(isHashOfRest)
  const own = changes
    .filter((change) => listsDerived || !isDerived(change))
    .map((change) => ({
      path,
      ...change,
      isTime: isTime(change) || isTocTime(change) || (isRehashedByTime && !isCause(change)),
    }))
  // A container holds more than code, so its bytes may differ for other reasons.
  const isCode = code.kind === 'bundle' || code.kind === 'mach-o' || code.kind === 'file'
  if (isCode && own.length > 0 && own.every((one) => one.isTime)) {
    for (const file of signatureFiles(code)) timeOnly.files.add(located(file))
    if (isRehashedByTime) timeOnly.items.add(path)
  }
  return [...own, ...sealed]
}

function signatureFiles(code: Signable): string[] {
  const folder = code.kind === 'bundle' ? `${code.layout.root}/${signatureFolder}` : undefined
  return [executablePath(code), folder, ticketPath(code)].filter((path) => path !== undefined)
}

function sealChanges(
  a: Inspection,
  b: Inspection,
  root: string,
  timeOnly: TimeOnlyChanges,
): ClassifiedDifference[] {
  if (!a.sealed || !b.sealed) return []
  const { files, items } = timeOnly
  return [...pairByKey(a.sealed, b.sealed)].flatMap(([name, entries]) => {
    const path = joinPath(root, name)
    const holdsTime = files.has(path) || files.has(parentOf(path))
    return sealEntryChanges(entries).map((change) => ({
      path,
      ...change,
      isTime: change.field.startsWith('sealed.sha')
        ? holdsTime
        : change.field === 'sealed.cdhash' && items.has(path),
    }))
  })
}

// The fields in which two items differ, by their dotted names in the JSON of `inspect`.

type FieldChange = Omit<Difference, 'path'>

/** Groups that are listed field by field even where one side has none. */
const alwaysOpened = /^(entitlements|constraints|requirements)\b/

function isGroup(value: unknown): value is Details {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function shown(field: string, value: unknown): Json | undefined {
  if (/^(cms|cms\.timestamp|rsa|ticket)\.certificates$/.test(field) && Array.isArray(value)) {
    return value.map(({ name, sha256 }: CertificateDetails) => `${name} (SHA-256 ${sha256})`)
  }
  return isGroup(value) && !alwaysOpened.test(field) ? 'present' : (value as Json | undefined)
}

function changesIn(a: unknown, b: unknown, field = ''): FieldChange[] {
  if (isDeepStrictEqual(a, b)) return []
  const groupOf = (value: unknown): unknown => value ?? (alwaysOpened.test(field) ? {} : undefined)
  const [left, right] = [groupOf(a), groupOf(b)]
  if (!isGroup(left) || !isGroup(right) || isDeepStrictEqual(left, right)) {
    return [{ field, a: shown(field, a), b: shown(field, b) }]
  }
  const pairs = pairByKey(new Map(Object.entries(left)), new Map(Object.entries(right)))
  return [...pairs].flatMap(([key, values]) =>
    changesIn(...values, field ? `${field}.${key}` : key),
  )
}

function isUnsigned({ signature, damaged }: SliceSummary): boolean {
  return signature === undefined && !damaged
}

function sliceChanges(a: SliceSummary, b: SliceSummary): FieldChange[] {
  if (isUnsigned(a) || isUnsigned(b)) {
    const kindOf = (slice: SliceSummary): string =>
      slice.signature ?? (slice.damaged ? 'damaged' : 'unsigned')
    return changesIn(kindOf(a), kindOf(b), 'signature')
  }
  // The two times are among the details too.
  const fieldsOf = ({
    details,
    timestamp: _,
    signingTime: __,
    ...rest
  }: SliceSummary): Details => ({
    ...rest,
    ...details,
  })
  return changesIn(fieldsOf(a), fieldsOf(b))
}

function slicesChanges([a, b]: Pair<readonly SliceSummary[]>): FieldChange[] {
  // Two thin files are compared whatever their architectures.
  const areThin = a.length === 1 && b.length === 1
  const byArch = (slices: readonly SliceSummary[]): Map<string, SliceSummary> =>
    new Map(slices.map((slice) => [areThin ? '' : (slice.arch ?? ''), slice]))
  return [...pairByKey(byArch(a), byArch(b)).values()].flatMap(([left, right]) => {
    const changes = left && right ? sliceChanges(left, right) : changesIn(left, right, 'slice')
    const { arch } = left ?? right ?? {}
    const isOfOneArch = !right || right.arch === arch
    return changes.map((change) => ({ arch: isOfOneArch ? arch : undefined, ...change }))
  })
}

function itemChanges(a: Inspection, b: Inspection): FieldChange[] {
  const summariesOf = ({ slices }: Inspection): SliceSummary[] => slices.map((one) => one.summary)
  const fieldsOf = ({ code, details }: Inspection): Details => ({
    kind: code.kind,
    seal: details?.seal,
    ticket: details?.ticket,
  })
  return [
    ...slicesChanges([summariesOf(a), summariesOf(b)]),
    ...changesIn(fieldsOf(a), fieldsOf(b)),
  ]
}

function sealEntryChanges([a, b]: Pair<SealEntry | undefined>): FieldChange[] {
  // One digest is enough to tell two files apart.
  const hash = (['sha256', 'sha384', 'sha1'] as const).find((name) => a?.[name] && b?.[name])
  const fieldsOf = (entry: SealEntry | undefined): Details | undefined =>
    entry &&
    Object.fromEntries(
      Object.entries(entry)
        .filter(([name]) => !hash || !name.startsWith('sha') || name === hash)
        .map(([name, value]) => {
          const field = value && name.startsWith('sha') ? Buffer.from(value, 'base64') : value
          return [name, field instanceof Uint8Array ? toHex(field) : field]
        }),
    )
  return changesIn(fieldsOf(a), fieldsOf(b), 'sealed')
}
