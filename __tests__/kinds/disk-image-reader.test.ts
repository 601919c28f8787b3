import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { entryAt, walk } from '../../src/core/tree.js'
import { writeCrc } from '../../src/formats/udif/trailer.js'
import { writeDiskImage } from '../../src/kinds/dmg/writer.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { tempFolder, testContext } from '../support/context.js'
import {
  expectOnlyOurErrors,
  expectSound,
  imageOf,
  imageOfTables,
  openImage,
  partitionOf,
  refusal,
  time,
  volumeOf,
} from '../support/disk-image.js'
import { acceptance, program } from '../support/outside.js'
import { sweep } from '../support/sweeps.js'
import { bytesOf, file, link, outline, prose, run, treeOf } from '../support/zip.js'

const tree = treeOf({ 'dir/text': file(prose(20_000)), link: link('dir/text') })
const volume = volumeOf(tree)
const expectOurTree = ({ tree: read }) => expect(outline(read)).toEqual(outline(tree))

function edited(image, edit) {
  const copy = Buffer.from(image)
  edit(copy.subarray(-512), copy)
  return copy
}

const lzfseScript =
  'import sys, lzfse; sys.stdout.buffer.write(lzfse.compress(sys.stdin.buffer.read()))'

test.for([
  ['bzip2', 'bzip2', []],
  ['xz', 'xz', ['--check=crc32']],
  ['lzfse', 'test-python', ['-c', lzfseScript]],
])('reads %s chunks from an outside encoder', acceptance, async ([kind, name, args], t) => {
  const encode = (input) => execFileSync(program(t, name), args, { input })
  const image = await openImage(imageOf(volume, { kind, encode }))
  expectOurTree(image)
  const message = `The image's compression changes from ${kind} to zlib`
  expect(image.losses).toEqual([{ message, matters: false }])
})

test('reads the HFS+ volume that xorriso puts in an Apple partition map', acceptance, async (t) => {
  const path = join(tempFolder(), 'hybrid.iso')
  const args = ['-outdev', path, '-hfsplus', 'on', '-volid', 'HYBRID']
  run(t, 'xorriso', [...args, '-map', 'fixtures/Demo.app', '/Demo.app'], { stdio: 'pipe' })
  const image = await openImage(imageOf(readFileSync(path)))
  expect(image.volumeName).toBe('HYBRID')
  // xorriso gives every file the type and creator ????.
  const attributes = new Map([['com.apple.FinderInfo', Buffer.from('????????'.padEnd(32, '\0'))]])
  const expected = [...walk(diskTree('fixtures/Demo.app'))].map(([name, entry]) => [
    name,
    entry.kind === 'file' ? { ...entry, attributes } : entry,
  ])
  expect(outline(image.tree)).toEqual(outline(treeOf(Object.fromEntries(expected))))
})

function mbrDisk(...volumes) {
  const map = Buffer.alloc(512).fill('55aa', 510, 'hex')
  let sector = 1
  for (const [index, { length }] of volumes.entries()) {
    map[450 + 16 * index] = 0xaf
    map.writeUInt32LE(sector, 454 + 16 * index)
    map.writeUInt32LE(length / 512, 458 + 16 * index)
    sector += length / 512
  }
  return Buffer.concat([map, ...volumes])
}

test('finds the volume by its content, and says if there are others', async () => {
  const image = await openImage(imageOf(mbrDisk(Buffer.alloc(4096, 'other'), volume)))
  expectOurTree(image)
  const message = 'The image has 2 volumes, and only "Test" is read'
  expect(image.losses).toEqual([{ message, matters: true }])
})

test('opens a terabyte that is nearly all free', async () => {
  expectOurTree(await openImage(imageOf(volume, { freeSectors: 2 ** 31 })))
})

test('refuses a bomb before it decodes anything', async () => {
  const data = deflateSync(Buffer.alloc(1 << 20))
  const chunks = Array(3000).fill({ kind: 'zlib', sectors: 2048, offset: 0, length: data.length })
  const opening = openImage(imageOfTables(data, [{ chunks, crc: 0 }]))
  await expect(opening).rejects.toMatchObject(refusal('limit-exceeded', /times their/))
})

test('checks the CRC of the data, of each partition and of them all', async () => {
  const image = imageOf(volume, { kind: 'raw', encode: (plain) => plain })
  const withDataCrc = (crc) => edited(image, (trailer) => writeCrc(trailer, 80, crc))
  expectOurTree(await openImage(withDataCrc(crc32(volume))))
  await expect(openImage(withDataCrc(1))).rejects.toThrow(/checksum of its data is wrong/)
  const flipped = edited(image, (_, bytes) => bytes[5000]++)
  await expect(openImage(flipped)).rejects.toThrow(/checksum of the partition at sector 0/)
  const master = edited(image, (trailer) => trailer[360]++)
  await expect(openImage(master)).rejects.toThrow(/checksum of its block tables/)
})

function withAdcChunk() {
  const text = imageOf(volume).toString('latin1')
  const changed = text.replace(/(?<=<data>)[^<]+/, (lines) => {
    const table = Buffer.from(lines, 'base64').fill(4, 207, 208)
    return table.toString('base64').padEnd(lines.length)
  })
  return Buffer.from(changed, 'latin1')
}

test.for([
  ['unsupported', /is encrypted/, () => Buffer.from('encrcdsa'.padEnd(2000))],
  ['unsupported', /sparse image/, () => Buffer.from('sprs'.padEnd(2000))],
  ['unsupported', /segments/, () => edited(imageOf(volume), (trailer) => trailer.fill(2, 63, 64))],
  ['unsupported', /ADC/, withAdcChunk],
  ['unsupported', /no HFS\+ or APFS volume/, () => imageOf(Buffer.alloc(8192, 'FAT'))],
  ['damaged', /may be cut short/, () => imageOf(volume).subarray(0, -100)],
  [
    'damaged',
    /block table is damaged/,
    () => edited(imageOf(volume), (_, b) => b[b.length - 515]++),
  ],
])('refuses as %s: %s', async ([code, message, make]) => {
  await expect(openImage(make())).rejects.toMatchObject(refusal(code, message))
})

test('says that a licence agreement in an old resource fork would be lost', async () => {
  const image = imageOf(volume)
  const trailer = Buffer.from(image.subarray(-512))
  trailer.writeUInt32BE(image.length - 512, 44)
  trailer.writeUInt32BE(4, 52)
  const old = Buffer.concat([image.subarray(0, -512), Buffer.from('LPic'), trailer])
  const { losses } = await openImage(old)
  expect(losses).toEqual([{ message: expect.stringContaining('licence'), matters: true }])
})

test(
  'rewrites an image with its IDs, dates, owners, attributes and licence kept',
  acceptance,
  async (t) => {
    const finderInfo = Buffer.alloc(32).fill(4, 8, 9)
    const tagged = file('a', {
      owner: { uid: 0, gid: 80 },
      attributes: new Map([['k', prose(40)]]),
    })
    const options = {
      volumeName: 'Kept',
      time,
      root: {
        mode: 0o775,
        mtime: 5000,
        attributes: new Map([['com.apple.FinderInfo', finderInfo]]),
      },
      identity: { createDate: 77, finderInfo: Buffer.alloc(32).fill(2, 11, 12) },
      identities: new Map([
        ['', { id: 2, created: time.getTime() }],
        ['tagged', { id: 900, created: 1000 }],
      ]),
      resources: new Map([['LPic', [new Map([['Data', Buffer.from('licence')]])]]]),
    }
    const original = bytesOf(await writeDiskImage(treeOf({ tagged }, tree), options, testContext()))
    const image = await openImage(original)
    expect(image.losses).toEqual([])
    expect(bytesOf(await image.rewrite(image.tree, testContext())).equals(original)).toBe(true)

    const changed = treeOf({ added: file('new'), link: undefined }, image.tree)
    const rebuilt = bytesOf(await image.rewrite(changed, testContext()))
    expectSound(t, partitionOf(t, rebuilt))
    const reread = (await openImage(rebuilt)).tree
    expect(outline(reread)).toEqual(outline(changed))
    expect(entryAt(reread, 'tagged').owner).toEqual({ uid: 0, gid: 80 })
  },
)

sweep('a damaged image raises only our error', 150, async (numRuns) => {
  const image = bytesOf(await writeDiskImage(tree, { volumeName: 'Test', time }, testContext()))
  const change = fc.tuple(fc.nat(image.length - 1), fc.constantFrom(...Buffer.from('\0\x01A/gz')))
  await fc.assert(
    fc.asyncProperty(change, ([offset, byte]) =>
      expectOnlyOurErrors(() => openImage(Buffer.from(image).fill(byte, offset, offset + 1))),
    ),
    { seed: 1, numRuns },
  )
})
