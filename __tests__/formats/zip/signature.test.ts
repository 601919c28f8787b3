import { expect, test } from 'vitest'
import { looksLikeZip } from '../../../src/formats/magic.js'

test.for([
  ['PK\x03\x04\x14\x00\x00\x00', true],
  ['PK\x05\x06', true],
  ['JM\x01\x00PK\x03\x04', true],
  ['PKG-INFO', false],
  ['PK', false],
  ['', false],
])('takes %j for a zip: %s', ([start, expected]) => {
  expect(looksLikeZip(Buffer.from(start, 'latin1'))).toBe(expected)
})
