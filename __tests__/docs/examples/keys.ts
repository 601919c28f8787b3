// The pages on keys that are held elsewhere.
import { createPublicKey } from 'node:crypto'
import { expect } from 'vitest'
import { link } from '../../support/builds.js'
import { awsKey } from '../../support/keys/aws.js'
import { certify, pem, rsaKey, teamId } from '../../support/keys/certificates.js'
import { keychain } from '../../support/keys/keychain.js'
import { githubJob, serve } from '../../support/keys/servers.js'
import { managementKey, pin, softHsm, yubiKey } from '../../support/keys/token.js'
import { vaultKey } from '../../support/keys/vault.js'
import { program } from '../../support/outside.js'
import { runWorkflow } from '../runner.js'
import { keyPem } from '../scene.js'

/** The key that a vendor's command has made signs an app. */
async function expectToSign(scene, key, publicKey, env) {
  Object.assign(scene.shell, env)
  await scene.sign('Demo.app', { key, certificate: pem(certify(publicKey)) })
  await scene.expectSigned('Demo.app', { teamId })
}

export const keyExamples = {
  async 'keys.md#a-program'(scene, [signer, command]) {
    const key = rsaKey()
    scene.add({
      'sign.sh': { bytes: scene.take(signer, 'sh'), mode: 0o755 },
      'key.pem': keyPem(key),
      'id.cer': certify(key),
    })
    await scene.sh(command)
    await scene.expectSigned('Demo.app', { teamId })
  },

  async 'keys.md#in-the-library'(scene, [example]) {
    const key = rsaKey()
    await scene.js(
      example,
      `import * as crypto from 'node:crypto'
      const leafDer = Buffer.from('${Buffer.from(certify(key)).toString('hex')}', 'hex')
      const hsm = { sign: async (hash, message) => crypto.sign(hash, message, \`${keyPem(key)}\`) }`,
    )
    await scene.expectSigned('Demo.app', { teamId })
  },

  async 'keys.md#cloud-keys'(scene, [workflow]) {
    const place = await awsKey(scene.t)
    await place.kms('CreateAlias', { AliasName: 'alias/apple', TargetKeyId: place.id })
    const sts = await serve(async ({ text, headers: given }) => {
      await place.allowUnsigned(1)
      const headers = { 'content-type': given['content-type'] }
      const response = await fetch(place.url, { method: 'POST', headers, body: text })
      return [response.status, await response.text()]
    })
    scene.add({ 'signing/developerID_application.cer': certify(place.publicKey) })
    await runWorkflow(scene, workflow, {
      swaps: { 111122223333: place.role.split(':')[4] },
      env: { AWS_ENDPOINT_URL: place.url, AWS_ENDPOINT_URL_STS: sts.url },
      oidc: await githubJob(),
    })
    await scene.expectSigned('dist/Demo.app', { teamId })
  },

  'keys.md#aws-kms': (scene, [command]) => scene.parseOnly(command),
  'keys.md#google-cloud-kms': (scene, [command]) => scene.parseOnly(command),
  'keys.md#azure-key-vault': (scene, [command]) => scene.parseOnly(command),

  async 'keys.md#vault-and-openbao'(scene, [command]) {
    const { env, api } = await vaultKey(scene.t)
    scene.install({ vault: link(program(scene.t, 'vault')) })
    Object.assign(scene.shell, env, { CHECKPOINT_DISABLE: '1' })
    await scene.sh(command)
    const { keys } = await api('transit/keys/apple')
    await expectToSign(scene, 'hashivault://apple', createPublicKey(keys[1].public_key), env)
  },

  async 'keys.md#tokens'(scene, [commands, workflow]) {
    const { t } = scene
    const secrets = { MACHSEAL_KEY_PIN: pin, MACHSEAL_MANAGEMENT_KEY: managementKey }
    scene.shell = { ...yubiKey(t).env, ...secrets }
    const [beforeApple, afterApple] = scene
      .take(commands, 'sh')
      .split(/^(?=machseal identity import)/m)
    await scene.run(beforeApple)
    const requested = await scene.run('openssl req -in request.csr -noout -pubkey')
    scene.add({ 'developerID_application.cer': certify(createPublicKey(requested)) })
    await scene.run(afterApple)
    await scene.expectSigned('Demo.app', { teamId })

    const hsm = softHsm(t)
    const swaps = { '/opt/hsm/libpkcs11.so': hsm.module }
    const uri = `--key '${hsm.uri('token=release;object=apple')}'`
    scene.shell = { ...hsm.env, MACHSEAL_KEY_PIN: pin }
    await scene.run(
      `machseal identity generate ${uri}; machseal identity request ${uri} -o hsm.csr`,
    )
    const held = await scene.run('openssl req -in hsm.csr -noout -pubkey')
    scene.add({ 'hsm.cer': certify(createPublicKey(held)) })
    await scene.run(`machseal identity import ${uri} --certificate hsm.cer`)
    await runWorkflow(scene, workflow, { swaps, env: hsm.env, secrets: { TOKEN_PIN: pin } })
    await scene.expectSigned('dist/Demo.app', { teamId })
  },

  async 'keys.md#the-keychain'(scene, [commands, unlocking]) {
    const key = rsaKey()
    scene.shell = keychain(scene.t, [[key, certify(key)]]).env
    // Only on macOS is the Keychain what is listed by default.
    const swaps = { 'identity list': 'identity list --key keychain:' }
    expect(await scene.sh(commands, swaps)).toContain('Developer ID Application: Example')
    await scene.expectSigned('Demo.app', { teamId })
    await scene.parseOnly(unlocking)
  },
}
