import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesSource, patchSource } from '../../../src/core/source.js'
import { crcWithZeros } from '../../../src/formats/crc.js'
import {
  describeUnreadableImage,
  locateSignature,
  looksLikeUdif,
  signaturePatches,
} from '../../../src/formats/udif/trailer.js'
import { expectOnlyOurErrors, imageOf } from '../../support/disk-image.js'
import { bytesOf } from '../../support/zip.js'

const unsigned = imageOf(Buffer.alloc(4096, 'disk'))
const end = unsigned.length - 512

function blob(length) {
  const bytes = Buffer.alloc(length, 7)
  bytes.writeUInt32BE(0xfade0cc0)
  bytes.writeUInt32BE(length, 4)
  return bytes
}

const sign = (bytes, superblob) =>
  bytesOf(patchSource(bytesSource(bytes), signaturePatches(bytesSource(bytes), superblob)))
const locate = (bytes) => locateSignature(bytesSource(bytes))

test('knows an image by its trailer', () => {
  const inputs = [unsigned, unsigned.subarray(0, -1), Buffer.from('koly')]
  expect(inputs.map((bytes) => looksLikeUdif(bytesSource(bytes)))).toEqual([true, false, false])
})

test.for([
  ['encrcdsa and more', 'The disk image is encrypted'],
  ['more and cdsaencr', 'The disk image is encrypted'],
  ['sprs', 'The disk image is a sparse image'],
  ['', undefined],
])('describes a file that reads %j', ([text, description]) => {
  expect(describeUnreadableImage(bytesSource(Buffer.from(text)))).toBe(description)
})

test('puts a signature before the trailer, with no padding', () => {
  const signed = sign(unsigned, blob(21))
  expect(signed.subarray(0, -512)).toEqual(Buffer.concat([unsigned.subarray(0, end), blob(21)]))
  const trailer = signed.subarray(-512)
  expect([trailer.readBigUInt64BE(296), trailer.readBigUInt64BE(304)]).toEqual([BigInt(end), 21n])
})

test('gives a signer the same limit and trailer before and after signing', () => {
  const trailerForSigning = Buffer.from(unsigned.subarray(end))
  trailerForSigning.writeBigUInt64BE(BigInt(end), 296)
  expect(locate(unsigned)).toEqual({ codeLimit: end, trailerForSigning })
  const twice = sign(sign(unsigned, blob(900)), blob(40))
  expect(locate(twice)).toEqual({ codeLimit: end, trailerForSigning, signature: blob(40) })
  expect(sign(twice, undefined)).toEqual(unsigned)
})

test.for([
  ['the blob', end + 7],
  ['the field', end + 40 + 311],
])('refuses a wrong length in %s, but can replace that signature', ([, offset]) => {
  const signed = sign(unsigned, blob(40))
  signed[offset] ^= 8
  expect(() => locate(signed)).toThrow(/not as long as its trailer says/)
  expect(sign(signed, blob(16))).toEqual(sign(unsigned, blob(16)))
})

test('never cuts into the contents, wherever the trailer says the signature is', () => {
  const image = Buffer.from(unsigned)
  image.writeBigUInt64BE(BigInt(end - 1), end + 296)
  expect(() => sign(image, blob(16))).toThrow(/points outside its contents/)
})

test('a damaged trailer raises only our error', async () => {
  const signed = sign(unsigned, blob(40))
  const damage = (offset, byte) => Buffer.from(signed).fill(byte, end + offset, end + offset + 1)
  await fc.assert(
    fc.asyncProperty(fc.nat(40 + 511), fc.nat(255), (offset, byte) =>
      expectOnlyOurErrors(() => locate(damage(offset, byte))),
    ),
    { seed: 1, numRuns: 1000 },
  )
})

test('continues a CRC over zeros as zlib does', () => {
  fc.assert(
    fc.property(fc.nat(0xffffffff), fc.nat(3_000_000), (crc, count) => {
      expect(crcWithZeros(crc, count)).toBe(crc32(Buffer.alloc(count), crc))
    }),
    { seed: 1, numRuns: 50 },
  )
})
