import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeAppleDouble, parseAppleDouble } from '../../src/formats/apple-double.js'

const hex = (text) => Buffer.from(text.replace(/\s/g, ''), 'hex')

// Laid out by hand from the structures in copyfile.c.
const oneAttribute = Buffer.concat([
  hex('00051607 00020000'),
  Buffer.from('Mac OS X        '),
  hex('0002 00000009 00000032 00000071 00000002 000000a3 00000000'),
  Buffer.alloc(34),
  Buffer.from('ATTR'),
  hex('00000000 000000a3 00000098 0000000b 00000000 00000000 00000000 0000 0001'),
  hex('00000098 0000000b 0000 15'),
  Buffer.from('com.apple.provenance\0eleven byte'),
])

test('reads and writes the layout of copyfile', () => {
  const attributes = new Map([['com.apple.provenance', Buffer.from('eleven byte')]])
  expect(parseAppleDouble(oneAttribute)).toEqual(attributes)
  expect(encodeAppleDouble(attributes)).toEqual(oneAttribute)
})

test('reads FinderInfo and a fork from a file with no attribute table', () => {
  const finderInfo = Buffer.alloc(32, 'TEXT')
  const parts = hex('0002 00000009 00000032 00000020 00000002 00000052 00000004')
  const file = Buffer.concat([oneAttribute.subarray(0, 24), parts, finderInfo, Buffer.from('fork')])
  expect(Object.fromEntries(parseAppleDouble(file))).toEqual({
    'com.apple.FinderInfo': finderInfo,
    'com.apple.ResourceFork': Buffer.from('fork'),
  })
})

test('takes zero FinderInfo and the kernel’s blank fork for nothing', () => {
  const fork = Buffer.alloc(286)
  fork.write('This resource fork intentionally left blank   ', 16)
  const attributes = new Map([
    ['com.apple.FinderInfo', Buffer.alloc(32)],
    ['com.apple.ResourceFork', fork],
  ])
  expect(parseAppleDouble(encodeAppleDouble(attributes))).toEqual(new Map())
})

test('gives back any attributes', () => {
  const value = fc.uint8Array().map((bytes) => Buffer.from(bytes))
  const pairs = fc.array(fc.tuple(fc.string({ unit: 'grapheme', minLength: 1 }), value))
  const property = fc.property(pairs, fc.boolean(), (listed, hasBoth) => {
    const attributes = new Map(listed)
    if (hasBoth) attributes.set('com.apple.FinderInfo', Buffer.alloc(32, 1))
    if (hasBoth) attributes.set('com.apple.ResourceFork', Buffer.from('fork'))
    expect(parseAppleDouble(encodeAppleDouble(attributes))).toEqual(attributes)
  })
  fc.assert(property, { seed: 1 })
})

test('takes no part of a file for the whole, and never throws on a damaged one', () => {
  for (let at = 0; at < oneAttribute.length; at++) {
    expect(parseAppleDouble(oneAttribute.subarray(0, at))).toBeUndefined()
    for (const byte of [0, 1, 0x7f, 0xff]) {
      expect(() => parseAppleDouble(Buffer.from(oneAttribute).fill(byte, at, at + 1))).not.toThrow()
    }
  }
})

test('refuses a name that its length byte cannot hold', () => {
  const attributes = new Map([['n'.repeat(255), Buffer.alloc(1)]])
  expect(() => encodeAppleDouble(attributes)).toThrow(/too long/)
})
