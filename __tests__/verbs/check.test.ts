import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { check, notarize, package as pack, release, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, identityPem, offline, standIns } from '../support/apple.js'
import { packedBytes } from '../support/archives.js'
import {
  addFiles,
  binary,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  snapshot,
} from '../support/builds.js'
import { fixClock } from '../support/clock.js'
import { tempFolder } from '../support/context.js'
import { linking } from '../support/linkage.js'
import { authority, failureOf } from '../support/notary.js'
import { acceptance, sample } from '../support/outside.js'
import { dwtPackage } from '../support/packages.js'
import { member } from '../support/profiles.js'
import { runAction, runCli } from '../support/run.js'

const withOldTool = () => demoApp({ 'Contents/Resources/bin/old (1)': binary('tool-ancient') })

async function packed(format, item) {
  const output = join(tempFolder(), `Demo.${format}`)
  await pack(item, { ...offline, format, output })
  return output
}

describe('what Apple notarized', () => {
  test('an app has no error', acceptance, async (t) => {
    const result = await check(sample(t, 'qviple-app', 'Qviple.app'), offline)
    expect([result.ok, codesOf(result), result.items.length > 20]).toEqual([true, [], true])
  })

  test('a package has no error', acceptance, async (t) => {
    // Its authority ends on 2027-02-01.
    fixClock('2026-12-01')
    const result = await check(dwtPackage(t), offline)
    expect([result.ok, codesOf(result), result.items.length > 1]).toEqual([true, [], true])
  })
})

test(
  'an old, unsigned tool gets each finding with its slice, Apple’s words and a remedy',
  acceptance,
  async (t) => {
    const path = sample(t, 'ngrok-i386', 'package/ngrok')
    const { ok, findings } = await check(path, offline)
    const common = { severity: 'error', path, arch: 'i386' }
    expect([ok, findings.filter(({ severity }) => severity === 'error')]).toMatchObject([
      false,
      [
        { ...common, code: 'unsigned', appleMessage: 'The binary is not signed.' },
        {
          ...common,
          code: 'old-sdk',
          appleMessage: 'The binary uses an SDK older than the 10.9 SDK.',
          hint: expect.stringContaining('Signing cannot mend'),
        },
      ],
    ])
  },
)

describe('what sign makes with its defaults', () => {
  test.for([
    ['fiftyone-electron', 'FiftyOne.app', []],
    ['qviple-app', 'Qviple.app', []],
    ['osxfuse', '', ['no-kext-certificate', 'old-sdk']],
  ])('of %s', { ...acceptance, timeout: 120_000 }, async ([id, inner, unmendable], t) => {
    const { signing, trusting } = await standIns()
    const { certificate } = (await member('developer-id-application')).options
    const path = inner
      ? copyOf(sample(t, id, inner))
      : dirname(copyOf(sample(t, id, 'Contents'), 'osxfuse.fs/Contents'))
    const foretold = await sign(path, { ...signing, certificate })
    const result = await check(path, trusting)
    expect(codesOf(result)).toEqual(unmendable)
    const places = ({ findings }) => findings.map((f) => `${f.code} ${f.path} ${f.arch}`).sort()
    expect(places(foretold)).toEqual(expect.arrayContaining(places(result)))
    for (const { hint } of result.findings.filter(({ severity }) => severity === 'error'))
      expect(hint).toMatch(/signing cannot mend/i)
  })

  test('of an app that holds an image and a package', acceptance, async () => {
    const { signing, trusting } = await standIns()
    const app = demoApp({
      'Contents/Resources/a.dmg': readFileSync(await packed('dmg', demoApp())),
      'Contents/MacOS/b.pkg': readFileSync(await packed('pkg', demoApp())),
    })
    expect(codesOf(await sign(app, signing), 'warning')).toContain('unsigned')
    const { findings } = await check(app, trusting)
    const errors = findings.filter(({ severity }) => severity === 'error')
    expect(new Set(errors.map(({ path }) => /\w\.(pkg|dmg)/.exec(path)[0]))).toEqual(
      new Set(['b.pkg']),
    )
    await sign(app, {
      ...signing,
      installerCertificate: identityPem((await authority()).installer),
    })
    expect([(await check(app, trusting)).findings, (await verify(app, trusting)).findings]).toEqual(
      [[], []],
    )
  })
})

test('a path runs through every container', acceptance, async (t) => {
  const jar = packedBytes(t, 'x.jar', { 'libx.dylib': binary('libgreet.dylib') })
  const image = await packed('dmg', demoApp({ 'Contents/Resources/x.jar': jar }))
  expect((await check(image, offline)).findings).toContainEqual(
    expect.objectContaining({
      code: 'not-developer-id',
      path: `${image}/Demo.app/Contents/Resources/x.jar/libx.dylib`,
      arch: 'arm64',
    }),
  )
})

describe('library validation', () => {
  test('is not mended by one certificate that is not Apple’s, whatever team is claimed', async () => {
    const { options } = await member('self-signed')
    const app = demoApp()
    await sign(app, { ...options, teamId: 'TEAM000001', timestampUrl: 'none' })
    const found = (await check(app, offline)).findings.find((f) => f.code === 'library-validation')
    expect(found).toMatchObject({
      severity: 'error',
      hint: expect.stringMatching(/^Only a certificate from Apple/),
    })
  })

  test('a tool that is named alone may have its library beside it', async () => {
    const files = { tool: linking('tool-arm64', ['load', '@loader_path/libgreet.dylib']) }
    const folder = addFiles(tempFolder(), files)
    const warnings = async (path) => codesOf(await check(path, offline), 'warning')
    expect(await warnings(`${folder}/tool`)).not.toContain('missing-library')
    expect(await warnings(folder)).toContain('missing-library')
  })
})

describe('--allow', () => {
  test.for([
    ['old-sdk', true],
    ['old-sdk:old (1)', true],
    ['old-sdk:Contents/Resources', true],
    ['old-sdk: Demo.app/**/bin/*', true],
    ['old-sdk:Contents/MacOS/*', false],
    ['unsigned:old*', false],
  ])('%s passes an old tool: %s', async ([allow, passes]) => {
    const { signing, trusting } = await standIns()
    const app = withOldTool()
    await sign(app, signing)
    expect(codesOf(await check(app, { ...trusting, allow }))).toEqual(passes ? [] : ['old-sdk'])
  })

  test('is read from the config file, with or without a space', async () => {
    const config = fileWith('machseal.yml', 'allow:\n  - unsigned: tool\n  - bare-tool:t*\n')
    expect(await check(demoTool('tool-x86_64'), { ...offline, config })).toMatchObject({
      ok: true,
      findings: [],
    })
  })

  test.for([
    ['old-skd', /old-sdk/],
    ['old-sdk:', /leave out the colon/],
  ])('refuses %s', async ([allow, hint]) => {
    const error = await failureOf(check(demoTool(), { ...offline, allow }))
    expect(error).toMatchObject({ code: 'usage', hint: expect.stringMatching(hint) })
  })
})

describe('before an upload', () => {
  test.for([
    ['an old SDK', withOldTool, {}, 'old-sdk'],
    ['a page size', demoApp, { pageSize: 8192 }, 'bad-page-size'],
    [
      'unsigned code that is excluded',
      () => demoApp({ 'Contents/Resources/t': binary('tool-x86_64') }),
      { exclude: 't' },
      'unsigned',
    ],
  ])('the plan shows %s, so the key is never used', async ([, make, more, code]) => {
    const requests = []
    const { options } = await standIns({ intercept: (request) => requests.push(request.url) < 0 })
    const app = make()
    const before = snapshot(app)
    const result = await release(app, { ...options, ...more })
    expect([codesOf(result), requests, snapshot(app)]).toEqual([[code], [], before])
  })

  test('what is allowed goes to the notary, whose log gives the same code and remedy', async () => {
    const { options, signing, trusting } = await standIns()
    const app = withOldTool()
    const { submissions, findings } = await release(app, { ...options, allow: 'old-sdk' })
    await sign(app, signing)
    const [{ code, hint, arch, appleMessage }] = (await check(app, trusting)).findings
    expect([submissions, findings]).toMatchObject([
      [{ status: 'Invalid' }],
      [{ code, hint, arch, message: appleMessage }],
    ])
  })

  test('--upload-anyway leaves the verdict to the notary', async () => {
    const { notary, signing } = await standIns()
    const app = demoApp()
    await sign(app, { ...signing, pageSize: 8192 })
    expect(await notarize(app, notary)).not.toHaveProperty('submissions')
    const result = await notarize(app, { ...notary, uploadAnyway: true })
    expect([result.ok, codesOf(result, 'warning'), result.items[0].stapled]).toEqual([
      true,
      ['bad-page-size'],
      true,
    ])
  })

  test('an unsigned image is accepted, with warnings', async () => {
    const { notary, signing } = await standIns()
    const app = demoApp()
    await sign(app, signing)
    const result = await notarize(await packed('dmg', app), notary)
    expect([result.ok, codesOf(result, 'warning')]).toEqual([
      true,
      ['cannot-staple', 'unsigned-image'],
    ])
  })
})

describe('the front ends', () => {
  test('the command exits 1, and groups findings that are alike', async () => {
    const tools = Object.fromEntries([...'abcdefgh'].map((name) => [name, binary('tool-x86_64')]))
    const { status, stdout } = await runCli([
      'check',
      addFiles(tempFolder(), tools),
      '--allow',
      'bare-tool',
    ])
    expect(status).toBe(1)
    expect(stdout).toContain('It is not signed (x86_64); the same in 3 more files [unsigned]')
    expect(stdout).toContain('Apple’s words (unsigned): The binary is not signed.')
  })

  test('the action takes one allowance a line', async () => {
    const path = demoApp()
    await sign(path, adHoc)
    const inputs = { command: 'check', path, allow: 'not-developer-id\nno-timestamp' }
    const { status, outputs } = await runAction(inputs)
    expect([status, codesOf(JSON.parse(outputs.result))]).toEqual([1, ['no-hardened-runtime']])
  })
})
