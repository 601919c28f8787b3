// winstore: on the Windows build of Node, against Wine's own certificate store and providers.
import { execFile } from 'node:child_process'
import { randomUUID, X509Certificate } from 'node:crypto'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { programsFolder } from '../../scripts/cache.mjs'
import { sign, verify } from '../../src/index.js'
import { writePkcs12 } from '../../src/pki/pkcs12-writer.js'
import { koffiVersion } from '../../src/system/koffi.js'
import { offline } from '../support/apple.js'
import { addFiles, binary } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { certify, chainPem, openPlace, rootPem, rsaKey } from '../support/keys/certificates.js'
import { requestedKey } from '../support/keys/request.js'
import { acceptance, program } from '../support/outside.js'
import { cleanEnvironment, distFolder } from '../support/run.js'
import { failureOf, keyPem } from './files.js'

const [user, machine] = [0x10000, 0x20000]
const withSha2 = { provider: 'Microsoft Enhanced RSA and AES Cryptographic Provider', type: 24 }
/** Where Windows puts the key of a .p12 file that names no provider. */
const withoutSha2 = { provider: 'Microsoft Enhanced Cryptographic Provider v1.0', type: 1 }

test('says that there is a certificate store only on Windows', async () => {
  const place = { key: 'winstore:Example', publicKey: rsaKey(), env: {} }
  expect((await failureOf(() => openPlace(place))).text).toContain('only on Windows')
})

test(
  'signs with the keys of the user and of the machine, as their files would',
  acceptance,
  async (t) => {
    const id = randomUUID().slice(0, 8)
    const [mine, shared, keyless] = ['mine', 'shared', 'keyless'].map((name) => {
      const key = rsaKey()
      const der = certify(key, 'code', { holder: `${id} ${name}` })
      return {
        privateKey: key,
        der,
        key: keyPem(key),
        certificate: Buffer.from(der).toString('base64'),
        container: id + name,
      }
    })
    const tool = binary('tool-universal')
    const cwd = addFiles(tempFolder(), {
      'root.pem': rootPem,
      'package.json': '{ "type": "module" }',
      'id.p12': writePkcs12(
        { name: 'A', key: mine.privateKey, leaf: mine.der, issuers: [] },
        'password',
      ),
      ...Object.fromEntries(
        ['byName', 'byFingerprint', 'cng', 'refused', 'fromFile'].map((name) => [
          `${name}/tool`,
          tool,
        ]),
      ),
    })
    cpSync(distFolder, join(cwd, 'dist'), { recursive: true })
    cpSync(
      join(programsFolder, `../wine/koffi-${koffiVersion}/node_modules`),
      join(cwd, 'node_modules'),
      { recursive: true },
    )
    cpSync(join(import.meta.dirname, '../support/keys/windows-store.cjs'), join(cwd, 'run.cjs'))

    const options = {
      ...offline,
      timestampUrl: 'none',
      appleRoot: 'root.pem',
      certificate: chainPem(),
      signingTime: '2026-01-01T00:00:00Z',
    }
    const signing = (folder, name) => ({
      verb: 'sign',
      args: [`${folder}/tool`, { ...options, key: `winstore:${name}` }],
    })
    const job = {
      identities: [
        { ...mine, ...withoutSha2, location: user },
        { ...shared, ...withSha2, location: machine },
        { certificate: keyless.certificate, location: user },
      ],
      runs: {
        byName: signing('byName', `${id} mine`),
        byFingerprint: signing('byFingerprint', new X509Certificate(shared.der).fingerprint),
        cng: { ...signing('cng', `${id} mine`), cng: mine.key },
        ambiguous: signing('refused', id),
        keyless: signing('refused', `${id} keyless`),
        list: { verb: 'identityList', args: [{ key: `winstore:${id}` }] },
        request: { verb: 'identityRequest', args: [{ key: `winstore:${id} mine` }] },
      },
      imports: ['password', 'wrong'].map((password) => ({ file: 'id.p12', password })),
    }
    writeFileSync(join(cwd, 'job.json'), JSON.stringify(job))
    const { stdout } = await promisify(execFile)(program(t, 'windows-node'), ['run.cjs'], {
      cwd,
      env: cleanEnvironment(),
    })
    const results = JSON.parse(stdout)

    expect(results, stdout).toMatchObject({
      byName: { ok: true },
      byFingerprint: { ok: true },
      cng: { ok: true },
      ambiguous: { code: 'ambiguous-identity' },
      keyless: { code: 'no-identity' },
      imports: [true, false],
    })
    expect(results.list.identities.map(({ key }) => key)).toEqual(
      [mine, shared].map(
        ({ der }) => `winstore:${new X509Certificate(der).fingerprint.replaceAll(':', '')}`,
      ),
    )
    expect(
      requestedKey(t, results.request.request).equals(new X509Certificate(mine.der).publicKey),
    ).toBe(true)
    const appleRoot = join(cwd, 'root.pem')
    const toolIn = (folder) => join(cwd, folder, 'tool')
    await sign(toolIn('fromFile'), {
      ...options,
      appleRoot,
      certificate: chainPem(mine.der),
      key: mine.key,
    })
    for (const folder of ['byName', 'cng'])
      expect(readFileSync(toolIn(folder)).equals(readFileSync(toolIn('fromFile')))).toBe(true)
    expect((await verify(toolIn('byFingerprint'), { ...offline, appleRoot })).ok).toBe(true)
  },
)
