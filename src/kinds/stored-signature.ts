import { damaged } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { readBytes, readWhole } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { parseAppleDouble } from '../formats/apple-double.js'
import type { Slice } from '../formats/macho/slice.js'
import { type Blobs, decodeSuperBlob } from '../formats/signature/blob.js'
import {
  attributePrefix,
  blobsFromComponents,
  detachedBlobs,
} from '../formats/signature/detached.js'
import { parseSignature, type Signature } from '../formats/signature/signature.js'
import type { Code, Signable } from './code.js'
import type { SignatureStore } from './kind.js'
import { kindOfCode } from './table.js'

/** Each has a signature of its own. What is not Mach-O has one, with no slice. */
export function slicesOf(code: Signable): readonly (Slice | undefined)[] {
  return code.machO?.slices ?? [undefined]
}

/** Where a disk that cannot hold attributes keeps those of `path`. */
function companionPath(path: string): string {
  return path.replace(/[^/]*$/, '._$&')
}

/** Undefined if it is unsigned. Throws if the signature cannot be parsed. */
export function readSignature(code: Signable, slice: Slice | undefined): Signature | undefined {
  if (code.detached) return parseSignature(detachedBlobs(code.detached, slice))
  if (slice) return sliceSignature(slice)
  const blobs = storedBlobs(code)
  return blobs && parseSignature(blobs)
}

export function sliceSignature(slice: Slice): Signature | undefined {
  const blobs = embeddedBlobs(slice)
  return blobs && parseSignature(blobs)
}

function embeddedBlobs({ source, signatureRange }: Slice): Blobs | undefined {
  if (!signatureRange) return undefined
  const { offset, size } = signatureRange
  if (offset + size > source.size) throw damaged('The signature is cut short')
  enforceLimit('signatureBytes', size)
  return decodeSuperBlob(readBytes(source, offset, size))
}

/** A plain file is of no kind. A Mac keeps its signature in its extended attributes. */
const attributeStore: SignatureStore = {
  key: 'code',
  form: 'code-directory',
  read(code) {
    const attributes = attributesOf(code)
    const blobs = blobsFromComponents((name) => attributes?.get(attributePrefix + name))
    return blobs.size > 0 ? blobs : undefined
  },
  // Attributes are never written to disk, so there is nothing that could be changed.
  remove() {},
}

export function signatureStoreOf(code: Code): SignatureStore {
  return kindOfCode(code)?.signature ?? attributeStore
}

export function storedBlobs(code: Signable): Blobs | undefined {
  return signatureStoreOf(code).read?.(code)
}

function attributesOf({ tree, path, file }: Signable): ReadonlyMap<string, Uint8Array> | undefined {
  const companion = fileAt(tree, companionPath(path))
  return (
    file.attributes ??
    (companion && parseAppleDouble(readWhole(companion.content, 'attributeBytes')))
  )
}
