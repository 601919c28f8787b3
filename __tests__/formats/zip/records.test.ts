import { expect, test } from 'vitest'
import { bytesSource, concatSources, zeroSource } from '../../../src/core/source.js'
import { readDirectoryWithHeaders } from '../../../src/formats/zip/directory.js'
import { newHeader } from '../../../src/formats/zip/metadata.js'
import {
  encodeCentralHeader,
  encodeEnd,
  encodeLocalHeader,
} from '../../../src/formats/zip/records.js'
import { file } from '../../support/zip.js'

const GiB = 2 ** 30
const comment = Buffer.alloc(0)

test('writes sizes and offsets past 4 GiB so that yauzl reads them', async () => {
  const large = { ...newHeader('large', file(''), 6 * GiB), compressedSize: 5 * GiB }
  const after = newHeader('after', file(''), 0)
  const parts = [bytesSource(encodeLocalHeader(large)), zeroSource(5 * GiB)]
  const listing = Buffer.concat([
    encodeCentralHeader(large, 0),
    encodeCentralHeader(after, concatSources(parts).size),
  ])
  parts.push(bytesSource(encodeLocalHeader(after)))
  const end = encodeEnd({
    count: 2,
    size: listing.length,
    offset: concatSources(parts).size,
    comment,
  })
  const zip = concatSources([...parts, bytesSource(listing), bytesSource(end)])

  const { members } = await readDirectoryWithHeaders(zip, new AbortController().signal)
  expect(members.map(({ header }) => header)).toEqual([
    { ...large, versionNeeded: 45 },
    { ...after, versionNeeded: 45 },
  ])
})

test.for([
  [65_535, 0xfffffffe, 22],
  [65_536, 0, 98],
  [1, 0xffffffff, 98],
])('ends %i entries listed at %i with %i bytes', ([count, offset, length]) => {
  expect(encodeEnd({ count, size: 46, offset, comment })).toHaveLength(length)
})
