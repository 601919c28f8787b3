import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { digest } from '../../src/core/digest.js'
import { entitlementsOf } from '../../src/formats/plist/entitlements.js'
import { plistFromJson } from '../../src/formats/plist/value.js'
import {
  CSMAGIC_EMBEDDED_DER_ENTITLEMENTS,
  CSMAGIC_EMBEDDED_ENTITLEMENTS,
  wrapBlob,
} from '../../src/formats/signature/blob.js'
import { encodeCodeDirectory } from '../../src/formats/signature/code-directory.js'
import { parseCertificate } from '../../src/pki/certificate.js'
import { prepareSignedData } from '../../src/pki/cms-sign.js'
import { agilityAttributes } from '../../src/pki/signed-data.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { startRelay } from '../../src/remote/relay.js'
import { tempFolder, testContext } from './context.js'
import { runCli } from './run.js'

export const authority = await createAuthority(new Date())
export const loopback = { host: '127.0.0.1', port: 0 }
export const secret = '5f1c0de2a7b94e3688d0c1f4a9e27b63'
export const signal = new AbortController().signal

export function saved(name, content) {
  const path = join(tempFolder(), name)
  writeFileSync(path, content)
  return path
}

export const pemOf = (...certificates) =>
  certificates.map((der) => new X509Certificate(der).toString()).join('')
export const keyPem = (key) => key.export({ type: 'pkcs8', format: 'pem' })
export const identityFile = ({ chain, key }) => saved('id.pem', keyPem(key) + pemOf(...chain))

export const files = {
  application: identityFile(authority.application),
  installer: identityFile(authority.installer),
  publicKey: saved('leaf.pem', pemOf(authority.application.chain[0])),
  root: saved('root.pem', pemOf(authority.root)),
}

export function entitlementBlobs(values) {
  const { xml, der } = entitlementsOf(plistFromJson(values))
  return {
    xml: wrapBlob(CSMAGIC_EMBEDDED_ENTITLEMENTS, xml),
    der: wrapBlob(CSMAGIC_EMBEDDED_DER_ENTITLEMENTS, der),
  }
}

export function directory(hash, { entitlements, ...fields } = {}) {
  const slots = new Map(
    entitlements && [
      [5, entitlements.xml],
      [7, entitlements.der],
    ],
  )
  const all = {
    identifier: 'com.acme.app',
    teamId: authority.teamId,
    flags: 0x10000,
    codeLimit: 1,
    pageSize: 4096,
    execSegment: { base: 0, limit: 0, flags: 0 },
    runtimeVersion: 0,
    ...fields,
  }
  return { hash, bytes: encodeCodeDirectory(all, hash, slots, digest(hash, Buffer.of(1))) }
}

export function attributesFor(content, hash, attributes = []) {
  const leaf = parseCertificate(authority.application.chain[0])
  return prepareSignedData({
    leaf,
    certificates: [],
    content,
    hash,
    signingTime: new Date(),
    attributes,
  }).message
}

export function codeRequest(
  fields = {},
  directories = [directory('sha1', fields), directory('sha256', fields)],
) {
  const message = attributesFor(directories[0].bytes, 'sha256', agilityAttributes(directories))
  const codeDirectories = directories.map(({ bytes }) => bytes)
  const subject = {
    kind: 'code',
    path: 'Demo.app',
    codeDirectories,
    entitlements: fields.entitlements,
  }
  return { message, hash: 'sha256', subject, signal }
}

const toc = '<?xml version="1.0"?><xar><toc><file id="1"><name>Payload</name></file></toc></xar>'

/** The RSA field's request and the CMS's. With SHA-256 they have rcodesign's form. */
export function packageRequests(hash = 'sha1', compressedToc = deflateSync(toc)) {
  const subject = { kind: 'package', path: 'Demo.pkg', compressedToc }
  const checksum = digest('sha1', compressedToc)
  const messages = [hash === 'sha1' ? compressedToc : checksum, attributesFor(checksum, hash)]
  return messages.map((message) => ({ message, hash, subject, signal }))
}

/** It lasts as long as the test. */
export async function testRelay(limits) {
  const relay = await startRelay(loopback, testContext(), limits)
  onTestFinished(() => relay.close())
  return relay
}

/** A bare client of a relay. `next` resolves to its next frame, and `closed` to the status. */
export async function bareClient(url, options) {
  const socket = new WebSocket(url, options).on('error', () => {})
  onTestFinished(() => socket.terminate())
  const frames = []
  socket.on('message', (data) => frames.push(JSON.parse(data)))
  const closed = new Promise((resolve) => socket.on('close', resolve))
  await once(socket, 'open')
  const next = async () => {
    while (frames.length === 0) await once(socket, 'message')
    return frames.shift()
  }
  const ask = (api, payload = null) => {
    socket.send(JSON.stringify({ request_id: api, api, payload }))
    return next()
  }
  return { socket, frames, closed, next, ask }
}

/** `said(pattern)` resolves to the first match on the child's standard error. */
export function watch(start) {
  let child = null
  let text = ''
  const done = start((started) => {
    child = started
    child.stderr.on('data', (chunk) => {
      text += chunk
    })
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  async function said(pattern) {
    while (!pattern.test(text)) {
      const ended = await Promise.race([once(child.stderr, 'data').then(() => false), done])
      if (ended && !pattern.test(text)) throw new Error(`It never said ${pattern}:\n${text}`)
    }
    return pattern.exec(text)
  }
  return { done, said, stop: (name = 'SIGTERM') => child.kill(name) && done }
}

export const startCli = (args, options) => watch((onStart) => runCli(args, { ...options, onStart }))

/** `remote relay` or `remote serve` of the built command. */
export async function startService(verb, args = [], options = {}) {
  const service = startCli(['remote', verb, '--listen', '127.0.0.1:0', ...args], options)
  const [, url] = await service.said(/Listening on (\S+)\n/)
  return { ...service, url }
}
