import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { deflateSync, gzipSync } from 'node:zlib'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { container, withChecksums } from '../../bench/fuzz/apfs.js'
import { icnsFrom } from '../../src/assemble/icon.js'
import { limits } from '../../src/core/limits.js'
import { bytesSource, concatSources, zeroSource } from '../../src/core/source.js'
import { resolvePath } from '../../src/core/tree.js'
import { listApfsVolumes } from '../../src/formats/apfs/container.js'
import { readCpio, writeCpio } from '../../src/formats/cpio.js'
import { integer, octets, oid, sequence, wholeElement } from '../../src/formats/der.js'
import { uint32s } from '../../src/formats/fields.js'
import { parseMachO, readFatTable } from '../../src/formats/macho/macho.js'
import { openSecretKey } from '../../src/formats/minisign.js'
import { parseEntitlements } from '../../src/formats/plist/entitlements.js'
import { parsePlist } from '../../src/formats/plist/plist.js'
import { compileRequirement } from '../../src/formats/requirement/compile.js'
import { parseCodeDirectory } from '../../src/formats/signature/code-directory.js'
import { parseTicket } from '../../src/formats/ticket.js'
import { readPartitions } from '../../src/formats/udif/partitions.js'
import { encodeTrailer, locateSignature } from '../../src/formats/udif/trailer.js'
import { readXar } from '../../src/formats/xar/toc.js'
import { readDirectory } from '../../src/formats/zip/directory.js'
import { encodeEnd } from '../../src/formats/zip/records.js'
import { package as pack } from '../../src/index.js'
import { callService } from '../../src/keys/cloud/service.js'
import { openIdentity } from '../../src/keys/open.js'
import { parseJoinString } from '../../src/keys/remote/join-string.js'
import { fromWire } from '../../src/keys/remote/protocol.js'
import { findObjects } from '../../src/keys/token/session.js'
import { UnpackBudget } from '../../src/kinds/container.js'
import { openCode } from '../../src/kinds/discover.js'
import { metadataOf } from '../../src/kinds/dmg/reader.js'
import { openGzip } from '../../src/kinds/tar/gzip.js'
import { withRecords } from '../../src/kinds/zip/manifests.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { attributeOids, hashOids } from '../../src/pki/oids.js'
import { macMatches } from '../../src/pki/pkcs12.js'
import { parseSignedData } from '../../src/pki/signed-data.js'
import { describeSigner } from '../../src/pki/signer.js'
import { appleTrust } from '../../src/pki/trust.js'
import { listen, notFound } from '../../src/remote/listener.js'
import { checkMessageForm, readCode, readToc } from '../../src/remote/proof.js'
import { runProgram } from '../../src/system/child.js'
import { decodeInOrder } from '../../src/system/decoding.js'
import { remoteSign } from '../../src/verbs/work/remote.js'
import { offline } from '../support/apple.js'
import { binary, demoTool, fileWith } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { acceptance } from '../support/outside.js'
import {
  attributesFor,
  authority,
  bareClient,
  codeRequest,
  directory,
  files,
  loopback,
  secret,
  signal,
  testRelay,
} from '../support/remote.js'
import { bytesOf, file, treeOf } from '../support/zip.js'

const context = testContext()
const padded = (start, size) => concatSources([bytesSource(start), zeroSource(size - start.length)])
const symlink = (target) => ({ kind: 'symlink', mode: 0o755, mtime: 0, target })
const tool = () => binary('tool-arm64').bytes
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** For the places that answer a refusal with no error. */
function refuseUnless(isTaken) {
  if (!isTaken) throw new Error('Not taken')
}

function budgetFor(storedBytes) {
  const budget = new UnpackBudget()
  budget.admit(storedBytes)
  return budget
}

async function replying(bytes) {
  const server = createServer((_, response) => response.end(Buffer.alloc(bytes, '1')))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return () => ({ method: 'GET', url: `http://127.0.0.1:${server.address().port}/` })
}

/** Arrays that each hold the next one nine times, so that a few bytes stand for many values. */
function sharedArrays(values) {
  const objects = [Buffer.of(0x09)]
  const sizes = [1]
  const array = (references) => Buffer.of(0xaf, 0x10, references.length, ...references)
  while (sizes.at(-1) * 9 + 1 < values) {
    objects.push(array(Array(9).fill(objects.length - 1)))
    sizes.push(sizes.at(-1) * 9 + 1)
  }
  const top = []
  for (let left = values - 1; left > 0; left -= sizes[top.at(-1)]) {
    top.push(sizes.findLastIndex((size) => size <= left))
  }
  objects.push(array(top))
  const offsets = times(objects.length + 1, (at) => 8 + Buffer.concat(objects.slice(0, at)).length)
  const trailer = uint32s(0, 0x101, 0, objects.length, 0, objects.length - 1, 0, offsets.pop())
  return Buffer.concat([Buffer.from('bplist00'), ...objects, Buffer.from(offsets), trailer])
}

function directoryWithSlots(count) {
  const { bytes } = directory('sha256')
  const grown = Buffer.concat([bytes, Buffer.alloc(32 * count)])
  grown.writeUInt32BE(grown.length, 4)
  grown.writeUInt32BE(grown.length - 32, 16)
  grown.writeUInt32BE(count, 24)
  return grown
}

function attributesOfSize(size) {
  const filled = (count) =>
    attributesFor(Buffer.of(1), 'sha256', [
      { type: attributeOids.hashAgility, values: [octets(Buffer.alloc(count))] },
      { type: attributeOids.hashAgilityV2, values: [octets(Buffer.of(1))] },
    ])
  return filled(size - (filled(1000).length - 1000))
}

// Each case makes input of the size that it is given. The pattern is the refusal, where that is not
// the usual message.
function packWith(option, size) {
  const options = { ...offline, format: 'dmg', [option]: fileWith('file', Buffer.alloc(size)) }
  return pack(demoTool(), { ...options, dryRun: true })
}

/** The magic and the header of a square PNG. */
function pngStart(side) {
  const start = Buffer.alloc(33).fill('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 0, 16, 'latin1')
  start.writeUInt32BE(side, 16)
  start.writeUInt32BE(side, 20)
  return start
}

const cases = {
  settingsBytes: [(size) => parseEntitlements(Buffer.alloc(size))],
  plistBytes: [(size) => parsePlist(Buffer.alloc(size))],
  plistDepth: [(depth) => parsePlist(Buffer.from('('.repeat(depth) + ')'.repeat(depth)))],
  plistValues: [(count) => parsePlist(sharedArrays(count))],
  requirementBytes: [(size) => compileRequirement('always'.padEnd(size))],
  requirementDepth: [(depth) => compileRequirement(`${'!'.repeat(depth - 1)}always`)],
  machOBytes: [(size) => parseMachO(padded(tool(), size))],
  slices: [(count) => readFatTable(padded(uint32s(0xcafebabe, count), 4096)), /claims 101 slices/],
  loadCommandBytes: [
    (size) => {
      const bytes = tool()
      bytes.writeUInt32LE(size, 20)
      return parseMachO(padded(bytes, 2 * size))
    },
  ],
  signatureBytes: [
    (size) => {
      const trailer = encodeTrailer({ offset: 0, length: 8 }, 0, 0)
      uint32s(0, 8, 0, size).copy(trailer, 296)
      return locateSignature(
        concatSources([padded(uint32s(0, 0, 0, size), 8 + size), bytesSource(trailer)]),
      )
    },
  ],
  specialSlots: [(count) => parseCodeDirectory(directoryWithSlots(count)), /too many slots/],
  cmsBytes: [(size) => parseSignedData(Buffer.alloc(size))],
  certificates: [(count) => describeSigner(Array(count).fill(authority.root), appleTrust())],
  chainLength: [
    (count) => {
      const links = times(count, (index) => ({
        der: Buffer.of(index),
        subjectName: Buffer.from(`link ${index}`),
        issuerName: Buffer.from(`link ${Math.min(index + 1, count - 1)}`),
        x509: { verify: () => true },
      }))
      refuseUnless(!appleTrust().chainOf(links[0], links).orphan)
    },
    /Not taken/,
  ],
  berDepth: [
    (depth) => wholeElement(Buffer.from('3080'.repeat(depth) + '0000'.repeat(depth), 'hex')),
    /malformed/,
  ],
  keyIterations: [
    (rounds) => {
      const mac = sequence(sequence(oid(hashOids.sha256)), octets(Buffer.alloc(32)))
      return macMatches(wholeElement(sequence(mac, octets(Buffer.of(1)), integer(BigInt(rounds)))))
    },
  ],
  ticketBytes: [(size) => parseTicket(Buffer.alloc(size))],
  entries: [
    (count) => {
      const end = encodeEnd({ count, size: 46 * count, offset: 0, comment: Buffer.alloc(0) })
      return readDirectory(
        concatSources([padded(Buffer.from('PK\x01\x02'), 46 * count), bytesSource(end)]),
        signal,
      )
    },
  ],
  folderDepth: [(depth) => treeOf({ [Array(depth).fill('a').join('/')]: file('') })],
  symlinkBytes: [
    async (size) =>
      openZip(await writeZip(treeOf({ link: symlink('a'.repeat(size)) }), context), context),
    /target is not a path/,
  ],
  symlinkHops: [
    (count) => {
      const links = Object.fromEntries(times(count, (index) => [index, symlink(`${index + 1}`)]))
      refuseUnless(resolvePath(treeOf({ ...links, [count]: file('') }), '0'))
    },
    /Not taken/,
  ],
  cpioNameBytes: [
    (size) => {
      const item = {
        name: 'a'.repeat(size - 1),
        mode: 0,
        uid: 0,
        gid: 0,
        nlink: 1,
        mtime: 0,
        data: zeroSource(0),
      }
      return readCpio([bytesOf(writeCpio([item]))].values()).next()
    },
  ],
  expandedBytes: [(bytes) => budgetFor(bytes).spend({ bytes })],
  expansion: [(ratio) => budgetFor(2 ** 24).spend({ bytes: ratio * 2 ** 24 })],
  chunkBytes: [
    (size) =>
      decodeInOrder([{ codec: 'zlib', stored: zeroSource(9), size }], signal)
        [Symbol.asyncIterator]()
        .next(),
  ],
  partitions: [
    (count) => {
      const start = Buffer.alloc(1024)
      start.write('EFI PART', 512)
      uint32s(2, 0, count, 128)
        .swap32()
        .copy(start, 512 + 72)
      return readPartitions(padded(start, 1 << 20))
    },
    /partition map is too large/,
  ],
  checkpointBytes: [
    (size) => {
      const disk = Buffer.from(container)
      disk.writeUInt32LE(Math.ceil(size / 4096), 104)
      return listApfsVolumes(padded(withChecksums(disk), 2 * size))
    },
    /checkpoints are scattered or too many/,
  ],
  xmlBytes: [(size) => readXar(bytesSource(uint32s(0x78617221, 0x1c0001, 0, 0, 0, size, 1)))],
  attributeBytes: [(size) => metadataOf({ attributes: new Map([['a', zeroSource(size)]]) })],
  archiveDepth: [
    (depth) => {
      const nested = (left) => (left === 0 ? tool() : gzipSync(nested(left - 1)))
      return openCode({ tree: treeOf({ a: file(nested(depth)) }), path: 'a', label: 'a' }, context)
    },
  ],
  archivedEntries: [(entries) => budgetFor(1).spend({ entries })],
  unpackedArchives: [(unpacked) => budgetFor(1).spend({ unpacked })],
  manifestBytes: [
    (size) => {
      const tree = treeOf({ 'a.dist-info/RECORD': { ...file(''), content: zeroSource(size) } })
      return withRecords(tree, tree, signal)
    },
  ],
  programBytes: [
    (size) =>
      runProgram({
        program: process.execPath,
        args: ['-e', `process.stdout.write('a'.repeat(${size}))`],
        env: {},
        seconds: 60,
        signal,
      }),
    /wrote more than 65536 bytes/,
  ],
  tokenObjects: [
    (left) => {
      function call(name, _, __, batch, count) {
        if (name !== 'FindObjects') return
        count[0] = Math.min(batch, left)
        left -= count[0]
      }
      return findObjects({ cryptoki: { call } }, {})
    },
  ],
  replyBytes: [
    async (size) =>
      context.http({ service: 'It', request: await replying(size), read() {}, attempts: 1 }),
    /sent more than 67108864 bytes/,
  ],
  keyReplyBytes: [
    async (size) => {
      const http = (call) => context.http({ ...call, attempts: 1 })
      return callService(
        { name: 'It' },
        { request: await replying(size), reply: v.unknown() },
        { ...context, http },
      )
    },
    /sent more than 1048576 bytes/,
  ],
  joinCharacters: [(size) => parseJoinString('a'.repeat(size))],
  remoteMessageBytes: [
    async (size) => {
      const { socket } = await bareClient((await testRelay()).url)
      socket.send(Buffer.alloc(size))
      throw new Error(`Closed with ${(await once(socket, 'close'))[0]}`)
    },
    /Closed with 1009/,
  ],
  remoteValues: [
    (count) => refuseUnless(fromWire(v.unknown(), JSON.stringify(Array(count - 1).fill(0)))),
    /Not taken/,
  ],
  remoteNameCharacters: [
    (size) =>
      readCode({ codeDirectories: [directory('sha256', { identifier: 'a'.repeat(size) }).bytes] }),
    /longer than 1024/,
  ],
  remoteTocBytes: [
    (size) => readToc({ compressedToc: deflateSync('<xar><toc/></xar>'.padEnd(size)) }),
    /no table of contents/,
  ],
  signedAttributeBytes: [
    (size) => checkMessageForm(attributesOfSize(size), false),
    /not a code or package signature/,
  ],
  lentSignatures: [
    async (count) => {
      const ending = new AbortController()
      onTestFinished(() => ending.abort())
      const [job, lender] = times(2, () => testContext({ signal: ending.signal }))
      const relay = (await testRelay()).url.href
      const opening = openIdentity({ key: relay, remoteSecret: secret }, 'code', job)
      const invitation = () =>
        /remote sign (\S+)/.exec(job.events.map(({ message }) => message).join('\n'))
      await expect.poll(invitation, { timeout: 30_000 }).toBeTruthy()
      const settings = { relay, certificate: [files.application], remoteSecret: secret, yes: true }
      const lending = remoteSign([invitation()[1]], settings, lender)
      lending.catch(() => {})
      const identity = await opening
      for (const request of times(count, () => codeRequest()))
        await identity.sign(request).catch(() => lending)
    },
  ],
  connections: [
    async (count) => {
      const { server, url, close } = await listen(loopback, 'http', async () => notFound)
      for (let left = count; left > 0; left--) {
        const socket = connect(url.port, loopback.host).on('error', () => {})
        onTestFinished(() => socket.destroy())
        const isTaken = await new Promise((resolve) => {
          server.once('connection', () => resolve(true)).once('drop', () => resolve(false))
        })
        if (!isTaken || left === 1) close()
        refuseUnless(isTaken)
      }
    },
    /Not taken/,
  ],
  scryptOperations: [
    (size) => {
      const key = Buffer.alloc(158).fill('EdScB2', 0, 6)
      key.writeBigUInt64LE(BigInt(size), 38)
      key.writeBigUInt64LE(1n << 24n, 46)
      return openSecretKey(`untrusted comment: key\n${key.toString('base64')}\n`, '')
    },
  ],
  backgroundBytes: [(size) => packWith('background', size)],
  licenseBytes: [(size) => packWith('dmgLicense', size)],
  assetCatalogBytes: [
    (size) => {
      const resource = fileWith('Assets.car', Buffer.alloc(size))
      const options = { ...offline, format: 'app', bundleId: 'a.b', resource, dryRun: true }
      return pack(demoTool(), options)
    },
  ],
  iconBytes: [
    (size) => icnsFrom(concatSources([bytesSource(pngStart(16)), zeroSource(size - 33)])),
  ],
  iconChunks: [
    (size) => icnsFrom(concatSources([bytesSource(pngStart(16)), zeroSource(12 * (size - 1))])),
  ],
  iconSide: [
    (size) =>
      icnsFrom(bytesSource(Buffer.concat([pngStart(size), Buffer.from('\0\0\0\0IEND\0\0\0\0')]))),
  ],
  relayHeldBytes: [
    async (size) => {
      // The module reads the limit as it loads.
      // @ts-expect-error: TypeScript does not know the query, which makes Vite load a new copy.
      const { startRelay } = await import('../../src/remote/relay.ts?lowered')
      const relay = await startRelay(loopback, context)
      onTestFinished(() => relay.close())
      const { socket, closed } = await bareClient(relay.url)
      const frameHeaderBytes = 8
      socket.send(Buffer.alloc(size - frameHeaderBytes), { fin: false })
      throw new Error(`Closed with ${await closed}`)
    },
    /Closed with 1006/,
  ],
}

/** Reaching these takes minutes, gigabytes or thousands of sockets, so the case lowers them first. */
const lowered = {
  lentSignatures: 2,
  connections: 2,
  relayHeldBytes: 4096,
  backgroundBytes: 4096,
  assetCatalogBytes: 4096,
}
/** At the limit, these take seconds or wait for more. */
const onlyPast = [
  'plistBytes',
  'plistValues',
  'signatureBytes',
  'keyIterations',
  'scryptOperations',
  'checkpointBytes',
  'manifestBytes',
  'remoteMessageBytes',
  'relayHeldBytes',
]

test.each(Object.keys(limits))('%s is enforced just past its limit', async (name) => {
  const limit = limits[name]
  const { most: usual } = limit
  onTestFinished(() => Object.assign(limit, { most: usual }))
  limit.most = lowered[name] ?? usual
  const [attempt, refusal = `More than ${limit.most.toLocaleString('en')} ${limit.of}`] =
    cases[name]
  const outcome = (size) => (async () => attempt(size))().then(() => 'Taken', String)
  expect(await outcome(limit.most + 1)).toMatch(refusal)
  if (!onlyPast.includes(name)) expect(await outcome(limit.most)).not.toMatch(refusal)
})

test('a gzip bomb that states its size is refused long before 2 GiB', acceptance, async () => {
  const member = gzipSync(Buffer.alloc(16 << 20))
  const stream = Buffer.concat(Array(192).fill(member))
  stream.writeUInt32LE(3 * 2 ** 30, stream.length - 4)
  const budget = budgetFor(stream.length)
  let spent = 0
  const counting = {
    foresee: (bytes) => budget.foresee(bytes),
    spend(cost) {
      spent += cost.bytes ?? 0
      budget.spend(cost)
    },
  }
  const opening = openGzip(bytesSource(stream), context, { name: 'a.gz', budget: counting })
  await expect(opening).rejects.toThrow(/times their size/)
  expect(spent).toBeLessThan(100 << 20)
})

test('noise after a gzip stream is not taken for its size', async () => {
  const source = bytesSource(Buffer.concat([gzipSync('text'), Buffer.of(0, 255, 255, 255, 255)]))
  const { tree } = await openGzip(source, context, { name: 'a.gz', budget: budgetFor(source.size) })
  expect(String(bytesOf(tree.list('').get('a').content))).toBe('text')
})
