import { createCipheriv, randomBytes } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { crc32, gunzipSync, inflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { withOwnScratch } from '../../src/core/context.js'
import { bytesSource, concatSources } from '../../src/core/source.js'
import { writeGzip } from '../../src/kinds/archive/compression.js'
import { deflatePieces } from '../../src/kinds/archive/pieces.js'
import { UnpackSpool } from '../../src/kinds/archive/spool.js'
import { fileSource } from '../../src/system/files.js'
import { fileWith } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { bytesOf, prose } from '../support/zip.js'

const MiB = 1 << 20
const least = 64 << 10

/** The same bytes for the same seed. */
const noise = (size, seed = 0) =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16, seed), Buffer.alloc(16)).update(Buffer.alloc(size))

const gzip = async (parts, context) => bytesOf(await writeGzip(concatSources(parts), context))

test('each stream inflates to its bytes, at every size around a piece', async () => {
  const sizes = [0, 1, 10 * MiB, 8191, 8192, least - 1, least, 0, least + 511, MiB, MiB + least, 5]
  const inputs = sizes.map(prose)
  const streams = inputs.map((input) => ({ parts: [bytesSource(input)], pieces: [] }))
  for await (const { stream, deflated } of deflatePieces(streams, testContext())) {
    stream.pieces.push(Buffer.isBuffer(deflated) ? deflated : bytesOf(deflated))
  }
  for (const [index, { pieces }] of streams.entries()) {
    expect(inflateRawSync(Buffer.concat(pieces)).equals(inputs[index])).toBe(true)
  }
})

test('any mix of files gives the same bytes, whatever the run has packed before', async () => {
  const sizes = [0, 76, 5000, least - 1, least, least + 700, MiB - 1, MiB + least + 3]
  const files = sizes.map((size, index) => (index % 2 ? noise(size, index) : prose(size)))
  const shared = testContext()
  for (let seed = 0; seed < 6; seed++) {
    const chosen = [...noise(7, seed)].map((byte) => files[byte % files.length])
    const packed = await gzip(chosen.map(bytesSource), shared)
    expect(gunzipSync(packed).equals(Buffer.concat(chosen))).toBe(true)
    expect(packed.equals(await gzip(chosen.map(bytesSource), testContext()))).toBe(true)
  }
})

test('a file that is packed again is read only where it has no shared piece', async () => {
  const bytes = prose(2 * MiB + 700)
  let bytesRead = 0
  const file = {
    size: bytes.length,
    readInto(target, offset) {
      bytesRead += bytes.copy(target, 0, offset)
    },
  }
  const context = testContext()
  const first = await gzip([file], context)
  expect((await gzip([file], context)).equals(first)).toBe(true)
  expect(bytesRead).toBe(bytes.length + 700)
  // Another run has none of these pieces.
  expect((await gzip([file], testContext())).equals(first)).toBe(true)
  expect(bytesRead).toBe(2 * bytes.length + 700)
})

test('a piece whose scratch file has gone is packed afresh', async () => {
  const [file, context] = [bytesSource(noise(least)), testContext()]
  const first = await withOwnScratch(context, (inner) => gzip([file], inner))
  expect((await gzip([file], context)).equals(first)).toBe(true)
})

test('other bytes with the same CRC are not taken for a piece', async () => {
  // Any bytes that end in their own CRC have one and the same CRC.
  const [first, second] = [1, 2].map((seed) => {
    const bytes = noise(least, seed)
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), least - 4)
    return bytes
  })
  expect(crc32(first)).toBe(crc32(second))
  const context = testContext()
  await gzip([bytesSource(first)], context)
  const output = new UnpackSpool(context)
  output.expectFile(0, least)
  output.write(second)
  expect(bytesOf(output.finish()).equals(second)).toBe(true)
  expect(gunzipSync(await gzip([bytesSource(second)], context)).equals(second)).toBe(true)
})

test.for([
  ['removed', (path) => rmSync(path)],
  ['changed', (path) => writeFileSync(path, randomBytes(least))],
])('a piece whose file was %s is packed afresh', async ([, spoil]) => {
  const [bytes, context] = [noise(least), testContext()]
  const path = fileWith('data', '')
  writeFileSync(path, bytes)
  await gzip([fileSource(path)], context)
  spoil(path)
  expect(gunzipSync(await gzip([bytesSource(bytes)], context)).equals(bytes)).toBe(true)
})

test('a range across two unpacked pieces is known to lie in the file that was packed', async () => {
  const [bytes, context] = [noise(3 * MiB), testContext()]
  const file = fileSource(fileWith('data', bytes))
  await gzip([file], context)
  const output = new UnpackSpool(context)
  output.expectFile(0, bytes.length)
  output.write(bytes)
  expect(output.finish().locate(4096, MiB)).toMatchObject({ file: file.file, offset: 4096 })
})

test('what is unpacked reads back as it was written, however it is cut or announced', async () => {
  const [known, context] = [noise(MiB + least + 9), testContext()]
  await gzip([bytesSource(known)], context)
  const whole = Buffer.concat([prose(77), known, noise(least, 1), known.subarray(0, 500_000)])
  for (const step of [1000, least, MiB + 1, whole.length]) {
    for (const offset of [77, 78]) {
      const output = new UnpackSpool(context)
      output.expectFile(offset, known.length)
      output.expectFile(77 + known.length, least)
      output.expectFile(77 + known.length + least, known.length)
      for (let at = 0; at < whole.length; at += step) output.write(whole.subarray(at, at + step))
      expect(bytesOf(output.finish()).equals(whole)).toBe(true)
    }
  }
})
