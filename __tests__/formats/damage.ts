import fc from 'fast-check'
import { expect } from 'vitest'
import { MachsealError } from '../../src/core/error.js'

export function refusal(work) {
  try {
    work()
  } catch (error) {
    expect(error).toBeInstanceOf(MachsealError)
    return error
  }
  return expect.unreachable('Nothing was refused')
}

/** Cuts and overwrites `bytes`. `read` must succeed or raise our error, with one of `codes`. */
export function survivesDamage(bytes, codes, read) {
  const place = fc.nat(bytes.length - 1)
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 })
  let refused = 0
  const property = fc.property(edits, fc.option(place, { freq: 2 }), (changes, length) => {
    const copy = Buffer.from(bytes)
    for (const [at, byte] of changes) copy[at] = byte
    try {
      read(copy.subarray(0, length ?? copy.length))
    } catch (error) {
      if (!(error instanceof MachsealError)) throw error
      expect(codes).toContain(error.code)
      refused++
    }
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
  expect(refused).toBeGreaterThan(0)
}
