import { once } from 'node:events'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { limits } from '../../src/core/limits.js'
import { acceptance } from '../support/outside.js'
import { bareClient, testRelay } from '../support/remote.js'

const session_id = 's'
const usual = { pingSeconds: 30, silenceSeconds: 600, heldBytes: 1 << 29 }

async function pairOn({ url }, ttl = 600) {
  const [a, b] = await Promise.all([bareClient(url), bareClient(url)])
  await a.ask('create-session', { session_id, ttl, context: 'QQ==' })
  expect(await b.ask('join-session', { session_id, context: 'Qg==' })).toMatchObject({
    type: 'session-joined',
    payload: { context: 'QQ==' },
  })
  expect(await a.next()).toEqual({ type: 'session-joined', payload: { context: 'Qg==' } })
  return [a, b]
}

async function expectWorking([a, b]) {
  expect(await a.ask('send-message', { session_id, message: 'AA==' })).toEqual({
    type: 'message-sent',
    request_id: 'send-message',
  })
  expect(await b.next()).toEqual({ type: 'peer-message', payload: { message: 'AA==' } })
}

test('passes messages both ways, then a goodbye, and answers its health route', async () => {
  const relay = await testRelay()
  const [a, b] = await pairOn(relay)
  await expectWorking([a, b])
  await expectWorking([b, a])
  expect((await a.ask('goodbye', { session_id, reason: 'done' })).type).toBe('session-closed')
  expect(await b.next()).toEqual({ type: 'session-closed', payload: { reason: 'done' } })
  expect((await b.ask('send-message', { session_id, message: '' })).payload.code).toBe(
    'NOT_SESSION_MEMBER',
  )
  expect((await fetch(`http://${relay.url.host}/health`)).status).toBe(200)
})

test('lets no third client take, join, write to or end a session', async () => {
  const relay = await testRelay()
  const pair = await pairOn(relay)
  const third = await bareClient(relay.url)
  const codes = []
  for (const api of ['create-session', 'join-session', 'send-message', 'goodbye']) {
    codes.push((await third.ask(api, { session_id, message: 'AA==' })).payload.code)
  }
  expect(codes).toEqual([
    'SESSION_CREATE_FAILED',
    'SESSION_JOIN_FAILED',
    'NOT_SESSION_MEMBER',
    'NOT_SESSION_MEMBER',
  ])
  await expectWorking(pair)
})

test('gives a connection one session, which it cannot join or write to alone', async () => {
  const a = await bareClient((await testRelay()).url)
  await a.ask('create-session', { session_id })
  expect((await a.ask('create-session', { session_id: 't' })).type).toBe('error')
  expect((await a.ask('join-session', { session_id })).type).toBe('error')
  expect((await a.ask('send-message', { session_id, message: '' })).payload.code).toBe(
    'MESSAGE_SEND_FAILURE',
  )
})

test('closes a connection after five failed tries', async () => {
  const guesser = await bareClient((await testRelay()).url)
  for (let n = 0; n < 20; n++)
    guesser.socket.send(JSON.stringify({ api: 'join-session', payload: { session_id: `s${n}` } }))
  expect(await guesser.closed).toBe(1008)
  expect(guesser.frames).toHaveLength(5)
})

test('tells a peer that the other was lost', async () => {
  const [a, b] = await pairOn(await testRelay())
  a.socket.terminate()
  expect(await b.next()).toMatchObject({ type: 'session-closed', payload: { lost: true } })
})

test('ends a session that nobody joins in time, but not one that is paired', async () => {
  const relay = await testRelay()
  const pair = await pairOn(relay, 1)
  const alone = await bareClient(relay.url)
  await alone.ask('create-session', { session_id: 't', ttl: 1 })
  expect((await alone.next()).payload.reason).toMatch(/expired/)
  await expectWorking(pair)
})

test('answers malformed messages with an error, and goes on', async () => {
  const relay = await testRelay()
  const pair = await pairOn(relay)
  const request = fc.record({
    api: fc.constantFrom('create-session', 'send-message', 'x'),
    payload: fc.jsonValue(),
  })
  const frames = fc.sample(
    fc.oneof(fc.string(), fc.json(), fc.uint8Array(), request.map(JSON.stringify)),
    { seed: 4, numRuns: 60 },
  )
  for (const frame of [...frames, '['.repeat(1 << 20)]) {
    const client = await bareClient(relay.url)
    client.socket.send(frame)
    expect((await client.next()).payload.code).toBe('BAD_REQUEST')
  }
  await expectWorking(pair)
})

test('closes a connection that sends too large a message or bad UTF-8, and goes on', async () => {
  const relay = await testRelay()
  const pair = await pairOn(relay)
  for (const [frame, status] of [
    [Buffer.alloc(limits.remoteMessageBytes.most + 1), 1009],
    [Buffer.of(0xff), 1007],
  ]) {
    const client = await bareClient(relay.url)
    client.socket.send(frame, { binary: false })
    expect(await client.closed).toBe(status)
  }
  await expectWorking(pair)
})

test('drops the connection that fills its memory with an endless message, and no other', async () => {
  const relay = await testRelay({ ...usual, heldBytes: 1 << 20 })
  const pair = await pairOn(relay)
  const hog = await bareClient(relay.url)
  hog.socket.send('x'.repeat(2 << 20), { fin: false })
  await hog.closed
  await expectWorking(pair)
})

test('drops a peer that does not read', acceptance, async () => {
  const [a, b] = await pairOn(await testRelay({ ...usual, heldBytes: 1 << 20 }))
  b.socket.pause()
  const message = 'A'.repeat(1 << 18)
  let reply = { type: 'message-sent' }
  while (reply.type === 'message-sent') reply = await a.ask('send-message', { session_id, message })
  expect(reply).toMatchObject({ type: 'session-closed', payload: { lost: true } })
})

test('pings, and drops connections that have no session or answer no ping', async () => {
  const relay = await testRelay({ ...usual, pingSeconds: 0.4, silenceSeconds: 1.5 })
  const pair = await pairOn(relay)
  const [idle, mute] = await Promise.all([
    bareClient(relay.url),
    bareClient(relay.url, { autoPong: false }),
  ])
  await mute.ask('create-session', { session_id: 't' })
  await Promise.all([idle.closed, mute.closed, once(pair[0].socket, 'ping')])
  await expectWorking(pair)
})
