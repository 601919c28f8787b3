import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource, zeroSource } from '../../src/core/source.js'
import { decodeInOrder, decodeStream } from '../../src/system/decoding.js'
import { acceptance, program } from '../support/outside.js'

const { signal } = new AbortController()
const filter = (path, args, input) => execFileSync(path, args, { input, maxBuffer: 1 << 28 })
const lzfseScript =
  'import sys, lzfse; sys.stdout.buffer.write(lzfse.compress(sys.stdin.buffer.read()))'
const encoders = {
  raw: (_, plain) => plain,
  zlib: (_, plain) => deflateSync(plain),
  bzip2: (t, plain) => filter(program(t, 'bzip2'), ['-1'], plain),
  xz: (t, plain) => filter(program(t, 'xz'), ['-0'], plain),
  lzfse: (t, plain) => filter(program(t, 'test-python'), ['-c', lzfseScript], plain),
}

const noise = (size, seed) => createHash('shake128', { outputLength: size }).update(seed).digest()

/** Runs of fresh bytes and of repeats, at every scale of length and distance. */
function mixed(size, seed = '') {
  const plain = noise(size, seed)
  for (let at = 16; at + 8 < size; ) {
    const scale = (byte, most) => 1 + Math.floor(most ** (plain[at + byte] / 256))
    const [skip, length, distance] = [scale(0, 400), scale(1, 3000), scale(2, Math.min(at, 3e5))]
    const end = Math.min(size, at + length)
    for (; at < end; at++) plain[at] = plain[at - distance] ?? 0
    noise(3, `${seed}${at}`).copy(plain, Math.min(size, at + skip))
    at += skip
  }
  return plain
}

async function collect(pieces) {
  const all = []
  for await (const piece of pieces) all.push(Buffer.from(piece))
  return all
}

const decode = (codec, stored, size) =>
  collect(decodeInOrder([{ codec, stored: bytesSource(stored), size }], signal))

describe.each(Object.keys(encoders))('%s', (codec) => {
  test('gives what an outside encoder was given, in order', acceptance, async (t) => {
    // Enough for workers to take over midway.
    const large = { bzip2: 3e5, lzfse: 6e6 }[codec] ?? 2e6
    const plains = [1, 7, 300, 4000, 70_000, large, 900, large, 5000].map((size, index) =>
      mixed(size, `${index}`),
    )
    const chunks = plains.map((plain) => {
      return { codec, stored: bytesSource(encoders[codec](t, plain)), size: plain.length }
    })
    const decoded = await collect(decodeInOrder(chunks, signal))
    expect(decoded.map((plain, index) => plain.equals(plains[index]))).toEqual(
      plains.map(() => true),
    )
  })

  test('refuses a chunk of another size, or cut short', acceptance, async (t) => {
    const stored = encoders[codec](t, mixed(9000))
    for (const size of [0, 8999, 9001]) {
      await expect(decode(codec, stored, size)).rejects.toMatchObject({ code: 'damaged' })
    }
    for (const length of [0, 10, stored.length >> 1, stored.length - 1]) {
      const cut = decode(codec, stored.subarray(0, length), 9000)
      await expect(cut).rejects.toMatchObject({ code: 'damaged' })
    }
  })

  test('raises only our error on damaged data', acceptance, async (t) => {
    for (const size of [3000, 9000]) {
      const stored = encoders[codec](t, mixed(size))
      const check = async (at, flip) => {
        const changed = Buffer.from(stored)
        changed[at] ^= flip
        const outcome = await decode(codec, changed, size).catch((error) => error)
        if (!(outcome instanceof MachsealError)) expect(outcome[0].length).toBe(size)
      }
      const changes = [fc.nat(stored.length - 1), fc.integer({ min: 1, max: 255 })]
      await fc.assert(fc.asyncProperty(...changes, check), { seed: 1, numRuns: 150 })
    }
  })
})

test('the LZFSE data covers each kind of block', acceptance, async (t) => {
  const kinds = { 'bvx-': noise(7, ''), bvxn: mixed(4000), bvx2: mixed(70_000) }
  for (const [magic, plain] of Object.entries(kinds)) {
    const stored = encoders.lzfse(t, plain)
    expect(stored.toString('latin1', 0, 4)).toBe(magic)
    expect(await decode('lzfse', stored, plain.length)).toEqual([plain])
  }
})

test("a worker's error arrives as ours", acceptance, async (t) => {
  const stored = encoders.xz(t, Buffer.alloc(9e6))
  const failure = await decode('xz', stored, 8e6).catch((error) => error)
  expect(failure).toBeInstanceOf(MachsealError)
  expect(failure.message).toMatch(/holds over 8000000 bytes/)
})

test('reads only a little ahead, and stops when it is told to', async () => {
  let taken = 0
  function* endless() {
    for (; ; taken++) yield { codec: 'raw', stored: zeroSource(1000), size: 1000 }
  }
  const controller = new AbortController()
  const run = async () => {
    for await (const _ of decodeInOrder(endless(), controller.signal)) controller.abort('stop')
  }
  await expect(run()).rejects.toBe('stop')
  expect(taken).toBeLessThan(20)
})

test('refuses a huge chunk before making room for it', async () => {
  const huge = decode('zlib', deflateSync('x'), 2 ** 40)
  await expect(huge).rejects.toMatchObject({ code: 'limit-exceeded' })
})

test('names the xz check that it does not read', acceptance, async (t) => {
  const stored = filter(program(t, 'xz'), ['--check=sha256'], 'x')
  await expect(decode('xz', stored, 1)).rejects.toMatchObject({ code: 'unsupported' })
})

test('reads bzip2 streams that follow one another', acceptance, async (t) => {
  const stored = Buffer.concat(['one ', 'two'].map((text) => encoders.bzip2(t, text)))
  const pieces = await collect(decodeStream('bzip2', bytesSource(stored)))
  expect(Buffer.concat(pieces).toString()).toBe('one two')
})
