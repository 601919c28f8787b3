import { createHash } from 'node:crypto'
import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { Certificate, ContentInfo, SignedData } from 'pkijs'

export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : []
  })
}

function tailOf(path) {
  const file = openSync(path, 'r')
  const { size } = fstatSync(file)
  const tail = Buffer.alloc(Math.min(size, 4 << 20))
  readSync(file, tail, 0, tail.length, size - tail.length)
  closeSync(file)
  return tail
}

/** The blobs by slot of each signature near the end of a file, found without our own readers. */
export function signaturesIn(path) {
  const tail = tailOf(path)
  const magic = Buffer.from('fade0cc0', 'hex')
  const signatures = []
  for (let at = tail.indexOf(magic); at >= 0; at = tail.indexOf(magic, at + 4)) {
    const count = tail.readUInt32BE(at + 8)
    if (count < 1 || count > 16 || at + tail.readUInt32BE(at + 4) > tail.length) continue
    const blobs = new Map()
    for (let index = 0; index < count; index++) {
      const start = at + tail.readUInt32BE(at + 16 + 8 * index)
      const blob = tail.subarray(start, start + tail.readUInt32BE(start + 4))
      blobs.set(tail.readUInt32BE(at + 12 + 8 * index), blob)
    }
    signatures.push(blobs)
  }
  return signatures
}

/** What a requirement is judged against, for a signature that Apple's roots vouch for. */
export function subjectOf(blobs) {
  const directory = blobs.get(0)
  const start = directory.readUInt32BE(20)
  const content = ContentInfo.fromBER(new Uint8Array(blobs.get(0x10000).subarray(8))).content
  const pool = new SignedData({ schema: content }).certificates.filter(
    (item) => item instanceof Certificate,
  )
  const issuerOf = (child) =>
    pool.find((parent) => parent !== child && parent.subject.isEqual(child.issuer))
  const chain = [pool.find((item) => !pool.some((other) => issuerOf(other) === item))]
  while (issuerOf(chain.at(-1))) chain.push(issuerOf(chain.at(-1)))
  return {
    identifier: directory.toString('utf8', start, directory.indexOf(0, start)),
    cdhash: createHash('sha256').update(directory).digest(),
    chain: chain.map(describe),
    appleAnchored: true,
  }
}

function describe(certificate) {
  const names = { '2.5.4.3': 'CN', '2.5.4.10': 'O', '2.5.4.11': 'OU' }
  const fields = certificate.subject.typesAndValues.filter(({ type }) => type in names)
  return {
    der: Buffer.from(certificate.toSchema().toBER()),
    subject: Object.fromEntries(fields.map(({ type, value }) => [names[type], value.getValue()])),
    extensions: new Set(certificate.extensions.map(({ extnID }) => extnID)),
    policies: new Set(),
  }
}
