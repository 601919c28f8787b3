import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocketServer } from 'ws'
import { RelayLink } from '../../../src/keys/remote/relay-link.js'
import { testContext } from '../../support/context.js'

const greet = (socket) => socket.on('message', () => socket.send('{"type":"greeting"}'))

/** Each connection gets the next of `steps`, or the last: an HTTP status, or what to do with it. */
async function relayThat(...steps) {
  let step = steps[0]
  const relay = { connections: 0 }
  const verifyClient = (_, done) => {
    step = steps[relay.connections++] ?? steps.at(-1)
    done(typeof step !== 'number', step)
  }
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, verifyClient })
  server.on('connection', (socket) => step(socket))
  await once(server, 'listening')
  onTestFinished(() => server.close())
  return Object.assign(relay, { url: new URL(`ws://127.0.0.1:${server.address().port}`) })
}

test('connects again after a 503 and after a reset', async () => {
  const relay = await relayThat(503, (socket) => socket.terminate(), greet)
  const link = await RelayLink.open(relay.url, 30, testContext())
  expect([link.signal.aborted, relay.connections]).toEqual([false, 3])
  link.end()
})

test('gives up after six tries', async () => {
  const relay = await relayThat(503)
  await expect(RelayLink.open(relay.url, 30, testContext())).rejects.toThrow(/could not be reached/)
  expect(relay.connections).toBe(6)
})

test('does not try again with a server that answers in another protocol', async () => {
  const relay = await relayThat((socket) => socket.send('hello'))
  await expect(RelayLink.open(relay.url, 30, testContext())).rejects.toThrow(/cannot be read/)
  expect(relay.connections).toBe(1)
})

test('stops trying when the run is cancelled', async () => {
  const relay = await relayThat(503)
  const run = new AbortController()
  const context = { ...testContext(), signal: run.signal, report: () => run.abort('stop') }
  await expect(RelayLink.open(relay.url, 30, context)).rejects.toBe('stop')
  expect(relay.connections).toBe(1)
})
