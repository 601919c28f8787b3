import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { appleCertificates } from '../../src/pki/apple-certificates.js'
import { parseCertificate } from '../../src/pki/certificate.js'
import { issueCertificate } from '../../src/pki/issue.js'
import { parseSignedData } from '../../src/pki/signed-data.js'
import { describeSigner, purposeOf, requireUsableSigner } from '../../src/pki/signer.js'
import { appleTrust } from '../../src/pki/trust.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { refusal } from '../formats/damage.js'
import { acceptance } from '../support/outside.js'
import { daysFromNow, now, openssl, realSignatures } from './support.js'

const authority = await createAuthority(now)
const trust = appleTrust([authority.root])
const { key } = authority.application
const signerOf = (kind, overrides) =>
  describeSigner(authority.issueLeaf(kind, { key, ...overrides }).chain, trust)

function realLeaf(t, id) {
  const [{ cms }] = realSignatures(t, id)
  return parseSignedData(cms).certificates.find((der) => purposeOf(der) === 'code')
}

describe('describeSigner', () => {
  test.for([
    ['node-arm64', 'developer-id-application', appleCertificates.developerIdG1],
    ['talsec-xcframework', 'distribution', appleCertificates.developerRelationsG3],
  ])(
    'completes the lone leaf of %s from the built-in certificates',
    acceptance,
    ([id, kind, issuer], t) => {
      const leaf = realLeaf(t, id)
      const signer = describeSigner([leaf], appleTrust())
      expect(signer.chain.map(({ der }) => der)).toEqual([
        leaf,
        issuer,
        appleCertificates.appleRoot,
      ])
      expect(signer).toMatchObject({ kind, teamId: expect.stringMatching(/^[A-Z0-9]{10}$/) })
    },
  )

  test.each([
    ['developer-id-application', 'TEAM', 'code'],
    ['development', 'TEAM', 'code'],
    ['distribution', 'TEAM', 'code'],
    ['developer-id-installer', undefined, 'package'],
    ['app-store-installer', undefined, 'package'],
    ['other-apple', undefined, 'code'],
    ['self-signed', undefined, 'code'],
  ])('tells the team and purpose of a %s certificate', (kind, teamId, purpose) => {
    const signer = signerOf(kind, { name: 'A name', teamId: 'TEAM' })
    expect([signer.name, signer.kind, signer.teamId]).toEqual(['A name', kind, teamId])
    expect(purposeOf(signer.chain[0].der)).toBe(purpose)
    expect(requireUsableSigner(signer, purpose, now)).toEqual([])
  })

  test('Apple’s markers mean nothing under another root', () => {
    const signer = describeSigner(authority.application.chain, appleTrust())
    expect([signer.kind, signer.teamId]).toEqual(['self-signed', undefined])
  })

  test('tells issuers of one name apart by their signatures, in any order', async () => {
    const namesakes = (await createAuthority(now)).application.chain
    const [leaf, issuer, root] = authority.application.chain
    const signer = describeSigner([leaf, ...namesakes, root, issuer], appleTrust())
    expect(signer.chain.map(({ der }) => der)).toEqual([leaf, issuer, root])
    expect(refusal(() => describeSigner([leaf, ...namesakes], trust))).toMatchObject({
      code: 'bad-credentials',
      message: expect.stringContaining('issued by "Rehearsal Developer ID Authority"'),
    })
  })

  test('names a missing root', () => {
    const chain = authority.application.chain.slice(0, 2)
    expect(refusal(() => describeSigner(chain, appleTrust())).message).toContain('Root CA')
    expect(describeSigner(chain, trust).chain).toHaveLength(3)
  })

  test('gives up on certificates that sign one another', () => {
    const [first, second] = ['First', 'Second'].map((CN) => ({
      subject: { CN },
      key: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
    }))
    const ring = [certify(first, second), certify(second, first)]
    expect(refusal(() => describeSigner(ring, trust)).code).toBe('bad-credentials')
  })
})

function certify({ subject, key }, issuer) {
  const publicKey = createPublicKey(key)
  const keyPurposes = ['1.3.6.1.5.5.7.3.3']
  const validity = { notBefore: daysFromNow(-1), notAfter: daysFromNow(99) }
  return issueCertificate({ subject, publicKey, role: 'leaf', keyPurposes, ...validity }, issuer)
}

describe('requireFit', () => {
  function expectUnfit(signer, purpose, words) {
    expect(refusal(() => requireUsableSigner(signer, purpose, daysFromNow(1)))).toMatchObject({
      code: 'unfit-certificate',
      message: expect.stringContaining(words),
      hint: expect.any(String),
    })
  }

  test.each([
    ['developer-id-application', { notAfter: daysFromNow(-1) }, 'code', 'expired on'],
    ['developer-id-application', { notBefore: daysFromNow(2) }, 'code', 'not valid until'],
    ['developer-id-application', {}, 'package', 'not for signing installer packages'],
    ['developer-id-installer', {}, 'code', 'packages, not code'],
    ['development', { key: generateKeyPairSync('ed25519').privateKey }, 'code', 'ed25519'],
  ])('refuses a %s certificate (%#)', (kind, overrides, purpose, words) => {
    expectUnfit(signerOf(kind, overrides), purpose, words)
  })

  test.for([
    ['extendedKeyUsage=serverAuth', 'lacks the codeSigning'],
    ['extendedKeyUsage=codeSigning -addext keyUsage=keyAgreement', 'does not allow signatures'],
    ['extendedKeyUsage=codeSigning -addext 1.2.3.4=critical,DER:0500', 'extension 1.2.3.4'],
  ])('refuses %s', acceptance, ([extensions, words], t) => {
    const der = openssl(t)(
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -outform der ' +
        `-subj /CN=Test -addext ${extensions}`,
    )
    expectUnfit(describeSigner([der], trust), 'code', words)
  })

  test('refuses a certificate that a leaf has issued', () => {
    const { chain } = authority.application
    const issuer = { subject: parseCertificate(chain[0]).subject, key }
    const forged = certify({ subject: { CN: 'Forged' }, key: authority.installer.key }, issuer)
    expectUnfit(describeSigner([forged, ...chain], trust), 'code', 'may not issue')
  })

  test('warns in the last 30 days', () => {
    const warningsFor = (days) =>
      requireUsableSigner(
        signerOf('development', { name: 'Soon', notAfter: daysFromNow(days) }),
        'code',
        now,
      )
    expect(warningsFor(31)).toEqual([])
    expect(warningsFor(29)).toMatchObject([
      { code: 'certificate-expiring', severity: 'warning', path: 'Soon' },
    ])
  })

  test('warns of the G1 authority long before it ends', acceptance, (t) => {
    const signer = describeSigner([realLeaf(t, 'node-arm64')], trust)
    expect(requireUsableSigner(signer, 'code', new Date('2026-01-01'))).toMatchObject([
      { code: 'certificate-expiring', message: expect.stringMatching(/G1.*2027-02-01/) },
    ])
  })
})
