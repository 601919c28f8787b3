import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { prepareSignedData, signCms } from '../../src/pki/cms-sign.js'
import { openSignedContent, verifyCms, verifyCodeDirectories } from '../../src/pki/cms-verify.js'
import { agilityAttributes, parseSignedData } from '../../src/pki/signed-data.js'
import { describeSigner } from '../../src/pki/signer.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { acceptance, sample } from '../support/outside.js'
import {
  daysFromNow,
  directories,
  identityOf,
  now,
  openssl,
  pem,
  realPackage,
  realSignatures,
  signal,
  signDirectories,
  stampsOf,
  subject,
  unnoticedFlips,
} from './support.js'

const authority = await createAuthority(now)
const { application } = authority
const trust = appleTrust([authority.root])
const verify = (cms, expiry) => verifyCodeDirectories(cms, directories, trust, { now, ...expiry })
const problemsOf = (verdict) => verdict.problems.join('\n')

describe('Apple’s signatures', () => {
  const later = { now: new Date('2040-01-01') }

  test.for([
    ['node-arm64', 'developer-id-application'],
    ['bun-arm64', 'developer-id-application'],
    ['qviple-app', 'developer-id-application'],
    ['osxfuse', 'developer-id-application'],
    ['sentry-cli', 'developer-id-application'],
    ['talsec-xcframework', 'distribution'],
  ])('accepts those of %s long after the certificate ends', acceptance, ([id, kind], t) => {
    const signatures = realSignatures(t, id)
    expect(signatures).not.toHaveLength(0)
    for (const { path, cms, directories } of signatures) {
      const verdict = verifyCodeDirectories(cms, directories, appleTrust(), later)
      expect(verdict, path).toMatchObject({
        problems: [],
        signer: { kind },
        boundDirectories: directories.length,
      })
    }
  })

  test('reports both times', acceptance, (t) => {
    const [{ cms, directories }] = realSignatures(t, 'node-arm64')
    const time = new Date('2026-09-21T16:44:02Z')
    expect(
      verifyCodeDirectories(cms, directories, trust, { ...later, demandUnexpired: true }),
    ).toMatchObject({ problems: [], signingTime: time, timestamp: { time, apple: true } })
  })

  test('notices a flipped bit, wherever it is', acceptance, (t) => {
    const read = (name) => readFileSync(sample(t, 'osxfuse', `Contents/_CodeSignature/${name}`))
    const [cms, content] = ['CodeSignature', 'CodeDirectory'].map(read)
    const isAccepted = (bytes) =>
      verifyCms(bytes, content, trust, { purpose: 'code', now }).problems.length === 0
    expect(isAccepted(cms)).toBe(true)
    expect(unnoticedFlips(cms, isAccepted)).toEqual([])
  })

  test('accepts a package’s, with its padding, for a package only', acceptance, (t) => {
    const { cms, checksum } = realPackage(t)
    expect(verifyCms(cms, checksum, trust, { purpose: 'package', now })).toMatchObject({
      problems: [],
      signer: { kind: 'developer-id-installer' },
      timestamp: { apple: true },
    })
    expect(problemsOf(verifyCms(cms, checksum, trust, { purpose: 'code', now }))).toMatch(
      'not code',
    )
  })
})

describe('directories', () => {
  const other = { hash: 'sha256', bytes: Buffer.from('another directory') }
  const signWith = (attributes) =>
    signCms({
      identity: identityOf(application),
      signer: describeSigner(application.chain, trust),
      subject,
      content: directories[0].bytes,
      hash: 'sha256',
      attributes,
      signingTime: now,
      signal,
    })

  test.each([0, 1])('attribute %i alone refuses a change, a gap and an extra', async (index) => {
    const cms = await signWith([agilityAttributes(directories)[index]])
    expect(verify(cms)).toMatchObject({ problems: [], boundDirectories: 2 })
    const [first] = directories
    for (const changed of [[first, other], [first], [...directories, other], [other]]) {
      expect(verifyCodeDirectories(cms, changed, trust, { now }).problems).toHaveLength(1)
    }
  })

  test('with neither attribute, only the first is bound', async () => {
    expect(verify(await signWith([]))).toMatchObject({ problems: [], boundDirectories: 1 })
  })
})

describe('time', () => {
  const expired = authority.issueLeaf('development', {
    key: application.key,
    notAfter: daysFromNow(-10),
  })

  async function signWithToken(credentials, stamp) {
    const { message, finish } = prepareSignedData({
      leaf: trust.parse(credentials.chain[0]),
      certificates: credentials.chain,
      content: directories[0].bytes,
      hash: 'sha256',
      signingTime: daysFromNow(-20),
      attributes: [],
    })
    const signature = await identityOf(credentials).sign({ hash: 'sha256', message })
    return finish(signature, await stamp(signature))
  }

  test('with no timestamp, expiry matters only when that is demanded', async () => {
    const cms = await signDirectories(expired, trust)
    expect(verify(cms).problems).toEqual([])
    expect(problemsOf(verify(cms, { demandUnexpired: true }))).toMatch('expired on')
  })

  test('a timestamp from after the certificate’s end is fatal', async () => {
    const cms = await signWithToken(expired, stampsOf(authority))
    expect(problemsOf(verify(cms))).toMatch(/expired on .* timestamp/)
  })

  test('so is the timestamp of another signature', async () => {
    const cms = await signWithToken(application, () => stampsOf(authority)(Buffer.from('other')))
    expect(problemsOf(verify(cms))).toMatch('issued for another signature')
    expect(verify(cms).timestamp).toBeUndefined()
  })

  test('only a certificate from Apple needs a timestamp from Apple', async () => {
    const timestamp = stampsOf(await createAuthority(now))
    const selfSigned = authority.issueLeaf('self-signed', { key: application.key })
    const cms = await signDirectories(application, trust, { timestamp })
    expect(problemsOf(verify(cms))).toMatch('not from Apple')
    expect(verify(await signDirectories(selfSigned, trust, { timestamp }))).toMatchObject({
      problems: [],
      signer: { kind: 'self-signed' },
      timestamp: { apple: false },
    })
  })
})

describe('OpenSSL’s signatures', () => {
  const content = Buffer.from('content\n'.repeat(1000))
  const signWith = (t, options, { chain, key } = application) =>
    openssl(t)(`cms -sign -binary -in content -signer leaf -inkey key -outform der ${options}`, {
      content,
      leaf: pem(chain[0]),
      chain: chain.slice(1).map(pem).join(''),
      key: key.export({ type: 'pkcs8', format: 'pem' }),
    })

  test('accepts one with no signed attributes', acceptance, (t) => {
    const cms = signWith(t, '-certfile chain -noattr -md sha1', authority.installer)
    const policy = { purpose: 'package', now }
    expect(parseSignedData(cms).message).toBeUndefined()
    expect(verifyCms(cms, content, trust, policy).problems).toEqual([])
    expect(verifyCms(cms, content.subarray(1), trust, policy).problems).toHaveLength(1)
  })

  test('names a missing issuer', acceptance, (t) => {
    const verdict = verifyCms(signWith(t, '-md sha256'), content, trust, { purpose: 'code', now })
    expect(problemsOf(verdict)).toMatch('issued by "Rehearsal Developer ID Authority"')
    expect(verdict.signer).toBeUndefined()
  })

  test.for(['-nodetach', '-nodetach -stream'])(
    'opens the content of %s',
    acceptance,
    (options, t) => {
      const cms = signWith(t, `-certfile chain ${options}`)
      expect(openSignedContent(cms, trust)).toMatchObject({
        content,
        problems: [],
        signer: { teamId: authority.teamId },
      })
      cms[cms.indexOf('content')] ^= 1
      expect(problemsOf(openSignedContent(cms, trust))).toMatch('other content')
    },
  )

  test('a detached signature has no content to open', acceptance, (t) => {
    expect(problemsOf(openSignedContent(signWith(t, '-certfile chain'), trust))).toMatch(
      'no content',
    )
  })
})

test('damage of any kind is a problem, never an error', async () => {
  const cms = await signDirectories(application, trust, { timestamp: stampsOf(authority) })
  const cut = fc.nat(cms.length - 1).map((length) => cms.subarray(0, length))
  const spliced = fc
    .tuple(fc.nat(cms.length - 7), fc.uint8Array({ minLength: 1, maxLength: 8 }))
    .map(([at, bytes]) => Buffer.concat([cms.subarray(0, at), bytes, cms.subarray(at)]))
  const examples = [
    [Buffer.concat([cms, Buffer.of(0, 1)])],
    [Buffer.alloc(100_000, '3080', 'hex')],
    [Buffer.concat([cms], 2 << 20)],
  ]
  const property = fc.property(fc.oneof(cut, spliced, fc.uint8Array()), (bytes) => {
    expect(verify(bytes).problems).not.toEqual([])
    expect(openSignedContent(bytes, trust).problems).not.toEqual([])
  })
  fc.assert(property, { seed: 1, numRuns: 500, examples })
})
