import { createHash, generateKeyPairSync, sign } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sequence } from '../../src/formats/der.js'
import { encodeTicket, parseTicket, ticketRecordName } from '../../src/formats/ticket.js'
import { verifyTicket } from '../../src/pki/ticket.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { acceptance, sample } from '../support/outside.js'
import { now, realPackage, realSignatures, unnoticedFlips } from './support.js'

const authority = await createAuthority(now)
const hashes = [{ hashType: 2, hash: Buffer.alloc(20, 7) }]
const appTicket = (t) => readFileSync(sample(t, 'qviple-app', 'Qviple.app/Contents/CodeResources'))

test('an app’s ticket vouches for all its code', acceptance, (t) => {
  const verdict = verifyTicket(appTicket(t), appleTrust())
  const names = realSignatures(t, 'qviple-app').map(({ directories }) => {
    const hash = createHash('sha256').update(directories.at(-1).bytes).digest('hex')
    return `2/2/${hash.slice(0, 40)}`
  })
  expect(verdict.problems).toEqual([])
  expect(names).not.toHaveLength(0)
  expect(verdict.hashes.map(ticketRecordName)).toEqual(expect.arrayContaining(names))
})

test('a package’s ticket lists its checksum first', acceptance, (t) => {
  const { ticket, checksum } = realPackage(t)
  const verdict = verifyTicket(ticket, appleTrust())
  expect(verdict.problems).toEqual([])
  expect(ticketRecordName(verdict.hashes[0])).toBe(`2/1/${checksum.toString('hex')}`)
})

test('a flipped bit fails, as does a byte more or less', acceptance, (t) => {
  const trust = appleTrust()
  const ticket = appTicket(t)
  const isAccepted = (bytes) => {
    const { problems, hashes } = verifyTicket(bytes, trust)
    return problems.length === 0 || hashes.length > 0
  }
  expect(unnoticedFlips(ticket, isAccepted)).toEqual([])
  expect(isAccepted(ticket.subarray(0, -1))).toBe(false)
  expect(isAccepted(Buffer.concat([ticket], ticket.length + 1))).toBe(false)
  expect(isAccepted(Buffer.alloc(0))).toBe(false)
})

test('the padding of a short signature must be zeros', () => {
  const trust = appleTrust([authority.root])
  const isShort = (ticket) => parseTicket(ticket).signature[1] < 70
  const ticket = Array.from({ length: 40 }, () => authority.issueTicket(hashes)).find(isShort)
  expect(verifyTicket(ticket, trust).problems).toEqual([])
  ticket[ticket.length - 1] = 1
  expect(verifyTicket(ticket, trust).problems).toHaveLength(1)
})

test('a rehearsal’s ticket is good only under its own root', () => {
  const ticket = authority.issueTicket(hashes)
  const verdict = verifyTicket(ticket, appleTrust([authority.root]))
  expect(verdict.hashes.map(ticketRecordName)).toEqual([`2/2/${'07'.repeat(20)}`])
  expect(verifyTicket(ticket, appleTrust()).problems).toEqual([expect.stringMatching('notary')])
})

test('a developer’s certificate cannot sign a ticket', () => {
  const { privateKey: key } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const { chain } = authority.issueLeaf('developer-id-application', { key })
  const contents = { chain: sequence(chain[0], chain[1]), issued: now, hashes }
  const forged = encodeTicket(contents, (signed) => sign('sha256', signed, key))
  const { problems } = verifyTicket(forged, appleTrust([authority.root]))
  expect(problems).toEqual([expect.stringMatching('notary')])
})
