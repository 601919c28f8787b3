import { createHash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { digestResources, ResourceCache } from '../../src/kinds/bundle/resource-digests.js'
import { fileSource } from '../../src/system/files.js'
import { fileWith } from '../support/builds.js'

test.each([[['sha1', 'sha256']], [['sha256', 'sha384']]])(
  'files give the same %s whether or not their first read hashed them',
  async (hashes) => {
    const contents = [0, 1, 20_000, 511, 16_384, 16_385, 513].map((size) => randomBytes(size))
    const sources = contents.map((bytes) => fileSource(fileWith('resource', bytes)))
    const cache = new ResourceCache()
    for (const [index, source] of sources.entries()) {
      expect(cache.startUnlessData(source, () => false)).toEqual(contents[index].subarray(0, 512))
    }
    const digestOf = await digestResources(sources, hashes, new AbortController().signal, cache)
    for (const [index, bytes] of contents.entries()) {
      for (const hash of hashes) {
        expect(digestOf(index, hash)).toEqual(createHash(hash).update(bytes).digest('base64'))
      }
    }
  },
)

test('a small data file is read once, however often it is searched and hashed', async () => {
  const source = fileSource(fileWith('resource', 'text'))
  let reads = 0
  const counted = {
    size: source.size,
    file: source.file,
    readInto(target, offset) {
      reads++
      source.readInto(target, offset)
    },
  }
  const cache = new ResourceCache()
  const search = () => cache.startUnlessData(counted, () => true)
  expect([search(), search()]).toEqual([undefined, undefined])
  const digestOf = await digestResources([counted], ['sha256'], new AbortController().signal, cache)
  expect([digestOf(0, 'sha256'), reads]).toEqual([
    createHash('sha256').update('text').digest('base64'),
    1,
  ])
})

test.each([
  ['all can be read', () => {}],
  ['one that no seal needs has gone', (sources) => rmSync(sources.pop().file)],
])('files that are hashed ahead get their own digests when %s', async (_, change) => {
  const { signal } = new AbortController()
  const contents = [20 << 20, 20_000, 13 << 20, 30_000].map((size, at) => Buffer.alloc(size, at))
  const sources = contents.map((bytes) => fileSource(fileWith('resource', bytes)))
  const cache = new ResourceCache()
  for (const source of sources) cache.startUnlessData(source, () => true)
  change(sources)
  cache.hashAhead(signal)
  const digestOf = await digestResources(sources, ['sha1', 'sha256'], signal, cache)
  expect(cache.digestsOf(sources[0]).sha1 !== undefined).toBe(sources.length === contents.length)
  for (const index of sources.keys()) {
    for (const hash of ['sha1', 'sha256']) {
      expect(digestOf(index, hash)).toBe(createHash(hash).update(contents[index]).digest('base64'))
    }
  }
})
