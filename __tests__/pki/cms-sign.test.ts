import { generateKeyPairSync } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { signChecked, signCms, signCodeDirectories } from '../../src/pki/cms-sign.js'
import { verifyCodeDirectories } from '../../src/pki/cms-verify.js'
import { parseSignedData } from '../../src/pki/signed-data.js'
import { describeSigner, purposeOf } from '../../src/pki/signer.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { acceptance } from '../support/outside.js'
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
} from './support.js'

const authority = await createAuthority(now)
const trust = appleTrust([authority.root])

/** Only the leaf, the time, the signature value and the token are taken from Apple's CMS. */
function replay(cms) {
  const { certificates, signature, signingTime, timestampToken } = parseSignedData(cms)
  const chain = [certificates.find(purposeOf)]
  return {
    identity: identityOf({ chain }, { sign: async () => signature }),
    signer: describeSigner(chain, trust),
    subject,
    signingTime,
    timestamp: timestampToken && (async () => timestampToken),
    signal,
  }
}

describe('Apple’s bytes', () => {
  test.for(['node-arm64', 'node-x64', 'bun-arm64', 'qviple-app', 'talsec-xcframework'])(
    'rebuilds every CMS of %s',
    acceptance,
    async (id, t) => {
      const signatures = realSignatures(t, id)
      expect(signatures).not.toHaveLength(0)
      for (const { path, cms, directories } of signatures) {
        const rebuilt = await signCodeDirectories({ ...replay(cms), directories })
        expect(cms.equals(rebuilt), path).toBe(true)
      }
    },
  )

  test('rebuilds the CMS of a package', acceptance, async (t) => {
    const { cms, checksum } = realPackage(t)
    const rebuilt = await signCms({ ...replay(cms), content: checksum, hash: 'sha1' })
    expect(cms.equals(Buffer.concat([rebuilt], cms.length))).toBe(true)
  })
})

test.for([
  ['RSA', authority.application.key],
  ['P-256', generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey],
  ['P-384', generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey],
])('OpenSSL accepts a signature by a %s key', acceptance, async ([, key], t) => {
  const credentials = authority.issueLeaf('developer-id-application', { key })
  const cms = await signDirectories(credentials, trust, { timestamp: stampsOf(authority) })
  // OpenSSL does not know Apple's critical markers.
  const verify = (content) =>
    openssl(t)(
      'cms -verify -binary -inform der -in cms -content content -CAfile root -purpose any -ignore_critical',
      { cms, content, root: pem(authority.root) },
    )
  expect(verify(directories[0].bytes)).toEqual(directories[0].bytes)
  expect(() => verify(directories[1].bytes)).toThrow(/verif/i)
  expect(verifyCodeDirectories(cms, directories, trust, { now }).problems).toEqual([])
})

test.each(['2049-12-31T23:59:59Z', '2050-01-01T00:00:00Z'])('keeps the time %s', async (text) => {
  const signingTime = new Date(Date.parse(text) + 999)
  const cms = await signDirectories(authority.application, trust, { signingTime })
  expect(parseSignedData(cms).signingTime).toEqual(new Date(text))
})

test('refuses a timestamp from after the certificate’s end', async () => {
  const { key } = authority.application
  const expired = authority.issueLeaf('development', { key, notAfter: daysFromNow(-1) })
  const signing = signDirectories(expired, trust, { timestamp: stampsOf(authority) })
  await expect(signing).rejects.toMatchObject({ code: 'unfit-certificate' })
})

describe('signChecked', () => {
  const request = { message: Buffer.from('message'), hash: 'sha256', subject, signal }
  const own = new MachsealError('wrong-password', 'The PIN is wrong')

  test.each([
    ['another key', identityOf(authority.installer), 'signer-failed'],
    ['no bytes', { sign: async () => new Uint8Array() }, 'signer-failed'],
    ['a foreign error', { sign: () => Promise.reject(new TypeError('gone')) }, 'signer-failed'],
    ['an error of ours', { sign: () => Promise.reject(own) }, 'wrong-password'],
    ['other hashes', { hashes: ['sha384'] }, 'unsupported'],
  ])('fails for an identity with %s', async (_, fault, code) => {
    const { chain } = authority.application
    const identity = identityOf(authority.application, { ...fault, chain })
    await expect(signChecked(identity, request)).rejects.toMatchObject({ code })
  })

  test('keeps to the identity’s concurrency', async () => {
    const real = identityOf(authority.application)
    let running = 0
    let most = 0
    const sign = async (asked) => {
      most = Math.max(most, ++running)
      await setImmediate()
      running--
      return real.sign(asked)
    }
    const identity = { ...real, concurrency: 3, sign }
    await Promise.all(Array.from({ length: 10 }, () => signChecked(identity, request)))
    expect(most).toBe(3)
  })

  test('does not use the key once cancelled', async () => {
    const identity = identityOf(authority.application, { sign: () => expect.unreachable() })
    const cancelled = { ...request, signal: AbortSignal.abort('stop') }
    await expect(signChecked(identity, cancelled)).rejects.toBe('stop')
  })
})
