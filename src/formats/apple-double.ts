// AppleDouble, as Apple's copyfile.c writes it. All is big-endian.
//
//     0  magic, version, 16 bytes of filler, u16 count, then (id, offset, length) for each part
//    50  part 9: 32 bytes of FinderInfo, 2 of padding, and then
//    84    "ATTR", tag, total size, data start, data length, 14 spare bytes, u16 count
//   120    for each attribute, aligned to 4: offset, length, u16 flags, u8 name length, name, NUL
//          the values
//        part 2: the resource fork

import { asBuffer, roundUp } from '../core/bytes.js'
import { MachsealError } from '../core/error.js'
import { decodeName, encodeName } from './fields.js'
import { finderInfoName, resourceForkName } from './volume.js'

const ADH_MAGIC_AND_VERSION = Buffer.from('0005160700020000', 'hex')
const ADH_MACOSX = 'Mac OS X        '
const AD_RESOURCE = 2
const AD_FINDERINFO = 9
const FINDERINFOSIZE = 32
const RF_EMPTY_TAG = 'This resource fork intentionally left blank'

const partsStart = 26
const finderInfoStart = 50
const tableStart = 120
const nameOffset = 11
const longestNameBytes = 254

type Attribute = [name: string, value: Buffer]

/** `start` must hold at least the first 8 bytes of the file. */
export function looksLikeAppleDouble(start: Uint8Array): boolean {
  return ADH_MAGIC_AND_VERSION.equals(start.subarray(0, ADH_MAGIC_AND_VERSION.length))
}

/** The extended attributes by name, or undefined if this is not a whole AppleDouble file. */
export function parseAppleDouble(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  const file = asBuffer(bytes)
  if (!looksLikeAppleDouble(file) || file.length < partsStart) return undefined
  const parts = new Map<number, Buffer>()
  for (let index = 0; index < file.readUInt16BE(partsStart - 2); index++) {
    const at = partsStart + 12 * index
    const part = at + 12 <= file.length && rangeAt(file, at + 4)
    if (!part) return undefined
    parts.set(file.readUInt32BE(at), part)
  }
  const finderPart = parts.get(AD_FINDERINFO) ?? Buffer.alloc(FINDERINFOSIZE)
  const listed = finderPart.length >= FINDERINFOSIZE && readTable(file, finderPart)
  if (!listed) return undefined

  const attributes = new Map<string, Uint8Array>(listed)
  const finderInfo = finderPart.subarray(0, FINDERINFOSIZE)
  if (finderInfo.some((byte) => byte !== 0)) attributes.set(finderInfoName, finderInfo)
  const fork = parts.get(AD_RESOURCE)
  if (fork?.length && !isPlaceholder(fork)) attributes.set(resourceForkName, fork)
  return attributes
}

/** Reads an offset and a length at `at`, and returns the bytes that they point to. */
function rangeAt(file: Buffer, at: number): Buffer | undefined {
  const start = file.readUInt32BE(at)
  const end = start + file.readUInt32BE(at + 4)
  return end <= file.length ? file.subarray(start, end) : undefined
}

/**
 * On volumes without extended attributes, macOS writes this placeholder to mean "no resource fork".
 */
function isPlaceholder(fork: Buffer): boolean {
  return fork.length === 286 && fork.includes(RF_EMPTY_TAG)
}

function readTable(file: Buffer, finderPart: Buffer): Attribute[] | undefined {
  const hasTable =
    finderPart.length >= tableStart - finderInfoStart && file.toString('latin1', 84, 88) === 'ATTR'
  if (!hasTable || file.length < tableStart) return []
  const attributes: Attribute[] = []
  let valueBytes = 0
  for (let at = tableStart; attributes.length < file.readUInt16BE(tableStart - 2); ) {
    const nameLength = file[at + nameOffset - 1]
    const nameEnd = at + nameOffset + (nameLength ?? 0)
    const value = nameLength && file[nameEnd - 1] === 0 && rangeAt(file, at)
    if (!value) return undefined
    attributes.push([decodeName(file.subarray(at + nameOffset, nameEnd - 1)), value])
    valueBytes += value.length
    at = roundUp(nameEnd, 4)
  }
  // Overlapping values are refused: written out separately, they could be far larger than the file.
  return valueBytes <= file.length ? attributes : undefined
}

export function encodeAppleDouble(attributes: ReadonlyMap<string, Uint8Array>): Buffer {
  const listed = [...attributes]
    .filter(([name]) => name !== finderInfoName && name !== resourceForkName)
    .map(([name, value]) => ({ name: encodeName(name), value }))
    .sort((left, right) => left.name.compare(right.name))
  const rowBytes = (name: Buffer): number => roundUp(nameOffset + name.length + 1, 4)
  const dataStart = listed.reduce((end, { name }) => end + rowBytes(name), tableStart)
  const head = Buffer.alloc(dataStart)

  let [row, end] = [tableStart, dataStart]
  for (const { name, value } of listed) {
    if (name.length > longestNameBytes) {
      throw new MachsealError('unsupported', `The attribute name ${name} is too long for a Mac`, {
        hint: 'Remove the attribute.',
      })
    }
    head.writeUInt32BE(end, row)
    head.writeUInt32BE(value.length, row + 4)
    head.writeUInt8(name.length + 1, row + nameOffset - 1)
    name.copy(head, row + nameOffset)
    row += rowBytes(name)
    end += value.length
  }

  const fork = attributes.get(resourceForkName) ?? Buffer.alloc(0)
  const writeWords = (at: number, words: number[]): number =>
    words.reduce((next, word) => head.writeUInt32BE(word, next), at)
  ADH_MAGIC_AND_VERSION.copy(head)
  head.write(ADH_MACOSX, ADH_MAGIC_AND_VERSION.length)
  head.writeUInt16BE(2, partsStart - 2)
  writeWords(partsStart, [AD_FINDERINFO, finderInfoStart, end - finderInfoStart])
  writeWords(partsStart + 12, [AD_RESOURCE, end, fork.length])
  head.set(attributes.get(finderInfoName)?.subarray(0, FINDERINFOSIZE) ?? [], finderInfoStart)
  head.write('ATTR', 84)
  writeWords(92, [end, dataStart, end - dataStart])
  head.writeUInt16BE(listed.length, tableStart - 2)
  return Buffer.concat([head, ...listed.map(({ value }) => value), fork])
}
