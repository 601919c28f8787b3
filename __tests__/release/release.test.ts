import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { finding } from '../../src/core/finding.js'
import {
  notarize,
  notaryList,
  notaryLog,
  notaryStatus,
  release,
  sign,
  staple,
  verify,
} from '../../src/index.js'
import { adHoc, codesOf, identityPem, offline, standIns } from '../support/apple.js'
import {
  addFiles,
  binary,
  copyOf,
  demoApp,
  demoTool,
  fixture,
  framework,
  snapshot,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { faultInjector } from '../support/faults.js'
import { answering, authority, reply } from '../support/notary.js'
import { acceptance, program, sample } from '../support/outside.js'
import { distFolder, runAction, runCli } from '../support/run.js'

const uploadsOf = ({ submissions }) => submissions.map(({ uploads }) => uploads.length)

describe('real builds go through the command, with one request in five failing', () => {
  test.for([
    ['fiftyone-electron', 'FiftyOne.app', true],
    ['qviple-app', 'qviple_desktop/Qviple-macos.zip', true],
    ['node-arm64', 'package/bin/node', false],
    ['esbuild-x64', 'package/bin/esbuild', false],
  ])('%s', { ...acceptance, timeout: 600_000 }, async ([id, inner, stapled], context) => {
    const { intercept, injected } = faultInjector({ oneIn: 5, seed: id.length })
    const { env, trusting } = await standIns({ intercept })
    const path = copyOf(sample(context, id, inner))
    const { status, json } = await runCli(['release', path, '--json'], { env })
    expect([status, json], JSON.stringify(json?.error ?? json?.findings)).toMatchObject([
      0,
      { ok: true, outputs: [path], submissions: [{ status: 'Accepted' }] },
    ])
    // Electron's own Info.plist has usage strings for the camera and the microphone.
    const ofApp = id === 'fiftyone-electron' ? ['missing-usage-entitlement'] : []
    expect(codesOf(json, 'warning')).toEqual(stapled ? ofApp : ['cannot-staple'])
    expect(
      (await verify(path, { ...trusting, stapled, teamId: (await authority()).teamId })).findings,
    ).toEqual([])
    expect(injected.length).toBeGreaterThan(0)
  })
})

test('the built action releases with no node_modules', acceptance, async (context) => {
  const entry = join(copyOf(distFolder), 'action.js')
  cpSync(join(distFolder, '../package.json'), join(entry, '../../package.json'))
  const { inputs, services } = await standIns()
  const path = copyOf(sample(context, 'esbuild-x64', 'package/bin/esbuild'))
  const { status, outputs, summary } = await runAction(
    { ...inputs, path, package: 'zip' },
    { entry },
  )
  expect([status, outputs]).toMatchObject([
    0,
    {
      path,
      paths: `${path}\n${path}.zip`,
      status: 'Accepted',
      'submission-id': services.submissions[0].id,
    },
  ])
  expect(summary).toContain('esbuild')
})

describe('zip', () => {
  const app = () =>
    demoApp({
      'Contents/Frameworks/Kit.framework': framework('Kit'),
      'Contents/Resources/Nai\u0308ve': 'x',
    })

  async function expectStapledInside(context, zip, original, trusting) {
    const folder = tempFolder()
    execFileSync(program(context, 'unzip'), ['-q', zip, '-d', folder], {
      env: { LC_ALL: 'C.UTF-8' },
    })
    const unzipped = join(folder, 'Demo.app')
    expect((await verify(unzipped, { ...trusting, stapled: true })).findings).toEqual([])
    expect(snapshot(`${unzipped}/Contents/Resources`)).toEqual(
      snapshot(`${original}/Contents/Resources`),
    )
    expect(snapshot(`${unzipped}/Contents/Frameworks/Kit.framework/Kit`)).toBe(
      '-> Versions/Current/Kit',
    )
    expect(snapshot(`${unzipped}/Contents/MacOS/Demo`)).toMatch(/^100755/)
  }

  test('one as input comes back signed and stapled', acceptance, async (context) => {
    const original = app()
    const zip = join(dirname(original), 'Demo.zip')
    execFileSync(program(context, 'zip'), ['-qry', zip, 'Demo.app'], { cwd: dirname(original) })
    const { options, trusting } = await standIns()
    expect(await release(zip, options)).toMatchObject({ ok: true, outputs: [zip] })
    await expectStapledInside(context, zip, original, trusting)
  })

  test('--package zip adds one, in the output folder', acceptance, async (context) => {
    const [original, output] = [app(), join(tempFolder(), 'out')]
    const before = snapshot(original)
    const { options, trusting } = await standIns()
    const { outputs } = await release(original, { ...options, package: 'zip', output })
    expect([outputs, snapshot(original)]).toEqual([
      [`${output}/Demo.app`, `${output}/Demo.zip`],
      before,
    ])
    await expectStapledInside(context, outputs[1], original, trusting)
  })
})

describe('before any upload', () => {
  test('what the notary would reject is refused with the input unchanged', async () => {
    const { options, services } = await standIns()
    const entitlements = { 'com.apple.security.get-task-allow': true }
    const app = demoApp({ 'Contents/Resources/old': binary('tool-ancient') })
    const before = snapshot(app)
    const result = await release(app, {
      ...options,
      entitlements,
      flags: 'none',
      timestampUrl: 'none',
    })
    expect(codesOf(result)).toEqual([
      'debug-entitlement',
      'no-hardened-runtime',
      'no-timestamp',
      'old-sdk',
    ])
    expect([result.ok, snapshot(app), services.submissions]).toEqual([false, before, []])
  })

  test('notarize refuses unsigned and ad hoc code, wherever it lies', async () => {
    const { notary, services } = await standIns()
    const app = demoApp({ 'Contents/Resources/tool': binary('tool-x86_64') })
    await sign(app, { ...adHoc, exclude: 'tool' })
    expect(codesOf(await notarize(app, notary))).toEqual([
      'no-hardened-runtime',
      'no-timestamp',
      'not-developer-id',
      'unsigned',
    ])
    expect(services.submissions).toEqual([])
  })

  test('an unfit certificate, or no API key, fails before any write', async () => {
    const pki = await authority()
    const expired = { notBefore: new Date(Date.now() - 2e9), notAfter: new Date(Date.now() - 1e9) }
    const unfit = [
      pki.installer,
      await pki.issueLeaf('development'),
      await pki.issueLeaf('developer-id-application', expired),
    ]
    const { options } = await standIns()
    const app = demoApp()
    const before = snapshot(dirname(app))
    for (const credentials of unfit) {
      await expect(
        release(app, { ...options, certificate: identityPem(credentials) }),
      ).rejects.toMatchObject({ code: 'unfit-certificate' })
    }
    await expect(
      release(app, { ...options, apiKey: undefined, apiKeyId: undefined }),
    ).rejects.toThrow(/API key/)
    expect(snapshot(dirname(app))).toEqual(before)
  })

  test('a timestamp that fails for good leaves the input unchanged', acceptance, async () => {
    let requests = 0
    const intercept = (_, response) => ++requests > 2 && Boolean(reply(400)(response))
    const { signing } = await standIns({ intercept })
    const app = demoApp()
    const before = snapshot(dirname(app))
    await expect(sign(app, signing)).rejects.toMatchObject({ code: 'service-failed' })
    expect(snapshot(dirname(app))).toEqual(before)
  })

  test('timestamps overlap', async () => {
    const waiting = []
    const intercept = () =>
      new Promise((resolve) => {
        if (waiting.push(resolve) >= 8) for (const letGo of waiting) letGo(false)
      })
    const { signing } = await standIns({ intercept })
    const libraries = Array.from({ length: 8 }, (_, at) => [
      `lib${at}.dylib`,
      binary('libgreet.dylib'),
    ])
    const { items } = await sign(addFiles(tempFolder(), Object.fromEntries(libraries)), signing)
    expect([items.filter(({ slices }) => slices[0].timestamp).length, waiting.length]).toEqual([
      8, 8,
    ])
  })
})

describe('the verdict', () => {
  test('a rejection exits 1 with the log, and the app stays as it was', async () => {
    const findings = [
      finding('unsigned', 'Demo.zip/Demo.app/Contents/Resources/hidden', '', { arch: 'arm64' }),
    ]
    const { env, services, notary } = await standIns({
      judge: async () => ({ findings, tickets: [] }),
    })
    const app = demoApp()
    const { status, stdout } = await runCli(['release', app], { env })
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/Resources\/hidden\n.*The binary is not signed/),
    ])
    expect(snapshot(app)).toEqual(snapshot(demoApp()))
    const { id } = services.submissions[0]
    expect(await notaryStatus(id, notary)).toMatchObject({
      ok: false,
      submissions: [{ id, status: 'Invalid' }],
    })
    expect(await notaryLog(id, notary)).toMatchObject({
      findings: [{ code: 'unsigned' }],
      log: { statusCode: 4000 },
    })
    expect((await notaryList(notary)).submissions).toMatchObject([{ id }])
  })

  test('a timeout exits 4, and --submission finishes without a second upload', async () => {
    let polls = Number.POSITIVE_INFINITY
    const { env, services, notary, signing, trusting } = await standIns({
      pollsBeforeVerdict: () => polls,
    })
    const app = demoApp()
    const { status, json } = await runCli(['release', app, '--timeout', '0.2', '--json'], { env })
    const { id } = services.submissions[0]
    expect([status, json]).toMatchObject([
      4,
      {
        outputs: [app],
        submissions: [{ id }],
        error: { hint: expect.stringContaining(`--submission ${id}`) },
      },
    ])
    polls = 0
    const other = demoTool()
    await sign(other, signing)
    await expect(notarize(other, { ...notary, submission: id })).rejects.toThrow('does not cover')
    expect((await runCli(['notarize', app, '--submission', id], { env })).status).toBe(0)
    expect([(await verify(app, { ...trusting, stapled: true })).ok, uploadsOf(services)]).toEqual([
      true,
      [1],
    ])
  })

  test('--no-wait, then staple', async () => {
    const { options, notary, trusting } = await standIns()
    const app = demoApp()
    const { submissions } = await release(app, { ...options, wait: false })
    expect(codesOf(await verify(app, { ...trusting, stapled: true }))).toEqual(['not-stapled'])
    await expect
      .poll(async () => (await notaryStatus(submissions[0].id, notary)).submissions[0].status, {
        timeout: 60_000,
      })
      .toBe('Accepted')
    expect(await staple(app, notary)).toMatchObject({ ok: true, items: [{ stapled: true }, {}] })
  })

  test('staple refuses code that is unsigned or was never notarized', async () => {
    const { notary, signing } = await standIns()
    const app = demoApp()
    expect((await staple(app, notary)).ok).toBe(false)
    await sign(app, signing)
    await expect(staple(app, notary)).rejects.toMatchObject({ code: 'no-ticket', path: app })
  })

  test('a ticket for other code is never stapled', async () => {
    const value = Buffer.from(
      (await authority()).issueTicket([{ hashType: 2, hash: Buffer.alloc(20) }]),
    ).toString('base64')
    const forged = async (response, request) => {
      const [{ recordName }] = JSON.parse(Buffer.concat(await request.toArray())).records
      reply(200, { records: [{ recordName, fields: { signedTicket: { type: 'BYTES', value } } }] })(
        response,
      )
    }
    const { options } = await standIns({ intercept: answering(/lookup/, forged) })
    const app = demoApp()
    await expect(release(app, options)).rejects.toThrow('other code')
    expect(existsSync(`${app}/Contents/CodeResources`)).toBe(false)
  })
})

describe('a receipt', () => {
  test('lets another job finish with no key, and signs and uploads nothing twice', async () => {
    const { options, notary, services } = await standIns()
    const [app, receipt] = [demoApp(), join(tempFolder(), 'receipt.json')]
    await release(app, { ...options, receipt, wait: false })
    const moved = copyOf(app)
    for (const _ of ['staples', 'has nothing left to do']) {
      expect(await release(moved, { ...notary, receipt })).toMatchObject({
        ok: true,
        items: [{ stapled: true }, {}],
      })
    }
    expect([snapshot(`${moved}/Contents/MacOS`), uploadsOf(services)]).toEqual([
      snapshot(`${app}/Contents/MacOS`),
      [1],
    ])
    expect(JSON.parse(readFileSync(receipt, 'utf8'))).toMatchObject({
      version: 1,
      uploads: [{ status: 'Accepted', sha256: services.submissions[0].sha256 }],
    })
  })

  test('does not hide a new build, or new settings', async () => {
    const { options, services } = await standIns()
    const app = demoApp()
    const same = {
      ...options,
      receipt: join(tempFolder(), 'receipt.json'),
      output: join(tempFolder(), 'Out.app'),
    }
    await release(app, same)
    await release(app, same)
    expect(uploadsOf(services)).toEqual([1])
    await release(addFiles(app, { 'Contents/Resources/new': 'new' }), same)
    expect(existsSync(`${same.output}/Contents/Resources/new`)).toBe(true)
    expect(
      (await release(app, { ...same, identifier: 'other' })).items[0].slices[0].identifier,
    ).toBe('other')
    expect(uploadsOf(services)).toEqual([1, 1, 1])
  })
})

describe('a rehearsal', () => {
  test('needs nothing, ignores real settings and proxies, and never touches its input', async () => {
    const before = snapshot(fixture('Demo.app'))
    const [TMPDIR, receipt] = [tempFolder(), join(tempFolder(), 'receipt.json')]
    const env = {
      TMPDIR,
      MACHSEAL_CERTIFICATE: 'missing.p12',
      MACHSEAL_TEAM_ID: 'REALTEAM00',
      HTTP_PROXY: 'http://127.0.0.1:1',
    }
    const { status, json, stderr } = await runCli(
      ['release', fixture('Demo.app'), '--rehearse', '--receipt', receipt, '--json'],
      { env },
    )
    expect([status, json]).toMatchObject([
      0,
      { rehearsal: true, outputs: [join(TMPDIR, readdirSync(TMPDIR)[0], 'Demo.app')] },
    ])
    expect([
      snapshot(fixture('Demo.app')),
      existsSync(receipt),
      readdirSync(TMPDIR).length,
    ]).toEqual([before, false, 1])
    expect(stderr).toContain('not for distribution')
    // Without the throwaway root, nothing about the result passes for Apple's.
    expect(codesOf(await verify(json.outputs[0], offline))).toContain('invalid-ticket')
  })

  test('refuses to write over its input, and rejects what the notary would', async () => {
    const tool = demoTool('tool-ancient')
    await expect(release(tool, { ...offline, rehearse: true, output: tool })).rejects.toThrow(
      'never changes its input',
    )
    expect(await release(tool, { ...offline, rehearse: true })).toMatchObject({
      ok: false,
      rehearsal: true,
    })
  })
})
