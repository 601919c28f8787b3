// What `codesign` chooses from the Mach-O file itself (machorep.cpp and signer.cpp).

import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { readWhole } from '../core/source.js'
import { nameOf } from '../core/tree.js'
import {
  familyOf,
  PLATFORM_IOS,
  PLATFORM_MACOS,
  PLATFORM_TVOS,
  PLATFORM_WATCHOS,
  packVersion,
} from '../formats/macho/platform.js'
import { findSegment, headerSize, MH_EXECUTE, type Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, stringAt } from '../formats/plist/value.js'
import type { CodeHash, ExecSegment } from '../formats/signature/code-directory.js'
import type { Signable } from '../kinds/code.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'

/** The first release of each platform that needs no SHA-1 directory. */
const firstWithoutSha1: Readonly<Record<number, number>> = {
  [PLATFORM_MACOS]: packVersion(10, 11, 4),
  [PLATFORM_IOS]: packVersion(11),
  [PLATFORM_TVOS]: packVersion(11),
  [PLATFORM_WATCHOS]: packVersion(12),
}

const CS_EXECSEG_MAIN_BINARY = 0x1

/** The entitlements that the kernel reads from the directory's flags. */
const execSegmentFlags: Readonly<Record<string, number>> = {
  'get-task-allow': 0x10,
  'run-unsigned-code': 0x10,
  'com.apple.private.cs.debugger': 0x20,
  'dynamic-codesigning': 0x40,
  'com.apple.private.skip-library-validation': 0x80,
  'com.apple.private.amfi.can-load-cdhash': 0x100,
  'com.apple.private.amfi.can-execute-cdhash': 0x200,
}

export function defaultDigests({ machO }: Signable): CodeHash[] {
  const isOld = ({ platform, minOs }: Slice): boolean => minOs < (firstWithoutSha1[platform] ?? 0)
  return machO?.slices.some(isOld) ? ['sha1', 'sha256'] : ['sha256']
}

/** What is not Mach-O is hashed as one page. */
export function defaultPageSize(slice: Slice | undefined): number {
  if (!slice) return 0
  return familyOf(slice).startsWith('arm64') && slice.platform !== PLATFORM_TVOS ? 16384 : 4096
}

export function execSegmentOf(
  slice: Slice | undefined,
  entitlements?: PlistDictionary,
): ExecSegment {
  const text = slice?.platform ? findSegment(slice, '__TEXT') : undefined
  const flags = Object.entries(execSegmentFlags)
    .filter(([key]) => entitlements?.get(key) === true)
    .reduce(
      (all, [, flag]) => all | flag,
      slice?.fileType === MH_EXECUTE ? CS_EXECSEG_MAIN_BINARY : 0,
    )
  return { base: text?.offset ?? 0, limit: text?.size ?? 0, flags }
}

// The identifier that code gets when none is given. Keychain and privacy grants hang on it, so it
// must be the same in every build.

/** What `codesign` appends to an ad hoc name, what Cargo appends to a file's, and Go's default. */
const generated = /-(55554944[\da-f]{32}|[\da-f]{40}|[\da-f]{16})$|^(a\.out|a)?$/

export function isGenerated(identifier: string): boolean {
  return generated.test(identifier)
}

export function declaredIdentifier(
  code: Signable,
  info: PlistDictionary | undefined,
): string | undefined {
  const name = code.kind === 'bundle' ? info && stringAt(info, 'CFBundleName') : undefined
  return (info && stringAt(info, 'CFBundleIdentifier')) || name || undefined
}

/** Apple's canonicalIdentifier: no extension, and only the first number of a version. */
export function identifierFromName(path: string): string {
  const name = nameOf(path).replace(/(?<=.)\.[^\d.][^.]*$/s, '')
  if (/^[\d.]/.test(name)) return name
  let stem = name.length
  while (/[\d.]/.test(name.charAt(stem - 1))) stem--
  return name.slice(0, stem) + (/^\.?\d*/.exec(name.slice(stem))?.[0] ?? '')
}

/** The suffix that `codesign` adds to an ad hoc identifier with no dot, to make it unique. */
export function uniqueSuffix(code: Signable, slice: Slice | undefined): string {
  const image = signatureStoreOf(code).trailer?.locate(code.file.content)
  if (image) return toHex(digest('sha1', image.trailerForSigning))
  if (!slice) return toHex(digest('sha1', readWhole(code.file.content, 'plistBytes')))
  if (slice.uuid) return toHex(Buffer.concat([Buffer.from('UUID'), slice.uuid]))
  // Apple hashes the 32-bit header whatever the word size.
  const commands = slice.head.subarray(headerSize(slice.encoding))
  return toHex(digest('sha1', Buffer.concat([slice.head.subarray(0, 28), commands])))
}
