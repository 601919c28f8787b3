// The README, and the pages of a first release.

import { execFileSync } from 'node:child_process'
import { createPrivateKey, generateKeyPairSync, verify as verifySignature } from 'node:crypto'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { addFiles, fixture, link } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { program } from '../../support/outside.js'
import { distFolder } from '../../support/run.js'
import { read } from '../pages.js'
import { runWorkflow, secretsOf } from '../runner.js'
import { password, script } from '../scene.js'

const errorOf = ({ outputs }) => JSON.parse(outputs.result).error

export const startExamples = {
  async 'README.md#machseal'(scene, [workflow, commands]) {
    // The symptoms that Troubleshooting gives for these mistakes.
    for (const [code, mistake] of [
      ['no-identity', { secrets: { DEVELOPER_ID_P12: '' } }],
      ['wrong-password', { secrets: { DEVELOPER_ID_PASSWORD: `${password}\u00a0x` } }],
      ['bad-credentials', { secrets: { NOTARY_KEY: '' } }],
      ['not-found', { swaps: { 'dist/': 'none/' } }],
    ]) {
      const [failed] = await runWorkflow(scene, workflow, { ...mistake, status: 2 })
      expect(errorOf(failed).code).toBe(code)
    }
    await runWorkflow(scene, workflow)
    await scene.expectReleased('dist/Demo.app')
    await scene.expectReleased('dist/Demo.dmg')

    // The real npm would run this test again.
    scene.install({ npm: script('echo "npm $*"') })
    const clone = addFiles(tempFolder(), { dist: link(distFolder) })
    cpSync(fixture('Demo.app'), `${clone}/fixtures/Demo.app`, { recursive: true })
    const output = await scene.run(scene.take(commands, 'sh'), { cwd: clone, env: {} })
    expect(output).toMatch(/^OK\nRehearsal.*\nnpm ci\nnpm test\n/m)
    expect(JSON.parse(read('package.json')).scripts).toHaveProperty('test')
  },

  async 'README.md#use'(scene, [commands, program]) {
    scene.shell = {}
    expect(await scene.js(program)).toMatch(/^true .*Demo\.dmg.*Demo\.pkg/s)
    expect(await scene.sh(commands)).toContain('tool: signed ad hoc')
    await scene.expectReleased('Demo.app')
  },

  async 'credentials.md#the-certificate'(scene, [request, join]) {
    rmSync(scene.path('id.p12'))
    await scene.sh(request)
    await scene.run('openssl req -verify -noout -in request.csr')
    const key = createPrivateKey({ key: scene.bytes('key.pem'), passphrase: password })
    const [leaf] = scene.pki.issueLeaf('developer-id-application', { key }).chain
    scene.add({ 'developerID_application.cer': leaf })
    expect(await scene.sh(join)).toContain('Developer ID Application')
    await scene.sign('Demo.app')
    await scene.expectSigned('Demo.app')
    const certificate = scene.path('developerID_application.cer')
    await scene.sign('tool', { certificate, key: scene.path('key.pem') })
    await scene.expectSigned('tool')
  },

  async 'credentials.md#the-api-key'(scene, [list]) {
    expect(await scene.sh(list)).toContain('There are no submissions')
  },

  async 'credentials.md#storing-them-on-github'(scene, [commands], sections) {
    const store = 'if [ "$4" = --body ]; then printf %s "$5"; else cat; fi > "secrets/$3"'
    scene.install({ gh: script(`[ "$1 $2" = "secret set" ] && mkdir -p secrets && ${store}`) })
    await scene.sh(commands)
    const names = readdirSync(scene.path('secrets'))
    expect(names).toEqual(Object.keys(secretsOf(scene)).sort())
    const secrets = Object.fromEntries(names.map((name) => [name, scene.bytes(`secrets/${name}`)]))
    await runWorkflow(scene, sections.get('README.md#machseal')[0], { secrets })
    await scene.expectReleased('dist/Demo.dmg')
  },

  async 'credentials.md#with-no-membership'(scene, [commands]) {
    await scene.sh(commands)
    const slice = await scene.expectSigned('Demo.app')
    expect(slice).toMatchObject({ signature: 'self-signed', flags: [] })
  },

  async 'workflows.md#a-release'(scene, [workflow]) {
    const secrets = Object.fromEntries(Object.keys(secretsOf(scene)).map((name) => [name, '']))
    const [fork] = await runWorkflow(scene, workflow, { event: 'pull_request', secrets })
    expect(JSON.parse(fork.outputs.result).rehearsal).toBe(true)
    expect(readdirSync(scene.cwd)).not.toContain('artifacts')
    await runWorkflow(scene, workflow)
    await scene.expectReleased('artifacts/release/Demo.dmg')
  },

  async 'workflows.md#a-matrix'(scene, [workflow]) {
    await runWorkflow(scene, workflow)
    await scene.expectReleased('artifacts/release/Demo.dmg')

    // The text's other way.
    rmSync(scene.path('artifacts'), { recursive: true })
    const swaps = {
      'universal: true': 'package: dmg',
      'output: Demo.dmg': "output: out/\n          artifact-name: '{name}-{arch}'",
      'path: Demo.dmg': 'path: out/*.dmg',
    }
    await runWorkflow(scene, workflow, { swaps })
    await scene.expectReleased('artifacts/release/Demo-arm64.dmg')
    await scene.expectReleased('artifacts/release/Demo-x86_64.dmg')
  },

  async 'workflows.md#from-two-builds-to-a-release-page'(scene, [workflow]) {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519')
    const base64 = (field) => Buffer.from(field, 'base64url').toString('base64')
    const { d, x } = privateKey.export({ format: 'jwk' })
    scene.appInfo = { SUPublicEDKey: base64(x) }
    const page = scene.path('page')
    // It takes the files that GitHub would, which follow `release create TAG`.
    const upload = `shift 3; mkdir '${page}'; for f; do [ "$f" = --generate-notes ] || cp "$f" '${page}' || exit; done`
    scene.install({ gh: script(upload) })
    await runWorkflow(scene, workflow, { secrets: { SPARKLE_KEY: base64(d) } })

    const files = ['Demo-1.0.0.dmg', 'Demo-1.0.0.zip']
    expect(readdirSync(page)).toEqual([...files, 'SHA256SUMS', 'appcast.xml', 'demo.rb'])
    for (const file of files) await scene.expectReleased(`page/${file}`)
    execFileSync(program(scene.t, 'sha256sum'), ['--check', '--strict', 'SHA256SUMS'], {
      cwd: page,
    })
    const appcast = String(scene.bytes('page/appcast.xml'))
    const [, name] = /url="https:..github.com.acme.demo.releases.download.v1.0.0.(.+?)"/.exec(
      appcast,
    )
    const signature = Buffer.from(/edSignature="(.+?)"/.exec(appcast)[1], 'base64')
    expect(verifySignature(null, scene.bytes(`page/${name}`), publicKey, signature)).toBe(true)
    expect(appcast).not.toContain('hardwareRequirements')
  },

  async 'publishing.md#names'(scene, [commands]) {
    await scene.sh(commands)
    expect(readdirSync(scene.path('out'))).toEqual([
      'Demo-1.0.0-universal.dmg',
      'Demo-1.0.0-universal.tar.gz',
      'Demo.app',
    ])
    expect(scene.bytes('Demo.dmg').subarray(-512, -508).toString()).toBe('koly')
  },

  async 'workflows.md#submit-in-one-job-staple-in-another'(scene, [workflow]) {
    const [first, second] = await runWorkflow(scene, workflow)
    expect([first.outputs.status, second.outputs.status]).toEqual(['In Progress', 'Accepted'])
    expect(scene.services.submissions).toHaveLength(1)
    await scene.expectReleased('artifacts/release/Demo.tar.gz')

    // The text's other second job uploads only the image.
    const { apiKey } = scene.services
    await scene.call('release', 'artifacts/submitted/Demo.tar.gz', {
      package: 'dmg',
      receipt: scene.path('artifacts/submitted/receipt.json'),
      certificate: scene.path('id.p12'),
      ...{ apiKey: scene.path('AuthKey.p8'), apiKeyId: apiKey.id, apiIssuer: apiKey.issuer },
    })
    expect(scene.services.submissions).toHaveLength(2)
    await scene.expectReleased('artifacts/submitted/Demo.dmg')
  },

  async 'configuration.md#the-config-file'(scene, [config]) {
    scene.config(config)
    expect(config.text).toContain('/dist/machseal.schema.json\n')
    await scene.run('machseal release Demo.app --rehearse --output out/')
    expect(readdirSync(scene.path('out'))).toEqual(['Demo.app', 'Demo.dmg', 'Demo.zip'])
    const { items } = await scene.call('inspect', 'out/Demo.app')
    expect(items[0].slices[0].entitlements).toEqual(parse(config.text).entitlements)
  },

  async 'library.md#library'(scene, [program]) {
    await scene.js(program)
    await scene.expectSigned('Demo.zip')
  },
}
