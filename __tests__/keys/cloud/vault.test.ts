// @module-tag acceptance
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { openPlace, provenHashes, signs } from '../../support/keys/certificates.js'
import { githubJob, githubPublicKey } from '../../support/keys/servers.js'
import { vaultKey } from '../../support/keys/vault.js'
import { failureOf, save } from '../files.js'

test.for(['rsa-2048', 'ecdsa-p256'])('signs with every hash, with a %s key', async (type, t) => {
  expect(await provenHashes(await openPlace(await vaultKey(t, type)))).toEqual([
    'sha1',
    'sha256',
    'sha384',
    'sha512',
  ])
})

test('keeps to the certificate’s version after the key is rotated', async (t) => {
  const place = await vaultKey(t)
  await place.api(`transit/keys/${place.name}/rotate`, {})
  expect(await signs(await openPlace(place))).toBe(true)
})

test('reads OpenBao’s variables, and the token that `vault login` stores', async (t) => {
  const { env, ...place } = await vaultKey(t)
  const bao = {
    VAULT_ADDR: 'http://127.0.0.1:1',
    BAO_ADDR: `${env.VAULT_ADDR}/`,
    BAO_TOKEN: env.VAULT_TOKEN,
  }
  expect(await signs(await openPlace(place, { key: `openbao://${place.name}`, env: bao }))).toBe(
    true,
  )
  const HOME = dirname(save(`${env.VAULT_TOKEN}\r\n`, '.vault-token'))
  expect(await signs(await openPlace(place, { env: { VAULT_ADDR: env.VAULT_ADDR, HOME } }))).toBe(
    true,
  )
})

test('logs in with the job’s OIDC token, under the policy that the docs give', async (t) => {
  const place = await vaultKey(t)
  const { api, name } = place
  await api('sys/auth/github', { type: 'jwt' })
  await api('auth/github/config', {
    jwt_validation_pubkeys: [githubPublicKey.export({ type: 'spki', format: 'pem' })],
    jwt_supported_algs: ['ES256'],
  })
  const policy = `path "transit/keys/${name}" { capabilities = ["read"] }
    path "transit/sign/${name}/*" { capabilities = ["update"] }`
  await api('sys/policies/acl/sign', { policy })
  const role = {
    role_type: 'jwt',
    user_claim: 'repository',
    bound_audiences: [place.env.VAULT_ADDR],
    token_policies: ['sign'],
  }
  await api('auth/github/role/ours', { ...role, bound_claims: { repository: 'example/app' } })
  await api('auth/github/role/theirs', { ...role, bound_claims: { repository: 'example/other' } })
  const env = { ...(await githubJob()), VAULT_TOKEN: '' }
  expect(await signs(await openPlace(place, { env, keyRole: 'github/ours' }))).toBe(true)
  expect(await failureOf(() => openPlace(place, { env, keyRole: 'github/theirs' }))).toMatchObject({
    code: 'bad-credentials',
    message: expect.stringMatching(/claim "repository"/),
  })
})

test('explains what is wrong before anything is signed', async (t) => {
  const place = await vaultKey(t)
  await place.api('transit/keys/symmetric', {})
  for (const [settings, code, text] of [
    [{ env: { VAULT_TOKEN: 'wrong' } }, 'bad-credentials', /permission denied/],
    [{ env: { VAULT_TOKEN: '' } }, 'bad-credentials', /no token/],
    [{ env: { VAULT_ADDR: '' } }, 'usage', /VAULT_ADDR/],
    [{ env: { TRANSIT_SECRET_ENGINE_PATH: 'other' } }, 'no-identity', /other\/keys/],
    [{ key: 'hashivault://none' }, 'no-identity', /HTTP 404/],
    [{ key: 'hashivault://../sys' }, 'usage', /hashivault:\/\/KEY/],
    [{ key: 'hashivault://symmetric' }, 'bad-credentials', /not an RSA or ECDSA key/],
  ]) {
    expect(await failureOf(() => openPlace(place, settings))).toMatchObject({
      code,
      text: expect.stringMatching(text),
    })
  }
})
