// The identifier that code gets when none is given. Keychain and privacy grants hang on it, so it
// must be the same in every build.

import { toHex } from '../core/bytes.js'
import { digest } from '../core/digest.js'
import { readWhole } from '../core/source.js'
import { nameOf } from '../core/tree.js'
import { headerSize, type Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, stringAt } from '../formats/plist/value.js'
import type { Signable } from '../kinds/code.js'
import { signatureStoreOf } from '../kinds/stored-signature.js'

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

/** What makes an ad hoc identifier with no dot unique. */
export function uniqueSuffix(code: Signable, slice: Slice | undefined): string {
  const image = signatureStoreOf(code).trailer?.locate(code.file.content)
  if (image) return toHex(digest('sha1', image.trailerForSigning))
  if (!slice) return toHex(digest('sha1', readWhole(code.file.content, 'plistBytes')))
  if (slice.uuid) return toHex(Buffer.concat([Buffer.from('UUID'), slice.uuid]))
  // Apple hashes the 32-bit header whatever the word size.
  const commands = slice.head.subarray(headerSize(slice.encoding))
  return toHex(digest('sha1', Buffer.concat([slice.head.subarray(0, 28), commands])))
}
