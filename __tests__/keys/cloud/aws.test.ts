import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { awsEndpoint } from '../../../src/keys/cloud/aws.js'
import { awsKey } from '../../support/keys/aws.js'
import { openPlace, provenHashes, rsaKey, signs } from '../../support/keys/certificates.js'
import { githubJob, isJobToken, serve } from '../../support/keys/servers.js'
import { acceptance } from '../../support/outside.js'
import { failureOf } from '../files.js'

const nowhere = 'http://127.0.0.1:1'

/** Sees each request on its way to moto. */
function before(place) {
  return serve(async ({ text, headers: { host, connection, ...headers } }) => {
    await place.allowUnsigned(1)
    const response = await fetch(place.url, { method: 'POST', headers, body: text })
    return [response.status, await response.text()]
  })
}

test.for([
  ['RSA_2048', ['sha256', 'sha384', 'sha512']],
  ['ECC_NIST_P256', ['sha256']],
])('signs with a %s key, and claims no SHA-1', acceptance, async ([spec, hashes], t) => {
  expect(await provenHashes(await openPlace(await awsKey(t, spec)))).toEqual(hashes)
})

test(
  'takes an alias, an ARN with its region, and the most specific endpoint',
  acceptance,
  async (t) => {
    const place = await awsKey(t)
    await place.kms('CreateAlias', { AliasName: 'alias/apple', TargetKeyId: place.id })
    const { host } = new URL(place.url)
    for (const settings of [
      { key: 'awskms:///alias/apple' },
      { key: `awskms:///${place.arn}`, env: { AWS_REGION: 'us-east-2' } },
      { env: { AWS_ENDPOINT_URL: nowhere, AWS_ENDPOINT_URL_KMS: place.url } },
      { key: `awskms://${host}/${place.id}`, env: { AWS_ENDPOINT_URL: nowhere } },
    ]) {
      expect(await signs(await openPlace(place, settings))).toBe(true)
    }
  },
)

test(
  'trades the job’s OIDC token for a role, once, and masks what it gets',
  acceptance,
  async (t) => {
    const place = await awsKey(t)
    const sts = await before(place)
    const env = {
      ...(await githubJob()),
      AWS_ENDPOINT_URL_STS: sts.url,
      AWS_SECRET_ACCESS_KEY: 'unused',
    }
    const identity = await openPlace(place, { env, keyRole: place.role })
    expect(await signs(identity)).toBe(true)
    expect(sts.requests).toHaveLength(1)
    expect(await isJobToken(sts.requests[0].form.WebIdentityToken, 'sts.amazonaws.com')).toBe(true)
    expect(identity.context.secrets.some((secret) => secret.startsWith('ASIA'))).toBe(true)

    const denial =
      '<ErrorResponse><Error><Code>AccessDenied</Code><Message>Not yours</Message></Error></ErrorResponse>'
    sts.before.push(() => [403, denial])
    expect(await failureOf(() => openPlace(place, { env, keyRole: place.role }))).toMatchObject({
      code: 'bad-credentials',
      message: 'AWS STS refused (HTTP 403): AccessDenied Not yours',
    })
  },
)

test('retries when throttled, and sends a long message as its digest', acceptance, async (t) => {
  const place = await awsKey(t)
  const kms = await before(place)
  const identity = await openPlace(place, { env: { AWS_ENDPOINT_URL: kms.url } })
  const throttled = () => [400, { __type: 'ThrottlingException', message: 'Rate exceeded' }]
  kms.before.push(throttled, throttled)
  expect(await signs(identity)).toBe(true)
  expect(kms.requests).toHaveLength(4)
  await signs(identity, 'sha256', Buffer.alloc(4097))
  const Message = createHash('sha256').update(Buffer.alloc(4097)).digest('base64')
  expect(kms.requests.at(-1).json).toMatchObject({ MessageType: 'DIGEST', Message })
})

test('explains what is wrong before anything is signed', acceptance, async (t) => {
  const place = await awsKey(t)
  for (const [settings, code, text] of [
    [{ env: { AWS_SECRET_ACCESS_KEY: 'wrong' } }, 'bad-credentials', /kms:Sign/],
    [{ env: { AWS_ACCESS_KEY_ID: '' } }, 'bad-credentials', /no AWS credentials/],
    [{ env: { AWS_ACCESS_KEY_ID: 'AKIA\nX' } }, 'bad-credentials', /stray characters/],
    [{ env: { AWS_REGION: '' } }, 'usage', /AWS_REGION/],
    [{ env: { AWS_ENDPOINT_URL: '127.0.0.1:1' } }, 'usage', /AWS_ENDPOINT_URL is not an https URL/],
    [{ keyRole: place.role }, 'bad-credentials', /id-token: write/],
    [{ key: 'awskms://alias/apple' }, 'usage', /three slashes/],
    [{ key: 'awskms:///alias/none' }, 'no-identity', /NotFoundException/],
    [
      { key: (await awsKey(t, 'RSA_2048', 'ENCRYPT_DECRYPT')).key },
      'bad-credentials',
      /not for signing/,
    ],
  ]) {
    expect(await failureOf(() => openPlace(place, settings))).toMatchObject({
      code,
      text: expect.stringMatching(text),
    })
  }
  expect((await failureOf(() => openPlace({ ...place, publicKey: rsaKey() }))).text).toMatch(
    /matches no certificate/,
  )
})

test.each([
  ['us-gov-west-1', 'amazonaws.com'],
  ['cn-north-1', 'amazonaws.com.cn'],
  ['eusc-de-east-1', 'amazonaws.eu'],
])('knows the domain of %s', (region, domain) => {
  expect(awsEndpoint('kms', region, { env: {} })).toBe(`https://kms.${region}.${domain}`)
})
