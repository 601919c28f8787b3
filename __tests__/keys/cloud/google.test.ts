import { expect, test } from 'vitest'
import { signChecked } from '../../../src/pki/cms-sign.js'
import { ecKey, openPlace, provenHashes, rsaKey, signs } from '../../support/keys/certificates.js'
import { googleKey, provider, refreshToken } from '../../support/keys/google.js'
import { githubJob } from '../../support/keys/servers.js'
import { failureOf, keyPem, save } from '../files.js'

const key = rsaKey()
const usual = 'RSA_SIGN_PKCS1_2048_SHA256'
const versions = [[key, usual]]
const fromFile = (content) => ({
  env: {
    CLOUDSDK_AUTH_ACCESS_TOKEN: '',
    GOOGLE_APPLICATION_CREDENTIALS: save(`\ufeff${JSON.stringify(content)}\r\n`),
  },
})

test.each([
  [usual, key, ['sha256']],
  ['RSA_SIGN_RAW_PKCS1_2048', key, ['sha1', 'sha256', 'sha384', 'sha512']],
  ['EC_SIGN_P256_SHA256', ecKey(), ['sha256']],
])('offers the hashes of %s', async (algorithm, key, hashes) => {
  expect(
    await provenHashes(await openPlace(await googleKey({ versions: [[key, algorithm]] }))),
  ).toEqual(hashes)
})

test('finds the certificate’s version, unless the URI names one', async () => {
  const place = await googleKey({ versions: [...versions, [rsaKey(), usual]] })
  for (const suffix of ['', '/versions/1', '/cryptoKeyVersions/1']) {
    expect(await signs(await openPlace(place, { key: place.key + suffix }))).toBe(true)
  }
  expect(
    (await failureOf(() => openPlace(place, { key: `${place.key}/versions/2` }))).text,
  ).toMatch(/matches no certificate/)
})

test('finds a version on a later page of the list, and gives up on an endless one', async () => {
  const place = await googleKey({ versions })
  const page = (nextPageToken) => () => [200, { nextPageToken }]
  place.server.before.push(page('+/1'))
  expect(await signs(await openPlace(place))).toBe(true)
  place.server.before.push(...Array(100).fill(page('+/1')))
  expect((await failureOf(() => openPlace(place))).text).toMatch(/too many versions/)
})

test('logs in with each kind of credentials file', async () => {
  const place = await googleKey({ versions, account: key })
  const job = await githubJob()
  const token_url = `${place.server.url}/v1/token`
  const source = {
    url: `${job.ACTIONS_ID_TOKEN_REQUEST_URL}&audience=https://iam.googleapis.com/${provider}`,
    headers: { Authorization: `Bearer ${job.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` },
    format: { type: 'json', subject_token_field_name: 'value' },
  }
  const external = {
    type: 'external_account',
    audience: `//iam.googleapis.com/${provider}`,
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url,
    credential_source: source,
  }
  const { value } = await (await fetch(source.url, source)).json()
  for (const file of [
    external,
    { ...external, credential_source: { file: save(`${value}\n`) } },
    {
      ...external,
      service_account_impersonation_url: `${place.server.url}/v1/ci:generateAccessToken`,
    },
    {
      type: 'service_account',
      client_email: 'ci@example.test',
      private_key: keyPem(key),
      token_uri: token_url,
    },
    {
      type: 'authorized_user',
      client_id: 'id',
      client_secret: 'secret',
      refresh_token: refreshToken,
      token_uri: token_url,
    },
  ]) {
    const identity = await openPlace(place, fromFile(file))
    expect(await signs(identity)).toBe(true)
    const newest = [...place.tokens].at(-1)
    expect(place.server.requests.at(-1).headers.authorization).toBe(`Bearer ${newest}`)
    expect(identity.context.secrets).toContain(newest)
  }
})

test('logs in with the job’s OIDC token, and again before that login expires', async () => {
  const place = await googleKey({ versions })
  let time = Date.now()
  const identity = await openPlace(place, {
    env: await githubJob(),
    keyRole: provider,
    context: { now: () => new Date(time) },
  })
  const logins = () =>
    place.server.requests.filter(({ url }) => url.pathname === '/v1/token').length
  expect([await signs(identity), logins()]).toEqual([true, 1])
  time += 3_000_000
  place.tokens.clear()
  place.server.before.push(() => [400, { error: 'temporarily_unavailable' }])
  expect((await failureOf(() => signs(identity))).code).toBe('bad-credentials')
  expect([await Promise.all([signs(identity), signs(identity)]), logins()]).toEqual([
    [true, true],
    3,
  ])
})

test('has 200 requests under way at once', async () => {
  let arrived = 0
  let release = null
  const all = new Promise((resolve) => {
    release = resolve
  })
  const hold = () => (++arrived === 200 ? release() : all)
  const identity = await openPlace(await googleKey({ versions, hold }))
  const request = (index) => ({
    message: Buffer.of(index),
    hash: 'sha256',
    signal: identity.context.signal,
  })
  await Promise.all(
    Array.from({ length: 200 }, (_, index) => signChecked(identity, request(index))),
  )
  expect(arrived).toBe(200)
})

test('goes on after throttling, an outage and a web page', async () => {
  const place = await googleKey({ versions })
  const identity = await openPlace(place)
  place.server.before.push(
    () => [429, ''],
    () => [503, ''],
    () => [200, '<html>'],
  )
  expect(await signs(identity)).toBe(true)
  expect(place.server.before).toEqual([])
})

test('explains what is wrong before anything is signed', async () => {
  const place = await googleKey({ versions: [...versions, [key, 'RSA_SIGN_PSS_2048_SHA256']] })
  const account = {
    type: 'service_account',
    client_email: 'a',
    private_key: 'b',
    token_uri: place.server.url,
  }
  for (const [settings, code, text] of [
    [{ key: `${place.key}/versions/2` }, 'bad-credentials', /algorithm RSA_SIGN_PSS/],
    [{ key: `${place.key}/versions/3` }, 'no-identity', /NOT_FOUND/],
    [{ key: 'gcpkms://apple' }, 'usage', /keyRings/],
    [{ env: { CLOUDSDK_AUTH_ACCESS_TOKEN: 'wrong' } }, 'bad-credentials', /signerVerifier/],
    [{ env: { CLOUDSDK_AUTH_ACCESS_TOKEN: '' } }, 'bad-credentials', /no Google credentials/],
    [{ env: await githubJob(), keyRole: 'other' }, 'bad-credentials', /invalid_grant/],
    [fromFile({ type: 'other' }), 'bad-credentials', /not a file of a kind/],
    [fromFile(account), 'bad-credentials', /damaged key/],
  ]) {
    expect(await failureOf(() => openPlace(place, settings))).toMatchObject({
      code,
      text: expect.stringMatching(text),
    })
  }
})
