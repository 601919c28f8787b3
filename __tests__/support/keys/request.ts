import { spawnSync } from 'node:child_process'
import { createPublicKey } from 'node:crypto'
import { expect } from 'vitest'
import { program } from '../outside.js'

/** The key in a request that OpenSSL verifies. Some versions exit with 0 even if it does not. */
export function requestedKey(t, request, commonName = 'machseal') {
  const args = ['req', '-verify', '-noout', '-pubkey', '-subject', '-nameopt', 'utf8']
  const { stdout, stderr } = spawnSync(program(t, 'openssl'), args, {
    input: request,
    encoding: 'utf8',
  })
  expect(stdout + stderr).toContain('verify OK')
  expect(stdout).toContain(`subject=CN=${commonName}\n`)
  return createPublicKey(stdout)
}
