import { createHash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { ResourceCache, ResourceDigests } from '../../src/kinds/bundle/resource-digests.js'
import { fileSource } from '../../src/system/files.js'
import { fileWith } from '../support/builds.js'

const { signal } = new AbortController()
const onDisk = (bytes) => fileSource(fileWith('resource', bytes))
const base64 = (hash, bytes) => createHash(hash).update(bytes).digest('base64')

function treeOf(sources) {
  const tree = new Draft()
  for (const [index, content] of sources.entries()) {
    tree.put(`folder/${index}`, { kind: 'file', mode: 0o644, mtime: 0, content })
  }
  return tree
}

test.each([[['sha1', 'sha256']], [['sha256', 'sha384']]])(
  'files give the same %s whether or not their first read hashed them',
  async (hashes) => {
    const contents = [0, 1, 20_000, 511, 16_384, 16_385, 513].map((size) => randomBytes(size))
    const sources = contents.map(onDisk)
    const cache = new ResourceCache(() => true)
    await cache.readSmallFiles(treeOf(sources), '', signal)
    expect(sources.map((source) => cache.isKnownData(source))).toEqual(
      contents.map(({ length }) => length <= 16_384),
    )
    const digests = new ResourceDigests(cache)
    await digests.add(sources, hashes, signal)
    for (const [index, bytes] of contents.entries()) {
      for (const hash of hashes) expect(digests.of(sources[index])[hash]).toBe(base64(hash, bytes))
    }
  },
)

test('what may be code is left for the search, which gets its first bytes', async () => {
  const bytes = randomBytes(600)
  const source = onDisk(bytes)
  const cache = new ResourceCache(() => false)
  await cache.readSmallFiles(treeOf([source]), '', signal)
  expect(cache.isKnownData(source)).toBe(false)
  expect(cache.startUnlessData('tool', source)).toEqual(bytes.subarray(0, 512))
})

test('a small data file is read once, however often it is searched and hashed', async () => {
  const source = onDisk('text')
  let reads = 0
  const counted = {
    size: source.size,
    file: source.file,
    readInto(target, offset) {
      reads++
      source.readInto(target, offset)
    },
  }
  const cache = new ResourceCache(() => true)
  await cache.readSmallFiles(treeOf([counted]), '', signal)
  await cache.readSmallFiles(treeOf([counted]), '', signal)
  const digests = new ResourceDigests(cache)
  await digests.add([counted], ['sha256'], signal)
  expect([digests.of(counted).sha256, reads]).toEqual([base64('sha256', 'text'), 1])
})

test.each([
  ['all can be read', () => {}],
  ['one that no seal needs has gone', (sources) => rmSync(sources.pop().file)],
])('files that are hashed ahead get their own digests when %s', async (_, change) => {
  const contents = [20 << 20, 20_000, 13 << 20, 30_000].map((size, at) => Buffer.alloc(size, at))
  const sources = contents.map(onDisk)
  const cache = new ResourceCache(() => true)
  for (const source of sources) cache.startUnlessData('resource', source)
  change(sources)
  cache.hashAhead(signal)
  const digests = new ResourceDigests(cache)
  await digests.add(sources, ['sha1', 'sha256'], signal)
  expect(cache.digestsOf(sources[0]).sha1 !== undefined).toBe(sources.length === contents.length)
  for (const [index, source] of sources.entries()) {
    const bytes = contents[index]
    expect(digests.of(source)).toEqual({
      sha1: base64('sha1', bytes),
      sha256: base64('sha256', bytes),
    })
  }
})
