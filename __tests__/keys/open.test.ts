import { generateKeyPairSync, verify, X509Certificate } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MachsealError } from '../../src/core/error.js'
import { openIdentity } from '../../src/keys/open.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { testContext } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import { firstIsQuick } from '../support/sweeps.js'
import { base64, certificatePem, failureOf, keyPem, p12Of, pemOf, save } from './files.js'

const authority = await createAuthority(new Date())
const { application, installer } = authority
const ecKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey
const issue = (kind, overrides = {}) => authority.issueLeaf(kind, { key: ecKey(), ...overrides })
const ec = issue('developer-id-application')
const leafPem = certificatePem(application.chain[0])

const open = (settings, purpose = 'code', context = testContext()) =>
  openIdentity(settings, purpose, context)
const openP12 = (bytes, certificatePassword, context) =>
  open({ certificate: [base64(bytes)], certificatePassword }, 'code', context)

async function expectIdentity(opening, { chain: [leaf] }) {
  const identity = await opening
  const message = Buffer.from('message')
  const signature = await identity.sign({ message, hash: 'sha256', signal: testContext().signal })
  expect(base64(identity.chain[0])).toBe(base64(leaf))
  expect(verify('sha256', message, new X509Certificate(leaf).publicKey, signature)).toBe(true)
  return identity
}

describe.each([
  ['AES', []],
  ['RC2 and 3DES, as Keychain Access writes', ['-legacy']],
  ['AES and no MAC', ['-nomac']],
  ['3DES and no MAC', ['-legacy', '-nomac']],
  [
    'RC2-128, two-key 3DES and one MAC round',
    ['-legacy', '-certpbe', 'PBE-SHA1-RC2-128', '-keypbe', 'PBE-SHA1-2DES', '-nomaciter'],
  ],
  ['AES-128 and a SHA-512 MAC', ['-keypbe', 'aes-128-cbc', '-macalg', 'sha512']],
  ['only a MAC', ['-keypbe', 'NONE', '-certpbe', 'NONE']],
])('a .p12 with %s', (_, options) => {
  test.for(['', 'pässwörd 密码🔑', 'a;b', '-abc', ' spaced '])(
    'opens with %j',
    acceptance,
    async (password, t) => {
      for (const credentials of [application, ec]) {
        const bytes = p12Of(t, credentials, password, options)
        const { chain } = await expectIdentity(openP12(bytes, password), credentials)
        expect(chain.map(base64)).toEqual(credentials.chain.map(base64))
      }
    },
  )

  test('tells a wrong password from a missing one and from a cut file', acceptance, async (t) => {
    const bytes = p12Of(t, ec, 'right', options)
    const wrong = await failureOf(() => openP12(bytes, 'hunter2'))
    expect([wrong.code, wrong.text.includes('hunter2')]).toEqual(['wrong-password', false])
    await expect(openP12(bytes)).rejects.toThrow(/no password was given/)
    await expect(openP12(bytes.subarray(0, -9), 'right')).rejects.toThrow(/cut short/)
  })
})

describe('passwords', () => {
  test.for(['café\n', 'café\r\n', ' café ', 'cafe\u0301'])(
    '%j opens a file locked with "café", and both are masked',
    acceptance,
    async (password, t) => {
      const context = testContext()
      await expectIdentity(openP12(p12Of(t, ec, 'café'), password, context), ec)
      expect(context.secrets).toEqual(expect.arrayContaining([password, 'café']))
    },
  )

  test('opens a file from an OpenSSL that took UTF-8 for Latin-1', acceptance, async (t) => {
    await expectIdentity(openP12(p12Of(t, ec, 'cafÃ©', ['-legacy']), 'café'), ec)
  })

  test('asks once, and only if it must', acceptance, async (t) => {
    const asked = []
    const context = testContext({ prompt: async (...question) => asked.push(question) && 'right' })
    const certificate = [ec, installer].map((one) => save(p12Of(t, one, 'right')))
    await openP12(p12Of(t, ec, ''), undefined, context)
    await failureOf(() => open({ certificate, certificatePassword: 'wrong' }, 'code', context))
    await expectIdentity(open({ certificate }, 'package', context), installer)
    expect(asked).toEqual([[`Password for ${certificate[0]}`, 'hidden']])
  })

  test.for([
    { cipher: 'aes-256-cbc' },
    { cipher: 'des-ede3-cbc' },
    { cipher: 'aes-128-cbc', type: 'pkcs1' },
  ])('opens a PEM key encrypted as %j, but not without its password', async (options) => {
    const key = keyPem(application.key, { ...options, passphrase: 'pä' }).replaceAll('\n', ' ')
    const settings = { certificate: [leafPem], key }
    await expectIdentity(open({ ...settings, certificatePassword: 'pä' }), application)
    await expect(open(settings)).rejects.toThrow(/no password was given/)
    await expect(open({ ...settings, certificatePassword: 'x' })).rejects.toThrow('Wrong password')
  })
})

describe('damage', () => {
  const flipped = (bytes, index, bit) =>
    Buffer.from(bytes).fill(bytes[index] ^ (1 << bit), index, index + 1)
  const flips = (bytes) =>
    fc.tuple(fc.nat(bytes.length - 1), fc.nat(7)).map((at) => flipped(bytes, ...at))

  test.for([[], ['-legacy']])(
    'a changed bit in a .p12 is never taken for a wrong password (%#)',
    acceptance,
    async (options, t) => {
      const bytes = p12Of(t, ec, 'right', [...options, '-iter', '2'])
      const property = fc.asyncProperty(flips(bytes), async (changed) => {
        const outcome = await openP12(changed, 'right').catch((error) => error)
        // The MAC does not cover the few bytes around the content.
        if (outcome.chain) await expectIdentity(outcome, ec)
        else expect(['bad-credentials', 'unsupported']).toContain(outcome.code)
      })
      await fc.assert(property, { seed: 1, numRuns: 200 })
    },
  )

  test('checks the MAC, which alone guards a key’s attributes', acceptance, async (t) => {
    const bytes = p12Of(t, ec, 'right', ['-name', 'label'])
    const name = bytes.lastIndexOf(Buffer.from('label', 'utf16le').swap16())
    await expect(openP12(flipped(bytes, name + 1, 0), 'right')).rejects.toThrow(/damaged/)
  })

  firstIsQuick([ec, application])(
    'a changed bit in a key fails early or does no harm (%#)',
    async (credentials) => {
      const certificate = [save(credentials.chain[0])]
      const property = fc.asyncProperty(
        flips(keyPem(credentials.key, { format: 'der' })),
        async (key) => {
          const outcome = await open({ certificate, key: base64(key) }).catch((error) => error)
          if (!(outcome instanceof MachsealError)) await expectIdentity(outcome, credentials)
        },
      )
      await fc.assert(property, { seed: 1, numRuns: 150 })
    },
  )
})

describe('finding the leaf', () => {
  test('takes the certificate that matches the key, wherever it stands', async () => {
    const rootFirst = application.chain.toReversed().map(certificatePem).join('')
    const certificate = [rootFirst + keyPem(application.key, { type: 'pkcs1' }), leafPem]
    const { chain } = await expectIdentity(open({ certificate }), application)
    expect(chain).toHaveLength(application.chain.length)
  })

  test('joins a .cer file with a key file that opens with EC PARAMETERS', async () => {
    const parameters =
      '-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n'
    const key = save(parameters + keyPem(ec.key, { type: 'sec1' }))
    await expectIdentity(open({ certificate: [save(ec.chain[0])], key }), ec)
  })

  test('reads a .p12 that certutil labelled as a certificate', acceptance, async (t) => {
    const text = `-----BEGIN CERTIFICATE-----\r\n${base64(p12Of(t, ec, ''))}\r\n-----END CERTIFICATE-----`
    await expectIdentity(open({ certificate: [text] }), ec)
  })

  test.each([
    [{}, 'no-identity', /No signing certificate.*--ad-hoc/],
    [{ certificate: [' \n'], key: '' }, 'no-identity', /secret is empty/],
    [{ certificate: [leafPem] }, 'no-identity', /no private key/],
    [{ key: keyPem(ec.key) }, 'no-identity', /no certificate/],
    [
      { certificate: [leafPem], key: keyPem(installer.key) },
      'bad-credentials',
      /matches no certificate/,
    ],
    [{ certificate: [leafPem], key: keyPem(ec.key) }, 'bad-credentials', /matches no certificate/],
    [
      { certificate: [leafPem.replaceAll('CERTIFICATE', 'CERTIFICATE REQUEST')] },
      'bad-credentials',
      /PEM CERTIFICATE REQUEST/,
    ],
    [{ certificate: [leafPem], key: 'unknown:pin=hunter2' }, 'unsupported', /--key is a URI/],
    [{ certificate: [leafPem], key: 'C:\\keys\\none.pem' }, 'not-found', /none.pem/],
  ])('never falls back to ad hoc (%#)', async (settings, expected, cause) => {
    const { code, text } = await failureOf(() => open(settings))
    expect([code, text]).toEqual([expected, expect.stringMatching(cause)])
    expect(text).not.toContain('hunter2')
  })
})

describe('choosing', () => {
  const acme = issue('developer-id-application', { name: 'Acme', teamId: 'ACME' })
  const labs = issue('developer-id-application', { name: 'Acme Labs', teamId: 'LABS' })
  const acmeInstaller = issue('developer-id-installer', { name: 'Installer One', teamId: 'ACME' })
  const expired = issue('developer-id-application', {
    name: 'Acme',
    teamId: 'ACME',
    key: acme.key,
    notAfter: new Date(1e12),
  })
  const all = [expired, labs, acme, acmeInstaller, installer]
  const from = (list, identity, purpose) =>
    open({ certificate: list.map(pemOf), identity }, purpose)
  const { fingerprint, fingerprint256 } = new X509Certificate(labs.chain[0])

  test('goes by purpose, in one file or several', async () => {
    const certificate = [pemOf(installer) + pemOf(application)]
    await expectIdentity(open({ certificate }), application)
    await expectIdentity(from([application, installer], undefined, 'package'), installer)
  })

  test.each([
    ['acme', 'code', acme],
    [' "labs" ', 'code', labs],
    [fingerprint.replaceAll(':', ''), 'code', labs],
    [fingerprint256, 'code', labs],
    [new X509Certificate(expired.chain[0]).fingerprint, 'code', expired],
    ['One', 'package', acmeInstaller],
    ['Acme', 'package', acmeInstaller],
  ])(
    'goes by name or fingerprint, and prefers the unexpired (%#)',
    async (identity, purpose, expected) => {
      await expectIdentity(from(all, identity, purpose), expected)
    },
  )

  test('leaves a lone unfit identity to the caller', async () => {
    await expectIdentity(from([installer]), installer)
    await expectIdentity(from([expired], undefined, 'package'), expired)
  })

  test('lists the identities if several fit, or none', async () => {
    const { code, message } = await failureOf(() => from(all))
    expect([code, message.split('\n').length]).toEqual(['ambiguous-identity', 3])
    expect(message).toContain(`${fingerprint.replaceAll(':', '')} "Acme Labs"`)
    await expect(from([acme], 'Other')).rejects.toThrow(/matches none of these:\n.*"Acme"/)
    await expect(from([acme, labs], undefined, 'package')).rejects.toThrow(
      /None of these is an Installer/,
    )
  })

  test('a package takes the installer settings, and code does not', acceptance, async (t) => {
    const settings = {
      certificate: [certificatePem(acme.chain[0])],
      key: keyPem(acme.key),
      identity: 'Acme',
      installerCertificate: [save(p12Of(t, installer, 'other'))],
    }
    await expectIdentity(open(settings), acme)
    await expectIdentity(
      open({ ...settings, installerCertificatePassword: 'other' }, 'package'),
      installer,
    )
    const { hint } = await failureOf(() => open(settings, 'package'))
    expect(hint).toContain('MACHSEAL_INSTALLER_CERTIFICATE_PASSWORD')
    const apart = {
      installerCertificate: [save(installer.chain[0])],
      installerKey: keyPem(installer.key),
    }
    await expectIdentity(open({ ...settings, ...apart }, 'package'), installer)
  })
})
