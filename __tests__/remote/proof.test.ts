import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { digest } from '../../src/core/digest.js'
import { MachsealError } from '../../src/core/error.js'
import { octets } from '../../src/formats/der.js'
import { agilityAttributes, parseSignedData } from '../../src/pki/signed-data.js'
import { consentOf } from '../../src/remote/consent.js'
import { checkMessageForm, prove } from '../../src/remote/proof.js'
import { signaturesIn } from '../formats/signed-parts.js'
import { testContext } from '../support/context.js'
import { acceptance, sample } from '../support/outside.js'
import {
  attributesFor,
  authority,
  codeRequest,
  directory,
  entitlementBlobs,
  packageRequests,
} from '../support/remote.js'

const jit = entitlementBlobs({ 'com.apple.security.cs.allow-jit': true })
const debug = entitlementBlobs({ 'com.apple.security.get-task-allow': true })
const withSubject = (request, subject) => ({
  ...request,
  subject: { ...request.subject, ...subject },
})
const [sha1, sha256] = [directory('sha1'), directory('sha256')]
const evil = directory('sha256', { identifier: 'com.other' })
const withAttributes = (attributes) => ({
  ...codeRequest(),
  message: attributesFor(sha1.bytes, 'sha256', attributes),
})
const [honestPlist, honestUncut] = agilityAttributes([sha1, sha256])
const [evilPlist, evilUncut] = agilityAttributes([sha1, evil])

describe('code', () => {
  test('that Apple’s codesign signed is proved by its own signed attributes', acceptance, (t) => {
    const blobs = signaturesIn(sample(t, 'bun-arm64', 'package/bin/bun')).at(-1)
    const { message, hash } = parseSignedData(blobs.get(0x10000).subarray(8))
    const codeDirectories = [0, 0x1000].flatMap((slot) => blobs.get(slot) ?? [])
    const entitlements = { xml: blobs.get(5), der: blobs.get(7) }
    const subject = { kind: 'code', path: 'bun', codeDirectories, entitlements }
    expect(prove({ message, hash, subject })).toMatchObject({
      identifier: 'bun',
      entitlements: { 'com.apple.security.cs.allow-jit': true },
    })
  })

  test('is shown by identifier, team, flags, entitlements and best cdhash', () => {
    const request = codeRequest({ entitlements: jit })
    expect(prove(request)).toEqual({
      kind: 'code',
      path: 'Demo.app',
      identifier: 'com.acme.app',
      teamId: authority.teamId,
      cdhash: digest('sha256', request.subject.codeDirectories[1]).toString('hex', 0, 20),
      flags: ['runtime'],
      entitlements: { 'com.apple.security.cs.allow-jit': true },
    })
    expect(prove(withAttributes([honestPlist, honestUncut])).entitlements).toEqual({})
  })

  test.each([
    ['arbitrary bytes', { ...codeRequest(), message: Buffer.from('pay 100') }, /not a code/],
    [
      'bytes after the attributes',
      { ...codeRequest(), message: Buffer.concat([codeRequest().message, Buffer.of(0)]) },
      /not a code/,
    ],
    ['SHA-1', { ...codeRequest(), hash: 'sha1' }, /sha1/],
    ['no directory', withSubject(codeRequest(), { codeDirectories: [] }), /no CodeDirectory/],
    [
      'the message of other code',
      { ...codeRequest(), message: codeRequest({ identifier: 'x' }).message },
      /other content/,
    ],
    [
      'a directory that is not shown',
      withSubject(codeRequest({}, [sha1, evil]), { codeDirectories: [sha1.bytes] }),
      /other CodeDirectories/,
    ],
    [
      'another directory in the first cdhash attribute',
      withAttributes([evilPlist, honestUncut]),
      /other CodeDirectories/,
    ],
    [
      'another directory in the second',
      withAttributes([honestPlist, evilUncut]),
      /other CodeDirectories/,
    ],
    ['only one cdhash attribute', withAttributes([honestPlist]), /not a code/],
    [
      'an unknown attribute',
      withAttributes([honestPlist, honestUncut, { type: '1.2.3', values: [octets(Buffer.of(1))] }]),
      /not a code/,
    ],
    ['directories with two identifiers', codeRequest({}, [sha1, evil]), /disagree/],
    [
      'directories with two teams',
      codeRequest({}, [directory('sha1', { teamId: 'X' }), sha256]),
      /disagree/,
    ],
    [
      'directories with other flags',
      codeRequest({}, [directory('sha1', { flags: 0 }), sha256]),
      /disagree/,
    ],
    [
      'entitlements that are not shown',
      withSubject(codeRequest({ entitlements: debug }), { entitlements: undefined }),
      /other entitlements/,
    ],
    [
      'other XML entitlements',
      withSubject(codeRequest({ entitlements: debug }), {
        entitlements: { ...debug, xml: jit.xml },
      }),
      /other entitlements/,
    ],
    [
      'other DER entitlements',
      withSubject(codeRequest({ entitlements: debug }), {
        entitlements: { ...debug, der: jit.der },
      }),
      /other entitlements/,
    ],
    [
      'other entitlements in the weaker directory',
      codeRequest({ entitlements: jit }, [
        directory('sha1', { entitlements: debug }),
        directory('sha256', { entitlements: jit }),
      ]),
      /other entitlements/,
    ],
    [
      'XML and DER entitlements that differ',
      codeRequest({ entitlements: { xml: debug.xml, der: jit.der } }),
      /XML and DER/,
    ],
    ['a huge identifier', codeRequest({ identifier: 'x'.repeat(2000) }), /longer than/],
  ])('is refused with %s', (_, request, reason) => expect(() => prove(request)).toThrow(reason))

  test('is refused with our error if any byte of its subject is changed', () => {
    const request = codeRequest({ entitlements: jit })
    fc.assert(
      fc.property(fc.nat(3), fc.nat(), fc.integer({ min: 1, max: 255 }), (which, at, bits) => {
        const parts = [...request.subject.codeDirectories, jit.xml, jit.der].map((part) =>
          Buffer.from(part),
        )
        parts[which][at % parts[which].length] ^= bits
        const [one, two, xml, der] = parts
        const changed = withSubject(request, {
          codeDirectories: [one, two],
          entitlements: { xml, der },
        })
        expect(() => prove(changed)).toThrow(MachsealError)
      }),
      { seed: 4, numRuns: 300 },
    )
  })

  test('raises no error but ours for a changed message', () => {
    const request = codeRequest()
    fc.assert(
      fc.property(fc.nat(request.message.length - 1), fc.nat(255), (at, value) => {
        try {
          expect(prove({ ...request, message: request.message.with(at, value) })).toEqual(
            prove(request),
          )
        } catch (error) {
          expect(error).toBeInstanceOf(MachsealError)
        }
      }),
      { seed: 4, numRuns: 500 },
    )
  })

  test('cannot move the cursor or add a line to what the lender sees', async () => {
    const nasty = 'a\x1b[2J\r\nTeam: x\u202e\x9b'
    const entitlements = entitlementBlobs({ 'k\nCDHash: 0': 'v\u202e' })
    const request = withSubject(codeRequest({ identifier: nasty, teamId: nasty, entitlements }), {
      path: nasty,
    })
    const questions = []
    const context = testContext({ prompt: async (question) => questions.push(question) && 'n' })
    expect(await consentOf(context).toSigning(prove(request))).toBe(false)
    const lines = [...context.events[0].message.split('\n'), ...questions]
    expect(lines).toHaveLength(8)
    expect(lines.join('')).toMatch(/^[ -~]+$/)
  })
})

describe('a package', () => {
  const [field, cms] = packageRequests()
  const { compressedToc } = field.subject

  test.each(['sha1', 'sha256'])('is shown by checksum and members, with %s', (hash) => {
    const checksum = digest('sha1', compressedToc).toString('hex')
    for (const request of packageRequests(hash)) {
      expect(prove(request)).toEqual({
        kind: 'package',
        path: 'Demo.pkg',
        checksum,
        members: ['Payload'],
      })
    }
  })

  test.each([
    ['bytes that are not compressed', codeRequest().message],
    ['bytes after the stream', Buffer.concat([compressedToc, Buffer.of(1)])],
    ['text that is not XML', deflateSync('pay 100')],
    ['other XML', deflateSync('<plist><toc/></plist>')],
    ['a bomb', deflateSync(`<xar><toc/>${' '.repeat(5 << 20)}</xar>`)],
  ])('is refused with %s as its table', (_, table) => {
    for (const request of packageRequests('sha1', table))
      expect(() => prove(request)).toThrow(/no table/)
  })

  test('that Apple’s tools built is shown by the checksum that it stores', acceptance, (t) => {
    const xar = readFileSync(
      sample(t, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg'),
    )
    const heap = 28 + Number(xar.readBigUInt64BE(8))
    expect(prove(packageRequests('sha1', xar.subarray(28, heap))[0])).toMatchObject({
      checksum: xar.toString('hex', heap, heap + 20),
      members: expect.arrayContaining(['Distribution']),
    })
  })

  test('is no cover for another message', () => {
    const messages = [Buffer.alloc(20), codeRequest().message, attributesFor(sha256.bytes, 'sha1')]
    for (const message of messages) expect(() => prove({ ...cms, message })).toThrow(MachsealError)
  })
})

test('a message with no subject must have the form of a signature that the key makes', () => {
  const ofPackage = packageRequests('sha256').map(({ message }) => message)
  expect(checkMessageForm(codeRequest().message, false).kind).toBe('unproved')
  for (const message of ofPackage) {
    expect(checkMessageForm(message, true).kind).toBe('unproved')
    expect(() => checkMessageForm(message, false)).toThrow(MachsealError)
  }
  expect(() => checkMessageForm(Buffer.from('pay 100'), true)).toThrow(MachsealError)
})
