// The built command and action, against each other and against rcodesign.
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openIdentity } from '../../src/keys/open.js'
import { signChecked } from '../../src/pki/cms-sign.js'
import { tempFolder, testContext } from '../support/context.js'
import { startIssuer } from '../support/oidc-issuer.mjs'
import { acceptance, findProgram, program, sample } from '../support/outside.js'
import {
  authority,
  files,
  identityFile,
  loopback,
  packageRequests,
  pemOf,
  saved,
  secret,
  startCli,
  startService,
  watch,
} from '../support/remote.js'
import { cleanEnvironment, runAction, runCli } from '../support/run.js'

const issuer = await startIssuer()
afterAll(() => issuer.close())

const fixture = fileURLToPath(new URL('../../fixtures/Demo.app', import.meta.url))
const entitlements = saved(
  'app.plist',
  '<plist version="1.0"><dict><key>com.apple.security.cs.allow-jit</key><true/></dict></plist>',
)
const trusting = ['--apple-root', files.root]
const fixed = [
  ...trusting,
  '--timestamp-url',
  'none',
  '--signing-time',
  new Date().toISOString(),
  '--entitlements',
  entitlements,
]
const holding = ['--certificate', files.application, '--certificate', files.installer]
const withSecret = { env: { MACHSEAL_REMOTE_SECRET: secret } }

function newApp() {
  const app = join(tempFolder(), 'Demo.app')
  cpSync(fixture, app, { recursive: true })
  return app
}

function contentsOf(app) {
  const entries = readdirSync(app, { recursive: true, withFileTypes: true }).filter((one) =>
    one.isFile(),
  )
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name))
  return Object.fromEntries(
    paths.map((path) => [path.slice(app.length), readFileSync(path, 'base64')]),
  )
}

async function expectExit(running, status = 0) {
  const run = await running
  expect(run.status, run.stdout + run.stderr).toBe(status)
  return run
}

const expectValid = (app) =>
  expectExit(runCli(['verify', app, ...trusting, '--team-id', authority.teamId]))

async function expectLikeLocal(app) {
  const local = newApp()
  await expectExit(runCli(['sign', local, ...fixed, ...holding]))
  expect(contentsOf(app)).toEqual(contentsOf(local))
  await expectValid(app)
}

/** The words after `machseal` in the command that a waiting job prints. */
const printedCommand = async (job) => (await job.said(/machseal (remote sign .*)\n/))[1].split(' ')

function policyFile(identifiers = ['*']) {
  const allow = [
    { repository: 'acme/app', ref: 'refs/tags/v*', event: 'push', identifiers, packages: true },
  ]
  return saved('policy.json', JSON.stringify({ version: 1, issuer: issuer.url, allow }))
}

function tlsFor(t) {
  const [certificate, key] = ['tls.pem', 'key.pem'].map((name) => join(tempFolder(), name))
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync(
    program(t, 'openssl'),
    [...request.split(' '), '-out', certificate, '-keyout', key],
    { stdio: 'ignore' },
  )
  return {
    flags: ['--tls-certificate', certificate, '--tls-key', key],
    env: { NODE_EXTRA_CA_CERTS: certificate },
    certificate,
  }
}

async function proxyTo({ hostname, port }) {
  const asked = []
  const server = createServer().on('connect', (request, near) => {
    asked.push(request.url)
    near.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(near, connect(port, hostname), near, () => {})
  })
  onTestFinished(() => void server.close())
  await once(server.listen(loopback), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}`, asked }
}

describe('through a relay', () => {
  test(
    'an app is signed as by the local key, by secret, over TLS and through a proxy',
    acceptance,
    async (t) => {
      const tls = tlsFor(t)
      const relay = await startService('relay', tls.flags)
      const app = newApp()
      const signing = ['sign', app, ...fixed, '--key', relay.url, '--quiet']
      expect((await expectExit(runCli(signing, withSecret), 3)).stderr).toMatch(/TLS certificate/)
      const options = { env: { ...withSecret.env, ...tls.env } }
      const proxy = await proxyTo(new URL(relay.url))
      const job = startCli(signing, { env: { ...options.env, HTTPS_PROXY: proxy.url } })
      const lender = await expectExit(
        runCli([...(await printedCommand(job)), ...holding, '--yes'], options),
      )
      const { stdout, stderr } = await expectExit(job.done)
      await expectLikeLocal(app)
      const { items } = (await runCli(['verify', app, ...trusting, '--json'])).json
      for (const { identifier, cdhash } of items.flatMap(({ slices }) => slices)) {
        expect(lender.stderr).toContain(`Identifier:   "${identifier}"`)
        expect(lender.stderr).toContain(`CDHash:       ${cdhash}`)
      }
      expect(stdout + stderr + lender.stdout + lender.stderr).not.toContain(secret)
      expect(proxy.asked).toEqual([new URL(relay.url).host])
      await expectExit(relay.stop('SIGINT'))
    },
  )

  test('the action shows the whole command in its log and its summary while it waits', async () => {
    const relay = await startService('relay')
    const app = newApp()
    const summary = saved('summary', '')
    const inputs = {
      command: 'sign',
      path: app,
      key: relay.url,
      'remote-public-key': readFileSync(files.publicKey),
      'timestamp-url': 'none',
      'apple-root': files.root,
    }
    const job = watch((onStart) =>
      runAction(inputs, { onStart, env: { GITHUB_STEP_SUMMARY: summary } }),
    )
    const command = await printedCommand(job)
    expect(readFileSync(summary, 'utf8')).toContain(`<pre>machseal ${command.join(' ')}</pre>`)
    await expectExit(runCli([...command, ...holding, '--yes']))
    expect((await expectExit(job.done)).stdout).not.toContain('::add-mask::')
    await expectValid(app)
  })

  test('a wrong secret fails both ends and leaves the app as it was', async () => {
    const relay = await startService('relay')
    const app = newApp()
    const job = startCli(
      ['sign', app, ...fixed, '--config', saved('machseal.yml', `key: ${relay.url}`)],
      withSecret,
    )
    const lender = runCli([
      ...(await printedCommand(job)),
      ...holding,
      '--yes',
      '--remote-secret-file',
      saved('secret', 'other'),
    ])
    for (const end of [lender, job.done])
      expect((await expectExit(end, 3)).stderr).toMatch(/same secret/)
    expect(contentsOf(app)).toEqual(contentsOf(fixture))
  })

  test('a waiting job can be stopped', async () => {
    const relay = await startService('relay')
    const job = startCli(['sign', newApp(), '--key', relay.url], withSecret)
    await printedCommand(job)
    await expectExit(job.stop(), 143)
  })
})

describe('through a server', () => {
  test(
    'an app is signed as by the local key, over TLS, with a line for each signature',
    acceptance,
    async (t) => {
      const tls = tlsFor(t)
      const log = join(tempFolder(), 'audit.log')
      const server = await startService('serve', [
        ...tls.flags,
        ...holding,
        '--policy',
        policyFile(),
        '--audit-log',
        log,
      ])
      const app = newApp()
      const { json } = await expectExit(
        runCli(['sign', app, ...fixed, '--key', server.url, '--json'], {
          env: { ...issuer.env, ...tls.env },
        }),
      )
      await expectLikeLocal(app)
      await expectExit(server.stop())
      const logged = readFileSync(log, 'utf8')
        .trim()
        .split('\n')
        .map(JSON.parse)
        .flatMap(({ cdhash }) => cdhash ?? [])
      expect(logged.sort()).toEqual(
        json.items.flatMap(({ slices }) => slices.map(({ cdhash }) => cdhash)).sort(),
      )
    },
  )

  test('an identifier that is forbidden leaves the app as it was, though its library was signed', async () => {
    const server = await startService('serve', [...holding, '--policy', policyFile(['libgreet*'])])
    const app = newApp()
    const { stderr } = await expectExit(
      runCli(['sign', app, ...fixed, '--key', server.url], { env: issuer.env }),
      3,
    )
    expect(stderr).toMatch(/may not sign the identifier/)
    expect(contentsOf(app)).toEqual(contentsOf(fixture))
    expect((await server.stop()).stderr).toMatch(/"event":"signed".*"event":"refused"/s)
  })
})

describe('an app, a disk image and a package in one run', () => {
  async function expectAllLikeLocal(signRemotely) {
    const built = tempFolder()
    cpSync(fixture, join(built, 'Demo.app'), { recursive: true })
    const names = ['Demo.app', 'Demo.dmg', 'Demo.pkg']
    for (const format of ['dmg', 'pkg']) {
      const output = join(built, `Demo.${format}`)
      await expectExit(runCli(['package', fixture, '--format', format, '--output', output]))
    }
    const [remote, local] = [tempFolder(), tempFolder()]
    const signing = (output) => [
      'sign',
      ...names.map((name) => join(built, name)),
      ...fixed,
      '--output',
      output,
    ]
    await signRemotely(signing(remote))
    await expectExit(runCli([...signing(local), ...holding]))
    expect(readdirSync(remote).sort()).toEqual(names)
    expect(contentsOf(remote)).toEqual(contentsOf(local))
    await expectExit(runCli(['verify', ...names.map((name) => join(remote, name)), ...trusting]))
  }

  test('are signed as by the local keys after one pairing', acceptance, () =>
    expectAllLikeLocal(async (signing) => {
      const relay = await startService('relay')
      const job = startCli([...signing, '--key', relay.url], withSecret)
      const keys = ['--certificate', files.application, '--installer-certificate', files.installer]
      const lender = runCli([...(await printedCommand(job)), ...keys, '--yes'], withSecret)
      expect((await expectExit(lender)).stderr).toMatch(/Members: .*"Distribution"/)
      await expectExit(job.done)
    }),
  )

  test('are signed as by the local keys through a server', acceptance, () =>
    expectAllLikeLocal(async (signing) => {
      const server = await startService('serve', [...holding, '--policy', policyFile()])
      await expectExit(runCli([...signing, '--key', server.url], { env: issuer.env }))
    }),
  )
})

test('a service that cannot start says why', acceptance, async (t) => {
  const relay = await startService('relay')
  const listening = ['remote', 'relay', '--listen', '127.0.0.1:0']
  const cases = [
    [['remote', 'relay'], /--listen is needed/],
    [['remote', 'relay', '--listen', '8080'], /HOST:PORT/],
    [['remote', 'relay', '--listen', new URL(relay.url).host], /EADDRINUSE/],
    [[...listening, '--tls-certificate', files.root], /no PEM PRIVATE KEY/],
    [
      [...listening, '--tls-certificate', tlsFor(t).certificate, '--tls-key', files.installer],
      /does not fit/,
    ],
    [['remote', 'serve', '--listen', '127.0.0.1:0', ...holding], /--policy is needed/],
    [
      ['remote', 'serve', '--listen', '127.0.0.1:0', '--policy', policyFile()],
      /No signing certificate/,
    ],
    [['remote', 'sign', 'nonsense', '--relay', relay.url], /damaged or cut short/],
  ]
  for (const [args, reason] of cases)
    expect((await expectExit(runCli(args), 2)).stderr).toMatch(reason)
})

// It takes a quarter of an hour to compile, so CI does without it.
const rcodesign = findProgram('rcodesign')

describe.skipIf(!rcodesign)('rcodesign', acceptance, () => {
  function startRcodesign(args, { url }) {
    const options = { env: cleanEnvironment({ SECRET: secret }), cwd: tempFolder() }
    const words = [...args, '--config-file', '/dev/null', '--remote-signing-url', url]
    return watch(
      (onStart) =>
        new Promise((resolve) => {
          onStart(
            execFile(rcodesign, words, options, (error, stdout, stderr) =>
              resolve({ status: error?.code ?? 0, stdout, stderr }),
            ),
          )
        }),
    )
  }

  // It encodes certificates anew, which breaks those that an ECDSA key signed, as the rehearsal's are.
  const application = authority.issueLeaf('self-signed')
  const identity = identityFile(application)
  const publicKey = saved('leaf.pem', pemOf(application.chain[0]))
  const byKey = ['--remote-public-key-pem-file', publicKey]

  async function borrow(path, pairing, options) {
    const relay = await startService('relay')
    const job = startRcodesign(['sign', path, '--timestamp-url', 'none', ...pairing], relay)
    const [, joinString] = await job.said(/rcodesign remote-sign (\S+)\n/)
    const lending = runCli(
      ['remote', 'sign', joinString, '--relay', relay.url, '--yes', '--certificate', identity],
      options,
    )
    await expectExit(job.done)
    const { stderr } = await expectExit(lending)
    expect(stderr).toMatch(/Warning: the other end cannot show/)
    return stderr
  }

  test('lends us a key, with the result of the local key', acceptance, async () => {
    const relay = await startService('relay')
    const [app, local] = [newApp(), newApp()]
    const job = startCli([
      'sign',
      app,
      ...fixed,
      '--key',
      relay.url,
      '--remote-public-key',
      publicKey,
    ])
    const [, , joinString] = await printedCommand(job)
    await expectExit(
      startRcodesign(['remote-sign', joinString, '--pem-file', identity], relay).done,
    )
    await expectExit(job.done)
    await expectExit(runCli(['sign', local, ...fixed, '--certificate', identity]))
    expect(contentsOf(app)).toEqual(contentsOf(local))
  })

  test('answers pings between requests', acceptance, async () => {
    const relay = await startService('relay')
    const ending = new AbortController()
    const context = testContext({ signal: ending.signal })
    const settings = { key: relay.url, remotePublicKey: publicKey, remoteTimeout: 4 }
    const opening = openIdentity(settings, 'package', context)
    const { command } = await vi.waitUntil(() => context.events[0], 30_000)
    const lender = startRcodesign(
      ['remote-sign', command.split(' ')[3], '--pem-file', identity],
      relay,
    )
    const lent = await opening
    await lender.said(/(waiting for server to send us a message.*){3}/s)
    expect(lent.hashes).toEqual(['sha256'])
    await Promise.all(packageRequests('sha256').map((request) => signChecked(lent, request)))
    ending.abort()
    await expectExit(lender.done)
  })

  test('lends us a key for a package, which is signed in its form', acceptance, async () => {
    const relay = await startService('relay')
    const output = join(tempFolder(), 'Demo.pkg')
    await expectExit(runCli(['package', fixture, '--format', 'pkg', '--output', output]))
    const job = startCli([
      'sign',
      output,
      '--timestamp-url',
      'none',
      '--key',
      relay.url,
      '--remote-public-key',
      publicKey,
    ])
    const [, , joinString] = await printedCommand(job)
    await expectExit(
      startRcodesign(['remote-sign', joinString, '--pem-file', identity], relay).done,
    )
    expect((await expectExit(job.done)).stdout).toMatch(/warning: .*SHA-1/)
    await expectExit(runCli(['verify', output]))
  })

  test.each([
    ['public key', byKey, {}],
    ['secret', ['--remote-shared-secret-env', 'SECRET'], withSecret],
  ])('borrows our key by %s', async (_, pairing, options) => {
    const app = newApp()
    await borrow(app, pairing, options)
    const { items } = (await expectExit(runCli(['verify', app, '--json']))).json
    expect(items[0].slices[0].signature).toBe('self-signed')
  })

  test('borrows our key for a package', acceptance, async (t) => {
    const path = saved(
      'Demo.pkg',
      readFileSync(sample(t, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg')),
    )
    expect(await borrow(path, byKey)).toContain('Signatures made: 4')
  })
})
