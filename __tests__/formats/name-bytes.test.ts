import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeName, encodeName } from '../../src/formats/fields.js'

test('escapes only the bytes that are not UTF-8', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeffé💩'), Buffer.from('e9eda080', 'hex')])
  expect(decodeName(bytes)).toBe('\ufeffé💩\udce9\udced\udca0\udc80')
})

test('gives back any bytes', () => {
  const piece = fc.oneof(fc.uint8Array({ maxLength: 3 }), fc.string({ unit: 'binary' }))
  const property = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces.map((part) => Buffer.from(part)))
    expect(encodeName(decodeName(bytes))).toEqual(bytes)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
