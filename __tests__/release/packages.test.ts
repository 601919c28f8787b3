import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { extract, package as pack, release, sign, verify } from '../../src/index.js'
import { codesOf, identityPem, offline, sliceOf, standIns } from '../support/apple.js'
import { packed } from '../support/archives.js'
import { addFiles, binary, demoApp, fileWith } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { authority } from '../support/notary.js'
import { acceptance, program } from '../support/outside.js'

async function releasing(more) {
  const { options, services, ...rest } = await standIns()
  const installerCertificate = identityPem((await authority()).installer)
  const receipt = join(tempFolder(), 'receipt.json')
  return {
    ...rest,
    options: { ...options, installerCertificate, receipt, ...more },
    uploaded: () => services.submissions.map(({ name }) => name).sort(),
  }
}

async function textIn(container, path) {
  const output = join(tempFolder(), 'out')
  await extract(container, { ...offline, output })
  return readFileSync(join(output, path), 'utf8')
}

test('--bundle-id renames the app, and is not asked of its image', async () => {
  const { options, trusting } = await releasing({ package: 'dmg', bundleId: 'com.example.new' })
  const { outputs } = await release(demoApp(), options)
  expect(sliceOf(await verify(outputs[1], trusting), 'Demo.app').identifier).toBe('com.example.new')
})

test('options for the app do not reach its image', async () => {
  const given = { package: 'dmg', flags: 'runtime,kill', pageSize: 4096, digest: 'sha1,sha256' }
  const { options, trusting } = await releasing(given)
  const { outputs } = await release(demoApp(), options)
  const verified = await verify(outputs[1], trusting)
  expect(sliceOf(verified, 'Demo.app').flags).toEqual(['kill', 'runtime'])
  expect(sliceOf(verified, 'Demo.dmg').flags).toEqual([])
})

test('what a release has packed is unpacked only to check the upload', acceptance, async () => {
  const { options } = await releasing({ package: 'dmg,pkg' })
  const opened = []
  const onProgress = ({ message }) => /^Opening/.test(message) && opened.push(message.slice(-3))
  expect((await release(demoApp(), { ...options, onProgress })).ok).toBe(true)
  expect(opened).toEqual(['dmg', 'pkg'])
})

test('unsigned code in an extra file is refused before anything is uploaded', async () => {
  const app = demoApp()
  const extraFile = fileWith('stray', binary('tool-x86_64').bytes)
  const { options, uploaded } = await releasing({ package: 'dmg', extraFile })
  const result = await release(app, options)
  expect(codesOf(result)).toContain('unsigned')
  expect([result.ok, uploaded()]).toEqual([false, []])
  expect(existsSync(join(dirname(app), 'Demo.dmg'))).toBe(false)
})

test(
  'a rule fits the same path in the copy of a zip that is decomposed for an image',
  acceptance,
  async (t) => {
    const zip = packed(t, 'Kit.zip', { 'bin/tool': binary('tool-arm64'), 'docs/caf\u00e9': 'text' })
    const rules = [{ match: 'bin/tool', identifier: 'com.example.ruled' }]
    const { options, trusting } = await releasing({ package: 'dmg', rules })
    const { outputs } = await release(zip, options)
    expect(sliceOf(await verify(outputs[1], trusting), 'bin/tool').identifier).toBe(
      'com.example.ruled',
    )
  },
)

describe('a receipt', () => {
  test(
    'knows a file that an option names by its content, and only for its format',
    acceptance,
    async () => {
      const { options, uploaded } = await releasing({ package: 'dmg,pkg' })
      const app = demoApp()
      await release(app, { ...options, extraFile: fileWith('Notes.txt', 'old') })
      const extraFile = fileWith('Notes.txt', 'old')
      await release(app, { ...options, extraFile })
      expect(uploaded()).toEqual(['Demo.dmg', 'Demo.pkg', 'Demo.zip'])
      writeFileSync(extraFile, 'new')
      const { outputs } = await release(app, { ...options, extraFile })
      expect([await textIn(outputs[1], 'Notes.txt'), uploaded()]).toEqual([
        'new',
        ['Demo.dmg', 'Demo.dmg', 'Demo.pkg', 'Demo.zip'],
      ])
    },
  )

  test('sees a change to a file beside the code', acceptance, async () => {
    const { options, uploaded } = await releasing({ package: 'dmg' })
    const folder = addFiles(dirname(demoApp()), { 'Notes.txt': 'old' })
    const kit = join(tempFolder(), 'Kit')
    cpSync(folder, kit, { recursive: true })
    await release(kit, options)
    await release(kit, options)
    expect(uploaded()).toEqual(['Kit.dmg', 'Kit.zip'])
    writeFileSync(join(kit, 'Notes.txt'), 'new')
    const { outputs } = await release(kit, options)
    expect(await textIn(outputs[1], 'Notes.txt')).toBe('new')
  })

  test('does not vouch for an app whose resources were built again', async () => {
    const { options, uploaded } = await releasing()
    const app = demoApp()
    await release(app, options)
    addFiles(app, { 'Contents/Resources/new.txt': 'new' })
    expect([(await release(app, options)).ok, uploaded()]).toEqual([true, ['Demo.zip', 'Demo.zip']])
  })
})

test.for([
  ['Demo.app.tar.gz', '-czf'],
  ['Demo.tar', '-cf'],
])(
  '%s stands for the app in it, in a second run too',
  acceptance,
  async ([name, flags], context) => {
    const { options, trusting, uploaded } = await releasing({ package: 'dmg,pkg' })
    const tarball = join(tempFolder(), name)
    execFileSync(program(context, 'bsdtar'), [flags, tarball, '-C', dirname(demoApp()), 'Demo.app'])
    await release(tarball, options)
    const [, dmg, pkg] = (await release(tarball, options)).outputs
    const { items } = await verify([dmg, pkg], { ...trusting, stapled: true })
    const apps = items.filter(({ path, stapled }) => stapled && path.endsWith('.app'))
    expect([apps.map(({ path }) => path), uploaded().length]).toEqual([
      [
        join(dirname(tarball), 'Demo.dmg/Demo.app'),
        expect.stringMatching(/\/Demo\.pkg\/[^/]+\/Payload\/Demo\.app$/),
      ],
      3,
    ])
  },
)

test.for(['dmg', 'pkg'])('a %s is not installed as if it were a tool', async (format) => {
  const output = join(tempFolder(), `Demo.${format}`)
  await pack(demoApp(), { ...offline, output })
  const options = { ...offline, output: join(tempFolder(), 'Outer.pkg') }
  await expect(pack(output, options)).rejects.toThrow('not the code in it')
  expect((await pack(output, { ...options, pkgInstallLocation: '/Users/Shared' })).ok).toBe(true)
})

test('options that do not reach fit code inside an image are named', async () => {
  const { options, signing } = await standIns()
  const entitlements = { 'com.apple.security.cs.allow-jit': true }
  const { outputs, findings } = await release(demoApp(), {
    ...options,
    package: 'dmg',
    flags: 'runtime',
  })
  expect([
    findings,
    codesOf(await sign(outputs[1], { ...signing, entitlements }), 'warning'),
  ]).toEqual([[], ['ignored-options']])
})
