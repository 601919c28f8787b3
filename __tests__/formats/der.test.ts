import * as asn1js from 'asn1js'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  integer,
  oid,
  readOid,
  readText,
  readTime,
  tagged,
  time,
  wholeElement,
} from '../../src/formats/der.js'
import { refusal } from './damage.js'

const theirs = (value) => Buffer.from(value.toBER())
const element = (tag, text) => wholeElement(tagged(tag, Buffer.from(text)))
const check = (values, holds) => fc.assert(fc.property(values, holds), { seed: 1 })

test('writes integers as asn1js does', () =>
  check(fc.bigInt(), (value) => {
    expect(integer(value)).toEqual(theirs(asn1js.Integer.fromBigInt(value)))
  }))

test('writes and reads OIDs as asn1js does', () =>
  check(fc.tuple(fc.nat(2), fc.nat(39), fc.array(fc.nat())), (arcs) => {
    const dotted = arcs.flat().join('.')
    const der = theirs(new asn1js.ObjectIdentifier({ value: dotted }))
    expect(oid(dotted)).toEqual(der)
    expect(readOid(wholeElement(der))).toBe(dotted)
  }))

test('writes and reads times as asn1js does', () =>
  check(fc.integer({ min: -(2 ** 31), max: 2 ** 33 }), (seconds) => {
    const date = new Date(seconds * 1000)
    expect(asn1js.fromBER(new Uint8Array(time(date))).result.toDate()).toEqual(date)
    expect(readTime(wholeElement(time(date)))).toEqual(date)
  }))

test('reads the fraction of a second in a timestamp', () => {
  expect(readTime(element(0x18, '20240229120000.25Z'))).toEqual(
    new Date('2024-02-29T12:00:00.250Z'),
  )
})

test.for(['230229120000Z', '2301011200Z', '230101120000', ''])('refuses the time %j', (text) => {
  expect(refusal(() => readTime(element(0x17, text))).code).toBe('damaged')
})

test('reads each type of string', () => {
  const { Utf8String, TeletexString, BmpString, UniversalString } = asn1js
  for (const Text of [Utf8String, TeletexString, BmpString, UniversalString]) {
    expect(readText(wholeElement(theirs(new Text({ value: 'Café' }))))).toBe('Café')
  }
})
