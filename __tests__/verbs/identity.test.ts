import { execFileSync } from 'node:child_process'
import { createPublicKey, X509Certificate } from 'node:crypto'
import { cpSync, existsSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { keyPem, p12Of, save } from '../keys/files.js'
import { tempFolder } from '../support/context.js'
import {
  certify,
  chainPem,
  ecKey,
  issuers,
  pem,
  rootPem,
  rsaKey,
  teamId,
} from '../support/keys/certificates.js'
import { keychain } from '../support/keys/keychain.js'
import { programKey } from '../support/keys/program.js'
import { requestedKey } from '../support/keys/request.js'
import { managementKey, pin, softHsm, yubiKey } from '../support/keys/token.js'
import { acceptance, program } from '../support/outside.js'
import { runCli } from '../support/run.js'

const key = rsaKey()
const common = { MACHSEAL_TIMESTAMP_URL: 'none', MACHSEAL_APPLE_ROOT: save(rootPem, 'root.pem') }
const run = (args, env, cwd) => runCli(args, { env: { ...common, ...env }, cwd })
const identity = async (args, env, cwd) =>
  (await run(['identity', ...args, '--json'], env, cwd)).json

/** Resolves to what `verify` says of the app's signature. */
async function signApp(args, env) {
  const app = join(tempFolder(), 'Demo.app')
  cpSync(new URL('../../fixtures/Demo.app', import.meta.url), app, { recursive: true })
  expect(await run(['sign', app, ...args], env)).toMatchObject({ status: 0 })
  const { json } = await run(['verify', app, '--json'])
  expect(json.ok).toBe(true)
  return json.items[0].slices[0]
}

describe('identity show', () => {
  test('explains a .p12', acceptance, async (t) => {
    const leaf = certify(key)
    const args = [
      'identity',
      'show',
      '--certificate',
      save(p12Of(t, { key, chain: [leaf, ...issuers] }, 'pw-1')),
    ]
    const { fingerprint, fingerprint256 } = new X509Certificate(leaf)
    expect((await run(args, { MACHSEAL_CERTIFICATE_PASSWORD: 'pw-1' })).stdout).toBe(`\
Developer ID Application: Example (${teamId})
  Kind       Developer ID Application: for notarized releases
  Team       ${teamId}
  Issued by  Test Developer ID Authority < Test Root
  Valid      2020-01-01 to 2120-01-01
  Signs      code and disk images
  SHA-1      ${fingerprint.replaceAll(':', '')}
  SHA-256    ${fingerprint256.replaceAll(':', '')}
  Key        RSA 2048
  Hashes     sha1, sha256, sha384, sha512
`)
  })

  test('says what each certificate can sign, or why it cannot', async () => {
    const expired = certify(key, 'code', { notAfter: new Date('2021-01-01') })
    const soon = certify(key, 'package', { notAfter: new Date(Date.now() + 86_400_000) })
    expect(await identity(['show', '--certificate', save(chainPem(expired, soon))])).toMatchObject({
      identities: [
        {
          hasKey: false,
          certificate: { signs: [], problem: expect.stringContaining('expired on 2021') },
        },
        { hasKey: false, certificate: { signs: ['package'], kind: 'developer-id-installer' } },
      ],
      findings: [{ code: 'certificate-expiring' }],
    })
    const orphan = await identity(['show', '--certificate', save(certify(key))])
    expect(orphan.identities[0].certificate.problem).toMatch(/no certificate at hand fits/)
    expect((await identity(['show'])).error.code).toBe('no-identity')
  })

  test('tries a program, to tell which certificate is its own', acceptance, async (t) => {
    const certificates = save(chainPem(certify(ecKey()), certify(key)))
    const { identities } = await identity([
      'show',
      '--certificate',
      certificates,
      '--key',
      programKey(t, '', key).key,
    ])
    expect(identities).toMatchObject([
      { hasKey: false },
      { hasKey: true, hashes: ['sha1', 'sha256'] },
    ])
  })
})

test(
  'identity list names each identity in the Keychain by a URI that signs',
  acceptance,
  async (t) => {
    const other = ecKey()
    const { env } = keychain(t, [
      [key, certify(key)],
      [other, certify(other, 'code', { holder: 'Other' })],
    ])
    const { identities } = await identity(['list', '--key', 'keychain:'], env)
    expect(identities.map(({ keyType }) => keyType)).toEqual(['RSA 2048', 'EC prime256v1'])
    const signed = await signApp(
      ['--key', identities[1].key, '--certificate', save(chainPem())],
      env,
    )
    expect(signed.authorities[0]).toContain('Other')
  },
)

describe('identity generate, to a file', () => {
  test('makes a key that only its owner can read, and a request for it', acceptance, async (t) => {
    const cwd = tempFolder()
    expect(await identity(['generate', '-o', 'keys/key.pem'], {}, cwd)).toMatchObject({
      ok: true,
      outputs: ['keys/key.pem'],
    })
    const file = join(cwd, 'keys/key.pem')
    expect(statSync(file).mode & 0o777).toBe(0o600)
    await identity(['request', '--key', file, '--common-name', 'Café & Co', '-o', 'a.csr'], {}, cwd)
    const requested = requestedKey(t, readFileSync(join(cwd, 'a.csr')), 'Café & Co')
    expect(requested.equals(createPublicKey(readFileSync(file)))).toBe(true)
    expect(requested.asymmetricKeyDetails.modulusLength).toBe(2048)
  })

  test(
    'makes a self-signed identity that signs, encrypted if there is a password',
    acceptance,
    async (t) => {
      const file = join(tempFolder(), 'id.pem')
      const env = { MACHSEAL_CERTIFICATE_PASSWORD: 'pässword' }
      await identity(['generate', '-o', file, '--self-signed', '--common-name', 'Example'], env)
      expect(readFileSync(file, 'utf8')).toMatch(/^-----BEGIN ENCRYPTED PRIVATE KEY/)
      expect(
        String(
          execFileSync(program(t, 'openssl'), ['verify', '-check_ss_sig', '-CAfile', file, file]),
        ),
      ).toMatch(/OK/)
      expect(await signApp(['--certificate', file], env)).toMatchObject({
        signature: 'self-signed',
        authorities: ['Example'],
      })
    },
  )

  test('overwrites nothing, even through a symlink or with --replace', async () => {
    const file = save(keyPem(key))
    const link = `${file}.link`
    symlinkSync(`${file}.absent`, link)
    for (const args of [
      ['generate', '-o', file],
      ['generate', '-o', link],
      ['request', '--key', file, '-o', file],
    ]) {
      expect((await identity(args)).error.message).toMatch(/never overwritten/)
    }
    for (const args of [[], ['-o', file, '--replace'], ['--key', 'awskms:///alias/a']]) {
      expect((await identity(['generate', ...args])).error.code).toBe('usage')
    }
    expect([readFileSync(file, 'utf8'), existsSync(link)]).toEqual([keyPem(key), false])
  })
})

test(
  'identity request signs with ECDSA too, and says that Apple will not take it',
  acceptance,
  async (t) => {
    const { stdout, stderr } = await run(['identity', 'request', '--key', save(keyPem(ecKey()))])
    expect(requestedKey(t, stdout).asymmetricKeyType).toBe('ec')
    expect(stderr).toContain('RSA 2048 keys only')
  },
)

describe('on a token', () => {
  const chain = ['--certificate', save(chainPem(), 'chain.pem')]

  test('a key is made, requested, certified and used, and never leaves', acceptance, async (t) => {
    const token = softHsm(t)
    const env = { ...token.env, MACHSEAL_KEY_PIN: pin }
    const [{ key: uri }] = (await identity(['generate', '--key', token.uri('object=apple')], env))
      .identities
    expect(token.objects()).toMatch(/sensitive, always sensitive, never extractable, local/)
    const leaf = certify(requestedKey(t, (await identity(['request', '--key', uri], env)).request))
    expect(
      await identity(
        ['import', '--key', token.uri(), '--certificate', save(leaf, 'apple.cer')],
        env,
      ),
    ).toMatchObject({ ok: true })
    expect(token.objects()).toMatch(
      /Certificate Object.*\n +label: +apple\n.*Developer ID Application/,
    )
    // No PIN is needed to look.
    const { identities } = await identity(['list', '--key', token.uri(), ...chain], token.env)
    expect(identities).toMatchObject([{ key: uri, certificate: { teamId, signs: ['code'] } }])
    expect(await signApp(['--key', uri, ...chain], env)).toMatchObject({
      signature: 'developer-id-application',
      teamId,
    })
  })

  test('nothing is replaced unasked, and then only what was named', acceptance, async (t) => {
    const token = softHsm(t)
    token.put(key, '01')
    token.put(ecKey(), '02')
    const env = { ...token.env, MACHSEAL_KEY_PIN: pin }
    const first = ['--key', token.uri('id=%01')]
    const [old, renewed] = ['Old', 'New'].map((holder) => [
      '--certificate',
      save(pem(certify(key, 'code', { holder }))),
    ])
    await identity(['import', ...first, ...old], env)
    const before = token.objects()
    for (const [args, message] of [
      [['generate', ...first], /in use/],
      [['generate', '--key', token.uri('object=key%2002')], /in use/],
      [['generate', '--key', token.uri('id=%03'), '--touch', 'cached'], /for a YubiKey/],
      [['import', ...first, ...renewed], /already has the certificate/],
      [
        ['import', '--key', token.uri(), '--certificate', save(certify(ecKey()))],
        /no key for this/,
      ],
      [['request', '--key', token.uri()], /Several keys fit:\n.*id=%0[12]/],
    ]) {
      expect((await identity(args, env)).error.message).toMatch(message)
    }
    expect((await identity(['import', ...first, ...old], env)).ok).toBe(true)
    expect(token.objects()).toBe(before)

    await identity(['import', ...first, ...renewed, '--replace'], env)
    expect(token.objects().match(/Application: \w+/g)).toEqual(['Application: New'])
    await identity(['generate', ...first, '--replace'], env)
    expect(
      token
        .objects()
        .match(/^\w+ (Key )?Object; \w+/gm)
        .sort(),
    ).toEqual(
      ['Private', 'Public'].flatMap((half) => [
        `${half} Key Object; EC`,
        `${half} Key Object; RSA`,
      ]),
    )
  })

  test(
    'a YubiKey is found by itself, and written to with its management key',
    acceptance,
    async (t) => {
      const token = yubiKey(t)
      const env = { ...token.env, MACHSEAL_KEY_PIN: pin }
      const officer = { ...token.env, MACHSEAL_MANAGEMENT_KEY: managementKey }
      const slot = ['--key', 'pkcs11:piv-slot=9c']
      expect((await identity(['generate', ...slot], env)).error.message).toMatch(
        /needs its management key/,
      )
      expect(
        (await identity(['generate', ...slot], { ...officer, MACHSEAL_MANAGEMENT_KEY: '123456' }))
          .error.message,
      ).toMatch(/hex digits/)
      expect(token.takeLog()).toEqual(['login 0'])

      await identity(['generate', '--key', 'pkcs11:', '--touch', 'cached'], officer)
      expect(token.takeLog()).toEqual(['login 0', 'generate 2', 'touch 3'])
      expect((await identity(['generate', ...slot], officer)).error.message).toMatch(
        /Slot 9c is in use/,
      )

      const publicKey = requestedKey(t, (await identity(['request', ...slot], env)).request)
      const placeholder = certify(publicKey, 'code', { subject: { CN: 'YubiKey PIV Slot 9c' } })
      await identity(['import', ...slot, '--certificate', save(placeholder)], officer)
      expect(
        (await identity(['import', ...slot, '--certificate', save(certify(publicKey))], officer))
          .ok,
      ).toBe(true)
      expect(token.takeLog()).not.toContain('destroy 0')
      expect(await signApp([...slot, ...chain, '--identity', 'Example'], env)).toMatchObject({
        teamId,
      })
    },
  )
})

test('identity show says so if the key is not the certificate’s', async () => {
  const given = ['--certificate', save(rootPem, 'other.pem'), '--key', save(keyPem(key), 'key.pem')]
  expect((await identity(['show', ...given])).error.message).toContain('matches no certificate')
})
