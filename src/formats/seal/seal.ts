// _CodeSignature/CodeResources: a property list of `files` and `rules`, which old systems read, and
// `files2` and `rules2`, which all others do.

import { damaged } from '../../core/error.js'
import { parseDictionary } from '../plist/plist.js'
import { isDictionary, type PlistDictionary, type PlistValue } from '../plist/value.js'
import { encodeXmlPlist } from '../plist/xml.js'
import type { CodeHash } from '../signature/code-directory.js'
import type { Rule, Rules, SealRules } from './rules.js'

/**
 * An entry holds a file's digests, a symlink's target, or the cdhash and requirement of nested
 * code.
 */
export interface SealEntry extends Readonly<Partial<Record<CodeHash, Uint8Array>>> {
  readonly symlink?: string
  readonly cdhash?: Uint8Array
  readonly requirement?: string
  /** True if the file may be missing. If it is present, it must still match. */
  readonly optional?: boolean
}

export type SealEntries = ReadonlyMap<string, SealEntry>

interface Seal extends SealRules {
  readonly files: SealEntries
  readonly files2: SealEntries
}

const entryKeys = {
  sha1: 'hash',
  sha256: 'hash2',
  sha384: 'hash4',
  symlink: 'symlink',
  cdhash: 'cdhash',
  requirement: 'requirement',
  optional: 'optional',
} as const satisfies Record<keyof SealEntry, string>

function mapValues<From, To>(
  map: ReadonlyMap<string, From>,
  convert: (value: From) => To,
): Map<string, To> {
  const converted = new Map<string, To>()
  for (const [key, value] of map) converted.set(key, convert(value))
  return converted
}

function encodeEntry(entry: SealEntry): PlistValue {
  const dictionary = new Map<string, PlistValue>()
  for (const field in entry) {
    const value = entry[field as keyof SealEntry]
    if (value) dictionary.set(entryKeys[field as keyof SealEntry], value)
  }
  return dictionary.size === 1 && entry.sha1 ? entry.sha1 : dictionary
}

/** Weights are numbers, so they are written as reals, as Apple writes them. */
function encodeRule(rule: Rule): PlistValue {
  const fields: [string, PlistValue][] = Object.entries(rule)
  return fields.length === 0 || new Map(fields)
}

export function encodeSeal({ files, files2, rules, rules2 }: Seal): Buffer {
  return encodeXmlPlist(
    new Map([
      ['files', mapValues(files, encodeEntry)],
      ['files2', mapValues(files2, encodeEntry)],
      ['rules', mapValues(rules, encodeRule)],
      ['rules2', mapValues(rules2, encodeRule)],
    ]),
  )
}

function dictionaryOf(value: PlistValue | undefined): PlistDictionary {
  if (value === undefined || !isDictionary(value)) throw damaged('The resource seal is malformed')
  return value
}

function decodeEntry(value: PlistValue): SealEntry {
  if (value instanceof Uint8Array) return { sha1: value }
  const dictionary = dictionaryOf(value)
  const data = (key: string): Uint8Array | undefined => {
    const field = dictionary.get(key)
    return field instanceof Uint8Array ? field : undefined
  }
  const text = (key: string): string | undefined => {
    const field = dictionary.get(key)
    return typeof field === 'string' ? field : undefined
  }
  return {
    sha1: data(entryKeys.sha1),
    sha256: data(entryKeys.sha256),
    sha384: data(entryKeys.sha384),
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
  const seal = parseDictionary(bytes)
  if (!seal.has('files2')) return undefined
  return {
    files2: mapValues(dictionaryOf(seal.get('files2')), decodeEntry),
    rules2: mapValues(dictionaryOf(seal.get('rules2')), decodeRule),
  }
}
