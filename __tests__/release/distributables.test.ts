import { execFileSync } from 'node:child_process'
import { X509Certificate } from 'node:crypto'
import { existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { walk } from '../../src/core/tree.js'
import { readXarSignature } from '../../src/formats/xar/signature.js'
import { extract, package as pack, release, sign, verify } from '../../src/index.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { fileSource } from '../../src/system/files.js'
import {
  adHoc,
  codesOf,
  developerId,
  identityPem,
  offline,
  sliceOf,
  standIns,
} from '../support/apple.js'
import {
  addFiles,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  flipBit,
  framework,
  link,
  snapshot,
} from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { authority } from '../support/notary.js'
import { acceptance, program, sample } from '../support/outside.js'

const dwt = (context) =>
  sample(context, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg')

async function packed(format, item = demoApp(), options = {}) {
  const output = join(tempFolder(), `Demo.${format}`)
  await pack(item, { ...offline, format, output, ...options })
  return output
}

async function withInstaller(options) {
  return { ...options, installerCertificate: identityPem((await authority()).installer) }
}

describe('a package that Apple notarized', () => {
  test('verifies, with its ticket and the code inside', acceptance, async (context) => {
    const result = await verify(dwt(context), { ...offline, stapled: true })
    expect([codesOf(result), result.items.length > 1]).toEqual([[], true])
    expect(result.items[0]).toMatchObject({
      kind: 'package',
      stapled: true,
      slices: [{ signature: 'developer-id-installer' }],
    })
  })

  test.for([
    ['table of contents', () => 100],
    ['RSA signature', (heap) => heap + 100],
    ['CMS signature', (heap) => heap + 5000],
    ['padding', (heap) => heap + 276 + 9215],
    ['payload', () => -5_000_000],
    ['ticket', () => -200],
    ['trailer', () => -8],
  ])('is refused with one bit changed in its %s', acceptance, async ([, find], context) => {
    const path = copyOf(dwt(context))
    flipBit(path, find(28 + readXarSignature(fileSource(path)).compressedToc.length))
    expect((await verify(path, { ...offline, stapled: true })).ok).toBe(false)
  })

  test('signed again, loses its ticket and keeps its contents', acceptance, async (context) => {
    const path = copyOf(dwt(context))
    const { signing, trusting, teamId } = await developerId()
    const { plan } = await sign(path, { ...(await withInstaller(signing)), dryRun: true })
    expect(plan.steps.filter(({ action }) => action !== 'keep')).toMatchObject([{ path }])
    await sign(path, await withInstaller(signing))
    expect(await verify(path, { ...trusting, teamId })).toMatchObject({
      ok: true,
      items: expect.arrayContaining([expect.objectContaining({ path, stapled: false })]),
    })
  })
})

test('OpenSSL accepts both signatures of our package', acceptance, async (context) => {
  const path = await packed('pkg')
  await sign(path, await withInstaller((await standIns()).signing))
  const { compressedToc, checksum, rsa, cms } = readXarSignature(fileSource(path))
  const cwd = addFiles(tempFolder(), {
    toc: compressedToc,
    checksum: checksum.stored,
    rsa: rsa.value,
    cms,
    key: new X509Certificate(rsa.certificates[0]).publicKey.export({ type: 'spki', format: 'pem' }),
    root: new X509Certificate((await authority()).root).toString(),
  })
  const openssl = (line) =>
    String(execFileSync(program(context, 'openssl'), line.split(' '), { cwd, stdio: 'pipe' }))
  expect(openssl('dgst -sha1 -verify key -signature rsa toc')).toContain('Verified OK')
  openssl(
    'cms -verify -inform DER -in cms -binary -content checksum -CAfile root -purpose any -ignore_critical -out content',
  )
  expect(readFileSync(join(cwd, 'content'))).toEqual(Buffer.from(checksum.stored))
})

describe.for(['dmg', 'pkg'])('signing a %s', (format) => {
  test('signs the unsigned code inside, and says so if --shallow leaves it', async () => {
    const { signing, trusting, teamId } = await developerId()
    const options = await withInstaller(signing)
    const path = await packed(format)
    expect(codesOf(await sign(path, { ...options, shallow: true }), 'warning')).toContain(
      'unfit-contents',
    )
    expect((await verify(path, trusting)).findings[0].path).toContain('Demo.app')
    await sign(path, { ...options, entitlements: { 'com.apple.security.cs.allow-jit': true } })
    const result = await verify(path, { ...trusting, teamId })
    expect([result.findings, sliceOf(result, 'Demo.app')]).toMatchObject([
      [],
      { teamId, flags: ['runtime'], entitlements: { 'com.apple.security.cs.allow-jit': true } },
    ])
  })

  test('leaves code that is fit to ship, with its ticket', async () => {
    const { options, signing, trusting } = await standIns()
    const app = demoApp()
    await release(app, options)
    const path = await packed(format, app)
    await sign(path, await withInstaller(signing))
    expect((await verify(path, trusting)).items.map(({ stapled }) => stapled)).toEqual([
      false,
      true,
      undefined,
    ])
  })

  test('can be released as it is', acceptance, async () => {
    const { options, trusting, services } = await standIns()
    const path = await packed(format)
    await release(path, await withInstaller(options))
    expect([
      (await verify(path, { ...trusting, stapled: true })).findings,
      services.submissions[0].name,
    ]).toEqual([[], `Demo.${format}`])
    flipBit(path, statSync(path).size >> 2)
    expect((await verify(path, trusting)).ok).toBe(false)
  })

  test('one that is cut short is named, and left alone', async () => {
    const path = await packed(format)
    truncateSync(path, statSync(path).size - 600)
    const before = snapshot(dirname(path))
    await expect(
      sign(path, await withInstaller((await developerId()).signing)),
    ).rejects.toMatchObject({ code: 'damaged', path })
    expect([snapshot(dirname(path)), codesOf(await verify(path, offline))]).toEqual([
      before,
      expect.arrayContaining(['damaged-file']),
    ])
  })
})

describe('rebuilding', () => {
  test('keeps a package’s scripts and owners', async () => {
    const pkgScripts = addFiles(tempFolder(), { postinstall: '#!/bin/sh\n' })
    const path = await packed('pkg', demoApp(), { pkgScripts })
    await sign(path, await withInstaller((await developerId()).signing))
    const entries = [...walk((await openPackage(fileSource(path), testContext())).tree)]
    expect(entries.find(([name]) => name.endsWith('Scripts/postinstall'))[1].mode).toBe(0o755)
    expect(
      entries.find(([name]) => name.endsWith('_CodeSignature/CodeResources'))[1].owner,
    ).toEqual({ uid: 0, gid: 0 })
  })

  test('keeps an image’s layout', async () => {
    const path = await packed('dmg')
    const layoutOf = async () => {
      const output = join(tempFolder(), 'out')
      await extract(path, { ...offline, output })
      return [snapshot(`${output}/.DS_Store`), snapshot(`${output}/Applications`)]
    }
    const before = await layoutOf()
    await sign(path, adHoc)
    expect([await layoutOf(), (await verify(path, offline)).ok]).toEqual([before, true])
  })
})

describe('the identity is chosen by the target', () => {
  test('from one file that holds both', async () => {
    const { application, installer } = await authority()
    const { signing } = await developerId()
    const certificate = fileWith('both.pem', identityPem(installer) + identityPem(application))
    const { items } = await sign(await packed('pkg'), { ...signing, certificate })
    expect(items.map(({ slices }) => slices[0].signature)).toEqual([
      'developer-id-installer',
      'developer-id-application',
      'developer-id-application',
    ])
  })

  test('the wrong one, or none, is refused', async () => {
    const { signing } = await developerId()
    const certificate = identityPem((await authority()).installer)
    await expect(sign(await packed('pkg'), signing)).rejects.toMatchObject({
      code: 'unfit-certificate',
    })
    await expect(sign(await packed('pkg'), adHoc)).rejects.toThrow('ad hoc')
    await expect(sign(await packed('dmg'), { ...signing, certificate })).rejects.toMatchObject({
      code: 'unfit-certificate',
    })
    expect(
      codesOf(await sign(await packed('pkg'), { ...signing, certificate }), 'warning'),
    ).toContain('unfit-contents')
  })
})

test('an encrypted image and a folder-style package are named', async () => {
  await expect(sign(fileWith('A.dmg', `encrcdsa${'\0'.repeat(999)}`), adHoc)).rejects.toThrow(
    'encrypted',
  )
  const old = fileWith('A.pkg', (path) =>
    addFiles(path, { 'Contents/Archive.bom': '', 'Contents/Info.plist': '{}' }),
  )
  await expect(sign(old, adHoc)).rejects.toThrow('old-style package')
})

describe('release --package dmg,pkg', () => {
  test(
    'gives both stapled, and outside tools take the stapled app out of them',
    acceptance,
    async (context) => {
      const { options, trusting, services } = await standIns()
      const app = demoApp({ 'Contents/Frameworks/Kit.framework': framework('Kit') })
      const result = await release(app, {
        ...(await withInstaller(options)),
        package: 'dmg,pkg,zip',
        identifier: 'com.example.given',
      })
      const [dmg, pkg] = ['dmg', 'pkg'].map((format) => app.replace(/app$/, format))
      expect(result).toMatchObject({
        ok: true,
        findings: [],
        outputs: [app, dmg, pkg, app.replace(/app$/, 'zip')],
      })
      expect(services.submissions.map(({ name }) => name).sort()).toEqual([
        'Demo.dmg',
        'Demo.pkg',
        'Demo.zip',
      ])
      const verified = await verify([dmg, pkg], { ...trusting, stapled: true })
      expect([verified.findings, sliceOf(verified, '.dmg').identifier]).toEqual([[], 'Demo'])
      const cwd = tempFolder()
      execFileSync(program(context, '7zz'), ['x', '-sns-', '-snld20', '-oimage', dmg], { cwd })
      execFileSync(program(context, 'bsdtar'), ['-xf', pkg], { cwd })
      execFileSync(program(context, 'sh'), ['-c', 'bsdtar -xpf */Payload'], { cwd })
      for (const copy of [`${cwd}/image/Demo/Demo.app`, `${cwd}/Demo.app`]) {
        expect([snapshot(copy), (await verify(copy, { ...trusting, stapled: true })).ok]).toEqual([
          snapshot(app),
          true,
        ])
      }
    },
  )

  test('gives a bare tool a stapled package', async () => {
    const tool = demoTool()
    const { outputs, items } = await release(tool, {
      ...offline,
      rehearse: true,
      package: 'pkg',
      output: tempFolder(),
    })
    expect([outputs[1].endsWith('/tool.pkg'), items.at(-1).stapled]).toEqual([true, true])
  })

  test('without an Installer certificate fails before anything is signed', async () => {
    const { options, services } = await standIns()
    const app = demoApp()
    const before = snapshot(dirname(app))
    await expect(release(app, { ...options, package: 'pkg' })).rejects.toThrow(/Installer|package/)
    expect([snapshot(dirname(app)), services.submissions]).toEqual([before, []])
  })

  test('decomposes accents in the image’s own copy', acceptance, async () => {
    const { options, trusting } = await standIns()
    const app = demoApp({
      'Contents/Resources/Caf\u00e9': 'x',
      'Contents/Resources/to': link('Caf\u00e9'),
    })
    const { outputs } = await release(app, { ...options, package: 'dmg' })
    const { findings, items } = await verify(outputs[1], { ...trusting, stapled: true })
    expect([findings, items[1].stapled, existsSync(`${app}/Contents/Resources/Caf\u00e9`)]).toEqual(
      [[], true, true],
    )
  })

  test('resumes from its receipt in either round', acceptance, async () => {
    let accepted = 0
    const setup = await standIns({
      pollsBeforeVerdict: () =>
        setup.services.submissions.length > accepted ? Number.POSITIVE_INFINITY : 0,
    })
    const app = demoApp()
    const options = {
      ...setup.options,
      package: 'dmg',
      receipt: join(tempFolder(), 'receipt.json'),
    }
    const dmg = app.replace(/app$/, 'dmg')
    await expect(release(app, { ...options, timeout: 0 })).rejects.toMatchObject({
      code: 'pending',
      path: app,
    })
    accepted = 1
    await expect(release(app, { ...options, timeout: 3 })).rejects.toMatchObject({
      code: 'pending',
      path: dmg,
      result: { outputs: [app, dmg] },
    })
    accepted = 2
    expect((await release(app, { ...options, certificate: undefined })).outputs).toEqual([app, dmg])
    expect(setup.services.submissions.map(({ uploads }) => uploads.length)).toEqual([1, 1])
    writeFileSync(dmg, 'not the image')
    accepted = 3
    expect((await release(app, options)).ok).toBe(true)
  })
})
