import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { deflateBlocks } from '../../src/kinds/archive/compression.js'
import { prose } from '../support/zip.js'

async function deflateAll(inputs) {
  const streams = []
  let parts = []
  for await (const block of deflateBlocks(inputs.map(bytesSource), new AbortController().signal)) {
    parts.push(block.bytes)
    if (!block.isLast) continue
    streams.push({ bytes: Buffer.concat(parts), crc: block.crc })
    parts = []
  }
  return streams
}

test('gives each source one stream, in order, at every size around a block', async () => {
  const block = 256 << 10
  const sizes = [0, 1, 40 * block, 8191, 8192, block - 1, block, 0, block + 1, 2 * block, 5]
  const inputs = sizes.map(prose)
  const streams = await deflateAll(inputs)
  expect(streams.map(({ crc }) => crc)).toEqual(inputs.map((input) => crc32(input)))
  for (const [index, { bytes }] of streams.entries()) {
    expect(inflateRawSync(bytes).equals(inputs[index])).toBe(true)
  }
})

test('loses almost nothing to its blocks', async () => {
  const input = Buffer.alloc(4 << 20, prose(20_000))
  const [{ bytes }] = await deflateAll([input])
  expect(bytes.length).toBeLessThan(deflateRawSync(input).length * 1.05)
})
