import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeBinaryPlist, parsePlist } from '../../src/formats/plist/plist.js'
import { encodeXmlPlist } from '../../src/formats/plist/xml.js'
import { decodeSeal, encodeSeal } from '../../src/formats/seal/seal.js'

const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length }).map(Buffer.from)
const base64 = (length) => bytes(length).map((digest) => digest.toString('base64'))
const text = fc.string({ minLength: 1 })
const optional = fc.boolean()
const entry = fc.oneof(
  fc.record({ sha1: base64(20), optional }),
  fc.record({ sha1: base64(20), sha256: base64(32), sha384: base64(48), optional }),
  fc.record({ symlink: text, optional }),
  fc.record({ cdhash: bytes(20), requirement: text, optional }),
)
const entries = fc.uniqueArray(fc.tuple(text, entry), { selector: ([path]) => path })
const rules = new Map([['^.*', {}]])
const defined = ([path, found]) => [path, { optional: false, ...found }]

const listOf = (pairs) => ({
  items: pairs.map(([path, entry]) => ({ path, entry })),
  entryOf: ({ entry }) => entry,
})

test('a seal is laid out as any property list, and reads back in the XML and binary forms', () => {
  fc.assert(
    fc.property(entries, entries, (files, files2) => {
      const xml = encodeSeal({ files: listOf(files), files2: listOf(files2), rules, rules2: rules })
      const plist = parsePlist(xml)
      expect(String(xml)).toBe(String(encodeXmlPlist(plist)))
      for (const form of [xml, encodeBinaryPlist(plist)]) {
        expect(new Map([...decodeSeal(form).files2].map(defined))).toEqual(new Map(files2))
      }
    }),
    { seed: 1, numRuns: 50 },
  )
})

const sealWith = (sections) =>
  Buffer.from(`<plist><dict>${sections}<key>rules2</key><dict/></dict></plist>`)
const listing = (path) => `<key>files2</key><dict><key>${path}</key><data>AAAA</data></dict>`

test.each([
  ['the later of two lists', listing('a') + listing('b'), ['b']],
  ['a later list that is empty', `${listing('a')}<key>files2</key><dict/>`, []],
  [
    'no list that lies deeper',
    `${listing('a')}<key>other</key><dict>${listing('b')}</dict>`,
    ['a'],
  ],
  [
    'no list inside an array',
    `${listing('a')}<key>other</key><array><dict>${listing('b')}</dict></array>`,
    ['a'],
  ],
])('a seal counts %s, as CoreFoundation reads it', (_, sections, paths) => {
  expect([...decodeSeal(sealWith(sections)).files2.keys()]).toEqual(paths)
})

test('a list that a later value replaces is refused', () => {
  const seal = sealWith(`${listing('a')}<key>files2</key><true/>`)
  expect(() => decodeSeal(seal)).toThrow('malformed')
})
