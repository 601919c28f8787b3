import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MachsealError } from '../../../src/core/error.js'
import { keyUri, parseTokenUri } from '../../../src/keys/token/uri.js'

const parse = (uri) => parseTokenUri(uri, '--key')

test('reads a URI as p11tool prints it, and a YubiKey’s slot', () => {
  const uri =
    'pkcs11:model=SoftHSM%20v2;token=Caf%C3%A9;id=%00%ff;object=a%3Bb;type=private?pin-source=file:/run/pin'
  expect(parse(uri)).toEqual({
    token: { model: 'SoftHSM v2', token: 'Café' },
    id: Buffer.of(0, 255),
    label: 'a;b',
    pinSource: '/run/pin',
  })
  expect(['9a', '9C', '82', '95'].map((slot) => parse(`pkcs11:piv-slot=${slot}`).id[0])).toEqual([
    1, 2, 5, 24,
  ])
})

test.each([
  '?pin-value=hun&ter2=x',
  '?pin-value=hunter2%',
  'hunter2',
  'id=1;id=2',
  'piv-slot=9b',
  'piv-slot=9c;id=%01',
])('refuses %s without quoting it', (rest) => {
  expect(() => parse(`pkcs11:${rest}`)).toThrow(MachsealError)
  expect(() => parse(`pkcs11:${rest}`)).not.toThrow(/ter2/)
})

test('reads back the URIs that it writes', () => {
  const text = fc.string({ unit: 'grapheme' })
  const property = fc.property(
    text,
    text,
    fc.uint8Array(),
    text,
    (token, serial, bytes, modulePath) => {
      const id = Buffer.from(bytes)
      expect(parse(keyUri({ token, serial }, id, modulePath))).toEqual({
        token: { token, serial },
        id,
        modulePath,
      })
    },
  )
  fc.assert(property, { seed: 1 })
})

test('raises only our error for any other text', () => {
  const piece = fc.oneof(
    fc.constantFrom('id=', 'token=', 'piv-slot=', ';', '?', '%', '%f'),
    fc.string(),
  )
  const property = fc.property(fc.array(piece), (pieces) => {
    try {
      parse(`pkcs11:${pieces.join('')}`)
    } catch (error) {
      expect(error).toBeInstanceOf(MachsealError)
    }
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['file:///run/pin', '/run/pin'],
  ['file:///C:/keys/pin.txt', 'C:/keys/pin.txt'],
  ['file:/c:%5Ckeys%5Cpin.txt', 'c:\\keys\\pin.txt'],
  ['C:/keys/pin.txt', 'C:/keys/pin.txt'],
])('reads the pin-source %s', (source, path) => {
  expect(parse(`pkcs11:?pin-source=${source}`).pinSource).toBe(path)
})
