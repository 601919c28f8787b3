// An Alias Manager record of version 2: 150 fixed bytes, then tagged values.

import { roundUp } from '../../core/bytes.js'
import { uint16s, uint32s } from '../fields.js'
import { encodeUniStr, hfsName, storedName, toHfsDate } from '../hfs/layout.js'

/** A file in a folder at the top of an HFS+ disk image. */
interface AliasTarget {
  readonly volumeName: string
  readonly folder: { readonly name: string; readonly id: number }
  readonly file: { readonly name: string; readonly id: number }
  /** When the volume and the file were made. */
  readonly created: Date
}

const ejectableDisk = 5
const volumeAttributes = 0xd02

function tagged(tag: number, value: Buffer): Buffer {
  return Buffer.concat([uint16s(tag, value.length), value], 4 + roundUp(value.length, 2))
}

export function encodeAlias({ volumeName, folder, file, created }: AliasTarget): Buffer {
  const volume = storedName(volumeName)
  const folderName = storedName(folder.name)
  const fileName = storedName(file.name)
  const date = toHfsDate(created.getTime())
  const fixed = Buffer.alloc(150)
  // The fixed part has room only for the start of each name. The tagged values hold the full names.
  const writePascal = (text: string, offset: number, most: number): void => {
    fixed[offset] = fixed.write(text, offset + 1, most)
  }
  fixed.writeUInt16BE(2, 6)
  writePascal(volume, 10, 27)
  fixed.writeUInt32BE(date, 38)
  fixed.write('H+', 42, 'latin1')
  fixed.writeUInt16BE(ejectableDisk, 44)
  fixed.writeUInt32BE(folder.id, 46)
  writePascal(fileName, 50, 63)
  fixed.set(uint32s(file.id, date), 114)
  // These two fields locate the target relative to the alias. -1 means that it is not relative.
  fixed.set(uint16s(0xffff, 0xffff), 130)
  fixed.writeUInt32BE(volumeAttributes, 134)
  const alias = Buffer.concat([
    fixed,
    tagged(0, Buffer.from(folderName)),
    tagged(1, uint32s(folder.id)),
    tagged(2, Buffer.from(`${volume}:${folderName}:\0${fileName}`)),
    tagged(14, encodeUniStr(fileName)),
    tagged(15, encodeUniStr(volume)),
    tagged(18, Buffer.from(hfsName(`/${folder.name}/${file.name}`))),
    tagged(19, Buffer.from(`/Volumes/${hfsName(volumeName).replaceAll('/', ':')}`)),
    uint16s(0xffff, 0),
  ])
  alias.writeUInt16BE(alias.length, 4)
  return alias
}
