// The blobs of a signature, or as many of them as its damage leaves.

import { asBuffer } from '../core/bytes.js'
import { enforceLimit } from '../core/limits.js'
import { readBytes } from '../core/source.js'
import type { Slice } from '../formats/macho/slice.js'
import {
  type Blobs,
  blobHeaderBytes,
  decodeSuperBlob,
  slots,
  superBlobHeaderSize,
} from '../formats/signature/blob.js'
import type { Signable } from '../kinds/code.js'
import { signatureStoreOf, storedBlobs } from '../kinds/stored-signature.js'
import type { Damage } from './damage.js'

/** Far more than there are slots. It bounds the search of an index whose count is damaged. */
const mostBlobs = 32

const slotNames = new Map<number, string>(Object.entries(slots).map(([name, slot]) => [slot, name]))

export function slotName(slot: number): string {
  return slotNames.get(slot) ?? `0x${slot.toString(16)}`
}

export interface Stored {
  readonly blobs: Blobs
  /** Absent where each blob is a file or attribute of its own. */
  readonly superBlob?: Buffer
}

/** Undefined if it is unsigned, or if not even the place of the signature can be read. */
export function readStored(
  code: Signable,
  slice: Slice | undefined,
  damage: Damage,
): Stored | undefined {
  const { trailer } = signatureStoreOf(code)
  if (!slice && !trailer) {
    const blobs = damage.attempt('The signature', () => storedBlobs(code))
    return blobs && { blobs }
  }
  const stored = slice
    ? embeddedBytes(slice, damage)
    : damage.attempt('The signature', () => trailer?.locate(code.file.content).signature)
  if (!stored) return undefined
  const bytes = asBuffer(stored)
  const blobs = damage.attempt('The list of blobs', () => decodeSuperBlob(bytes))
  return blobs
    ? { blobs, superBlob: bytes.subarray(0, bytes.readUInt32BE(4)) }
    : { blobs: salvagedBlobs(bytes), superBlob: bytes }
}

function embeddedBytes({ source, signatureRange }: Slice, damage: Damage): Buffer | undefined {
  if (!signatureRange) return undefined
  const offset = Math.min(signatureRange.offset, source.size)
  const size = Math.min(signatureRange.size, source.size - offset)
  enforceLimit('signatureBytes', size)
  if (size < signatureRange.size) {
    damage.note(`The signature is cut short: ${size} of its ${signatureRange.size} bytes are there`)
  }
  return readBytes(source, offset, size)
}

/** Trusts neither the length nor the count. A blob that is cut short keeps what it has. */
function salvagedBlobs(bytes: Buffer): Blobs {
  const blobs = new Map<number, Buffer>()
  let indexEnd = Math.min(bytes.length, superBlobHeaderSize(mostBlobs))
  for (let entry = superBlobHeaderSize(0); entry + 8 <= indexEnd; entry += 8) {
    const [slot, offset] = [bytes.readUInt32BE(entry), bytes.readUInt32BE(entry + 4)]
    const isBlob = offset > entry && offset + blobHeaderBytes <= bytes.length
    if (!isBlob || bytes.readUInt16BE(offset) !== 0xfade || blobs.has(slot)) continue
    indexEnd = Math.min(indexEnd, offset)
    blobs.set(slot, bytes.subarray(offset, offset + bytes.readUInt32BE(offset + 4)))
  }
  return blobs
}
