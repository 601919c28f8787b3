import { asBuffer } from '../core/bytes.js'
import { damaged } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { readBytes, readWhole } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { parseAppleDouble } from '../formats/apple-double.js'
import type { Slice } from '../formats/macho/slice.js'
import { signatureFolder } from '../formats/seal/rules.js'
import { type Blobs, decodeSuperBlob } from '../formats/signature/blob.js'
import {
  attributePrefix,
  blobsFromComponents,
  detachedBlobs,
} from '../formats/signature/detached.js'
import { parseSignature, type Signature } from '../formats/signature/signature.js'
import { locateSignature } from '../formats/udif/trailer.js'
import type { XarSignature } from '../formats/xar/signature.js'
import type { Bundle, PlainFile, Signable } from './code.js'

/** Each has a signature of its own. What is not Mach-O has one, with no slice. */
export function slicesOf(code: Signable): readonly (Slice | undefined)[] {
  return code.machO?.slices ?? [undefined]
}

export function signatureFilePath({ layout }: Bundle, name: string): string {
  return `${layout.root}/${signatureFolder}/${name}`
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

/** A package has no CodeDirectory, so `readSignature` finds nothing in one. */
export async function readPackageSignature({
  file,
}: Pick<Signable, 'file'>): Promise<XarSignature> {
  return (await import('../formats/xar/signature.js')).readXarSignature(file.content)
}

function embeddedBlobs({ source, signatureRange }: Slice): Blobs | undefined {
  if (!signatureRange) return undefined
  const { offset, size } = signatureRange
  if (offset + size > source.size) throw damaged('The signature is cut short')
  enforceLimit('signatureBytes', size)
  return decodeSuperBlob(readBytes(source, offset, size))
}

export function storedBlobs(code: Signable): Blobs | undefined {
  if (code.kind === 'disk-image') {
    const { signature } = locateSignature(code.file.content)
    return signature && decodeSuperBlob(asBuffer(signature))
  }
  const attributes = code.kind === 'file' ? attributesOf(code) : undefined
  const blobs = blobsFromComponents((name) => {
    if (code.kind !== 'bundle') return attributes?.get(attributePrefix + name)
    const file = fileAt(code.tree, signatureFilePath(code, name))
    return file && readWhole(file.content, 'signatureBytes')
  })
  return blobs.size > 0 ? blobs : undefined
}

function attributesOf({
  tree,
  path,
  file,
}: PlainFile): ReadonlyMap<string, Uint8Array> | undefined {
  const companion = fileAt(tree, companionPath(path))
  return (
    file.attributes ??
    (companion && parseAppleDouble(readWhole(companion.content, 'attributeBytes')))
  )
}
