import { X509Certificate } from 'node:crypto'
import { expect, test } from 'vitest'
import { openIdentity } from '../../../src/keys/open.js'
import { testContext } from '../../support/context.js'
import { certify, ecKey, provenHashes, rsaKey, signs } from '../../support/keys/certificates.js'
import { keychain } from '../../support/keys/keychain.js'
import { acceptance } from '../../support/outside.js'
import { failureOf } from '../files.js'

const identities = [
  [rsaKey(), 'code', 'Example'],
  [ecKey(), 'code', 'Other'],
  [rsaKey(), 'package', 'Example'],
].map(([key, purpose, holder]) => [key, certify(key, purpose, { holder })])
const open = (place, key, purpose = 'code') =>
  openIdentity({ key }, purpose, testContext({ env: place.env }))

test(
  'chooses by name, fingerprint and purpose, signs, and releases every reference',
  acceptance,
  async (t) => {
    const place = keychain(t, identities)
    for (const [key, purpose, index] of [
      ['keychain:Example', 'code', 0],
      [`keychain:${new X509Certificate(identities[1][1]).fingerprint}`, 'code', 1],
      ['keychain:Developer ID Application: Example', 'package', 2],
      ['keychain:', 'package', 2],
    ]) {
      const identity = await open(place, key, purpose)
      expect(identity.chain[0]).toEqual(identities[index][1])
      expect(await provenHashes(identity)).toEqual(['sha1', 'sha256', 'sha384'])
      expect(place.liveReferences()).toBeGreaterThan(0)
      await identity.close()
      expect(place.liveReferences()).toBe(0)
    }
  },
)

test(
  'explains a name that fits none or several, an empty Keychain and a locked one',
  acceptance,
  async (t) => {
    const place = keychain(t, identities)
    expect((await failureOf(() => open(place, 'keychain:'))).code).toBe('ambiguous-identity')
    expect((await failureOf(() => open(place, 'keychain:Nobody'))).code).toBe('no-identity')
    expect((await failureOf(() => open(keychain(t, []), 'keychain:'))).text).toMatch(
      /list-keychains/,
    )
    place.failWith(-25308)
    const identity = await open(place, 'keychain:Other')
    expect(await failureOf(() => signs(identity))).toMatchObject({
      code: 'signer-failed',
      message: expect.stringMatching(/locked/),
    })
    await identity.close()
    expect(place.liveReferences()).toBe(0)
  },
)

test.skipIf(process.platform === 'darwin')('says that there is none elsewhere', async () => {
  expect((await failureOf(() => open({ env: {} }, 'keychain:Example'))).text).toMatch(
    /only on macOS/,
  )
})
