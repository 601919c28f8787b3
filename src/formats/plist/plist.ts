// Reads a property list in any of its three forms, and writes the binary one. The `plist` package
// does the work for the binary and OpenStep forms. XML has a codec of our own, in xml.ts, because
// signatures hash its exact bytes.

import {
  type BuildOperations,
  buildBinary,
  type ParseOperations,
  parseBinary,
  parseOpenStep,
} from 'plist'
import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import { readUint64, writeUint64 } from '../fields.js'
import {
  badPlist,
  badPlistAt,
  isDictionary,
  type OnDuplicateKey,
  type PlistDictionary,
  type PlistValue,
  type ReadingHooks,
  setEntry,
} from './value.js'
import { readXmlPlist } from './xml.js'

/** Reads an XML, binary or OpenStep property list. */
export function parsePlist(bytes: Uint8Array, hooks: ReadingHooks = {}): PlistValue {
  enforceLimit('plistBytes', bytes.length)
  const buffer = asBuffer(bytes)
  if (buffer.toString('latin1', 0, 7) === 'bplist0') return readBinaryPlist(buffer)
  const text = textOf(bytes)
  const first = /\S/.exec(text)?.[0]
  if (first === undefined) throw badPlist('The property list is empty')
  return first === '<' ? readXmlPlist(text, hooks) : readOpenStepPlist(text, hooks.onDuplicateKey)
}

export function parseDictionary(bytes: Uint8Array, hooks?: ReadingHooks): PlistDictionary {
  const value = parsePlist(bytes, hooks)
  if (!isDictionary(value)) throw badPlist('The property list is not a dictionary')
  return value
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes)
  } catch (cause) {
    throw new MachsealError('bad-plist', 'The property list is neither binary nor UTF-8 text', {
      hint: 'Save it as UTF-8.',
      cause,
    })
  }
}

/**
 * A value with its size when written out in full. The limits apply to that size, because a small
 * binary file can refer to one object any number of times.
 */
interface Measured<Value = PlistValue> {
  readonly value: Value
  values: number
  bytes: number
  levels: number
}

type Container = Measured<PlistValue[] | Map<string, PlistValue>>

/** Makes the package build our own values, and stops it as soon as one is past a limit. */
function parseOperations(onDuplicateKey?: OnDuplicateKey): ParseOperations {
  /** The containers that are being filled, outermost first. */
  const open: Container[] = []
  let created = 0

  function measured<Value>(value: Value, bytes = 0): Measured<Value> {
    enforceLimit('plistValues', ++created)
    return { value, values: 1, bytes, levels: 1 }
  }

  function container(value: Container['value']): Container {
    const empty = measured(value)
    enforceLimit('plistDepth', open.push(empty))
    return empty
  }

  return {
    fromPrimitive(value) {
      if (value === null) throw new Error('an object is null')
      if (typeof value === 'string') return measured(value, value.length)
      // Reals never arrive here: see `withRealsAsData`.
      return measured(typeof value === 'number' ? BigInt(value) : value)
    },
    createDate(time) {
      const date = new Date(time)
      if (Number.isNaN(date.getTime())) throw new Error('a date is out of range')
      return measured(date)
    },
    createData: (bytes) => measured(asBuffer(bytes), bytes.length),
    createArray: () => container([]),
    createDict: () => container(new Map()),
    set(parent: Container, key, child: Measured) {
      // Whatever was opened inside the parent is complete by now.
      open.length = open.lastIndexOf(parent) + 1
      parent.values += child.values
      parent.bytes += child.bytes + (typeof key === 'string' ? key.length : 0)
      parent.levels = Math.max(parent.levels, child.levels + 1)
      enforceLimit('plistValues', parent.values)
      enforceLimit('plistBytes', parent.bytes)
      enforceLimit('plistDepth', parent.levels)
      if (Array.isArray(parent.value)) parent.value.push(child.value)
      else setEntry(parent.value, String(key), child.value, onDuplicateKey)
    },
  }
}

/** Matches strings, comments and words, which may hold a `;`, so that a bare `;` stands out. */
const openStepTokens =
  /"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^'\\]*(?:\\[\s\S][^'\\]*)*'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[\w$/:.-]+|;/g

function readOpenStepPlist(text: string, onDuplicateKey?: OnDuplicateKey): PlistValue {
  const operations = parseOperations(onDuplicateKey)
  let unterminated = 0
  const set: ParseOperations['set'] = (parent, key, child) => {
    if (typeof key === 'string') unterminated++
    operations.set(parent, key, child)
  }
  try {
    const { value } = parseOpenStep(text, { operations: { ...operations, set } }) as Measured
    // The package lets an entry end without its `;`, so any `NAME=value` text would pass for a plist.
    for (const [token] of text.matchAll(openStepTokens)) if (token === ';') unterminated--
    if (unterminated > 0) throw new Error('an entry does not end with ";"')
    return value
  } catch (error) {
    if (error instanceof MachsealError) throw error
    // The key is left out of the message, since a file that was given by mistake may be a secret.
    const message = (error as Error).message.replace(/ after key ".*"/s, '')
    const [what, offset] = message.split(' at position ')
    const problem = `${what} (the text is not XML, so it was read as OpenStep)`
    if (offset) throw badPlistAt(text, Number.parseInt(offset, 10), problem)
    throw badPlist(`The property list is damaged: ${problem}`)
  }
}

// A binary plist (CFBinaryPList.c) is "bplist00", the objects, a table of their offsets, and a
// trailer. The first byte of an object gives its type and size.
//
// The package uses one JavaScript number for reals and integers, so it would turn <real>1</real>
// into <integer>1</integer>, both when reading and when writing. Reals therefore pass through it
// as data objects, which differ from them only in that first byte.

const trailerBytes = 32
const trailerFields = { offsetSize: 6, objectCount: 8, tableOffset: 24 }
const [floatMarker, doubleMarker, dataMarker] = [0x22, 0x23, 0x40]

function objectOffsets(file: Buffer): number[] {
  const trailer = file.length - trailerBytes
  if (trailer < 0) throw new Error('it is cut short')
  const size = file.readUInt8(trailer + trailerFields.offsetSize)
  const count = readUint64(file, trailer + trailerFields.objectCount)
  const table = readUint64(file, trailer + trailerFields.tableOffset)
  if (size === 0 || table + count * size > trailer) throw new Error('its trailer is wrong')
  enforceLimit('plistValues', count)
  return Array.from({ length: count }, (_, index) => {
    const start = table + index * size
    const offset = file.subarray(start, start + size).reduce((sum, byte) => sum * 256 + byte, 0)
    if (offset >= table) throw new Error('an object lies outside the file')
    return offset
  })
}

/**
 * A copy in which each real is a data object that holds a double. These objects are appended, with
 * a new table, because changing a byte in place could also change an object that overlaps it.
 */
function withRealsAsData(file: Buffer): Buffer {
  const offsets = objectOffsets(file)
  const isReal = (offset: number): boolean =>
    file[offset] === floatMarker || file[offset] === doubleMarker
  const table = file.length + 9 * offsets.filter(isReal).length
  const copy = Buffer.alloc(table + 4 * offsets.length + trailerBytes)
  let end = file.copy(copy)
  for (const [index, offset] of offsets.entries()) {
    copy.writeUInt32BE(isReal(offset) ? end : offset, table + 4 * index)
    if (!isReal(offset)) continue
    const real =
      file[offset] === floatMarker ? file.readFloatBE(offset + 1) : file.readDoubleBE(offset + 1)
    copy[end] = dataMarker | 8
    end = copy.writeDoubleBE(real, end + 1)
  }
  const trailer = copy.subarray(-trailerBytes)
  trailer.set(file.subarray(-trailerBytes))
  trailer[trailerFields.offsetSize] = 4
  writeUint64(trailer, trailerFields.tableOffset, table)
  return copy
}

function readBinaryPlist(file: Buffer): PlistValue {
  const operations = parseOperations()
  try {
    const copy = withRealsAsData(file)
    const createData = (bytes: Uint8Array): Measured => {
      const data: Measured = operations.createData(bytes)
      const start = bytes.byteOffset - copy.byteOffset
      if (start > file.length) return { ...data, value: copy.readDoubleBE(start) }
      if (start + bytes.length > file.length - trailerBytes)
        throw new Error('an object lies outside the file')
      return data
    }
    return (parseBinary(copy, { operations: { ...operations, createData } }) as Measured).value
  } catch (error) {
    if (error instanceof MachsealError) throw error
    const problem = (error as Error).message.replace('Invalid binary plist: ', '')
    throw badPlist(`The binary property list is damaged: ${problem}`)
  }
}

export function encodeBinaryPlist(root: PlistValue): Buffer {
  /** For each data object, in the order of the file, whether it stands for a real. */
  const isReal: boolean[] = []
  const operations: Partial<BuildOperations> = {
    typeOf: (value) => (typeof value === 'number' ? 'object' : typeof value),
    kindOf(value) {
      if (typeof value === 'number' || value instanceof Uint8Array) return 'data'
      if (value instanceof Date) return 'date'
      return isDictionary(value) ? 'dict' : 'array'
    },
    bytesOf(value: number | Uint8Array) {
      isReal.push(typeof value === 'number')
      if (typeof value !== 'number') return value
      const bytes = Buffer.alloc(8)
      bytes.writeDoubleBE(value)
      return bytes
    },
    keysOf: (dictionary: PlistDictionary) => [...dictionary.keys()],
    get: (parent, key) => (isDictionary(parent) ? parent.get(String(key)) : parent[key]),
  }
  const file = asBuffer(buildBinary(root, { operations }))
  const dataOffsets = objectOffsets(file).filter((at) => (file.readUInt8(at) & 0xf0) === dataMarker)
  for (const [index, offset] of dataOffsets.entries())
    if (isReal[index]) file[offset] = doubleMarker
  return file
}
