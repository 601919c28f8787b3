// _CodeSignature/CodeResources: a property list of `files` and `rules`, which old systems read, and
// `files2` and `rules2`, which all others do.

import { asBuffer } from '../../core/bytes.js'
import { damaged } from '../../core/error.js'
import { ownCopy } from '../../core/text.js'
import { parseDictionary } from '../plist/plist.js'
import { isDictionary, type PlistDictionary, type PlistValue } from '../plist/value.js'
import { byKey, XmlPlistWriter } from '../plist/xml.js'
import type { CodeHash } from '../signature/code-directory.js'
import type { Rule, Rules, SealRules } from './rules.js'

/** A file's digests in base64, as the seal has them. Text takes a third of the memory of a Buffer. */
export type FileDigests = Readonly<Partial<Record<CodeHash, string>>>

/**
 * An entry holds a file's digests, a symlink's target, or the cdhash and requirement of nested
 * code.
 */
export interface SealEntry extends FileDigests {
  readonly symlink?: string
  readonly cdhash?: Uint8Array
  readonly requirement?: string
  /** True if the file may be missing. If it is present, it must still match. */
  readonly optional?: boolean
}

export type SealEntries = ReadonlyMap<string, SealEntry>

/** An entry is made only when it is written, so that those of a huge seal are never all in memory. */
interface SealList<Item> {
  readonly items: readonly Item[]
  entryOf(item: Item): SealEntry
}

interface Seal<Item> extends SealRules {
  readonly files: SealList<Item>
  readonly files2: SealList<Item>
}

/** From this size, about 16,000 files, it is worth keeping no more of a seal in memory than need be. */
export const hugeSealBytes = 4 << 20

/** In the order of the keys, which is how they are written. */
const entryKeys = {
  cdhash: 'cdhash',
  sha1: 'hash',
  sha256: 'hash2',
  sha384: 'hash4',
  optional: 'optional',
  requirement: 'requirement',
  symlink: 'symlink',
} as const satisfies Record<keyof SealEntry, string>

function mapValues<From, To>(
  map: ReadonlyMap<string, From>,
  convert: (value: From) => To,
): Map<string, To> {
  const converted = new Map<string, To>()
  for (const [key, value] of map) converted.set(key, convert(value))
  return converted
}

const entryFields = Object.keys(entryKeys) as (keyof SealEntry)[]
const digestFields: readonly (keyof SealEntry)[] = ['sha1', 'sha256', 'sha384']

/** An entry with nothing but a SHA-1 digest is written as that digest alone. */
function writeEntry(writer: XmlPlistWriter, entry: SealEntry): void {
  const fields = entryFields.filter((field) => entry[field])
  if (fields.length === 1 && entry.sha1) {
    writer.data(entry.sha1)
    return
  }
  writer.dictionary(fields, (field) => {
    const value = entry[field] ?? ''
    writer.key(entryKeys[field])
    if (typeof value === 'string' && digestFields.includes(field)) writer.data(value)
    else writer.value(value)
  })
}

/** Weights are numbers, so they are written as reals, as Apple writes them. */
function encodeRule(rule: Rule): PlistValue {
  const fields: [string, PlistValue][] = Object.entries(rule)
  return fields.length === 0 || new Map(fields)
}

export function encodeSeal<Item extends { readonly path: string }>(seal: Seal<Item>): Buffer {
  const writer = new XmlPlistWriter()
  function writeList({ items, entryOf }: SealList<Item>): void {
    const sorted = items.toSorted((left, right) => byKey(left.path, right.path))
    writer.dictionary(sorted, (item) => {
      writer.key(item.path)
      writeEntry(writer, entryOf(item))
    })
  }
  writer.dictionary(['files', 'files2', 'rules', 'rules2'] as const, (section) => {
    writer.key(section)
    if (section === 'files' || section === 'files2') writeList(seal[section])
    else writer.value(mapValues(seal[section], encodeRule))
  })
  return writer.finish()
}

function dictionaryOf(value: PlistValue | undefined): PlistDictionary {
  if (value === undefined || !isDictionary(value)) throw damaged('The resource seal is malformed')
  return value
}

function base64Of(bytes: Uint8Array | undefined): string | undefined {
  return bytes && asBuffer(bytes).toString('base64')
}

function decodeEntry(value: PlistValue): SealEntry {
  if (value instanceof Uint8Array) return { sha1: base64Of(value) }
  const dictionary = dictionaryOf(value)
  const data = (key: string): Uint8Array | undefined => {
    const field = dictionary.get(key)
    return field instanceof Uint8Array ? field : undefined
  }
  const text = (key: string): string | undefined => {
    const field = dictionary.get(key)
    return typeof field === 'string' ? ownCopy(field) : undefined
  }
  const sha256 = base64Of(data(entryKeys.sha256))
  // Nearly every entry is of this kind, which takes less than half the memory of a full one.
  if (sha256 !== undefined && dictionary.size === 1) return { sha256 }
  return {
    sha1: base64Of(data(entryKeys.sha1)),
    sha256,
    sha384: base64Of(data(entryKeys.sha384)),
    cdhash: data(entryKeys.cdhash),
    symlink: text(entryKeys.symlink),
    requirement: text(entryKeys.requirement),
    optional: dictionary.get(entryKeys.optional) === true,
  }
}

function decodeRule(value: PlistValue): Rule {
  if (typeof value === 'boolean') return value ? {} : { omit: true }
  const dictionary = dictionaryOf(value)
  const weight = dictionary.get('weight')
  return {
    weight: typeof weight === 'number' || typeof weight === 'bigint' ? Number(weight) : 1,
    omit: dictionary.get('omit') === true,
    optional: dictionary.get('optional') === true,
    nested: dictionary.get('nested') === true,
  }
}

/**
 * Returns the parts that verification uses, or undefined for an obsolete seal, which has no
 * `files2`.
 */
export function decodeSeal(bytes: Uint8Array): { files2: SealEntries; rules2: Rules } | undefined {
  let files2 = new Map<string, SealEntry>()
  const addEntry = (path: string, value: PlistValue): void =>
    void files2.set(ownCopy(path), decodeEntry(value))
  const seal = parseDictionary(bytes, {
    readerOf(section) {
      if (section === 'files') return () => {}
      if (section !== 'files2') return undefined
      // Of two sections with one name, only the later counts.
      files2 = new Map()
      return addEntry
    },
  })
  if (!seal.has('files2')) return undefined
  // A seal that is not XML still has its entries here.
  for (const [path, value] of dictionaryOf(seal.get('files2'))) addEntry(path, value)
  const rules2 = new Map<string, Rule>()
  for (const [pattern, rule] of dictionaryOf(seal.get('rules2')))
    rules2.set(ownCopy(pattern), decodeRule(rule))
  return { files2, rules2 }
}
