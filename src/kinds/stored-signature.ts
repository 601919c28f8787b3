// Reads the signature and the ticket of any code, from wherever its kind keeps them.

import { damaged, defectOf } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { readBytes, readWhole } from '../core/source.js'
import { fileAt } from '../core/tree.js'
import { parseAppleDouble } from '../formats/apple-double.js'
import type { Slice } from '../formats/macho/slice.js'
import { type Blobs, decodeSuperBlob } from '../formats/signature/blob.js'
import { cdhashOf } from '../formats/signature/code-directory.js'
import {
  attributePrefix,
  blobsFromComponents,
  detachedBlobs,
} from '../formats/signature/detached.js'
import { parseSignature, type Signature } from '../formats/signature/signature.js'
import type { TicketHash } from '../formats/ticket.js'
import { type Code, isSignable, type Signable } from './code.js'
import type { Part } from './description.js'
import type { Edits } from './edits.js'
import type { SignatureStore } from './kind.js'
import { kindOfCode } from './table.js'

/**
 * Each slice has a signature of its own. Code that is not Mach-O has one signature, listed here as
 * `undefined`.
 */
export function slicesOf(code: Signable): readonly (Slice | undefined)[] {
  return code.machO?.slices ?? [undefined]
}

/** Where a disk that cannot hold attributes keeps those of `path`. */
function attributeFilePath(path: string): string {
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
  purpose: 'code',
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
  const companion = fileAt(tree, attributeFilePath(path))
  return (
    file.attributes ??
    (companion && parseAppleDouble(readWhole(companion.content, 'attributeBytes')))
  )
}

export function canHoldTicket(code: Code): boolean {
  const store = kindOfCode(code)?.ticket
  return store !== undefined && isSignable(code) && (store.canHold?.(code) ?? true)
}

export async function stapledTicket(code: Signable): Promise<Uint8Array | undefined> {
  return kindOfCode(code)?.ticket?.read(code)
}

/** Replaces any ticket that is there. */
export async function writeTicket(code: Signable, ticket: Uint8Array, edits: Edits): Promise<void> {
  await kindOfCode(code)?.ticket?.write(code, ticket, edits)
}

export function ticketHashOf({ directories, best }: Signature): TicketHash {
  const directory = directories.find(({ hashType }) => hashType === 2) ?? best
  return { hashType: directory.hash === 'sha1' ? 1 : 2, hash: cdhashOf(directory) }
}

/**
 * The hashes by which the notary knows the code. They are read, not verified, and a part that is
 * unsigned or damaged has none.
 */
export function ticketParts(code: Signable): Promise<Part[]> {
  async function hashOf(slice: Part['slice']): Promise<TicketHash | undefined> {
    const store = kindOfCode(code)?.ticket
    if (store?.hash) return store.hash(code)
    const signature = readSignature(code, slice)
    return signature && ticketHashOf(signature)
  }
  const orNone = (error: unknown): undefined => void defectOf(error)
  return Promise.all(
    slicesOf(code).map(async (slice) => ({ slice, ticketHash: await hashOf(slice).catch(orNone) })),
  )
}
