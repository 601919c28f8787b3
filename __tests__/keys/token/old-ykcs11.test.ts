// @module-tag acceptance
import { expect, test } from 'vitest'
import { managementKey, pin, yubiKey } from '../../support/keys/token.js'
import { runCli } from '../../support/run.js'

test('makes a key through ykcs11 2.2, and says that a touch policy needs 2.3', async (t) => {
  const token = yubiKey(t)
  const env = {
    ...token.env,
    YUBIKEY_2_2: '1',
    MACHSEAL_KEY_PIN: pin,
    MACHSEAL_MANAGEMENT_KEY: managementKey,
  }
  const generate = (...args) =>
    runCli(['identity', 'generate', '--key', 'pkcs11:piv-slot=9c', ...args], { env })
  expect(await generate('--touch', 'cached')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--touch needs version 2.3'),
  })
  expect(token.objects()).not.toContain('Private Key')
  expect(await generate()).toMatchObject({ status: 0 })
  expect(token.objects()).toContain('Private Key')
})
