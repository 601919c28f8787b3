// A UDIF disk image. Its signature lies before its trailer, and its ticket in that signature.

import { asBuffer, startsWith } from '../../core/bytes.js'
import { patchSource } from '../../core/source.js'
import {
  type Blobs,
  CSMAGIC_BLOBWRAPPER,
  decodeSuperBlob,
  encodeSuperBlob,
  slots,
  unwrapBlob,
  wrapBlob,
} from '../../formats/signature/blob.js'
import { parseSignature } from '../../formats/signature/signature.js'
import {
  describeUnreadableImage,
  locateSignature,
  looksLikeUdif,
  signaturePatches,
  unreadableImage,
} from '../../formats/udif/trailer.js'
import type { Signable } from '../code.js'
import type { SignedContainerKind } from '../kind.js'

/** An image begins with its first chunk: zlib, bzip2, LZFSE, xz, or an empty boot block. */
const imageStarts = ['x\x01', 'x\x5e', 'x\x9c', 'x\xda', 'BZh', 'bvx', '\xfd7zXZ', '\0'.repeat(32)]
const imageName = /\.dmg$/i

function readBlobs({ file }: Signable): Blobs | undefined {
  const { signature } = locateSignature(file.content)
  return signature && decodeSuperBlob(asBuffer(signature))
}

/** Throws unless the blobs make a signature, since a ticket is of no use in a damaged one. */
function checkedBlobs(code: Signable): Blobs | undefined {
  const blobs = readBlobs(code)
  return blobs && parseSignature(blobs).blobs
}

export const dmgKind: SignedContainerKind = {
  name: 'dmg',
  codeKind: 'disk-image',
  fileTypes: [
    { noun: 'a disk image', extensions: ['dmg'], detect: (_, source) => looksLikeUdif(source) },
  ],
  notary: { extension: 'dmg' },
  couldBe: (path, start) =>
    imageName.test(path) || imageStarts.some((text) => startsWith(start, text)),
  refuseUnreadable(path, source) {
    const problem = describeUnreadableImage(source)
    if (problem) throw unreadableImage(problem)
    // Only its trailer marks an image, so one that is cut short is known by its name alone.
    if (imageName.test(path)) locateSignature(source)
  },
  open: async (source, context) => (await import('./reader.js')).openDiskImage(source, context),
  signature: {
    purpose: 'code',
    form: 'code-directory',
    isOptional: true,
    trailer: { locate: locateSignature, patches: signaturePatches },
    read: readBlobs,
    remove(code, edits) {
      const { content } = code.file
      const patches = signaturePatches(content, undefined)
      const isSigned = patches.some(({ remove, insert }) => remove !== insert.length)
      if (isSigned) edits.write(code, patchSource(content, patches))
    },
  },
  ticket: {
    async read(code) {
      const blob = checkedBlobs(code)?.get(slots.ticket)
      return blob && unwrapBlob(CSMAGIC_BLOBWRAPPER, blob)
    },
    async write(code, ticket, edits) {
      const { content } = code.file
      const blobs = new Map(checkedBlobs(code))
      blobs.set(slots.ticket, wrapBlob(CSMAGIC_BLOBWRAPPER, ticket))
      edits.write(code, patchSource(content, signaturePatches(content, encodeSuperBlob(blobs))))
    },
  },
}
