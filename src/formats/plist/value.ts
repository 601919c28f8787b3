// The values of a property list, their JSON form, and what the readers of its three forms share.

import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import type { Json } from '../../core/result.js'

/** An integer is a `bigint` and a real is a `number`, so that each is written as it was read. */
export type PlistValue =
  string | boolean | bigint | number | Date | Uint8Array | readonly PlistValue[] | PlistDictionary

export type PlistDictionary = ReadonlyMap<string, PlistValue>

type JsonObject = { readonly [key: string]: Json }

/** Milliseconds from 1970 to 2001, where CoreFoundation's clock starts. */
export const appleEpoch = Date.UTC(2001, 0, 1)

export function isDictionary(value: PlistValue | undefined): value is PlistDictionary {
  return value instanceof Map
}

export function isArray(value: PlistValue | undefined): value is readonly PlistValue[] {
  return Array.isArray(value)
}

export function stringAt(dictionary: PlistDictionary, key: string): string | undefined {
  const value = dictionary.get(key)
  return typeof value === 'string' ? value : undefined
}

/**
 * Data becomes base64, a date becomes ISO 8601, and a number that JSON cannot hold becomes a
 * string.
 */
export function plistToJson(value: PlistDictionary): JsonObject
export function plistToJson(value: PlistValue): Json
export function plistToJson(value: PlistValue): Json {
  if (isDictionary(value)) {
    return Object.fromEntries([...value].map(([key, item]) => [key, plistToJson(item)]))
  }
  if (isArray(value)) return value.map((item) => plistToJson(item))
  if (value instanceof Uint8Array) return asBuffer(value).toString('base64')
  if (value instanceof Date) return value.toISOString()
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  }
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value
}

/** Whole numbers become integers. */
export function plistFromJson(plain: JsonObject): PlistDictionary {
  return dictionaryFromJson(plain, 1)
}

function dictionaryFromJson(plain: object, depth: number): PlistDictionary {
  return new Map(Object.entries(plain).map(([key, item]) => [key, fromJson(item, key, depth + 1)]))
}

function fromJson(plain: Json | undefined, key: string, depth: number): PlistValue {
  enforceLimit('plistDepth', depth)
  if (plain === null || plain === undefined) {
    throw new MachsealError('bad-plist', `${JSON.stringify(key)} has no value`, {
      hint: 'A property list cannot hold null: give the key a value, or leave it out.',
    })
  }
  if (Array.isArray(plain)) return plain.map((item) => fromJson(item, key, depth + 1))
  if (typeof plain === 'object') return dictionaryFromJson(plain, depth)
  return typeof plain === 'number' && Number.isSafeInteger(plain) ? BigInt(plain) : plain
}

/**
 * Called when a key appears twice in a dictionary of an XML or OpenStep plist. The later value
 * wins, as in CoreFoundation.
 */
export type OnDuplicateKey = (key: string, earlier: PlistValue, later: PlistValue) => void

export interface ReadingHooks {
  readonly onDuplicateKey?: OnDuplicateKey
  /**
   * Asked about each dictionary that the root of an XML plist holds. If it returns a function, that
   * gets the entries as they are read, and the dictionary stays empty. This saves the memory of a
   * huge one.
   */
  readerOf?(key: string): ((key: string, value: PlistValue) => void) | undefined
}

export function setEntry(
  dictionary: Map<string, PlistValue>,
  key: string,
  value: PlistValue,
  onDuplicateKey: OnDuplicateKey | undefined,
): void {
  const earlier = onDuplicateKey && dictionary.get(key)
  if (earlier !== undefined) onDuplicateKey?.(key, earlier, value)
  dictionary.set(key, value)
}

export function badPlist(message: string): MachsealError {
  return new MachsealError('bad-plist', message, {
    hint: 'Correct the property list, or have the build write it again.',
  })
}

export function badPlistAt(text: string, offset: number, problem: string): MachsealError {
  const breaks = /\r\n?|\n/g
  let line = 1
  while (breaks.test(text) && breaks.lastIndex <= offset) line++
  return badPlist(`Line ${line} of the property list: ${problem}`)
}
