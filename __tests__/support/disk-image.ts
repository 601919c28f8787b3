import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, deflateSync } from 'node:zlib'
import { expect } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { layOutHfs } from '../../src/formats/hfs/writer.js'
import { encodeResources, masterCrcOf } from '../../src/formats/udif/block-table.js'
import { encodeTrailer } from '../../src/formats/udif/trailer.js'
import { buildTree, openDiskImage, placeInodes } from '../../src/kinds/dmg/reader.js'
import { tempFolder, testContext } from './context.js'
import { program } from './outside.js'
import { bytesOf, mtime, run } from './zip.js'

export const time = new Date(mtime)

export const openImage = (bytes) => openDiskImage(bytesSource(bytes), testContext())

export const treeOfVolume = (volume) => buildTree(placeInodes(volume), 1 << 20, testContext())

export function saved(bytes, name = 'image.dmg') {
  const path = join(tempFolder(), name)
  writeFileSync(path, bytes)
  return path
}

/** A bare HFS+ volume. */
export function volumeOf(tree, options = {}) {
  return bytesOf(layOutHfs(tree, { volumeName: 'Test', time, ...options }).content)
}

export function imageOfTables(data, tables, resources = undefined) {
  const named = tables.map((table) => ({ name: 'whole disk', firstSector: 0, ...table }))
  const plist = encodeResources(named, resources)
  const sectors = tables.flatMap(({ chunks }) => chunks).reduce((sum, c) => sum + c.sectors, 0)
  const span = { offset: data.length, length: plist.length }
  const trailer = encodeTrailer(span, masterCrcOf(tables.map(({ crc }) => crc)), sectors)
  return Buffer.concat([data, plist, trailer])
}

/** A UDIF image of any disk, with `freeSectors` of free space after it. */
export function imageOf(disk, { kind = 'zlib', encode = deflateSync, freeSectors = 0 } = {}) {
  const [stored, chunks] = [[], []]
  for (let start = 0, offset = 0; start < disk.length; start += 1 << 20) {
    const plain = disk.subarray(start, start + (1 << 20))
    const bytes = encode(plain)
    chunks.push({ kind, sectors: plain.length / 512, offset, length: bytes.length })
    stored.push(bytes)
    offset += bytes.length
  }
  if (freeSectors) chunks.push({ kind: 'free', sectors: freeSectors, offset: 0, length: 0 })
  return imageOfTables(Buffer.concat(stored), [{ chunks, crc: crc32(disk) }])
}

/** The path of the image's HFS+ partition, as 7-Zip takes it out with no warning. */
export function partitionOf(t, image) {
  const folder = tempFolder()
  const output = run(t, '7zz', ['x', '-tdmg', `-o${folder}`, saved(image)])
  expect(output).not.toMatch(/warning|error/i)
  return join(folder, '4.hfs')
}

export function expectSound(t, partition) {
  const { status, stdout } = spawnSync(program(t, 'fsck.hfsplus'), ['-fn', partition])
  expect(stdout.toString()).toMatch(/\*\* The volume .* appears to be OK/)
  expect(status).toBe(0)
}

/** The folder into which 7-Zip has extracted a volume. */
export function extracted(t, bytes, volumeName = 'Test') {
  const folder = tempFolder()
  run(t, '7zz', ['x', '-sns-', '-snld20', `-o${folder}`, saved(bytes, 'image')])
  return join(folder, volumeName)
}

/** Runs a script that prints JSON. */
export function python(t, script, ...args) {
  return JSON.parse(run(t, 'test-python', ['-c', `import json, sys\n${script}`, ...args]))
}

/** A disk of `size` bytes that an outside program has formatted. */
export function formatted(t, name, args, size) {
  const path = saved(Buffer.alloc(size), 'disk')
  run(t, name, [...args, path])
  return readFileSync(path)
}

export async function expectOnlyOurErrors(work) {
  try {
    await work()
  } catch (error) {
    if (!(error instanceof MachsealError)) throw error
  }
}

export const refusal = (code, message) => ({ code, message: expect.stringMatching(message) })
