// The lines of `codesign -d`, in Apple's order, each with the least verbosity that prints it.

import { toHex } from '../../core/bytes.js'
import { digest } from '../../core/digest.js'
import { formatVersion } from '../../formats/macho/platform.js'
import { embeddedInfoPlist, type Slice } from '../../formats/macho/slice.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { isDictionary, type PlistDictionary } from '../../formats/plist/value.js'
import { slots } from '../../formats/signature/blob.js'
import {
  type CodeDirectory,
  cdhashOf,
  flagNames,
  pageCount,
} from '../../formats/signature/code-directory.js'
import {
  boundBlob,
  type ConstraintKind,
  cmsOf,
  constraintKinds,
  isAdHoc,
  type Signature,
} from '../../formats/signature/signature.js'
import { executablePath, placeAt, type Signable } from '../../kinds/code.js'
import { parseEmbeddedInfo } from '../../kinds/macho/kind.js'
import type { CmsVerdict } from '../../pki/cms-verify.js'
import { sealBytes } from '../../verify/signature.js'
import { formatOf } from './messages.js'

export type Line = readonly [level: number, text: string]

interface DisplayedSignature {
  readonly code: Signable
  readonly slice?: Slice
  readonly signature: Signature
  /** Absent if it is ad hoc. */
  readonly cms?: CmsVerdict
  readonly hasTicket: boolean
}

const constraintWords: Readonly<Record<ConstraintKind, string>> = {
  launchConstraintSelf: 'Self Launch',
  launchConstraintParent: 'Parent Launch',
  launchConstraintResponsible: 'Responsible Launch',
  libraryConstraint: 'Library Load',
}

/** Leaves out a text that does not apply. */
function at(level: number, ...texts: (string | false | 0 | undefined)[]): Line[] {
  return texts.flatMap((text) => (text ? [[level, text] as const] : []))
}

export function signatureLines(
  shown: DisplayedSignature,
  verbosity: number,
  deep: boolean,
): Line[] {
  const { code, slice, signature } = shown
  const { best } = signature
  const { version, bytes, flags, execSegment: segment, runtimeVersion } = best
  const info = infoOf(shown)
  const form = `0x${flags.toString(16)}(${flagNames(flags).join() || 'none'})`
  const hashes = `${pageCount(best)}+${best.specialSlotCount}`
  const location = code.detached ? 'explicit detached' : 'embedded'
  return [
    ...at(0, `Executable=${placeAt(code, executablePath(code)).label}`),
    ...at(
      1,
      `Identifier=${best.identifier}`,
      `Format=${formatOf(code)}`,
      `CodeDirectory v=${version.toString(16)} size=${bytes.length} flags=${form} hashes=${hashes} location=${location}`,
      best.platform && `Platform identifier=${best.platform}`,
    ),
    ...(slice?.platform
      ? at(
          4,
          `VersionPlatform=${slice.platform}`,
          `VersionMin=${slice.minOs}`,
          `VersionSDK=${slice.sdk}`,
        )
      : []),
    ...at(3, ...hashLines(signature)),
    ...(segment.limit
      ? at(
          4,
          `Executable Segment base=${segment.base}`,
          `Executable Segment limit=${segment.limit}`,
          `Executable Segment flags=0x${segment.flags.toString(16)}`,
        )
      : []),
    ...at(4, `Page size=${best.pageSize || 'none'}`),
    ...slotLines(best, verbosity),
    ...at(3, ...constraintLines(signature), `CDHash=${toHex(cdhashOf(best))}`),
    ...signerLines(shown),
    ...at(
      1,
      shown.hasTicket && 'Notarization Ticket=stapled',
      info ? `Info.plist entries=${info.size}` : 'Info.plist=not bound',
      `TeamIdentifier=${best.teamId ?? 'not set'}`,
      runtimeVersion && `Runtime Version=${formatVersion(runtimeVersion)}`,
    ),
    ...sealLines(shown, deep),
  ]
}

function hashName({ hash, hashType }: CodeDirectory): string {
  return hashType === 3 ? `${hash}T` : hash
}

function hashLines({ best, directories }: Signature): string[] {
  const byType = directories.toSorted((left, right) => left.hashType - right.hashType)
  return [
    `Hash type=${hashName(best)} size=${best.hashSize}`,
    ...byType.flatMap((one) => [
      `CandidateCDHash ${hashName(one)}=${toHex(cdhashOf(one))}`,
      `CandidateCDHashFull ${hashName(one)}=${toHex(digest(one.hash, one.bytes))}`,
    ]),
    `Hash choices=${byType.map(hashName).join()}`,
    `CMSDigest=${toHex(digest('sha256', (directories[0] ?? best).bytes))}`,
    'CMSDigestType=2',
  ]
}

/** The special slots from verbosity 5, and every page from 6. */
function slotLines(directory: CodeDirectory, verbosity: number): Line[] {
  const { specialSlotCount, specialHashes, pageHashes, hashSize } = directory
  const length = verbosity < 5 ? 0 : specialSlotCount + (verbosity > 5 ? pageCount(directory) : 0)
  return Array.from({ length }, (_, index) => {
    const slot = index - specialSlotCount
    const hash =
      slot < 0
        ? (specialHashes.get(-slot) ?? Buffer.alloc(hashSize))
        : pageHashes.subarray(slot * hashSize, (slot + 1) * hashSize)
    return [5, `${String(slot).padStart(6)}=${toHex(hash)}`]
  })
}

function constraintLines(signature: Signature): string[] {
  const present = constraintKinds.filter((kind) => boundBlob(signature, slots[kind]))
  return present.flatMap((kind, index) => [
    ...(kind === 'libraryConstraint' ? ['Library Load Constraints:'] : []),
    ...(kind !== 'libraryConstraint' && index === 0 ? ['Launch Constraints:'] : []),
    `\tHas ${constraintWords[kind]} Constraints`,
  ])
}

function signerLines({ signature, cms }: DisplayedSignature): Line[] {
  if (isAdHoc(signature)) return at(1, 'Signature=adhoc')
  const names = cms?.signer?.chain.map(({ subject }) => subject.CN ?? '') ?? ['(unavailable)']
  const { timestamp, signingTime } = cms ?? {}
  return [
    ...at(1, `Signature size=${cmsOf(signature)?.length ?? 0}`),
    ...at(2, ...names.map((name) => `Authority=${name}`)),
    ...at(
      1,
      timestamp
        ? `Timestamp=${localTime(timestamp.time)}`
        : signingTime && `Signed Time=${localTime(signingTime)}`,
    ),
  ]
}

/** As a Mac set to American English writes it, in the local zone. */
function localTime(time: Date): string {
  const day = time.toLocaleDateString('en-US', { dateStyle: 'medium' })
  const clock = time.toLocaleTimeString('en-US', { timeStyle: 'medium' })
  return `${day} at ${clock.replace(/\s/, ' ')}`
}

/** The bytes of a special slot, if they are the ones that were signed. */
function ifSigned(
  bytes: Buffer | undefined,
  slot: number,
  { best }: Signature,
): Buffer | undefined {
  const hash = bytes && digest(best.hash, bytes).subarray(0, best.hashSize)
  return hash && best.specialHashes.get(slot)?.equals(hash) ? bytes : undefined
}

function infoOf({ code, slice, signature }: DisplayedSignature): PlistDictionary | undefined {
  const bytes =
    code.kind === 'bundle' ? code.layout.infoPlist?.bytes : slice && embeddedInfoPlist(slice)
  const signed = ifSigned(bytes, slots.infoPlist, signature)
  return code.kind === 'bundle' ? signed && code.layout.info : signed && parseEmbeddedInfo(signed)
}

function sealLines({ code, signature }: DisplayedSignature, deep: boolean): Line[] {
  const bytes = code.kind === 'bundle' && ifSigned(sealBytes(code), slots.resources, signature)
  if (!bytes) return at(1, 'Sealed Resources=none')
  const seal = parseDictionary(bytes)
  const version = seal.has('rules2') ? 2 : 1
  const part = (name: string): PlistDictionary => {
    const value = seal.get(version === 2 ? `${name}2` : name)
    return isDictionary(value) ? value : new Map()
  }
  const [rules, files] = [part('rules'), part('files')]
  const nested = [...files].filter(
    ([, entry]) => deep && isDictionary(entry) && entry.has('requirement'),
  )
  return [
    ...at(1, `Sealed Resources version=${version} rules=${rules.size} files=${files.size}`),
    ...nested.flatMap(([path]) => at(0, `Nested=${path}`)),
  ]
}
