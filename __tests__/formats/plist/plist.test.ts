import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { encodeBinaryPlist, parseDictionary, parsePlist } from '../../../src/formats/plist/plist.js'
import { plistFromJson, plistToJson } from '../../../src/formats/plist/value.js'
import { encodeXmlPlist } from '../../../src/formats/plist/xml.js'
import { acceptance, sample } from '../../support/outside.js'
import { refusal, survivesDamage } from '../damage.js'
import { filesUnder } from '../signed-parts.js'

const parse = (text) => parsePlist(Buffer.from(text))
const written = (value) => encodeXmlPlist(value).toString().split('\n').slice(3, -2).join('\n')
const codes = ['bad-plist', 'limit-exceeded']

describe('XML', () => {
  test.for(['qviple-app', 'osxfuse', 'talsec-xcframework', 'sparkle-fw'])(
    'rewrites the seals of %s byte for byte',
    acceptance,
    (id, t) => {
      const seals = filesUnder(sample(t, id)).filter((path) =>
        path.endsWith('_CodeSignature/CodeResources'),
      )
      expect(seals).not.toHaveLength(0)
      for (const path of seals) {
        const bytes = readFileSync(path)
        expect(encodeXmlPlist(parsePlist(bytes)).equals(bytes), path).toBe(true)
      }
    },
  )

  test('reads back whatever it writes', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string())
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { depthSize: 'small' },
        text,
        fc.boolean(),
        fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n),
        fc.double().map((real) => real + 0),
        fc.integer().map((seconds) => new Date(seconds * 1000)),
        fc.uint8Array({ maxLength: 200, size: 'max' }).map(Buffer.from),
        fc.array(tie('value')),
        fc.array(fc.tuple(text, tie('value'))).map((entries) => new Map(entries)),
      ),
    }))
    fc.assert(
      fc.property(value, (plist) => void expect(parsePlist(encodeXmlPlist(plist))).toEqual(plist)),
      { seed: 1, numRuns: 500 },
    )
  })

  test.for([
    [1000, '<real>1000</real>'],
    [0, '<real>0.0</real>'],
    [0.1, '<real>0.10000000000000001</real>'],
    [1e17, '<real>1e+17</real>'],
    [2 ** -20, '<real>9.5367431640625e-07</real>'],
    ['', '<string></string>'],
    [`<&>"é`, '<string>&lt;&amp;&gt;"é</string>'],
    [[Buffer.alloc(54)], `<array>\n\t<data>\n\t${'A'.repeat(68)}\n\tAAAA\n\t</data>\n</array>`],
  ])('writes %s as CoreFoundation does', ([value, xml]) => expect(written(value)).toBe(xml))

  test('sorts keys by UTF-16 code unit', () => {
    const keys = ['10', '9', 'B', 'a', '🍎', '\uff21']
    const xml = encodeXmlPlist(new Map(keys.toReversed().map((key) => [key, true])))
    expect([...parseDictionary(xml).keys()]).toEqual(keys)
  })

  const untidy = `\ufeff<?xml version="1.0"?>\r
<!-- a -- b --><!DOCTYPE plist [ <!ELEMENT a ANY> ]>\r
<plist version='1.0' ><dict>\r
<key>Icon\r</key><!-- <key> --><string>a<![CDATA[<&]]>&#x41;&#66;&quot;&amp;lt;</string>
<key/><true /><key>n</key><integer> -0x10 </integer><key>no</key><false></false>
</dict ></plist>`

  test.for([
    ['UTF-8', Buffer.from(untidy)],
    ['UTF-16LE', Buffer.from(untidy, 'utf16le')],
    ['UTF-16BE', Buffer.from(untidy, 'utf16le').swap16()],
  ])('reads an untidy file in %s', ([, bytes]) => {
    const expected = { 'Icon\r': 'a<&AB"&lt;', '': true, n: -16, no: false }
    expect(parsePlist(bytes)).toEqual(plistFromJson(expected))
  })

  test.for([
    ['<dict>\n<key>a</key>\n</dict>', /Line 3.*a value after the key/],
    ['<dict>\r\n<string>a</string></dict>', /Line 2.*expected <key>/],
    ['<array>\n\n<string>a & b</string></array>', /Line 3.*&amp;/],
    ['<string>&#x110000;</string>', /entity/],
    ['<array><integer>1.5</integer></array>', /<integer>/],
    ['<data>$(KEY)</data>', /<data>/],
    ['<plist><array></dict></plist>', /expected <\/array>/],
    ['<plist><dict/>', /expected <\/plist>/],
    ['<plist><dict/></plist>\n<plist><dict/></plist>', /Line 2.*after the end/],
    ['<!-- <dict/>', /has no -->/],
    [' \n', /empty/],
    ['{\n"json": true}', /Line 2.*not XML/],
  ])('refuses %j', ([text, message]) => {
    expect(refusal(() => parse(text))).toMatchObject({
      code: 'bad-plist',
      message: expect.stringMatching(message),
    })
  })

  test('raises only our error on damage', () =>
    survivesDamage(Buffer.from(untidy), codes, parsePlist))
})

describe('binary', () => {
  // Written by Python's plistlib.
  const bytes = Buffer.from(
    'YnBsaXN0MDDYAQIDBAUGBwgJCgsMDQ4VFlRkYXRhVGRhdGVVZW1wdHlUbG9uZ1RuYW1lV251bWJlcnNTb2ZmUm9uQgECM0HB3sqSgAAA0F8QF21vcmUgdGhhbiBmaWZ0ZWVuIGJ5dGVzZwBDAGEAZgDpACDYPN9Opg8QERITFBABEQEsEgABEXAT//////////8UAAAAAAAAAACAAAAAAAAAACM/+AAAAAAAAAgJCBkeIykuMzs/QkVOT2l4f4GEiZKjrK0AAAAAAAABAQAAAAAAAAAXAAAAAAAAAAAAAAAAAAAArg==',
    'base64',
  )

  function binaryPlist(objects) {
    let offset = 8
    const table = Buffer.alloc(4 * objects.length)
    for (const [index, object] of objects.entries()) {
      table.writeUInt32BE(offset, 4 * index)
      offset += object.length
    }
    const trailer = Buffer.alloc(32)
    trailer.set([4, 1], 6)
    trailer.writeUInt32BE(objects.length, 12)
    trailer.writeUInt32BE(offset, 28)
    return Buffer.concat(['bplist00', ...objects, table, trailer].map((part) => Buffer.from(part)))
  }
  const doubling = (levels) => Array.from({ length: levels }, (_, at) => [0xa2, at + 1, at + 1])

  test('reads every type', () => {
    expect(Object.fromEntries(parseDictionary(bytes))).toEqual({
      name: 'Café 🍎',
      long: 'more than fifteen bytes',
      on: true,
      off: false,
      numbers: [1n, 300n, 70000n, -1n, 2n ** 63n, 1.5],
      data: Buffer.of(1, 2),
      date: new Date('2020-01-02T03:04:05Z'),
      empty: new Map(),
    })
  })

  test('keeps a whole real apart from an integer, and from data with the same bytes', () => {
    const one = [0x3f, 0xf0, 0, 0, 0, 0, 0, 0]
    const objects = [
      [0xa4, 1, 2, 3, 4],
      [0x23, ...one],
      [0x22, 0x3f, 0x80, 0, 0],
      [0x10, 1],
      [0x48, ...one],
    ]
    const values = [1, 1, 1n, Buffer.from(one)]
    expect(parsePlist(binaryPlist(objects))).toEqual(values)
    expect(parsePlist(encodeBinaryPlist(values))).toEqual(values)
  })

  test('refuses deep nesting before the stack runs out', () => {
    const deep = Array.from({ length: 200 }).reduce((inner) => [inner], true)
    expect(refusal(() => parsePlist(encodeBinaryPlist(deep))).code).toBe('limit-exceeded')
  })

  test('reads shared objects', () => {
    const pair = [true, true]
    expect(parsePlist(binaryPlist([...doubling(2), [9]]))).toEqual([pair, pair])
  })

  test('refuses a cycle', () => {
    expect(refusal(() => parsePlist(binaryPlist([[0xa1, 0]]))).message).toMatch(/circular/)
  })

  test.for([
    ['values', [...doubling(60), [9]]],
    ['bytes', [...doubling(15), [0x5f, 0x11, 0xff, 0xff, ...Buffer.alloc(0xffff)]]],
    // The second path reaches an object that was first read near the top.
    ['levels', [[0xa2, 100, 1], ...Array.from({ length: 199 }, (_, at) => [0xa1, at + 2]), [9]]],
  ])('refuses sharing that expands to too many %s', ([unit, objects]) => {
    expect(refusal(() => parsePlist(binaryPlist(objects)))).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(unit),
    })
  })

  test('raises only our error on damage', () =>
    survivesDamage(bytes, codes, (copy) => encodeXmlPlist(parsePlist(copy))))
})

describe('OpenStep', () => {
  const text = `// !$*UTF8*$!\n{ a.b = "x\\n\\"\\U00e9\\101"; /* c */ 'l' = (1, <0a 0B>, {},); k; }`

  test('reads every type', () => {
    expect(plistToJson(parse(text))).toEqual({ 'a.b': 'x\n"éA', l: ['1', 'Cgs=', {}], k: 'k' })
  })

  test.for(['TOKEN=secret', '{ a = b c = d; }', '{ a = ";" /* ; */ }', 'a = b; secret c'])(
    'refuses %j, and does not quote it',
    (bad) => {
      const { code, message } = refusal(() => parse(bad))
      expect(code).toBe('bad-plist')
      expect(message).not.toContain('secret')
    },
  )

  test('reads a dictionary without braces', () => {
    expect(plistToJson(parse('a = b;\n"c" = "d";'))).toEqual({ a: 'b', c: 'd' })
  })

  test('raises only our error on damage', () =>
    survivesDamage(Buffer.from(text), codes, parsePlist))
})

test.for(['<array>', '('])('refuses deep nesting of %s', (opening) => {
  expect(refusal(() => parse(opening.repeat(100_000))).code).toBe('limit-exceeded')
})

test('refuses another type where a dictionary is needed', () => {
  expect(refusal(() => parseDictionary(Buffer.from('<array/>'))).code).toBe('bad-plist')
})

test('converts to and from JSON, with __proto__ as a plain key', () => {
  const json = '{"__proto__":{"a":[1,1.5,"x",true]}}'
  const dictionary = plistFromJson(JSON.parse(json))
  expect(dictionary.get('__proto__').get('a')).toEqual([1n, 1.5, 'x', true])
  expect(JSON.stringify(plistToJson(dictionary))).toBe(json)
  expect(plistToJson([2n ** 63n, new Date(0)])).toEqual([
    '9223372036854775808',
    '1970-01-01T00:00:00.000Z',
  ])
  expect(refusal(() => plistFromJson({ a: null })).message).toContain('"a"')
})
