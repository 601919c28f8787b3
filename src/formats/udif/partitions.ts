// Partition maps: GPT (the UEFI specification), Apple's older APM, and MBR.

import { crc32 } from 'node:zlib'
import { toHex } from '../../core/bytes.js'
import { digest } from '../../core/digest.js'
import { damaged } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { bytesSource, readBytes, type Source, sliceSource, zeroSource } from '../../core/source.js'
import { partOfRecord, readUint64LE } from '../fields.js'
import { sectorBytes } from './block-table.js'

const gptEntries = 128
const gptEntryBytes = 128
const gptTableSectors = (gptEntries * gptEntryBytes) / sectorBytes
const firstUsableSector = 2 + gptTableSectors
const volumeSector = 40

/** GPT partition types as they are stored. */
const appleHfs = '005346480000aa11aa1100306543ecac'
const efiSystem = '28732ac11ff8d211ba4b00a0c93ec93b'
const unusedEntry = '0'.repeat(32)

const apmBookkeeping = /^Apple_(partition_map|Free|Void|Driver|Patches|FWDriver)/

export interface DiskRegion {
  readonly name: string
  readonly content: Source
  readonly isFree?: boolean
}

function entriesAt(disk: Source, offset: number, count: number, size: number): Buffer[] {
  if (count > limits.partitions.most || size > 4096) throw damaged('The partition map is too large')
  return Array.from({ length: count }, (_, index) => readBytes(disk, offset + index * size, size))
}

function gptPartitions(disk: Source, header: Buffer): Source[] {
  const table = readUint64LE(header, 72) * sectorBytes
  return entriesAt(disk, table, header.readUInt32LE(80), header.readUInt32LE(84))
    .map((entry) => partOfRecord(entry, 0, gptEntryBytes))
    .filter((entry) => ![unusedEntry, efiSystem].includes(toHex(entry.subarray(0, 16))))
    .map((entry) => {
      const [first, last] = [readUint64LE(entry, 32), readUint64LE(entry, 40)]
      return sliceSource(disk, first * sectorBytes, (last + 1 - first) * sectorBytes)
    })
}

function apmPartitions(disk: Source, blockBytes: number): Source[] {
  const count = readBytes(disk, blockBytes, 8).readUInt32BE(4)
  return entriesAt(disk, blockBytes, count, blockBytes)
    .filter((entry) => !apmBookkeeping.test(entry.toString('latin1', 48, 80)))
    .map((entry) =>
      sliceSource(disk, entry.readUInt32BE(8) * blockBytes, entry.readUInt32BE(12) * blockBytes),
    )
}

function mbrPartitions(disk: Source): Source[] {
  return entriesAt(disk, 446, 4, 16)
    .filter((entry) => entry[4] !== 0)
    .map((entry) =>
      sliceSource(disk, entry.readUInt32LE(8) * sectorBytes, entry.readUInt32LE(12) * sectorBytes),
    )
}

/** The partitions that may hold files. A disk without a map is its own only partition. */
export function readPartitions(disk: Source): Source[] {
  const start = readBytes(disk, 0, 4096)
  const has = (text: string, offset: number): boolean =>
    start.toString('latin1', offset, offset + text.length) === text
  if (has('EFI PART', sectorBytes)) return gptPartitions(disk, start.subarray(sectorBytes))
  const apmBlockBytes = has('ER', 0) && [512, 2048].find((size) => has('PM', size))
  if (apmBlockBytes) return apmPartitions(disk, apmBlockBytes)
  return has('\x55\xaa', 510) ? mbrPartitions(disk) : [disk]
}

/**
 * Looks like a random (version 4) GUID, but is derived from `seed` so that builds are reproducible.
 */
function derivedGuid(seed: Uint8Array, purpose: string): Buffer {
  const guid = digest('sha256', Buffer.concat([seed, Buffer.from(purpose)])).subarray(0, 16)
  guid.writeUInt8((guid.readUInt8(7) & 0x0f) | 0x40, 7)
  guid.writeUInt8((guid.readUInt8(8) & 0x3f) | 0x80, 8)
  return guid
}

/** A whole GPT disk around an HFS+ volume, in the regions that hdiutil makes. */
export function gptDisk(volume: Source, seed: Uint8Array): DiskRegion[] {
  const backupTable = volumeSector + volume.size / sectorBytes
  const lastSector = backupTable + gptTableSectors

  const mbr = Buffer.alloc(sectorBytes)
  mbr.write('00feffffeefeffff01000000', 446, 'hex')
  mbr.writeUInt32LE(Math.min(lastSector, 0xffffffff), 458)
  mbr.write('55aa', 510, 'hex')

  const table = Buffer.alloc(gptEntries * gptEntryBytes)
  table.write(appleHfs, 'hex')
  table.set(derivedGuid(seed, 'partition'), 16)
  table.writeBigUInt64LE(BigInt(volumeSector), 32)
  table.writeBigUInt64LE(BigInt(backupTable - 1), 40)
  table.write('disk image', 56, 'utf16le')

  function header(own: number, other: number, tableSector: number): Buffer {
    const bytes = Buffer.alloc(sectorBytes)
    const length = 92
    bytes.write('EFI PART', 'latin1')
    bytes.writeUInt32LE(0x10000, 8)
    bytes.writeUInt32LE(length, 12)
    bytes.writeBigUInt64LE(BigInt(own), 24)
    bytes.writeBigUInt64LE(BigInt(other), 32)
    bytes.writeBigUInt64LE(BigInt(firstUsableSector), 40)
    bytes.writeBigUInt64LE(BigInt(backupTable - 1), 48)
    bytes.set(derivedGuid(seed, 'disk'), 56)
    bytes.writeBigUInt64LE(BigInt(tableSector), 72)
    bytes.writeUInt32LE(gptEntries, 80)
    bytes.writeUInt32LE(gptEntryBytes, 84)
    bytes.writeUInt32LE(crc32(table), 88)
    bytes.writeUInt32LE(crc32(bytes.subarray(0, length)), 16)
    return bytes
  }

  const region = (name: string, bytes: Buffer): DiskRegion => ({
    name,
    content: bytesSource(bytes),
  })
  const gap = zeroSource((volumeSector - firstUsableSector) * sectorBytes)
  return [
    region('Protective Master Boot Record (MBR : 0)', mbr),
    region('GPT Header (Primary GPT Header : 1)', header(1, lastSector, 2)),
    region('GPT Partition Data (Primary GPT Table : 2)', table),
    { name: ' (Apple_Free : 3)', content: gap, isFree: true },
    { name: 'disk image (Apple_HFS : 4)', content: volume },
    region('GPT Partition Data (Backup GPT Table : 5)', table),
    region('GPT Header (Backup GPT Header : 6)', header(lastSector, 1, backupTable)),
  ]
}
