import { execFileSync } from 'node:child_process'
import { sign } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { signCodeDirectories } from '../../src/pki/cms-sign.js'
import { describeSigner } from '../../src/pki/signer.js'
import { encodeTimestampQuery } from '../../src/pki/timestamp.js'
import { filesUnder, signaturesIn } from '../formats/signed-parts.js'
import { tempFolder } from '../support/context.js'
import { program, sample } from '../support/outside.js'

export const now = new Date()
export const signal = new AbortController().signal
export const subject = { kind: 'code', path: 'tool', codeDirectories: [] }
export const directories = [
  { hash: 'sha1', bytes: Buffer.from('the first directory') },
  { hash: 'sha256', bytes: Buffer.from('the second directory') },
]

export function daysFromNow(days) {
  return new Date(now.getTime() + days * 86_400_000)
}

export function identityOf({ chain, key }, overrides = {}) {
  return {
    chain,
    hashes: ['sha1', 'sha256'],
    concurrency: 4,
    sign: async ({ hash, message }) => sign(hash, message, key),
    close: async () => {},
    ...overrides,
  }
}

export function signDirectories(credentials, trust, overrides = {}) {
  return signCodeDirectories({
    identity: identityOf(credentials),
    signer: describeSigner(credentials.chain, trust),
    subject,
    directories,
    signingTime: now,
    signal,
    ...overrides,
  })
}

/** The token of a granted reply follows its four-byte header and its status. */
function tokenIn(reply) {
  return reply.subarray(6 + reply[5])
}

/** Takes the authority's tokens unchecked. */
export function stampsOf(authority) {
  return async (value) => tokenIn(authority.answerTimestampQuery(encodeTimestampQuery(value, 1n)))
}

/** The CMS and directories of each signature with a certificate that is found in a sample. */
export function realSignatures(test, id) {
  return filesUnder(sample(test, id))
    .filter((path) => !/\.(zip|tgz|whl)$/.test(path))
    .flatMap((path) => signaturesIn(path).map((blobs) => ({ path, blobs })))
    .filter(({ blobs }) => blobs.get(0x10000)?.length > 8)
    .map(({ path, blobs }) => ({
      path,
      cms: blobs.get(0x10000).subarray(8),
      directories: [blobs.get(0), blobs.get(0x1000)]
        .filter(Boolean)
        .map((bytes) => ({ hash: bytes[37] === 1 ? 'sha1' : 'sha256', bytes })),
    }))
}

/** The checksum, CMS and ticket of a signed and stapled package. */
function packageParts(path) {
  const file = readFileSync(path)
  const heap = 28 + Number(file.readBigUInt64BE(8))
  const toc = inflateSync(file.subarray(28, heap)).toString()
  const field = (name) => Number(toc.match(`<x-signature[^]*?<${name}>(\\d+)`)[1])
  const start = heap + field('offset')
  return {
    checksum: file.subarray(heap, heap + 20),
    cms: file.subarray(start, start + field('size')),
    ticket: file.subarray(-16 - file.readUInt32LE(file.length - 8), -16),
  }
}

export function realPackage(test) {
  return packageParts(sample(test, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg'))
}

/** The places, of every third byte, at which flipping a bit goes unnoticed. */
export function unnoticedFlips(bytes, isAccepted) {
  return [...bytes.keys()].filter((at) => {
    if (at % 3) return false
    const copy = Buffer.from(bytes)
    copy[at] ^= 1 << (at % 8)
    return isAccepted(copy)
  })
}

export function pem(der) {
  const lines = Buffer.from(der).toString('base64').replace(/.{64}/g, '$&\n').trim()
  return `-----BEGIN CERTIFICATE-----\n${lines}\n-----END CERTIFICATE-----\n`
}

/** Runs OpenSSL in a folder of its own, after writing `files` there. Returns what it prints. */
export function openssl(test) {
  const cwd = tempFolder()
  const path = program(test, 'openssl')
  return (command, files = {}) => {
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents)
    return execFileSync(path, command.split(' '), { cwd, stdio: 'pipe' })
  }
}

/** A timestamp server on loopback. `answer` returns a body, or a status. */
export async function serve(test, answer) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray())
    requests.push(body)
    const isQuery =
      request.method === 'POST' && request.headers['content-type'] === 'application/timestamp-query'
    const reply = isQuery ? await answer(body, requests.length) : 400
    if (typeof reply === 'number') response.writeHead(reply).end()
    else response.end(reply)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  test.onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return { url: `http://127.0.0.1:${server.address().port}/ts01`, requests }
}
