// @module-tag acceptance
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesSource } from '../../../src/core/source.js'
import { entryAt, walk } from '../../../src/core/tree.js'
import { listApfsVolumes } from '../../../src/formats/apfs/container.js'
import { hasValidObjectChecksum } from '../../../src/formats/apfs/objects.js'
import { testContext } from '../../support/context.js'
import {
  expectOnlyOurErrors,
  expectSound,
  extracted,
  formatted,
  imageOf,
  openImage,
  partitionOf,
  refusal,
  treeOfVolume,
} from '../../support/disk-image.js'
import { sample } from '../../support/outside.js'
import { bytesOf, outline, treeOf } from '../../support/zip.js'

/** A container that macOS made. */
function container(t, name) {
  const path = sample(t, 'apfs-volumes', `dissect_apfs-1.1/tests/_data/${name}.bin.gz`)
  return gunzipSync(readFileSync(path))
}

test('reads an empty volume from mkapfs', async (t) => {
  const disk = formatted(t, 'mkapfs', ['-L', 'Empty'], 128 << 20)
  const { volumeName, tree, losses } = await openImage(imageOf(disk))
  expect([volumeName, tree.list('').size]).toEqual(['Empty', 0])
  expect(losses).toEqual([{ message: 'The APFS volume becomes HFS+', matters: false }])
})

test('reads the same files as 7-Zip, which leaves compressed ones empty', async (t) => {
  const disk = container(t, 'case_insensitive')
  const { tree } = await openImage(imageOf(disk))
  const folder = extracted(t, disk, '')
  const files = [...walk(tree)].filter(([path, e]) => e.content && !path.includes('compressed-'))
  expect(files.length).toBeGreaterThan(10)
  for (const [path, { content }] of files) {
    expect(bytesOf(content).equals(readFileSync(`${folder}/${path}`)), path).toBe(true)
  }
})

test.for(['case_insensitive', 'case_sensitive', 'jhfs_converted'])(
  'reads the compressed files, links and attributes of %s',
  async (name, t) => {
    const { tree } = await openImage(imageOf(container(t, name)))
    const attribute = (path, key) => entryAt(tree, path).attributes.get(key).toString()
    const files = outline(tree)
    for (const method of ['zlib', 'lzvn', 'lzfse']) {
      const small = entryAt(tree, `dir/compressed-${method}-xattr`)
      expect(bytesOf(small.content).toString()).toMatch(/^Compressed data in xattr a{90}\n$/)
      // The hash is the one that the sample's makers give.
      expect(files[`dir/compressed-${method}-fork`]).toEqual({
        kind: 'file',
        mode: 0o644,
        hash: '5f46d97f947137dcf974fc19914c547acd18fcdb25124c846c1100f8b3fbca5f',
      })
    }
    expect(files.hardlink).toEqual(files['dir/file'])
    expect(entryAt(tree, 'symlink-file').target).toBe('dir/file')
    expect(attribute('dir/resourcefork', 'com.apple.ResourceFork')).toBe('Resource fork data\n')
    expect(attribute('dir/xattr-dir', 'xattr-dir')).toBe('xattr data on directory')
    expect(attribute('dir/xattr-large', 'xattr-large').length).toBeGreaterThan(3804)
  },
)

test('says what becoming HFS+ changes, and keeps the rest', async (t) => {
  const image = await openImage(imageOf(container(t, 'case_sensitive')))
  expect(image.losses).toEqual([
    { matters: false, message: 'The APFS volume becomes HFS+' },
    { matters: false, message: 'Hard links become separate files' },
    { matters: false, message: 'Files that macOS compressed are stored plain' },
    { matters: true, message: expect.stringMatching(/^The device or pipe "dir\//) },
    { matters: false, message: expect.stringMatching(/^HFS\+ decomposes names such as "nfc_/) },
  ])
  const unfit = [...walk(image.tree)].filter(([p, e]) => e.kind === 'special' || /^nfc_/.test(p))
  const kept = treeOf(Object.fromEntries(unfit.map(([path]) => [path, undefined])), image.tree)
  const rebuilt = bytesOf(await image.rewrite(kept, testContext()))
  expectSound(t, partitionOf(t, rebuilt))
  expect(outline((await openImage(rebuilt)).tree)).toEqual(outline(kept))
})

test('refuses an encrypted volume', async (t) => {
  const opening = openImage(imageOf(container(t, 'encrypted')))
  await expect(opening).rejects.toMatchObject(refusal('unsupported', /volume is encrypted/))
})

function mendChecksum(block) {
  const modulus = 0xffffffff
  let [low, high] = [0, 0]
  for (let offset = 8; offset < block.length; offset += 4) {
    low = (low + block.readUInt32LE(offset)) % modulus
    high = (high + low) % modulus
  }
  block.writeUInt32LE(modulus - ((low + high) % modulus), 0)
  block.writeUInt32LE(modulus - ((low + block.readUInt32LE(0)) % modulus), 4)
}

test('a damaged block is refused, and with its checksum mended raises only our error', async (t) => {
  const disk = container(t, 'case_insensitive')
  const starts = new Set()
  const read = (source = bytesSource(disk)) => listApfsVolumes(source).map((volume) => volume())
  read({
    size: disk.length,
    readInto(target, offset) {
      target.set(disk.subarray(offset, offset + target.length))
      if (target.length === 4096 && hasValidObjectChecksum(target)) starts.add(offset)
    },
  })
  const blocks = [...starts].map((start) => disk.subarray(start, start + 4096))

  blocks.at(-1)[100] ^= 1
  expect(read).toThrow(/of the APFS volume is damaged/)
  blocks.at(-1)[100] ^= 1

  const offset = fc.oneof(fc.integer({ min: 8, max: 200 }), fc.integer({ min: 8, max: 4095 }))
  const changes = fc.array(fc.tuple(offset, fc.nat(255)), { minLength: 1, maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(fc.nat(blocks.length - 1), changes, async (index, bytes) => {
      const block = blocks[index]
      const original = Buffer.from(block)
      for (const [at, byte] of bytes) block[at] = byte
      mendChecksum(block)
      await expectOnlyOurErrors(() => Promise.all(read().map(treeOfVolume))).finally(() =>
        block.set(original),
      )
    }),
    { seed: 1, numRuns: 150 },
  )
})
