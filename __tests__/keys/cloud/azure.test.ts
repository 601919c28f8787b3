import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { azureKey, version } from '../../support/keys/azure.js'
import {
  certify,
  ecKey,
  openPlace,
  provenHashes,
  rsaKey,
  signs,
} from '../../support/keys/certificates.js'
import { script } from '../../support/keys/program.js'
import { githubJob } from '../../support/keys/servers.js'
import { failureOf } from '../files.js'

const key = rsaKey()

test.each([
  ['RSA', key, ['sha1', 'sha256', 'sha384', 'sha512']],
  ['P-256', ecKey(), ['sha256']],
])('offers the hashes of a %s key', async (_, key, hashes) => {
  expect(await provenHashes(await openPlace(await azureKey({ key })))).toEqual(hashes)
})

test('takes the certificate from the vault when none is given', async () => {
  const certificate = certify(key)
  const place = await azureKey({ key, certificate })
  const identity = await openPlace(place, { key: `${place.key}/${version}`, certificate: [] })
  expect(identity.chain).toEqual([certificate])
  expect(await signs(identity)).toBe(true)
})

test('logs in with the job’s OIDC token, or through the Azure command', async () => {
  const place = await azureKey({ key })
  const job = await githubJob()
  const az = script(
    `[ "$*" = "account get-access-token --output json --resource https://vault.azure.net" ] &&
    [ -z "$MACHSEAL_API_KEY" ] && echo '{"accessToken": "${place.token}"}'`,
    'az',
  )
  for (const settings of [
    {
      keyRole: 'tenant/client',
      env: { ...job, AZURE_CLIENT_SECRET: 'unused', AZURE_TENANT_ID: '' },
    },
    { env: { ...job, AZURE_CLIENT_SECRET: '' } },
    { env: { AZURE_CLIENT_SECRET: '', PATH: dirname(az), MACHSEAL_API_KEY: 'secret' } },
  ]) {
    const identity = await openPlace(place, settings)
    expect(await signs(identity)).toBe(true)
    expect(identity.context.secrets).toContain(place.token)
  }
})

test('explains what is wrong before anything is signed', async () => {
  const place = await azureKey({ key })
  for (const [settings, code, text] of [
    [{ certificate: [] }, 'no-identity', /no certificate/],
    [{ env: { AZURE_CLIENT_SECRET: 'wrong' } }, 'bad-credentials', /AADSTS7000215/],
    [{ env: { AZURE_CLIENT_SECRET: '' } }, 'bad-credentials', /no Azure credentials.*az login/],
    [{ keyRole: 'client' }, 'usage', /TENANT-ID\/CLIENT-ID/],
    [{ key: `${place.key}2` }, 'no-identity', /not found/],
    [{ key: `azurekms://${place.server.host}/keys/apple` }, 'usage', /vault.azure.net\/KEY/],
  ]) {
    expect(await failureOf(() => openPlace(place, settings))).toMatchObject({
      code,
      text: expect.stringMatching(text),
    })
  }
  const unfit = await azureKey({ key, operations: ['decrypt'] })
  expect((await failureOf(() => openPlace(unfit))).text).toMatch(/not for signing/)
})
