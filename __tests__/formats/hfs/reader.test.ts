import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytesSource } from '../../../src/core/source.js'
import { uint16s, uint32s, utf16 } from '../../../src/formats/fields.js'
import { encodeBTree, encodeFork } from '../../../src/formats/hfs/btree.js'
import { readHfs } from '../../../src/formats/hfs/reader.js'
import { btreeShapes } from '../../../src/formats/hfs/writer.js'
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
  volumeOf,
} from '../../support/disk-image.js'
import { acceptance } from '../../support/outside.js'
import { sweep } from '../../support/sweeps.js'
import { bytesOf, file, folder, link, outline, prose, treeOf } from '../../support/zip.js'

const open = (volume) => openImage(imageOf(volume, { kind: 'raw', encode: (plain) => plain }))
const forkStart = (volume, offset) => volume.readUInt32BE(1024 + offset + 16) * 4096

/** The catalog record of the item with this name in the root. */
function recordOf(volume, name) {
  const key = Buffer.concat([uint16s(6 + 2 * name.length), uint32s(2), uint16s(name.length)])
  return volume.subarray(volume.indexOf(Buffer.concat([key, utf16(name)])) + 8 + 2 * name.length)
}

test.for([
  ['HFS+', []],
  ['journaled HFS+', ['-J']],
  ['HFSX', ['-s']],
])('reads and rebuilds an empty %s volume from newfs_hfs', acceptance, async ([kind, flags], t) => {
  const image = await open(formatted(t, 'mkfs.hfsplus', ['-v', 'Empty', ...flags], 16 << 20))
  expect([image.volumeName, image.tree.list('').size]).toEqual(['Empty', 0])
  const rebuilt = image.rewrite(treeOf({ a: file('1'), A: folder() }), testContext())
  if (kind === 'HFSX') expectSound(t, partitionOf(t, bytesOf(await rebuilt)))
  else await expect(rebuilt).rejects.toMatchObject(refusal('unsupported', /same name/))
})

test('follows a file into the extents tree, as 7-Zip does', acceptance, async (t) => {
  const content = prose(20 * 4096)
  const volume = volumeOf(treeOf({ scattered: file(content) }))
  const fork = recordOf(volume, 'scattered').subarray(88)
  const first = fork.readUInt32BE(16)
  const extents = Array.from({ length: 20 }, (_, index) => [first + 19 - index, 1])
  const eight = (from) => Buffer.concat([uint32s(...extents.slice(from, from + 8).flat())], 64)
  fork.set(eight(0), 16)
  const records = [8, 16].map((at) => Buffer.concat([uint16s(10, 0), uint32s(16, at), eight(at)]))
  const freeBlock = volume.length / 4096 - 10
  volume.set(bytesOf(encodeBTree(records, btreeShapes.extents)), freeBlock * 4096)
  volume.set(encodeFork(8192, freeBlock, 2), 1024 + 192)

  const read = bytesOf((await open(volume)).tree.list('').get('scattered').content)
  expect(read.subarray(0, 4096)).toEqual(content.subarray(-4096))
  expect(read.equals(readFileSync(join(extracted(t, volume), 'scattered')))).toBe(true)
})

const hardLinkInfo = new Map([['com.apple.FinderInfo', Buffer.from('hlnkhfs+'.padEnd(32, '\0'))]])

test('resolves hard links and hides their folder', async () => {
  const linked = file('', { attributes: hardLinkInfo })
  const inode = { '␀␀␀␀HFS+ Private Data/iNode1': file('shared', { mode: 0o755 }) }
  const { tree, losses } = await open(volumeOf(treeOf({ a: linked, b: linked, ...inode })))
  const shared = file('shared', { mode: 0o755 })
  expect(outline(tree)).toEqual(outline(treeOf({ a: shared, b: shared })))
  expect(losses).toContainEqual({ message: 'Hard links become separate files', matters: false })
  await expect(open(volumeOf(treeOf({ a: linked })))).rejects.toThrow(/leads nowhere/)
})

test("leaves out of FinderInfo the kernel's own date added", async () => {
  const volume = volumeOf(treeOf({ plain: file('') }))
  recordOf(volume, 'plain').writeUInt32BE(1_700_000_000, 68)
  expect((await open(volume)).tree.list('').get('plain').attributes).toBeUndefined()
})

test('names a file that is compressed by an unknown method', async () => {
  const header = Buffer.from('fpmc\x0d'.padEnd(16, '\0'))
  const attributes = new Map([['com.apple.decmpfs', header]])
  const volume = volumeOf(treeOf({ packed: file('', { attributes }) }))
  recordOf(volume, 'packed')[41] = 0x20
  await expect(open(volume)).rejects.toMatchObject({
    ...refusal('unsupported', /decmpfs method 13/),
    path: 'packed',
  })
})

test.for([
  ['leaves that loop', /loop/, (v) => v.writeUInt32BE(1, forkStart(v, 272) + 4096)],
  ['a lost record', /as many records/, (v) => v.writeUInt32BE(99, forkStart(v, 272) + 20)],
  ['a folder in itself', /same ID/, (v) => recordOf(v, 'dir').writeUInt32BE(2, 8)],
  ['an endless file', /larger than/, (v) => recordOf(v, 'ab').writeUInt32BE(9, 88)],
  ['the name ..', /stay inside/, (v) => v.set(utf16('..'), v.indexOf(utf16('ab')))],
  ['a repeated name', /repeated/, (v) => v.set(utf16('ac'), v.indexOf(utf16('ab')))],
])('refuses %s', async ([, message, damage]) => {
  const volume = volumeOf(treeOf({ ab: file('1'), ac: file('2'), dir: folder() }))
  damage(volume)
  await expect(open(volume)).rejects.toThrow(message)
})

test('refuses files that share their blocks to make a bomb', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `file ${index}`)
  const empty = treeOf(Object.fromEntries(names.map((name) => [name, file('')])))
  const volume = volumeOf(treeOf({ large: file(Buffer.alloc(8 << 20)) }, empty))
  for (const name of names) {
    recordOf(volume.subarray(8 << 20), name).set(encodeFork(8 << 20, 1, 2048), 88)
  }
  await expect(open(volume)).rejects.toMatchObject({ code: 'limit-exceeded' })
})

sweep('a damaged volume raises only our error', 400, async (numRuns) => {
  const attributes = new Map([
    ['small', Buffer.from('value')],
    ['large', prose(5000)],
  ])
  const volume = volumeOf(treeOf({ 'dir/a': file('text', { attributes }), b: link('dir/a') }))
  const [catalog, xattrs] = [forkStart(volume, 272), forkStart(volume, 352)]
  const ranges = [
    [1024, 432],
    [catalog, 60],
    [catalog + 4096, 900],
    [catalog + 8192 - 20, 20],
    [xattrs + 8192, 200],
  ]
  const offset = fc.oneof(...ranges.map(([min, n]) => fc.integer({ min, max: min + n - 1 })))
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(offset, fc.nat(255)), { maxLength: 4 }), (changes) => {
      const copy = Buffer.from(volume)
      for (const [at, byte] of changes) copy[at] = byte
      return expectOnlyOurErrors(async () =>
        outline(await treeOfVolume(readHfs(bytesSource(copy)))),
      )
    }),
    { seed: 1, numRuns },
  )
})
