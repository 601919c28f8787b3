import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  encodeDerPlist,
  entitlementsOf,
  parseDerPlist,
  parseEntitlements,
} from '../../../src/formats/plist/entitlements.js'
import { plistFromJson } from '../../../src/formats/plist/value.js'
import { acceptance, sample } from '../../support/outside.js'
import { refusal, survivesDamage } from '../damage.js'
import { filesUnder, signaturesIn } from '../signed-parts.js'

const plist = (entries) => `<plist version="1.0">\n  <dict>${entries}</dict>\n</plist>`
const entries = '<key>b</key><true/><key>a</key><array><string>"é" &amp;</string></array>'
const clean = plist(entries)
const values = plistFromJson({ b: true, a: ['"é" &'] })

test.for(['node-arm64', 'node-x64', 'bun-arm64', 'qviple-app'])(
  'gives the XML and DER that codesign embedded in %s',
  acceptance,
  (id, t) => {
    const signatures = filesUnder(sample(t, id))
      .flatMap(signaturesIn)
      .filter((blobs) => blobs.has(7))
    expect(signatures).not.toHaveLength(0)
    for (const blobs of signatures) {
      const [xml, der] = [5, 7].map((slot) => blobs.get(slot).subarray(8))
      expect(parseEntitlements(xml)).toEqual({ xml, der, values: parseDerPlist(der) })
    }
  },
)

test('keeps clean XML as it is', () => {
  expect(parseEntitlements(Buffer.from(clean)).xml.toString()).toBe(clean)
})

test.for([
  clean.replace('<plist', '<!-- A licence - with <tags> & more -->\n<plist'),
  plist(`<!-- <key>old</key> -->${entries}`),
  `${clean}<!-- a -->`,
])('keeps well-formed comments, as codesign does: %#', (file) => {
  expect(parseEntitlements(Buffer.from(file)).xml.toString()).toBe(file)
})

test.for([
  ['a byte order mark', Buffer.from(`\ufeff${clean}`)],
  ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['two hyphens in a comment', plist(`<!-- sign with --deep -->${entries}`)],
  ['a comment that is not ASCII', plist(`<!-- © -->${entries}`)],
  [
    'a comment before the declaration',
    `<!-- a --><?xml version="1.0" encoding="UTF-8"?>${clean.slice(clean.indexOf('<plist'))}`,
  ],
  ['text at the end', `${clean}\0`],
  ['a space in a tag', clean.replace('<true/>', '<true />')],
  ['a closing tag on a boolean', clean.replace('<true/>', '<true></true>')],
  ['a rare entity', clean.replace('"é"', '&quot;&#xe9;"')],
  ['CDATA', clean.replace('&amp;', '<![CDATA[&]]>')],
  ['no plist element', `<dict>${entries}</dict>`],
  ['a key repeated with its value', plist(`${entries}<key>b</key><true/>`)],
])('writes anew a file with %s', ([, file]) => {
  expect(parseEntitlements(Buffer.from(file))).toEqual(entitlementsOf(values))
})

test.for([
  [plist(`${entries}<key>b</key><false/>`), /"b" is given twice/],
  [plist('<key>r</key><array><real>1</real></array>'), /"r" holds a real/],
  [plist('<key>d</key><date>2020-01-01T00:00:00Z</date>'), /"d" holds a date/],
  [plist('<key>s</key><string>&#0;</string>'), /"s" holds an invalid character/],
  [plist('<key>a</key>'), /Line 2/],
  ['<array/>', /not a dictionary/],
  ['', /empty/],
])('refuses %j', ([file, message]) => {
  expect(refusal(() => parseEntitlements(Buffer.from(file)))).toMatchObject({
    code: 'bad-entitlements',
    message: expect.stringMatching(message),
  })
})

test('refuses values that are larger written out than a file may be', () => {
  const shared = new Map([['a', Array(5).fill('x'.repeat(1 << 20))]])
  expect(refusal(() => entitlementsOf(shared)).code).toBe('limit-exceeded')
})

test('encodes integers in the fewest bytes, and sorts by key', () => {
  const der = encodeDerPlist(plistFromJson({ b: -128, aa: 128 })).toString('hex')
  expect(der).toBe('7017020101b012' + '30080c02616102020080' + '30060c0162020180')
  expect(encodeDerPlist(new Map()).toString('hex')).toBe('7005020101b000')
})

test('reads the bare set from before macOS 12', () => {
  expect(parseDerPlist(Buffer.from('310830060c01610101ff', 'hex'))).toEqual(new Map([['a', true]]))
})

test('reads back whatever DER it writes', () => {
  const text = fc.string({ unit: 'grapheme' })
  const { dictionary } = fc.letrec((tie) => ({
    dictionary: fc.array(fc.tuple(text, tie('value'))).map((pairs) => new Map(pairs)),
    value: fc.oneof(
      { depthSize: 'small' },
      text,
      fc.boolean(),
      fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n),
      fc.uint8Array({ maxLength: 300, size: 'max' }).map(Buffer.from),
      fc.array(tie('value')),
      tie('dictionary'),
    ),
  }))
  fc.assert(
    fc.property(
      dictionary,
      (each) => void expect(parseDerPlist(encodeDerPlist(each))).toEqual(each),
    ),
    { seed: 1 },
  )
})

test('raises only our error on damage', () => {
  survivesDamage(encodeDerPlist(values), ['bad-entitlements'], parseDerPlist)
  survivesDamage(Buffer.from(clean), ['bad-entitlements'], parseEntitlements)
})
