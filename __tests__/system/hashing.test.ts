import { createHash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bytesSource, patchSource, readBytes } from '../../src/core/source.js'
import { fileSource } from '../../src/system/files.js'
import { hashEach, hashPages } from '../../src/system/hashing.js'
import { fileWith } from '../support/builds.js'
import { firstIsQuick } from '../support/sweeps.js'

const { signal } = new AbortController()
const MiB = 2 ** 20
const tables = [
  { hash: 'sha1', size: 20 },
  { hash: 'sha256', size: 20 },
]
const plainly = (parts) =>
  tables.map(({ hash, size }) =>
    Buffer.concat(
      parts.map((part) => createHash(hash).update(part).digest().subarray(0, size)),
    ).toString('hex'),
  )
const hexOf = (filled) => filled.map(({ digests }) => digests.toString('hex'))

// Enough to start the workers.
const large = fileSource(fileWith('large', randomBytes(48 * MiB + 5)))

firstIsQuick([16384, 0, 4096, 4 * MiB])('pages of %i bytes of a patched file', async (pageSize) => {
  const source = patchSource(large, [{ offset: 9 * MiB, remove: 3, insert: Buffer.from('longer') }])
  const bytes = readBytes(source, 0, source.size)
  const step = pageSize || bytes.length
  const pages = Array.from({ length: Math.ceil(bytes.length / step) }, (_, at) =>
    bytes.subarray(at * step, (at + 1) * step),
  )
  expect(hexOf(await hashPages(source, pageSize, tables, signal))).toEqual(plainly(pages))
})

test('an empty file has a digest, and empty code has no pages', async () => {
  const sources = [bytesSource(Buffer.alloc(0)), large, fileSource(fileWith('small', 'small'))]
  expect(hexOf(await hashEach(sources, tables, signal))).toEqual(
    plainly(sources.map((source) => readBytes(source, 0, source.size))),
  )
  expect(hexOf(await hashPages(sources[0], 0, tables, signal))).toEqual(['', ''])
})

test('a file that a worker cannot read is reported', async () => {
  const gone = fileSource(fileWith('gone', 'x'))
  rmSync(gone.file)
  await expect(hashEach([large, gone], tables, signal)).rejects.toMatchObject({
    code: 'input-changed',
  })
})
