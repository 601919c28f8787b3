// Every blob (cs_blobs.h) begins with a big-endian magic and its whole length. A SuperBlob goes on
// with a count and (slot, offset) pairs, then the blobs in slot order with no padding.

import { damaged } from '../../core/error.js'

export const CSMAGIC_CODEDIRECTORY = 0xfade0c02
export const CSMAGIC_EMBEDDED_SIGNATURE = 0xfade0cc0
export const CSMAGIC_EMBEDDED_ENTITLEMENTS = 0xfade7171
export const CSMAGIC_EMBEDDED_DER_ENTITLEMENTS = 0xfade7172
export const CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT = 0xfade8181
export const CSMAGIC_BLOBWRAPPER = 0xfade0b01

export const slots = {
  codeDirectory: 0,
  infoPlist: 1,
  requirements: 2,
  resources: 3,
  entitlements: 5,
  diskImageTrailer: 6,
  derEntitlements: 7,
  launchConstraintSelf: 8,
  launchConstraintParent: 9,
  launchConstraintResponsible: 10,
  libraryConstraint: 11,
  firstAlternateDirectory: 0x1000,
  cms: 0x10000,
  ticket: 0x10002,
} as const

export const blobHeaderBytes = 8

/** Blobs by slot number, each with its header. */
export type Blobs = ReadonlyMap<number, Buffer>

export function wrapBlob(magic: number, content: Uint8Array): Buffer {
  const header = Buffer.alloc(blobHeaderBytes)
  header.writeUInt32BE(magic, 0)
  header.writeUInt32BE(blobHeaderBytes + content.length, 4)
  return Buffer.concat([header, content])
}

export function unwrapBlob(magic: number, blob: Buffer): Buffer {
  if (blobAt(blob, 0).length !== blob.length || blob.readUInt32BE(0) !== magic) {
    throw damaged(
      `A part of the signature is not the blob 0x${magic.toString(16)} that it should be`,
    )
  }
  return blob.subarray(blobHeaderBytes)
}

function blobAt(bytes: Buffer, offset: number): Buffer {
  const length = offset + blobHeaderBytes <= bytes.length ? bytes.readUInt32BE(offset + 4) : 0
  if (length < blobHeaderBytes || offset + length > bytes.length) {
    throw damaged('The signature is cut short or has an impossible length')
  }
  return bytes.subarray(offset, offset + length)
}

export function superBlobHeaderSize(count: number): number {
  return 12 + 8 * count
}

export function encodeSuperBlob(blobs: Blobs, magic: number = CSMAGIC_EMBEDDED_SIGNATURE): Buffer {
  const ordered = [...blobs].sort(([left], [right]) => left - right)
  const header = Buffer.alloc(superBlobHeaderSize(ordered.length))
  let offset = header.length
  for (const [index, [slot, blob]] of ordered.entries()) {
    header.writeUInt32BE(slot, superBlobHeaderSize(index))
    header.writeUInt32BE(offset, superBlobHeaderSize(index) + 4)
    offset += blob.length
  }
  header.writeUInt32BE(magic, 0)
  header.writeUInt32BE(offset, 4)
  header.writeUInt32BE(ordered.length, 8)
  return Buffer.concat([header, ...ordered.map(([, blob]) => blob)])
}

/** Bytes after the SuperBlob are ignored: Apple leaves remains of old signatures there. */
export function decodeSuperBlob(bytes: Buffer, magic: number = CSMAGIC_EMBEDDED_SIGNATURE): Blobs {
  const whole = blobAt(bytes, 0)
  const content = unwrapBlob(magic, whole)
  const count = content.length < 4 ? Number.POSITIVE_INFINITY : content.readUInt32BE(0)
  if (superBlobHeaderSize(count) > whole.length) throw damaged('The signature’s index is cut short')
  const blobs = new Map<number, Buffer>()
  for (let index = 0; index < count; index++) {
    const slot = whole.readUInt32BE(superBlobHeaderSize(index))
    const offset = whole.readUInt32BE(superBlobHeaderSize(index) + 4)
    if (blobs.has(slot) || offset < superBlobHeaderSize(count)) {
      throw damaged('The signature’s index is inconsistent')
    }
    blobs.set(slot, blobAt(whole, offset))
  }
  return blobs
}
