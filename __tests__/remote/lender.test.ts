import { createPublicKey, generateKeyPairSync, sign } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { localKey } from '../../src/keys/local-key.js'
import { openIdentity } from '../../src/keys/open.js'
import { parseJoinString } from '../../src/keys/remote/join-string.js'
import { acceptBySecret, inviteBySecret } from '../../src/keys/remote/pairing.js'
import { greet } from '../../src/keys/remote/peer.js'
import { RelayLink } from '../../src/keys/remote/relay-link.js'
import { objectLayer } from '../../src/options/layers.js'
import { resolveSettings } from '../../src/options/resolve.js'
import { signChecked } from '../../src/pki/cms-sign.js'
import { consentOf } from '../../src/remote/consent.js'
import { lend } from '../../src/remote/lender.js'
import { verbs } from '../../src/verbs/verbs.js'
import { remoteSign } from '../../src/verbs/work/remote.js'
import { testContext } from '../support/context.js'
import {
  authority,
  codeRequest,
  entitlementBlobs,
  files,
  identityFile,
  keyPem,
  loopback,
  packageRequests,
  saved,
  secret,
  testRelay,
} from '../support/remote.js'

const both = [files.application, files.installer]
const { application, installer } = authority
const logOf = ({ events }) => events.map(({ message }) => message).join('\n')

/** A run that ends with the test, or with `end`. `answers` are typed at its prompts. */
function run(answers) {
  const ending = new AbortController()
  onTestFinished(() => ending.abort())
  const questions = []
  const prompt = answers && (async (question) => questions.push(question) && answers.shift())
  return { ...testContext({ signal: ending.signal, prompt }), questions, end: () => ending.abort() }
}

async function waitingJob(given = { remoteSecret: secret }) {
  const relay = await testRelay()
  const context = run()
  const settings = { key: relay.url.href, ...given }
  const opening = openIdentity(settings, 'code', context)
  opening.catch(() => {})
  await expect
    .poll(() => context.events.some(({ command }) => command), { timeout: 30_000 })
    .toBe(true)
  const [, joinString] = /remote sign (\S+)/.exec(logOf(context))
  return { relay, context, settings, opening, joinString }
}

function lendTo({ relay, joinString }, given = {}, answers = undefined) {
  const context = run(answers)
  const settings = {
    relay: relay.url.href,
    certificate: both,
    remoteSecret: secret,
    yes: !answers,
    ...given,
  }
  const done = remoteSign([joinString], settings, context)
  done.catch(() => {})
  return { context, done }
}

const acceptanceOf = ({ joinString }) => acceptBySecret(parseJoinString(joinString)[1], secret)

/** A lender whose key signs with `signWith`. */
function lendWith(job, signWith, timeout = 60) {
  const context = run()
  const keys = new Map([
    [
      'code',
      { ...localKey(application.key).identity(application.chain), concurrency: 64, sign: signWith },
    ],
  ])
  const loan = {
    relay: job.relay.url,
    acceptance: acceptanceOf(job),
    keys,
    consent: consentOf(context),
    audit() {},
    timeout,
  }
  const done = lend(loan, context)
  done.catch(() => {})
  return done
}

/** Joins and pairs. The rest is the test's to say. */
async function bareLender(job, offer = { certificate: application.chain[0] }) {
  const { sessionId, context, cipher } = acceptanceOf(job)
  const link = await RelayLink.open(job.relay.url, 30, run())
  await link.join(sessionId, context, 30)
  const peer = await greet(link, cipher, 30)
  await peer.receive()
  if (offer) peer.send('signing-certificate', { certificates: [offer] })
  return { link, peer }
}

/** Pairs with the real lender. The rest is the test's to say. */
async function bareJob(announcement, settings, answers) {
  const relay = await testRelay()
  const { sessionId, joinString, finish } = inviteBySecret(secret)
  const link = await RelayLink.open(relay.url, 30, run())
  await link.create(sessionId, 30)
  const lender = lendTo({ relay, joinString }, settings, answers)
  const peer = await greet(link, finish(await link.joined(30)), 30)
  peer.send('request-signing-certificate', announcement)
  await peer.receive()
  return { relay, link, peer, lender }
}

describe('a job and a lender', () => {
  test('pair once for an app and then its package, and keep a record', async () => {
    const job = await waitingJob()
    const auditLog = saved('audit.log', '')
    const lender = lendTo(job, { auditLog })
    const code = await job.opening
    const request = codeRequest({
      entitlements: entitlementBlobs({ 'com.apple.security.cs.allow-jit': true }),
    })
    expect(code.chain.slice(0, 3).map(Buffer.from)).toEqual(application.chain.map(Buffer.from))
    expect(await signChecked(code, request)).toEqual(
      sign('sha256', request.message, application.key),
    )
    await code.close()
    const forPackages = await openIdentity(job.settings, 'package', job.context)
    for (const one of packageRequests()) {
      expect(await signChecked(forPackages, one)).toEqual(sign('sha1', one.message, installer.key))
    }
    job.context.end()
    expect(await lender.done).toMatchObject({ ok: true })
    const lines = readFileSync(auditLog, 'utf8').trim().split('\n').map(JSON.parse)
    expect(lines.map(({ event, kind }) => `${event} ${kind}`)).toEqual([
      'signed code',
      'signed package',
      'signed package',
    ])
    for (const shown of [
      '"com.acme.app"',
      authority.teamId,
      lines[0].cdhash,
      'cs.allow-jit": true',
    ]) {
      expect(logOf(lender.context)).toContain(shown)
    }
  })

  test('let requests overlap, and match answers that come out of order', async () => {
    const job = await waitingJob()
    const held = []
    lendWith(
      job,
      ({ message }) =>
        new Promise((resolve) => {
          held.unshift(() => resolve(sign('sha256', message, application.key)))
          if (held.length === 32) for (const release of held) release()
        }),
    )
    const identity = await job.opening
    const requests = Array.from({ length: 32 }, (_, n) => codeRequest({ identifier: `lib${n}` }))
    expect(await Promise.all(requests.map((one) => signChecked(identity, one)))).toHaveLength(32)
  })

  test('stay paired while the job has nothing to sign', async () => {
    const job = await waitingJob({ remoteSecret: secret, remoteTimeout: 2 })
    lendWith(job, async ({ message }) => sign('sha256', message, application.key), 2)
    const identity = await job.opening
    await sleep(3000)
    expect(await signChecked(identity, codeRequest())).toHaveLength(256)
  })

  test('pair by a secret however its file is saved', async () => {
    const job = await waitingJob({ remoteSecret: `${secret}\n` })
    const remoteSecretFile = saved('secret', Buffer.from(`\ufeff${secret}\r\n`, 'utf16le'))
    const { remoteSecret } = await resolveSettings(
      verbs.remoteSign,
      objectLayer({ remoteSecretFile }),
      run(),
    )
    lendTo(job, { remoteSecret })
    expect((await job.opening).concurrency).toBe(32)
  })

  test.each(['', ' \n'])('never pair by the empty secret %j', async (remoteSecret) => {
    const job = { relay: await testRelay(), joinString: inviteBySecret('').joinString }
    await expect(lendTo(job, { remoteSecret }).done).rejects.toThrow(/needs the shared secret/)
  })

  test('pair by a separate key where the signing key cannot decrypt, and show one code', async () => {
    const pairing = generateKeyPairSync('rsa', { modulusLength: 2048 })
    const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey
    const certificate = [identityFile(authority.issueLeaf('developer-id-application', { key }))]
    const job = await waitingJob({
      remotePublicKey: pairing.publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    })
    await expect(lendTo(job, { certificate, remoteSecret: undefined }).done).rejects.toThrow(
      /No key at hand/,
    )
    const lender = lendTo(
      job,
      { certificate, remoteSecret: undefined, pairingKey: keyPem(pairing.privateKey) },
      ['y', 'y'],
    )
    await signChecked(await job.opening, codeRequest())
    expect(logOf(lender.context)).toContain(
      /pairing code is \w{4}-\w{4}/.exec(logOf(job.context))[0],
    )
    expect(lender.context.questions[0]).toMatch(/your job/)
  })

  test('both say so when their secrets differ', async () => {
    const job = await waitingJob()
    const lender = lendTo(job, { remoteSecret: 'another' })
    for (const end of [job.opening, lender.done]) {
      await expect(end).rejects.toMatchObject({
        code: 'signer-failed',
        message: expect.stringMatching(/same secret/),
      })
    }
  })
})

describe('the lender', () => {
  test('asks for each signature until told "all", and again for packages', async () => {
    const job = await waitingJob()
    const lender = lendTo(job, {}, ['y', 'a', ''])
    const identity = await job.opening
    await Promise.all([1, 2, 3, 4].map(() => signChecked(identity, codeRequest())))
    expect(lender.context.questions).toHaveLength(2)
    const forPackages = await openIdentity(job.settings, 'package', job.context)
    await expect(signChecked(forPackages, packageRequests()[0])).rejects.toThrow(
      /refused: .*said no/,
    )
    expect(await lender.done).toMatchObject({ ok: false })
    expect(logOf(lender.context)).toMatch(/"event":"refused"/)
  })

  test('asks no more once the person has said no', async () => {
    const { peer, lender } = await bareJob({ machseal: 1 }, {}, [sleep(1000, 'n'), 'y'])
    const { message, hash, subject } = codeRequest()
    for (const id of [1, 2]) peer.send('sign-request', { id, message, hash, subject })
    expect((await peer.receive()).type).toBe('refusal')
    expect(await lender.done).toMatchObject({ ok: false })
    expect(lender.context.questions).toHaveLength(1)
  })

  test('signs nothing for a job that the person does not know', async () => {
    const job = await waitingJob({ remotePublicKey: files.publicKey })
    const lender = lendTo(job, { remoteSecret: undefined }, ['n'])
    await expect(signChecked(await job.opening, codeRequest())).rejects.toThrow(/said no/)
    expect(lender.context.questions).toHaveLength(1)
  })

  test('asks once for the password of a file that serves both purposes', async () => {
    const job = await waitingJob()
    const { chain, key } = application
    const locked = key.export({
      type: 'pkcs8',
      format: 'pem',
      cipher: 'aes-128-cbc',
      passphrase: 'word',
    })
    const certificate = [identityFile({ chain, key: { export: () => locked } })]
    const lender = lendTo(job, { certificate, yes: true }, ['word'])
    await job.opening
    expect(lender.context.questions).toHaveLength(1)
    await expect(openIdentity(job.settings, 'package', job.context)).rejects.toThrow(
      'The lender holds no Installer identity',
    )
  })

  test.each([
    ['another relay than the join string names', { relay: 'ws://127.0.0.1:1/' }, /another relay/],
    ['no relay', { relay: undefined }, /--relay is needed/],
    ['a join string that gets round its secret', { remoteSecret: secret }, /does not use one/],
    ['no terminal and no --yes', { yes: false }, /no terminal/],
    ['a relay as its own key', { key: 'ws://127.0.0.1:1/' }, /cannot itself be a relay/],
    ['a quoted relay as its key', { key: '"ws://127.0.0.1:1/"' }, /cannot itself be a relay/],
    ['no identity', { certificate: [] }, /No signing certificate/],
  ])('leaves the session waiting when given %s', async (_, settings, reason) => {
    const job = await waitingJob({ remotePublicKey: files.publicKey })
    await expect(lendTo(job, { remoteSecret: undefined, ...settings }).done).rejects.toThrow(reason)
    lendTo(job, { remoteSecret: undefined })
    expect((await job.opening).hashes).toContain('sha1')
  })

  test('says that a join string is used up', async () => {
    const job = await waitingJob()
    lendTo(job)
    await job.opening
    await expect(lendTo(job).done).rejects.toThrow(/No such session is waiting/)
  })

  test.each([
    [
      'a subject that the message is not for',
      { ...codeRequest(), message: codeRequest({ identifier: 'x' }).message },
      /other content/,
    ],
    ['no subject', { message: codeRequest().message }, /does not show/],
    ['a package, with no Installer key', packageRequests()[0], /No Installer/],
  ])('refuses machseal’s request with %s', async (_, { signal: __, ...request }, reason) => {
    const { peer, lender } = await bareJob({ machseal: 1 }, { certificate: [files.application] })
    peer.send('sign-request', request)
    expect(await peer.receive()).toMatchObject({
      type: 'refusal',
      payload: { reason: expect.stringMatching(reason) },
    })
    await expect(lender.done).rejects.toThrow(reason)
  })

  test('warns before it signs for a peer that shows nothing, and never signs it arbitrary bytes', async () => {
    const { peer, lender } = await bareJob(undefined, {}, ['y'])
    peer.send('sign-request', { message: codeRequest().message })
    expect((await peer.receive()).type).toBe('signature')
    expect(logOf(lender.context)).toMatch(/Warning: .* cannot show/)
    expect(lender.context.questions).toEqual([expect.stringMatching(/unseen/)])
    peer.send('sign-request', { message: Buffer.alloc(20) })
    await expect(peer.receive()).rejects.toThrow(/hung up/)
    await expect(lender.done).rejects.toThrow(/not a code or package signature/)
  })

  test('gives up on a job that says nothing', async () => {
    const { lender } = await bareJob({ machseal: 1 }, { remoteTimeout: 1 })
    await expect(lender.done).rejects.toThrow('said nothing for 1 s')
  })

  test('ends the session on a message that was not sealed in turn', async () => {
    const { link, lender } = await bareJob({ machseal: 1 })
    link.send(Buffer.alloc(40))
    await expect(lender.done).rejects.toThrow(/changed or replayed/)
  })
})

describe('the job', () => {
  const brief = { remoteSecret: secret, remoteTimeout: 1.5 }

  test('gives up when nobody joins', async () => {
    await expect((await waitingJob(brief)).opening).rejects.toThrow(
      'Nobody lent a key within 1.5 s',
    )
  })

  test('gives up on a lender that sends no certificate', async () => {
    const job = await waitingJob(brief)
    await bareLender(job, null)
    await expect(job.opening).rejects.toThrow('said nothing for 1.5 s')
  })

  test('gives up on a lender that answers pings but signs nothing', async () => {
    const job = await waitingJob(brief)
    lendWith(job, () => new Promise(() => {}))
    await expect(signChecked(await job.opening, codeRequest())).rejects.toThrow(
      'signed nothing for 1.5 s',
    )
  })

  test('refuses a damaged certificate', async () => {
    const job = await waitingJob()
    await bareLender(job, { certificate: Buffer.of(0x30, 0) })
    await expect(job.opening).rejects.toThrow(/damaged certificate/)
  })

  test.each([
    ['hangs up', ({ link }) => link.end(), /hung up/],
    [
      'signs with another key',
      ({ peer }, message) =>
        peer.send('signature', { signature: sign('sha256', message, installer.key) }),
      /not valid/,
    ],
    [
      'answers what was not asked',
      ({ peer }) => peer.send('signature', { id: 9, signature: Buffer.of(1) }),
      /not asked for/,
    ],
    ['sends nonsense', ({ peer }) => peer.send('dance'), /cannot be read/],
  ])('fails when the lender %s', async (_, act, reason) => {
    const job = await waitingJob()
    const lender = await bareLender(job)
    const signing = signChecked(await job.opening, codeRequest())
    act(lender, (await lender.peer.receive()).payload.message)
    await expect(signing).rejects.toMatchObject({
      code: 'signer-failed',
      message: expect.stringMatching(reason),
    })
  })

  test('fails when the relay stops', async () => {
    const job = await waitingJob()
    await job.relay.close()
    await expect(job.opening).rejects.toMatchObject({ code: 'service-failed' })
  })

  test.each([
    ['says nothing', () => {}, /did not answer in 1.5 s/],
    ['sends nonsense', (socket) => socket.send('<html>'), /cannot be read/],
  ])('fails when the relay %s', async (_, act, reason) => {
    const server = new WebSocketServer(loopback).on('connection', act)
    onTestFinished(() => server.close())
    await once(server, 'listening')
    const key = `ws://127.0.0.1:${server.address().port}`
    await expect(openIdentity({ key, ...brief }, 'code', run())).rejects.toThrow(reason)
  })

  const ecKey = createPublicKey(generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey)
  test.each([
    ['a relay that is not there', { remoteSecret: secret }, /could not be reached/],
    ['no way to pair', { remoteSecret: ' ' }, /needs one of/],
    ['two ways to pair', { remoteSecret: secret, remotePublicKey: files.publicKey }, /only one of/],
    [
      'a public key that is not RSA',
      { remotePublicKey: ecKey.export({ type: 'spki', format: 'pem' }) },
      /not an RSA public key/,
    ],
    ['an empty secret', { remoteSecret: ' ' }, /needs one of/],
  ])('refuses %s', async (_, settings, reason) => {
    await expect(
      openIdentity({ key: 'ws://127.0.0.1:1', ...settings }, 'code', run()),
    ).rejects.toThrow(reason)
  })
})
