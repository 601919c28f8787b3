import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  bytesSource,
  concatSources,
  patchSource,
  readBytes,
  readStart,
  readWhole,
  sliceSource,
  zeroSource,
} from '../../src/core/source.js'

const digits = bytesSource(Buffer.from('0123456789'))
const coded = (code) => expect.objectContaining({ code })
const patch = (offset, remove, text) => ({ offset, remove, insert: Buffer.from(text) })

test('any range of a slice of joined sources reads as the joined bytes do', () => {
  const property = fc.property(fc.array(fc.uint8Array()), fc.nat(), fc.nat(), (parts, a, b) => {
    const whole = Buffer.concat(parts)
    const start = a % (whole.length + 1)
    const length = b % (whole.length - start + 1)
    const slice = sliceSource(concatSources(parts.map(bytesSource)), start, whole.length - start)
    expect(readBytes(slice, 0, length)).toEqual(whole.subarray(start, start + length))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('patches replace, insert, remove and append', () => {
  const patches = [patch(0, 1, 'a'), patch(2, 0, 'bc'), patch(4, 3, ''), patch(10, 0, 'z')]
  expect(readStart(patchSource(digits, patches), 99).toString()).toBe('a1bc23789z')
})

test('refuses patches that overlap or pass the end', () => {
  expect(() => patchSource(digits, [patch(2, 3, ''), patch(4, 1, '')])).toThrow(coded('damaged'))
  expect(() => patchSource(digits, [patch(9, 2, '')])).toThrow(coded('damaged'))
})

test.each([
  [-1, 1],
  [0, -1],
  [10, 1],
  [0, 2 ** 53],
  [Number.NaN, 1],
])('refuses the range %d, %d', (offset, length) => {
  expect(() => readBytes(digits, offset, length)).toThrow(coded('damaged'))
  expect(() => sliceSource(digits, offset, length)).toThrow(coded('damaged'))
})

test('zeros overwrite what a buffer held, and a huge source is never read whole', () => {
  const target = Buffer.from('dirty')
  zeroSource(9).readInto(target, 2)
  expect(target).toEqual(Buffer.alloc(5))
  expect(() => readWhole(zeroSource(2 ** 40), 'plistBytes')).toThrow(coded('limit-exceeded'))
})
