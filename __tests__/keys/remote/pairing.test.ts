import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js'
import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../../src/core/error.js'
import { decryptWith } from '../../../src/keys/local-key.js'
import { cipherFor, namesOf } from '../../../src/keys/remote/cipher.js'
import { encodeJoinString, parseJoinString } from '../../../src/keys/remote/join-string.js'
import {
  acceptByKey,
  acceptBySecret,
  inviteByKey,
  inviteBySecret,
} from '../../../src/keys/remote/pairing.js'
import { bytes, fromWire, isProtected, quoted, toWire } from '../../../src/keys/remote/protocol.js'
import { spake2 } from '../../../src/keys/remote/spake2.js'
import { sweep } from '../../support/sweeps.js'

const seeded = { seed: 4, numRuns: 200 }
const names = namesOf('s', Buffer.alloc(16))
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
const byKey = () => inviteByKey(createPublicKey(privateKey), 'wss://relay.example/')
const hello = Buffer.from('hello')

function accept(text, secret = 'secret') {
  const [scheme, parts] = parseJoinString(text)
  return scheme === 'publickey0'
    ? acceptByKey(parts, decryptWith(privateKey))
    : acceptBySecret(parts, secret)
}

describe('SPAKE2', () => {
  test('gives the known key and first message', () => {
    const [a, b] = [spake2('A', 'secret', names, 1n), spake2('B', 'secret', names, 2n)]
    const shared = a.finish(b.message)
    expect(shared.toString('hex')).toBe(
      '04f62ee9aecbe915bb2dd2c377cfcfa06f9821f70cf03bff039272c67d16dbb1',
    )
    expect(b.finish(a.message)).toEqual(shared)
    const sealed = cipherFor('A', shared, names).seal(Buffer.from('{"type":"ping"}'))
    expect(sealed.toString('base64')).toBe('r3X71lKlfCXFUM28fvVrG0fn/yzFQDtQt7No8fY4jA==')
  })

  test('refuses points of small and of mixed order, its own message and a short one', () => {
    const a = spake2('A', 'secret', names)
    const small = ED25519_TORSION_SUBGROUP.map((hex) => ed25519.Point.fromHex(hex))
    const mixed = small
      .filter((point) => !point.is0())
      .map((point) => point.add(ed25519.Point.BASE))
    const fromB = (point) => Buffer.concat([Buffer.from('B'), point.toBytes()])
    for (const message of [...[...small, ...mixed].map(fromB), a.message, Buffer.from('B')]) {
      expect(a.finish(message)).toBeUndefined()
    }
    expect(a.finish(fromB(ed25519.Point.BASE))).toHaveLength(32)
  })
})

describe.each([
  ['a secret', () => inviteBySecret('secret')],
  ['a public key', byKey],
])('pairing by %s', (_, invite) => {
  function pair() {
    const invitation = invite()
    const { context, cipher } = accept(invitation.joinString)
    return [invitation.finish(context), cipher]
  }

  test('gives both ends one code and a channel each way', () => {
    const [a, b] = pair()
    expect(a.code).toBe(b.code)
    expect(a.code).not.toBe(pair()[0].code)
    expect(b.open(a.seal(hello))).toEqual(hello)
    expect(a.open(b.seal(hello))).toEqual(hello)
  })

  test('opens no message that is replayed, reflected, out of order or cut short', () => {
    const tricks = [
      (a, b, sealed = a.seal(hello)) => b.open(sealed) && b.open(sealed),
      (a) => a.open(a.seal(hello)),
      (a, b) => a.seal(hello) && b.open(a.seal(hello)),
      (a, b) => b.open(a.seal(hello).subarray(0, 8)),
    ]
    for (const trick of tricks) expect(trick(...pair())).toBeUndefined()
  })

  test('refuses a context that is empty or of small order', () => {
    for (const size of [0, 32, 33]) expect(invite().finish(Buffer.alloc(size))).toBeUndefined()
  })

  test('reads a join string however it is pasted', () => {
    const { joinString } = invite()
    const stray = Buffer.concat([Buffer.from(joinString, 'base64url'), Buffer.of(255, 255)])
    const wrapped = stray.toString('base64').replace(/.{64}/g, '$&\r\n')
    const pem = `# paste below\n-----BEGIN SESSION JOIN STRING-----\n${wrapped}\n-----END SESSION JOIN STRING-----\n`
    for (const text of [pem, ` '${joinString}'\n`, stray.toString('base64url')]) {
      expect(encodeJoinString(parseJoinString(text))).toBe(joinString)
    }
  })

  sweep(
    'raises our error for a join string that is cut short, and no other for a changed one',
    200,
    (numRuns) => {
      const whole = Buffer.from(invite().joinString, 'base64url')
      const place = fc.nat(whole.length - 1)
      fc.assert(
        fc.property(place, fc.nat(255), (at, value) => {
          expect(() => accept(whole.toString('base64url', 0, at))).toThrow(MachsealError)
          try {
            accept(Buffer.from(whole.with(at, value)).toString('base64url'))
          } catch (error) {
            expect(error).toBeInstanceOf(MachsealError)
          }
        }),
        { ...seeded, numRuns },
      )
    },
  )
})

test('different secrets give different keys', () => {
  const invitation = inviteBySecret('secret')
  const { context, cipher } = accept(invitation.joinString, 'Secret')
  expect(cipher.open(invitation.finish(context).seal(hello))).toBeUndefined()
})

describe('messages', () => {
  const schema = v.object({ list: v.array(bytes) })

  test('carry bytes both ways', () => {
    fc.assert(
      fc.property(fc.array(fc.uint8Array()), (list) => {
        expect(fromWire(schema, toWire({ list })).list).toEqual(list.map((one) => Buffer.from(one)))
      }),
      seeded,
    )
  })

  test('are refused with loose base64, or with very many values', () => {
    for (const list of [['AA'], ['A A=='], Array(20_000).fill('')]) {
      expect(fromWire(schema, JSON.stringify({ list }))).toBeUndefined()
    }
  })

  test('quoted text keeps its value and has no control, format or line character', () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 1 }),
      fc.constantFrom(...'\x1b\x9b\n\u202e\u200b\u2028\u{e0041}'),
    )
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        expect(JSON.parse(quoted(text))).toBe(text)
        expect(quoted(text)).not.toMatch(/[\p{C}\u2028\u2029]/u)
      }),
      seeded,
    )
  })
})

test.each([
  ['wss://relay.example/x', true],
  ['ws://127.0.0.1:80', true],
  ['ws://[::1]:80', true],
  ['ws://LOCALHOST', true],
  ['ws://relay.example', false],
  ['ws://127.0.0.1.relay.example', false],
  ['ws://localhost@relay.example', false],
  ['wss://user:word@relay.example', false],
  ['https://relay.example', false],
  ['relay.example', false],
])('%s as a relay: %s', (url, verdict) => expect(isProtected(url, 'ws')).toBe(verdict))
