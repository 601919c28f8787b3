// The real Vault, in development mode.
import { createPrivateKey, createPublicKey, randomUUID } from 'node:crypto'
import { vi } from 'vitest'
import { tempFolder } from '../context.js'
import { program } from '../outside.js'
import { startDaemon } from './servers.js'

const token = randomUUID()
let started = null

async function start(path) {
  const flags = ['server', '-dev', '-dev-no-store-token', `-dev-root-token-id=${token}`]
  const env = { HOME: tempFolder(), CHECKPOINT_DISABLE: '1' }
  const url = await startDaemon(
    path,
    (port) => [...flags, `-dev-listen-address=127.0.0.1:${port}`],
    env,
    '/v1/sys/health',
  )
  async function api(route, body) {
    const request = {
      method: body ? 'POST' : 'GET',
      headers: { 'x-vault-token': token },
      body: JSON.stringify(body),
    }
    const response = await fetch(`${url}/v1/${route}`, request)
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`)
    return response.status === 204 ? undefined : (await response.json()).data
  }
  // It is healthy a moment before the root token has its name.
  await vi.waitFor(() => api('sys/mounts/transit', { type: 'transit' }), {
    timeout: 30_000,
    interval: 200,
  })
  return { url, api }
}

export async function vaultKey(t, type = 'rsa-2048') {
  started ??= start(program(t, 'vault'))
  const { url, api } = await started
  const name = randomUUID()
  await api(`transit/keys/${name}`, { type, exportable: true })
  const privateKey = createPrivateKey((await api(`transit/export/signing-key/${name}/1`)).keys[1])
  const env = { VAULT_ADDR: url, VAULT_TOKEN: token }
  return {
    key: `hashivault://${name}`,
    env,
    name,
    api,
    privateKey,
    publicKey: createPublicKey(privateKey),
  }
}
