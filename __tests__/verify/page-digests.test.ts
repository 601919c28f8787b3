import { createHash, randomBytes } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { patchSource, readBytes, sliceSource } from '../../src/core/source.js'
import { fileSource } from '../../src/system/files.js'
import { checkedPageDigests } from '../../src/verify/page-digests.js'
import { fileWith } from '../support/builds.js'
import { testContext } from '../support/context.js'

const MiB = 1 << 20
const sha256 = { hash: 'sha256', size: 32 }
const files = [0, 1].map(() => fileSource(fileWith('code', randomBytes(3 * MiB + 5000))))

/** Digests are remembered only in a run that has packed something. */
function packingContext() {
  const context = testContext()
  context.packed.pieces.set(0, {})
  return context
}

function plainly(code, pageSize, { hash, size }) {
  const bytes = readBytes(code, 0, code.size)
  const pages = Array.from({ length: Math.ceil(bytes.length / pageSize) }, (_, at) =>
    bytes.subarray(at * pageSize, (at + 1) * pageSize),
  )
  return pages
    .map((page) =>
      createHash(hash)
        .update(page)
        .digest('hex')
        .slice(0, 2 * size),
    )
    .join('')
}

test('what earlier checks have hashed never changes a result', async () => {
  const context = packingContext()
  const check = fc.record({
    file: fc.constantFrom(...files),
    start: fc.constantFrom(0, 4096, MiB),
    cut: fc.constantFrom(0, 1, 5000),
    changed: fc.option(fc.nat(2 * MiB - 1)),
    pageSize: fc.constantFrom(4096, 16_384, 2 * MiB),
    formats: fc.shuffledSubarray([sha256, { ...sha256, size: 20 }, { hash: 'sha1', size: 20 }], {
      minLength: 1,
      maxLength: 2,
    }),
  })
  await fc.assert(
    fc.asyncProperty(check, async ({ file, start, cut, changed, pageSize, formats }) => {
      const patches = changed === null ? [] : [{ offset: changed, remove: 1, insert: Buffer.of(7) }]
      const code = patchSource(sliceSource(file, start, file.size - start - cut), patches)
      const tables = await checkedPageDigests(code, pageSize, formats, context)
      expect(tables.map(({ digests }) => digests.toString('hex'))).toEqual(
        formats.map((format) => plainly(code, pageSize, format)),
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a second check reads only the piece that is not as the file has it', async () => {
  const context = packingContext()
  const [file] = files
  let bytesRead = 0
  const counted = {
    size: file.size,
    locate: (offset, length) => file.locate(offset, length),
    readInto(target, offset) {
      bytesRead += target.length
      file.readInto(target, offset)
    },
  }
  await checkedPageDigests(file, 4096, [sha256], context)
  const changed = patchSource(counted, [{ offset: MiB + 9, remove: 1, insert: Buffer.of(7) }])
  await checkedPageDigests(changed, 4096, [sha256], context)
  expect(bytesRead).toBe(MiB - 1)
})
