// Targets for messages from the relay, a peer and the notary, and for a signing server's policy.

import * as v from 'valibot'
import { readLog } from '../../src/apple/log.js'
import { greet } from '../../src/keys/remote/peer.js'
import { fromWire, toWire } from '../../src/keys/remote/protocol.js'
import { parsePolicy } from '../../src/remote/policy.js'
import { RelaySessions } from '../../src/remote/relay-sessions.js'

const target = (messages, run) => ({ seeds: messages.map((one) => Buffer.from(toWire(one))), run })

const frames = [
  { api: 'create-session', request_id: 'a', payload: { session_id: 'id', ttl: 600, context: 'c' } },
  { api: 'join-session', payload: { session_id: 'id' } },
  { api: 'send-message', payload: { session_id: 'id', message: 'AA==' } },
  { api: 'goodbye', payload: { session_id: 'id', reason: 'done' } },
]

/** A whole session, with one of its frames changed. */
function relaySession(bytes, changed) {
  const sessions = new RelaySessions(() => {})
  const replies = []
  const clients = [0, 1].map(() => ({ send: ({ type }) => replies.push(type), close() {} }))
  for (const [index, frame] of frames.entries()) {
    sessions.receive(clients[index % 2], index === changed ? String(bytes) : JSON.stringify(frame))
  }
  for (const client of clients) sessions.lose(client)
  return !replies.includes('error')
}

/** Unencrypted, since the cipher's tag would reject a change before the parser saw it. */
async function peerMessage(bytes) {
  const heard = [Buffer.from('{"type":"ping"}'), Buffer.from('{"type":"pong"}'), bytes]
  const link = { send() {}, receive: async () => heard.shift(), within: (_, __, work) => work }
  const peer = await greet(link, { seal: (plain) => plain, open: (sealed) => sealed }, 1)
  return peer.receive()
}

const some = Buffer.from('bytes')
const rule = { repository: 'a/b', ref: ['refs/tags/v*'], event: 'push', identifiers: '*' }
const issue = { severity: 'error', path: 'a.zip/a', message: 'The binary is not signed.' }

export const messageTargets = {
  'relay-frame': target(frames, relaySession),
  'peer-message': target(
    [
      { type: 'signing-certificate', payload: { certificates: [{ certificate: some }] } },
      { type: 'sign-request', payload: { id: 1, message: some, hash: 'sha256' } },
      { type: 'signature', payload: { id: 1, signature: some } },
      { type: 'refusal', payload: { reason: 'no' } },
    ],
    peerMessage,
  ),
  policy: target([{ version: '1', audience: 'https://sign.example', allow: [rule] }], (bytes) =>
    parsePolicy(fromWire(v.unknown(), String(bytes)) ?? 'not JSON'),
  ),
  'notary-log': target([{ status: 'Invalid', issues: [issue] }], (bytes) => !!readLog(bytes)),
}
