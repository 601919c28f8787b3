// A run places its results together, and a failure leaves the disk as it was.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { finding } from '../../src/core/finding.js'
import {
  notarize,
  package as pack,
  release,
  sign,
  staple,
  universal,
  verify,
} from '../../src/index.js'
import { codesOf, identityPem, sliceOf } from '../support/apple.js'
import { addFiles, binary, demoTool, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { authority, failureOf } from '../support/notary.js'
import { acceptance } from '../support/outside.js'
import { commandsIn, releaseSetup } from '../support/releasing.js'
import { runCli } from '../support/run.js'
import { firstIsQuick } from '../support/sweeps.js'

const otherIssuer = '11111111-2222-3333-4444-555555555555'
const rebuilt = (app) => addFiles(app, { 'Contents/Resources/new.txt': 'new' })
const idsOf = ({ result }) => result.submissions.map(({ id }) => id)

test('a rehearsal whose stand-in cannot read its upload ends with that error', async () => {
  const { app, at } = await releaseSetup()
  const temporary = tempFolder()
  vi.stubEnv('TMPDIR', temporary)
  onTestFinished(() => vi.unstubAllEnvs())
  function onProgress({ message = '' }) {
    if (!message.startsWith('Waiting for the notary')) return
    for (const name of readdirSync(temporary)) rmSync(join(temporary, name), { recursive: true })
  }
  const error = await failureOf(release(app, { rehearse: true, output: at('out/'), onProgress }))
  expect([error.code, existsSync(at('out'))]).toEqual(['input-changed', false])
})

describe('a failure leaves the input and the last release alone', () => {
  firstIsQuick([undefined, 'receipt.json'])('a wrong issuer, with the receipt %s', async (name) => {
    const { options, app, folder, at } = await releaseSetup()
    await release(app, options)
    const before = snapshot(folder)
    const wrong = { ...options, apiIssuer: otherIssuer, receipt: name && at(name) }
    await expect(release(app, wrong)).rejects.toMatchObject({ code: 'bad-credentials' })
    expect(snapshot(folder)).toEqual(before)
  })

  test('a refusal of the last upload', async () => {
    const { options, app, folder, at, notary, services } = await releaseSetup()
    const all = { ...options, package: 'dmg,zip', output: at('out') }
    await release(app, all)
    rebuilt(app)
    const before = snapshot(folder)
    notary.onRequest = () => {
      if (services.submissions.length === 3) notary.refuse = /^POST .*submissions$/
    }
    const error = await failureOf(release(app, all))
    expect([snapshot(folder), error.result.outputs]).toEqual([before, undefined])
    expect(error.result.submissions).toMatchObject([{ status: 'Accepted' }])
  })

  test('a rejection of one input holds back the others', async () => {
    const judge = async ({ name }) => ({
      findings: name === 'tool.zip' ? [finding('unsigned', name, '')] : [],
      tickets: [],
    })
    const { options, folder, at } = await releaseSetup({ judge })
    addFiles(folder, { tool: binary('tool-arm64'), other: binary('tool-x86_64') })
    const before = snapshot(folder)
    const result = await release([at('other'), at('tool')], { ...options, output: at('out') })
    expect([result.ok, result.outputs, snapshot(folder)]).toEqual([false, undefined, before])
  })

  test('staple writes no ticket unless every input gets one', async () => {
    const { options, keyless, signing, app, folder, at } = await releaseSetup()
    await release(app, { ...options, wait: false })
    await notarize(app, { ...keyless, output: at('Stapled.app') })
    await sign(app, { ...signing, identifier: 'other', output: at('Other.app') })
    const before = snapshot(folder)
    await expect(staple([app, at('Other.app')], keyless)).rejects.toMatchObject({
      code: 'no-ticket',
    })
    expect(snapshot(folder)).toEqual(before)
  })
})

describe('a live submission', () => {
  firstIsQuick([
    ['in place', undefined, 'Demo.app'],
    ['with --output', 'out/', 'out/Demo.app'],
  ])(
    'waits beside the last release %s, and the printed command finishes',
    async ([, output, result]) => {
      const { options, env, app, folder, at, notary, trusting, uploaded } = await releaseSetup()
      await release(app, { ...options, output: output && at(output) })
      const last = snapshot(at(result))
      notary.waits = true
      const more = ['--identifier', 'com.example.new', '--timeout', '0', '--json']
      const args = ['release', 'Demo.app', ...more, ...(output ? ['-o', output] : [])]
      const { status, json } = await runCli(args, { env, cwd: folder })
      const beside = `${result}.machseal-pending/Demo.app`
      expect([status, json.outputs, snapshot(at(result))]).toEqual([4, [beside], last])
      expect(json.error.hint).toContain(beside)

      notary.waits = false
      expect((await runCli(commandsIn(json.error.hint)[0], { env, cwd: folder })).status).toBe(0)
      const verified = await verify(at(result), { ...trusting, stapled: true })
      expect([verified.ok, sliceOf(verified, 'Demo.app').identifier]).toEqual([
        true,
        'com.example.new',
      ])
      expect([existsSync(at(`${result}.machseal-pending`)), uploaded().length]).toEqual([false, 2])
    },
  )

  /** The first release lies in `out`, and a second one has timed out. */
  async function withPending() {
    const setup = await releaseSetup()
    const { options, app, at, notary } = setup
    const same = { ...options, output: at('out/'), package: 'zip' }
    await release(app, same)
    notary.waits = true
    const error = await failureOf(release(rebuilt(app), { ...same, timeout: 0 }))
    notary.waits = false
    const isNew = () => existsSync(at('out/Demo.app/Contents/Resources/new.txt'))
    return { ...setup, same, error, submission: idsOf(error)[0], isNew }
  }

  test('outlasts commands that have nothing to do with it, and is packed by none', async () => {
    const { keyless, at, submission, isNew } = await withPending()
    await notarize(at('out/Demo.app'), keyless)
    const { outputs } = await pack(at('out'), { ...keyless, format: 'zip' })
    expect(readFileSync(outputs[0], 'latin1')).not.toContain('pending')
    await notarize(at('out/Demo.app'), { ...keyless, submission })
    expect(isNew()).toBe(true)
  })

  test('reaches its place when the path in `outputs` is passed on', async () => {
    const { keyless, at, error, submission, isNew } = await withPending()
    const { outputs } = await notarize(error.result.outputs, { ...keyless, submission })
    expect([outputs, isNew()]).toEqual([[at('out/Demo.app')], true])
  })

  test('is finished with its packages by the same command and its id, unless the input changed', async () => {
    const { same, app, at, error, submission, uploaded } = await withPending()
    expect(error.hint).toContain(`not finish ${at('out/Demo.zip')}`)
    await release(app, { ...same, submission })
    expect([readFileSync(at('out/Demo.zip'), 'latin1'), uploaded().length]).toEqual([
      expect.stringContaining('new.txt'),
      2,
    ])
    addFiles(app, { 'Contents/Resources/new.txt': 'newer' })
    await expect(release(app, { ...same, submission })).rejects.toThrow('has changed since')
  })

  test('can be named by its id after a kill, and no rehearsal clears it', acceptance, async () => {
    const { options, keyless, env, app, folder, at, notary, services } = await releaseSetup()
    await release(app, { ...options, output: at('out/') })
    rebuilt(app)
    const onStart = (child) => {
      notary.onRequest = (request) => /^GET/.test(request) && child.kill('SIGKILL')
    }
    await runCli(['release', 'Demo.app', '-o', 'out/', '--receipt', 'r.json'], {
      env,
      cwd: folder,
      onStart,
    })
    notary.onRequest = undefined
    const rehearsed = await release(app, { ...keyless, output: at('out/'), rehearse: true })
    rmSync(dirname(rehearsed.outputs[0]), { recursive: true })
    await notarize(at('out/Demo.app'), { ...keyless, submission: services.submissions[1].id })
    expect([
      readdirSync(at('out')),
      existsSync(at('out/Demo.app/Contents/Resources/new.txt')),
    ]).toEqual([['Demo.app'], true])
  })

  test('is not lost to a file that appears beside the code meanwhile', async () => {
    const { options, folder, notary } = await releaseSetup()
    notary.onRequest = (request) =>
      void (/^GET/.test(request) && addFiles(folder, { 'log.txt': request }))
    expect((await release(folder, options)).ok).toBe(true)
  })

  test('never comes back over a newer build', async () => {
    const { options, keyless, app, notary } = await releaseSetup()
    await release(app, options)
    notary.waits = true
    const [submission] = idsOf(
      await failureOf(release(app, { ...options, identifier: 'new', timeout: 0 })),
    )
    notary.waits = false
    const before = snapshot(rebuilt(app))
    expect((await notarize(app, { ...keyless, submission })).ok).toBe(false)
    expect(snapshot(app)).toEqual(before)
  })

  test(
    'of an image keeps the whole last release, and the same command finishes with no key',
    acceptance,
    async () => {
      const { options, keyless, app, at, notary, services, trusting, uploaded } =
        await releaseSetup()
      const same = { package: 'dmg,pkg,zip', output: at('out'), receipt: at('receipt.json') }
      await release(app, { ...options, ...same })
      const last = snapshot(at('out'))
      rebuilt(app)
      const stop = new AbortController()
      notary.onRequest = (request) => {
        const areUp = services.submissions.filter(({ uploads }) => uploads.length > 0).length === 6
        notary.waits = services.submissions.length > 4
        if (!areUp || !/^GET/.test(request)) return
        const { uploads } = JSON.parse(readFileSync(same.receipt))
        if (uploads.every(({ uploaded }) => uploaded)) stop.abort()
      }
      const error = await failureOf(release(app, { ...options, ...same, signal: stop.signal }))
      expect([error.code, snapshot(at('out'))]).toMatchObject(['pending', last])

      Object.assign(notary, { waits: false, onRequest: undefined })
      const { outputs } = await release(app, { ...keyless, ...same })
      expect([readdirSync(at('out')), uploaded().length]).toEqual([Object.keys(last), 6])
      const { ok, items } = await verify(outputs, { ...trusting, stapled: true })
      const apps = items.filter(({ path }) => path.endsWith('.app'))
      expect([ok, apps.length, new Set(apps.map(({ slices }) => slices[0].cdhash)).size]).toEqual([
        true,
        4,
        1,
      ])
      expect(existsSync(at('out/Demo.app/Contents/Resources/new.txt'))).toBe(true)
    },
  )

  test('of a folder in place keeps its code inside it, and packs neither that nor the receipt', async () => {
    const { options, folder, at, notary, uploaded } = await releaseSetup()
    await release(addFiles(folder, { 'notes.txt': 'notes' }), options)
    const same = {
      ...options,
      identifier: 'new',
      receipt: at('state/receipt.json'),
      package: 'zip',
    }
    notary.waits = true
    const { result } = await failureOf(release(folder, { ...same, timeout: 0 }))
    expect(readdirSync(result.outputs[0])).toEqual(['Demo.app'])
    notary.waits = false
    const { outputs, items } = await release(folder, same)
    expect([readdirSync(folder), items[0].slices[0].identifier, uploaded().length]).toEqual([
      ['Demo.app', 'notes.txt', 'state'],
      'new',
      2,
    ])
    expect(readFileSync(outputs[1], 'latin1')).not.toMatch(
      /receipt\.json|machseal-(pending|staging)/,
    )
  })

  test('of a copy with decomposed names is resumed too', acceptance, async () => {
    const files = { 'Contents/Resources/caf\u00e9': binary('tool-x86_64') }
    const { options, app, at, notary, uploaded } = await releaseSetup({ files })
    const same = { ...options, package: 'dmg', receipt: at('receipt.json') }
    notary.waits = true
    await expect(release(app, { ...same, timeout: 0 })).rejects.toMatchObject({ code: 'pending' })
    notary.waits = false
    expect((await release(app, same)).ok).toBe(true)
    expect(uploaded()).toEqual(['Demo.dmg', 'Demo.zip', 'Demo.zip'])
  })
})

describe('a receipt never gives a stale result', () => {
  firstIsQuick([
    ['certificate', 'developer-id-application', ['Demo.app', 'Demo.dmg', 'Payload/Demo.app'], 6],
    ['installerCertificate', 'developer-id-installer', ['Demo.pkg'], 4],
  ])('after a change of %s', async ([option, kind, signed, uploads]) => {
    const { options, app, at, trusting, uploaded } = await releaseSetup()
    const same = { ...options, package: 'dmg,pkg', receipt: at('receipt.json') }
    await release(app, same)
    const pki = await authority()
    const name = `Renewed (${pki.teamId})`
    const renewed = identityPem(pki.issueLeaf(kind, { name, key: pki.application.key }))
    const { outputs } = await release(app, { ...same, [option]: renewed })
    const verified = await verify(outputs, { ...trusting, stapled: true })
    expect(signed.map((ending) => sliceOf(verified, ending).authorities[0])).toEqual(
      signed.map(() => name),
    )
    expect([verified.ok, uploaded().length]).toEqual([true, uploads])
  })

  firstIsQuick([undefined, 'out'])('after a change of mode, with the output %s', async (output) => {
    const { options, app, at, uploaded } = await releaseSetup()
    const same = {
      ...options,
      package: 'dmg',
      receipt: at('receipt.json'),
      output: output && at(output),
    }
    await release(app, same)
    const script = 'Contents/Resources/greeting.txt'
    addFiles(app, { [script]: { bytes: readFileSync(`${app}/${script}`), mode: 0o755 } })
    const { outputs } = await release(app, same)
    expect(snapshot(`${outputs[0]}/${script}`)).toMatch(/^100755/)
    expect(uploaded().filter((name) => name === 'Demo.dmg')).toHaveLength(2)
  })

  test('when a file beside the code goes back to what it was, or is changed in the output', async () => {
    const { options, folder } = await releaseSetup()
    const same = { ...options, receipt: join(tempFolder(), 'r.json'), output: `${tempFolder()}/` }
    for (const text of ['one', 'two', 'one', 'one']) {
      const { outputs } = await release(addFiles(folder, { 'config.txt': text }), same)
      expect(readFileSync(`${outputs[0]}/config.txt`, 'utf8')).toBe(text)
      if (text === 'one') addFiles(outputs[0], { 'config.txt': 'junk' })
    }
  })

  test('when its entry is of `notarize`, and so knows no settings', async () => {
    const { options, keyless, signing, app, at } = await releaseSetup()
    const receipt = at('r.json')
    await sign(app, signing)
    await notarize(app, { ...keyless, receipt })
    const { items } = await release(app, { ...options, receipt, identifier: 'new' })
    expect(items[0].slices[0].identifier).toBe('new')
  })

  test('when the first run had no timestamp', async () => {
    const { options, app, at } = await releaseSetup()
    const same = { ...options, receipt: at('r.json') }
    await release(app, { ...same, timestampUrl: 'none', uploadAnyway: true, wait: false })
    expect((await release(app, same)).items[0].slices[0].timestamp).toBeDefined()
  })

  test('two runs at once keep both their entries', acceptance, async () => {
    const { env, folder, at } = await releaseSetup()
    addFiles(folder, { a: binary('tool-arm64'), b: binary('tool-arm64') })
    const run = (name) => runCli(['release', name, '--receipt', 'r.json'], { env, cwd: folder })
    const runs = await Promise.all([run('a'), run('b')])
    const { uploads } = JSON.parse(readFileSync(at('r.json')))
    expect([runs.map(({ status }) => status), uploads.map(({ name }) => name).sort()]).toEqual([
      [0, 0],
      ['a.zip', 'b.zip'],
    ])
  })

  test('two images that are not signed are told apart', acceptance, async () => {
    const { options, keyless, app, at, uploaded } = await releaseSetup()
    await release(app, options)
    for (const name of ['A', 'B']) {
      await pack(app, { ...keyless, output: at(`${name}.dmg`), volumeName: name })
      expect((await notarize(at(`${name}.dmg`), { ...keyless, receipt: at('r.json') })).ok).toBe(
        true,
      )
    }
    expect(uploaded()).toEqual(['A.dmg', 'B.dmg', 'Demo.zip'])
  })

  test(
    'a rule that fits only an input which is signed already is no error',
    acceptance,
    async () => {
      const { options, app, at, folder } = await releaseSetup()
      addFiles(folder, { tool: binary('tool-arm64') })
      const same = {
        ...options,
        receipt: at('r.json'),
        output: at('out'),
        rules: [{ match: 'libgreet.dylib', identifier: 'ruled' }],
      }
      await release([app, at('tool')], same)
      addFiles(folder, { tool: binary('tool-x86_64') })
      expect((await release([app, at('tool')], same)).ok).toBe(true)
    },
  )
})

describe('--submission', () => {
  test.for([{ uploadAnyway: true }, { allow: 'file-added' }])(
    'staples no app that changed since, whatever %j',
    async (waiver) => {
      const { options, keyless, app } = await releaseSetup()
      const [{ id }] = (await release(app, { ...options, wait: false })).submissions
      const before = snapshot(rebuilt(app))
      const result = await notarize(app, { ...keyless, ...waiver, submission: id })
      expect([result.ok, codesOf(result), snapshot(app)]).toEqual([false, ['file-added'], before])
    },
  )

  test('is not taken on trust when its log cannot be read', async () => {
    const { options, keyless, signing, app, notary } = await releaseSetup()
    const [{ id }] = (await release(app, options)).submissions
    const tool = demoTool()
    await sign(tool, signing)
    notary.refuse = /logs$/
    await expect(notarize(tool, { ...keyless, submission: id })).rejects.toMatchObject({
      code: 'service-failed',
    })
  })

  test('must cover every slice', async () => {
    const { options, keyless, signing, at, folder } = await releaseSetup()
    addFiles(folder, { 'a/tool': binary('tool-arm64'), 'b/tool': binary('tool-x86_64') })
    const [{ id }] = (await release(at('a/tool'), options)).submissions
    await sign(at('b/tool'), signing)
    await universal([at('a/tool'), at('b/tool')], { ...keyless, output: at('tool') })
    await expect(notarize(at('tool'), { ...keyless, submission: id })).rejects.toThrow(
      'does not cover',
    )
  })

  test('does not pass an app that lost its modes on the way to this job', async () => {
    const { options, keyless, app } = await releaseSetup()
    const [{ id }] = (await release(app, { ...options, wait: false })).submissions
    addFiles(app, {
      'Contents/MacOS/Demo': { bytes: readFileSync(`${app}/Contents/MacOS/Demo`), mode: 0o644 },
    })
    expect(codesOf(await notarize(app, { ...keyless, submission: id }))).toEqual(['not-executable'])
  })
})

test('a resource that changes while the notary works is named as the cause', async () => {
  const { options, app, at, notary } = await releaseSetup()
  notary.onRequest = (request) => {
    if (/^POST .*submissions/.test(request))
      addFiles(app, { 'Contents/Resources/greeting.txt': 'x' })
  }
  await expect(release(app, { ...options, output: at('out/') })).rejects.toMatchObject({
    code: 'input-changed',
  })
  expect(existsSync(at('out'))).toBe(false)
})
