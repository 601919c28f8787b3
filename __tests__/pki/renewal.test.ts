import { createPublicKey, generateKeyPairSync } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openIdentity } from '../../src/keys/open.js'
import { appleCertificates } from '../../src/pki/apple-certificates.js'
import { parseCertificate } from '../../src/pki/certificate.js'
import { issueCertificate } from '../../src/pki/issue.js'
import { keyPurposes, markers } from '../../src/pki/oids.js'
import { describeSigner, requireUsableSigner } from '../../src/pki/signer.js'
import { appleTrust } from '../../src/pki/trust.js'
import { identityPem } from '../support/apple.js'
import { testContext } from '../support/context.js'
import { authority } from '../support/notary.js'

const newKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey
const party = (CN) => ({ subject: { CN }, key: newKey() })
const year = (number) => new Date(Date.UTC(number, 0))

function issue({ subject, key }, issuer, [from, until] = [2000, 2049], more = {}) {
  const terms = { subject, publicKey: createPublicKey(key), role: 'authority', ...more }
  return issueCertificate({ ...terms, notBefore: year(from), notAfter: year(until) }, issuer)
}

describe('a path through an authority that was renewed', () => {
  const [root, stranger, middle] = ['root', 'stranger', 'middle'].map(party)
  const der = {
    leaf: issue(party('leaf'), middle, undefined, { role: 'leaf' }),
    root: issue(root, root),
    old: issue(middle, root, [2012, 2027]),
    renewed: issue(middle, root, [2026, 2040]),
    noAuthority: issue(middle, root, undefined, { role: 'leaf' }),
    stranger: issue(stranger, stranger),
    crossSigned: issue(middle, stranger),
    forged: issue(middle, { ...root, key: stranger.key }),
  }
  const nameOf = (one) => Object.keys(der).find((name) => der[name].equals(one.der))

  function pathAt(at, carried, builtIn = ['root']) {
    const trust = appleTrust(builtIn.map((name) => der[name]))
    const others = carried.map((name) => trust.parse(der[name]))
    return trust.chainOf(trust.parse(der.leaf), others, year(at)).certificates.map(nameOf).join(' ')
  }

  test('takes the copy that is valid at the time, built in or not', () => {
    expect(pathAt(2030, ['renewed'], ['root', 'old'])).toBe('leaf renewed root')
    expect(pathAt(2020, ['old'], ['root', 'renewed'])).toBe('leaf old root')
  })

  test('is found whatever else is carried, and in whatever order', () => {
    const all = Object.keys(der)
    const property = fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (carried) => {
      expect(pathAt(2030, carried)).toBe('leaf renewed root')
      expect(pathAt(2020, carried)).toBe('leaf old root')
    })
    fc.assert(property, { seed: 1, numRuns: 10 })
  })

  test('stays expired beside a valid copy that is not Apple’s', () => {
    expect(pathAt(2030, ['forged', 'crossSigned', 'stranger', 'old'])).toBe('leaf old root')
  })

  test('takes the valid copy even where the root is unknown', () => {
    expect(pathAt(2030, ['old', 'renewed'], [])).toBe('leaf renewed')
  })
})

test('Timestamp CA 2 is signed by Apple Root CA - G3', () => {
  const trust = appleTrust()
  const { apple, certificates } = trust.chainOf(trust.parse(appleCertificates.timestamp2), [])
  expect([apple, ...certificates.map(({ subject }) => subject.CN)]).toEqual([
    true,
    'Apple Timestamp CA 2',
    'Apple Root CA - G3',
  ])
})

test('an authority that only has the name of Apple’s first one may sign packages', () => {
  const root = party('root')
  const { subject } = parseCertificate(appleCertificates.developerIdG1)
  const namesake = { subject, key: newKey() }
  const installer = {
    role: 'leaf',
    markers: [markers.developerIdInstaller],
    keyPurposes: [keyPurposes.developerIdInstaller],
  }
  const chain = [
    issue(party('leaf'), namesake, undefined, installer),
    issue(namesake, root, undefined, { markers: [markers.developerIdAuthority] }),
  ]
  const signer = describeSigner(chain, appleTrust([issue(root, root)]))
  expect(signer.kind).toBe('developer-id-installer')
  expect(requireUsableSigner(signer, 'package', year(2028))).toEqual([])
})

describe('of several certificates with their keys', async () => {
  const pki = await authority()
  const leaf = (from, until, more) =>
    pki.issueLeaf('developer-id-application', {
      key: newKey(),
      notBefore: year(from),
      notAfter: year(until),
      ...more,
    })
  const [older, newer] = [leaf(2025, 2031), leaf(2027, 2029)]

  async function chosen(at, ...all) {
    const context = testContext({ now: () => year(at) })
    const { chain } = await openIdentity({ certificate: all.map(identityPem) }, 'code', context)
    return all.find((one) => one.chain[0].equals(chain[0]))
  }

  test('the newer valid one is taken if only their dates differ', async () => {
    expect(await chosen(2028, older, newer)).toBe(newer)
    expect(await chosen(2028, newer, older)).toBe(newer)
    expect(await chosen(2026, newer, older)).toBe(older)
    expect(await chosen(2030, newer, older)).toBe(older)
  })

  test.for([
    ['team', { teamId: 'OTHER00000' }],
    ['right to sign kexts', { markers: [markers.developerIdApplication, markers.kext] }],
  ])('none is taken if they differ in their %s too', async ([, more]) => {
    await expect(chosen(2028, older, leaf(2027, 2029, more))).rejects.toThrow('Several identities')
  })
})
