// An APFS container's newest checkpoint (nx_superblock_t) and its volumes (apfs_superblock_t).

import { damaged } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { readBytes, readStart, type Source } from '../../core/source.js'
import { readUint64LE, upToNul } from '../fields.js'
import { unreadableImage } from '../udif/trailer.js'
import type { Volume } from '../volume.js'
import { readFiles } from './files.js'
import {
  type BlockDevice,
  hasValidObjectChecksum,
  readBlock,
  readObject,
  readObjectMap,
  transactionOf,
  treeRecords,
} from './objects.js'

const NX_MAX_FILE_SYSTEMS = 100
const APFS_FS_UNENCRYPTED = 1
const APFS_INCOMPAT_CASE_INSENSITIVE = 0x01
const APFS_INCOMPAT_NORMALIZATION_INSENSITIVE = 0x08
const APFS_INCOMPAT_SEALED_VOLUME = 0x20

function magicOf(object: Buffer): string {
  return object.toString('latin1', 32, 36)
}

export function looksLikeApfs(disk: Source): boolean {
  return magicOf(readStart(disk, 36)) === 'NXSB'
}

function newestSuperblock(device: BlockDevice): Buffer {
  let newest = readObject(device, 0)
  const [count, base] = [newest.readUInt32LE(104), readUint64LE(newest, 112)]
  // The count's high bit marks a checkpoint area that is not contiguous, so this test refuses that
  // too.
  if (count * device.blockSize > limits.checkpointBytes.most) {
    throw unreadableImage("The APFS container's checkpoints are scattered or too many")
  }
  for (let index = 0; index < count; index++) {
    const copy = readBlock(device, base + index)
    const isNewer = magicOf(copy) === 'NXSB' && transactionOf(copy) > transactionOf(newest)
    if (isNewer && hasValidObjectChecksum(copy)) newest = copy
  }
  return newest
}

function readVolume(device: BlockDevice, superblock: Buffer, transaction: number): Volume {
  if (magicOf(superblock) !== 'APSB') throw damaged('The APFS volume has no superblock')
  if (!(superblock.readUInt32LE(264) & APFS_FS_UNENCRYPTED)) {
    throw unreadableImage('The APFS volume is encrypted')
  }
  const features = superblock.readUInt32LE(56)
  if (features & APFS_INCOMPAT_SEALED_VOLUME) throw unreadableImage('The APFS volume is sealed')
  const objects = readObjectMap(device, readUint64LE(superblock, 128), transaction)
  const records = treeRecords(device, readUint64LE(superblock, 136), objects)
  const hashesNames =
    features & (APFS_INCOMPAT_CASE_INSENSITIVE | APFS_INCOMPAT_NORMALIZATION_INSENSITIVE)
  return {
    name: upToNul(superblock.subarray(704, 960)).toString(),
    caseSensitive: !(features & APFS_INCOMPAT_CASE_INSENSITIVE),
    ...readFiles(device, records, hashesNames !== 0),
  }
}

/**
 * Returns one function for each volume of the container, so that only the wanted volume is read.
 */
export function listApfsVolumes(disk: Source): (() => Volume)[] {
  const blockSize = readBytes(disk, 36, 4).readUInt32LE(0)
  if (![4096, 8192, 16384, 32768, 65536].includes(blockSize)) {
    throw damaged(`The APFS container has blocks of ${blockSize} bytes`)
  }
  const device = { disk, blockSize }
  const superblock = newestSuperblock(device)
  const transaction = transactionOf(superblock)
  const objects = readObjectMap(device, readUint64LE(superblock, 160), transaction)
  return Array.from({ length: NX_MAX_FILE_SYSTEMS }, (_, i) =>
    readUint64LE(superblock, 184 + 8 * i),
  )
    .filter((id) => id !== 0)
    .map((id) => () => readVolume(device, readObject(device, objects(id)), transaction))
}
