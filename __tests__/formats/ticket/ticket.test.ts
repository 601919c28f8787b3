import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { encodeTicket, parseTicket } from '../../../src/formats/ticket.js'
import { acceptance, sample } from '../../support/outside.js'
import { survivesDamage } from '../damage.js'

const signature = () => Buffer.alloc(70, 1)

test('writes Apple’s ticket back byte for byte', acceptance, (t) => {
  const bytes = readFileSync(sample(t, 'qviple-app', 'Qviple.app/Contents/CodeResources'))
  const ticket = parseTicket(bytes)
  expect(encodeTicket(ticket, () => ticket.signature)).toEqual(bytes)
})

test('reads what it writes', () => {
  const hash = fc.uint8Array({ minLength: 20, maxLength: 20 })
  const contents = fc.record({
    chain: fc.uint8Array(),
    issued: fc.nat().map((seconds) => new Date(seconds * 1000)),
    hashes: fc.array(fc.record({ hashType: fc.constantFrom(1, 2), hash })),
  })
  const property = fc.property(contents, (given) => {
    expect(parseTicket(new Uint8Array(encodeTicket(given, signature)))).toMatchObject(given)
  })
  fc.assert(property, { seed: 1 })
})

test('a damaged ticket raises our error', () => {
  const hashes = [{ hashType: 2, hash: Buffer.alloc(20) }]
  const bytes = encodeTicket({ chain: Buffer.alloc(4), issued: new Date(0), hashes }, signature)
  survivesDamage(bytes, ['damaged'], parseTicket)
})
