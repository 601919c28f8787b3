// @module-tag acceptance
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { afterEach, expect, test, vi } from 'vitest'
import { generateOnToken } from '../../../src/keys/token/write.js'
import { signChecked } from '../../../src/pki/cms-sign.js'
import { testContext } from '../../support/context.js'
import { ecKey, openPlace, provenHashes, rsaKey, signs } from '../../support/keys/certificates.js'
import { managementKey, pin, softHsm, tokenKey, yubiKey } from '../../support/keys/token.js'
import { failureOf, save } from '../files.js'

const key = rsaKey()
afterEach(() => vi.unstubAllEnvs())

/** A module reads the process's own variables. */
function plugIn(place) {
  vi.stubEnv('SOFTHSM2_CONF', place.env.SOFTHSM2_CONF)
  return place
}

async function using(place, settings, work = signs) {
  const identity = await openPlace(place, { keyPin: pin, ...settings })
  try {
    return await work(identity)
  } finally {
    await identity.close()
  }
}

async function yubiKeyWithKey(t) {
  const token = plugIn(yubiKey(t))
  const { publicKey } = await generateOnToken('pkcs11:', { managementKey }, testContext(token))
  token.takeLog()
  return { ...token, publicKey, key: 'pkcs11:piv-slot=9c' }
}

function signMany(identity) {
  const request = { message: Buffer.of(1), hash: 'sha256', signal: identity.context.signal }
  return Promise.allSettled([1, 2, 3].map(() => signChecked(identity, request)))
}

test.for([
  ['RSA', key],
  ['ECDSA', ecKey()],
])('signs with every hash, with an %s key', async ([, key], t) => {
  expect(await using(plugIn(tokenKey(t, key)), {}, provenHashes)).toEqual([
    'sha1',
    'sha256',
    'sha384',
    'sha512',
  ])
})

test('keeps the module loaded through a garbage collection', async (t) => {
  setFlagsFromString('--expose-gc')
  await using(plugIn(tokenKey(t, key)), {}, async (identity) => {
    runInNewContext('gc')()
    // Finalizers run on a later turn.
    await setImmediate()
    expect(await signs(identity)).toBe(true)
  })
})

test('takes the PIN from the URI, a file or a prompt, and masks it', async (t) => {
  const place = plugIn(tokenKey(t, key))
  for (const settings of [
    { key: `${place.key}&pin-value=${encodeURIComponent(pin)}`, keyPin: 'for another token' },
    { key: `${place.key}&pin-source=file:${save(`\ufeff${pin}\r\n`)}`, keyPin: undefined },
    { key: 'pkcs11:object=key%2001?module-name=softhsm2', keyPin: `${pin}\n` },
    { keyPin: undefined, context: { prompt: async (_, answer) => answer === 'hidden' && pin } },
  ]) {
    await using(place, settings, async (identity) => {
      expect(await signs(identity)).toBe(true)
      expect(identity.context.secrets).toContain(pin)
    })
  }
})

test('finds the certificate’s key among several tokens, and sends no PIN if it cannot', async (t) => {
  const tokens = plugIn(softHsm(t, ['one', 'two']))
  tokens.put(ecKey(), '01', 'one')
  tokens.put(ecKey(), '01', 'two')
  tokens.put(key, '02', 'two')
  const place = { key: tokens.uri(), publicKey: key }
  expect(await using(place)).toBe(true)
  const error = await failureOf(() => using({ ...place, publicKey: ecKey() }, { keyPin: 'wrong' }))
  expect(error).toMatchObject({
    code: 'ambiguous-identity',
    message: expect.stringContaining('pkcs11:token=two;serial='),
  })
})

test('keeps one identity working when another on the same token closes', async (t) => {
  const place = plugIn(tokenKey(t, key))
  await using(place, {}, async (identity) => {
    expect(await using(place, { purpose: 'package' })).toBe(true)
    expect(await signs(identity)).toBe(true)
  })
})

test('explains what is wrong before anything is signed', async (t) => {
  const place = plugIn(tokenKey(t, key))
  for (const [settings, code, text] of [
    [{ keyPin: 'wrong' }, 'wrong-password', /Wrong PIN for "release"/],
    [{ keyPin: undefined }, 'bad-credentials', /MACHSEAL_KEY_PIN/],
    [{ certificate: [] }, 'no-identity', /no certificate/],
    [{ key: place.uri('token=other') }, 'no-identity', /token=release/],
    [{ key: place.uri('id=%02') }, 'no-identity', /holds no key/],
    [{ key: 'pkcs11:?module-path=/nonexistent.so' }, 'not-found', /nonexistent/],
    [{ key: 'pkcs11:?module-path=libm.so.6' }, 'usage', /not a PKCS#11 module/],
    [{ key: 'pkcs11:?module-name=nonexistent' }, 'not-found', /module-path/],
  ]) {
    expect(await failureOf(() => using(place, settings))).toMatchObject({
      code,
      text: expect.stringMatching(text),
    })
  }
  expect(await using(place)).toBe(true)
})

test('gives a YubiKey the PIN with every signature, and asks once for a touch', async (t) => {
  const place = await yubiKeyWithKey(t)
  await using(place, {}, async (identity) => {
    expect((await signMany(identity)).map(({ status }) => status)).toEqual(
      Array(3).fill('fulfilled'),
    )
    expect(identity.context.events).toEqual([
      { type: 'notice', message: expect.stringMatching(/^Touch/) },
    ])
  })
  expect(place.takeLog()).toEqual(['login 1', 'login 2', 'login 2', 'login 2'])
})

test('never sends a refused PIN again, nor spends the last try unattended', async (t) => {
  const place = await yubiKeyWithKey(t)
  const prompt = vi.fn(async () => pin)
  expect(
    (await failureOf(() => using(place, { keyPin: ' wrong ', context: { prompt } }))).code,
  ).toBe('wrong-password')
  expect(place.takeLog()).toEqual(['login 1'])

  vi.stubEnv('YUBIKEY_FLAGS', '0x40000')
  expect((await failureOf(() => using(place))).text).toMatch(/is locked/)
  vi.stubEnv('YUBIKEY_FLAGS', '0x20000')
  expect((await failureOf(() => using(place))).text).toMatch(/none was tried/)
  expect(place.takeLog()).toEqual([])

  vi.stubEnv('YUBIKEY_REFUSE', '1')
  const results = await using(place, { context: { prompt } }, signMany)
  expect(results.map(({ reason }) => reason.code)).toEqual(Array(3).fill('wrong-password'))
  expect(place.takeLog()).toEqual(['login 1', 'login 2'])
  expect(prompt.mock.calls).toEqual([[expect.stringContaining('last try'), 'hidden']])
})
