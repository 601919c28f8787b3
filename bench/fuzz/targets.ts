// The table of parsers. Where a checksum would reject the input early, `run` corrects it first.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32, deflateSync, gzipSync, inflateSync } from 'node:zlib'
import forge from 'node-forge'
import { icnsFrom } from '../../src/assemble/icon.js'
import { digest } from '../../src/core/digest.js'
import { bytesSource, concatSources, readStart, zeroSource } from '../../src/core/source.js'
import { walk } from '../../src/core/tree.js'
import { listApfsVolumes } from '../../src/formats/apfs/container.js'
import { Appcast, splitSignature } from '../../src/formats/appcast.js'
import { encodeAppleDouble, parseAppleDouble } from '../../src/formats/apple-double.js'
import { readAsar } from '../../src/formats/asar.js'
import { appIconNames } from '../../src/formats/asset-catalog.js'
import { decodeBom } from '../../src/formats/bom/bom.js'
import { StoreWriter } from '../../src/formats/bom/store.js'
import { readCpio, writeCpio } from '../../src/formats/cpio.js'
import { readCompressedFile } from '../../src/formats/decmpfs.js'
import { childrenOf, wholeElement } from '../../src/formats/der.js'
import { completeDistribution, summarizeDistribution } from '../../src/formats/distribution.js'
import { decodeName, encodeName, uint32s } from '../../src/formats/fields.js'
import {
  encodeTiff,
  jpegWithDpi,
  pictureFormatOf,
  readPicture,
} from '../../src/formats/finder/pictures.js'
import { readHfs } from '../../src/formats/hfs/reader.js'
import { layOutHfs } from '../../src/formats/hfs/writer.js'
import {
  parsePackageInfo,
  updateDistributionSizes,
  updatePackageInfoTotals,
} from '../../src/formats/installer.js'
import { decodeLzfse } from '../../src/formats/lzfse.js'
import {
  exportsSymbolStartingWith,
  linkedLibraries,
  withLinkage,
} from '../../src/formats/macho/linkage.js'
import {
  parseMachO,
  sliceLayoutProblem,
  universalLayoutProblem,
} from '../../src/formats/macho/macho.js'
import {
  requireSignable,
  withoutSignature,
  withSignatureRoom,
} from '../../src/formats/macho/signature-room.js'
import { embeddedInfoPlist } from '../../src/formats/macho/slice.js'
import { readPbzx } from '../../src/formats/pbzx.js'
import {
  encodeDerPlist,
  parseDerPlist,
  parseEntitlements,
} from '../../src/formats/plist/entitlements.js'
import { encodeBinaryPlist, parsePlist } from '../../src/formats/plist/plist.js'
import { plistFromJson, plistToJson } from '../../src/formats/plist/value.js'
import { encodeXmlPlist } from '../../src/formats/plist/xml.js'
import {
  decodeRequirement,
  decodeRequirementSet,
  encodeRequirement,
  encodeRequirementSet,
} from '../../src/formats/requirement/binary.js'
import { compileRequirement, parseRequirementSet } from '../../src/formats/requirement/compile.js'
import { printRequirement, printRequirementSet } from '../../src/formats/requirement/print.js'
import { ruleMatcher } from '../../src/formats/seal/rules.js'
import { decodeSeal } from '../../src/formats/seal/seal.js'
import { decodeSuperBlob } from '../../src/formats/signature/blob.js'
import { parseCodeDirectory } from '../../src/formats/signature/code-directory.js'
import {
  decodeDetached,
  detachedBlobs,
  detachedSeal,
  encodeDetached,
} from '../../src/formats/signature/detached.js'
import {
  cmsOf,
  compileConstraint,
  decodeConstraint,
  entitlementValuesOf,
  parseSignature,
  requirementsOf,
} from '../../src/formats/signature/signature.js'
import { encodePax, withHeaderFields } from '../../src/formats/tar.js'
import { parseTicket } from '../../src/formats/ticket.js'
import { encodeResources, parseResources } from '../../src/formats/udif/block-table.js'
import { gptDisk, readPartitions } from '../../src/formats/udif/partitions.js'
import { locateSignature, readTrailer, signaturePatches } from '../../src/formats/udif/trailer.js'
import { readMembers } from '../../src/formats/xar/members.js'
import {
  bytesAfterHeap,
  readXarSignature,
  stapleXar,
  ticketIn,
} from '../../src/formats/xar/signature.js'
import { readXar } from '../../src/formats/xar/toc.js'
import { jarManifestWithoutDigests, updateWheelRecord } from '../../src/formats/zip/manifests.js'
import { encodeJoinString, parseJoinString } from '../../src/keys/remote/join-string.js'
import { fromWire, offer, signRequest, toWire } from '../../src/keys/remote/protocol.js'
import { parseTokenUri } from '../../src/keys/token/uri.js'
import { UnpackBudget } from '../../src/kinds/container.js'
import { licenseResources } from '../../src/kinds/dmg/license.js'
import { buildTree, placeInodes } from '../../src/kinds/dmg/reader.js'
import { decodeDisk, readResources } from '../../src/kinds/dmg/sectors.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { openTar } from '../../src/kinds/tar/archive.js'
import { openGzip } from '../../src/kinds/tar/gzip.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { parseCertificate } from '../../src/pki/certificate.js'
import { prepareSignedData } from '../../src/pki/cms-sign.js'
import { parseToken } from '../../src/pki/cms-verify.js'
import { pemBlocks } from '../../src/pki/pem.js'
import { openPkcs12 } from '../../src/pki/pkcs12.js'
import { agilityAttributes, parseSignedData } from '../../src/pki/signed-data.js'
import { encodeTimestampQuery } from '../../src/pki/timestamp.js'
import { createAuthority } from '../../src/rehearsal/authority.js'
import { prove } from '../../src/remote/proof.js'
import { container, withChecksums } from './apfs.js'
import { feedTargets } from './feeds.js'
import { lzfseStreams } from './lzfse.js'
import { bytesOf, context, file, mtime, readTree, sparse, treeOf } from './memory.js'
import { messageTargets } from './messages.js'
import { codeLimitIn, pemOf, signedTargets, signSamples } from './signed.js'

const target = (seeds, run) => ({ seeds: seeds.map((seed) => Buffer.from(seed)), run })
const ofSource = (seeds, run) => target(seeds, (bytes) => run(bytesSource(bytes)))

const entitlements = plistFromJson({
  'com.example.on': true,
  list: ['é & <b>', 300],
  more: { a: false },
})
const everyType = new Map([
  ...entitlements,
  ['data', Buffer.from('data')],
  ['date', new Date(mtime)],
  ['real', 1.5],
])
const requirement = `identifier "a.b" and anchor apple generic and (certificate leaf[subject.OU] = X1 or
  certificate 1[field.1.2.840.113635.100.6.2.6] exists) and ! info[Key] >= "1.0" /* note */ and
  entitlement["e"] = *part* or cdhash H"${'ab'.repeat(20)}" or anchor trusted or platform = 1 or
  certificate leaf[timestamp.1.2.3] < timestamp "20250101000000Z" or notarized`
const attributes = new Map([
  ['com.example.note', Buffer.from('note')],
  ['com.apple.ResourceFork', Buffer.from('fork')],
])
const smallTree = treeOf({
  'folder/file': file('text', { attributes }),
  'folder/é': file('text '.repeat(20)),
  link: { kind: 'symlink', mode: 0o755, mtime, target: 'folder/file' },
})

function assetCatalog() {
  const store = new StoreWriter()
  const facets = store.addTree(64)
  const facet = Buffer.from(Uint16Array.of(0, 0, 2, 1, 85, 2, 220).buffer)
  facets.fill([[store.add(facet), store.add(Buffer.from('AppIcon'))]])
  return store.encode({ FACETKEYS: facets.block })
}

/** The fields of a PNG's header, a palette of 16 colours, and 16 rows of 16 grey pixels. */
function iconSeed() {
  const header = Buffer.from('00000010000000100800000000', 'hex')
  return Buffer.concat([header, Buffer.alloc(48, 1), Buffer.alloc(16 * 17, 1)])
}

/** Packs what `iconSeed` lays out, so that a change gets past the checksums. */
function pngOf(bytes) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data])
    const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)])
    framed.writeUInt32BE(data.length)
    framed.writeUInt32BE(crc32(body), framed.length - 4)
    return framed
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', bytes.subarray(0, 13)),
    chunk('PLTE', bytes.subarray(13, 61)),
    chunk('IDAT', deflateSync(bytes.subarray(61))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

function codeTargets({ tool, app }, fixtures) {
  const binaries = ['tool-ancient', 'tool-plist', 'tool-universal', 'libgreet.dylib'].map((name) =>
    readFileSync(join(fixtures, 'bin', name)),
  )
  const disks = [tool, ...binaries].map((bytes) => sparse(bytesSource(bytes), 16))
  const superBlob = tool.subarray(codeLimitIn(tool))
  const readPlist = (bytes) => plistToJson(parsePlist(bytes))
  const xml = encodeXmlPlist(everyType)
  const compiled = compileRequirement(requirement)
  const set = Buffer.from(`designated => ${requirement}\nhost => anchor apple # note`)
  return {
    'mach-o': target(
      disks.map(({ seed }) => seed),
      (bytes, index) => {
        const machO = parseMachO(disks[index].diskOf(bytes))
        universalLayoutProblem(machO)
        for (const slice of machO.slices) {
          sliceLayoutProblem(slice)
          linkedLibraries(slice)
          exportsSymbolStartingWith(slice, '_x')
          embeddedInfoPlist(slice)
        }
        requireSignable(machO)
        for (const slice of machO.slices) {
          readStart(withSignatureRoom(slice, 64).withSignature(Buffer.alloc(64)), 64)
          readStart(withoutSignature(slice), 64)
          withLinkage(slice, { installName: 'a', imports: ['@rpath/b'], rpaths: ['@loader_path'] })
        }
      },
    ),
    icon: target([iconSeed()], (bytes) => icnsFrom(bytesSource(pngOf(bytes)))),
    'asset-catalog': target([assetCatalog()], appIconNames),
    'super-blob': target([superBlob], (bytes) => {
      const signature = parseSignature(decodeSuperBlob(bytes))
      return [cmsOf(signature), entitlementValuesOf(signature), requirementsOf(signature)]
    }),
    detached: target(
      [{ cpuType: 7 }, undefined].map((cpu) =>
        encodeDetached(
          [
            {
              cpu,
              blobs: new Map([[0, decodeSuperBlob(superBlob).get(0)]]),
              identification: Buffer.of(1),
            },
          ],
          Buffer.from('seal'),
        ),
      ),
      (bytes) => {
        const detached = decodeDetached(bytes)
        return [detachedSeal(detached), detachedBlobs(detached, { cpuType: 7 })]
      },
    ),
    constraint: target([compileConstraint(encodeXmlPlist(entitlements))], decodeConstraint),
    'code-directory': target([decodeSuperBlob(superBlob).get(0)], (bytes) =>
      parseCodeDirectory(bytes),
    ),
    seal: target([app['Demo.app/Contents/_CodeSignature/CodeResources']], (bytes) => {
      const seal = decodeSeal(bytes)
      return !!seal && [ruleMatcher(seal.rules2)('Resources/en.lproj/Localizable.strings')]
    }),
    'xml-plist': target([xml, Buffer.from(`\ufeff${xml}`, 'utf16le')], readPlist),
    'binary-plist': target([encodeBinaryPlist(everyType)], readPlist),
    'openstep-plist': target(
      ['// note\n{ a = (1, "\\U00e9\\n\\101", <0a0b>); /* c */ "b c" = { d = e; }; }'],
      readPlist,
    ),
    'der-plist': target([encodeDerPlist(entitlements)], (bytes) =>
      plistToJson(parseDerPlist(bytes)),
    ),
    entitlements: target(
      [encodeXmlPlist(entitlements), encodeBinaryPlist(entitlements)],
      parseEntitlements,
    ),
    'requirement-text': target([set], (bytes) =>
      encodeRequirementSet(parseRequirementSet(bytes, 'a')),
    ),
    'requirement-binary': target(
      [encodeRequirement(compiled), encodeRequirementSet(parseRequirementSet(set, 'a'))],
      (bytes, index) =>
        index
          ? printRequirementSet(decodeRequirementSet(bytes))
          : printRequirement(decodeRequirement(bytes)),
    ),
  }
}

/** With one round of key derivation. Without a MAC, a change reaches the bags. */
function p12Of({ key, chain }, algorithm, useMac) {
  const { asn1, pki, pkcs12 } = forge
  const certificate = pki.certificateFromAsn1(
    asn1.fromDer(Buffer.from(chain[0]).toString('latin1')),
  )
  const privateKey = pki.privateKeyFromPem(key.export({ type: 'pkcs8', format: 'pem' }))
  const p12 = pkcs12.toPkcs12Asn1(privateKey, [certificate], 'word', {
    algorithm,
    useMac,
    count: 1,
  })
  return Buffer.from(asn1.toDer(p12).getBytes(), 'latin1')
}

function keyTargets(authority, { tool, installer }) {
  const { application } = authority
  const [leaf] = application.chain
  const signature = parseSignature(decodeSuperBlob(tool.subarray(codeLimitIn(tool))))
  const { directories, blobs } = signature
  const reply = authority.answerTimestampQuery(encodeTimestampQuery(Buffer.of(1), 1n))
  const messageFor = (content, hash, attributes) =>
    prepareSignedData({
      leaf: parseCertificate(leaf),
      certificates: [],
      content,
      hash,
      signingTime: new Date(mtime),
      attributes,
    }).message
  const request = {
    message: messageFor(directories[0].bytes, 'sha256', agilityAttributes(directories)),
    hash: 'sha256',
    subject: {
      kind: 'code',
      path: 'tool',
      codeDirectories: directories.map(({ bytes }) => bytes),
      entitlements: { xml: blobs.get(5), der: blobs.get(7) },
    },
  }
  const { compressedToc } = readXar(bytesSource(installer))
  const packageRequest = {
    message: digest('sha1', compressedToc),
    hash: 'sha1',
    subject: { kind: 'package', path: 'Demo.pkg', compressedToc },
  }
  const joinString = encodeJoinString([
    'sharedsecret0',
    ['id', Buffer.alloc(16, 1), Buffer.alloc(33, 2)],
  ])
  return {
    certificate: target([leaf], (bytes) => parseCertificate(bytes)),
    cms: target([cmsOf(signature)], parseSignedData),
    timestamp: target([childrenOf(wholeElement(reply))[1].bytes], parseToken),
    pkcs12: target(
      [
        p12Of(application, 'aes256', false),
        p12Of(application, '3des', false),
        p12Of(application, 'aes128', true),
      ],
      async (bytes) => !!(await openPkcs12(bytes, 'word')),
    ),
    pem: target([pemOf({ ...application, chain: [leaf] })], pemBlocks),
    ticket: target(
      [authority.issueTicket([{ hashType: 2, hash: Buffer.alloc(20, 1) }])],
      parseTicket,
    ),
    'token-uri': target(
      ['pkcs11:token=My%20key;id=%01%02;object=a?module-path=/lib/a.so'],
      (bytes) => parseTokenUri(String(bytes), '--key'),
    ),
    'join-string': target([Buffer.from(joinString, 'base64url')], (bytes) =>
      parseJoinString(bytes.toString('base64url')),
    ),
    'remote-offer': target(
      [toWire({ certificate: leaf, chain: [Buffer.of(1)], purpose: 'code', hashes: ['sha1'] })],
      (bytes) => !!fromWire(offer, String(bytes)),
    ),
    'remote-request': target([request, packageRequest].map(toWire), (bytes) => {
      const parsed = fromWire(signRequest, String(bytes))
      return !!parsed && prove(parsed)
    }),
    'remote-attributes': target([request.message], (message) => prove({ ...request, message })),
  }
}

function imageTargets({ image }) {
  const readVolume = async (volume) =>
    readTree(await buildTree(placeInodes(volume), 1 << 20, context))
  const hfs = sparse(
    layOutHfs(smallTree, { volumeName: 'Demo', time: new Date(mtime) }).content,
    128,
  )
  const apm = Buffer.alloc(4096)
  apm.write('ER')
  apm.write('PM\0\0\0\0\0\x01\0\0\0\x02\0\0\0\x02', 512)
  const mbr = Buffer.alloc(4096)
  mbr.write('af0000000100000002', 450, 'hex')
  mbr.write('55aa', 510, 'hex')
  const gpt = concatSources(gptDisk(zeroSource(4096), Buffer.of(1)).map(({ content }) => content))
  const maps = [gpt, bytesSource(apm), bytesSource(mbr)].map((disk) => sparse(disk, 128))

  const packed = deflateSync(Buffer.alloc(512, 1))
  const data = bytesSource(Buffer.concat([packed, Buffer.alloc(512, 2)]))
  const chunks = [
    { kind: 'zlib', sectors: 1, offset: 0, length: packed.length },
    { kind: 'zero', sectors: 9, offset: 0, length: 0 },
    { kind: 'raw', sectors: 1, offset: packed.length, length: 512 },
  ]
  const plist = parsePlist(encodeResources([{ name: 'disk', firstSector: 0, crc: 0, chunks }]))
  const [resource] = plist.get('resource-fork').get('blkx')
  const header = (type) => Buffer.concat([Buffer.from('fpmc'), uint32s(type, 300, 0).swap32()])
  const compressed = [
    [header(3), packed],
    [header(4), uint32s(4, 0), uint32s(1, 12, packed.length).swap32(), packed],
    [header(8), uint32s(8, 12).swap32(), Buffer.from('lzvn')],
  ]
  return {
    udif: ofSource([image], (source) => {
      locateSignature(source)
      signaturePatches(source, undefined)
      readResources(source, readTrailer(source))
    }),
    'udif-table': {
      seeds: [resource.get('Data')],
      mostBytes: 192 << 20,
      async run(bytes) {
        resource.set('Data', bytes)
        const tables = parseResources(encodeBinaryPlist(plist)).tables.map((table) => ({
          ...table,
          crc: undefined,
        }))
        readStart(
          await decodeDisk(data, { data: { offset: 0, length: data.size } }, tables, context),
          8192,
        )
      },
    },
    partitions: target(
      maps.map(({ seed }) => seed),
      (bytes, index) => readPartitions(maps[index].diskOf(bytes)),
    ),
    hfs: target([hfs.seed], (bytes) => readVolume(readHfs(hfs.diskOf(bytes)))),
    apfs: target([container], async (bytes) => {
      for (const read of listApfsVolumes(bytesSource(withChecksums(bytes))))
        await readVolume(read())
    }),
    decmpfs: target(
      compressed.map((parts) => Buffer.concat(parts)),
      (bytes) => {
        const attributes = new Map([
          ['com.apple.decmpfs', bytesSource(bytes)],
          ['com.apple.ResourceFork', bytesSource(bytes.subarray(16))],
        ])
        return [...readCompressedFile({ attributes }).blocks()]
      },
    ),
    lzfse: target(lzfseStreams, (bytes) => decodeLzfse(bytes, 8192)),
  }
}

async function packageTargets({ installer }) {
  const xar = readXar(bytesSource(installer))
  const { tree } = await openPackage(xar.source, context)
  const member = (name) => bytesOf([...walk(tree)].find(([path]) => path.endsWith(name))[1].content)
  const heap = bytesOf(xar.heap)
  function withToc(toc) {
    const packed = deflateSync(toc, { level: 0 })
    const bytes = Buffer.concat([installer.subarray(0, xar.headerSize), packed, heap])
    uint32s(0, packed.length, 0, toc.length).copy(bytes, 8)
    digest(xar.checksumStyle, packed).copy(bytes, xar.headerSize + packed.length)
    return bytesSource(bytes)
  }
  function readTable(source) {
    const read = readXar(source)
    return [
      readMembers(read),
      ticketIn(bytesAfterHeap(read)),
      readXarSignature(source),
      stapleXar(source, Buffer.from('s8ch')),
    ]
  }
  const item = (name, mode, text) => ({
    name,
    mode,
    uid: 0,
    gid: 0,
    nlink: 1,
    mtime: 1,
    data: bytesSource(Buffer.from(text)),
  })
  const odc = writeCpio([
    item('.', 0o40755, ''),
    item('./a', 0o100644, 'text'),
    item('./b', 0o120755, 'a'),
  ])
  const newc = (name, size) =>
    [
      '070701',
      ...[1, 0o100644, 0, 0, 1, 1, size, 0, 0, 0, 0, name.length + 1, 0].map((value) =>
        value.toString(16).padStart(8, '0'),
      ),
      name,
      '\0',
    ].join('')
  return {
    xar: ofSource([installer], readTable),
    'xar-toc': target([inflateSync(xar.compressedToc)], (toc) => readTable(withToc(toc))),
    package: target([inflateSync(xar.compressedToc)], async (toc) =>
      readTree((await openPackage(withToc(toc), context)).tree),
    ),
    cpio: target([bytesOf(odc), `${newc('a', 4)}text${newc('TRAILER!!!', 0)}`], async (bytes) => {
      for await (const _ of readCpio([bytes.subarray(0, 99), bytes.subarray(99)].values()));
    }),
    bom: target([member('Bom')], decodeBom),
    pbzx: ofSource(
      [
        Buffer.concat([
          Buffer.from('pbzx'),
          uint32s(0, 64, 0, 4, 0, 4, 1, 0, 64, 0, 6),
          Buffer.from('\xfd7zXZ\0', 'latin1'),
        ]),
      ],
      readPbzx,
    ),
    'package-info': target([member('PackageInfo')], (bytes) =>
      updatePackageInfoTotals(bytes, { numberOfFiles: 1, installKBytes: 1 }),
    ),
    component: target([member('PackageInfo')], parsePackageInfo),
    'own-distribution': target([member('Distribution')], (bytes) => {
      const components = [{ ...parsePackageInfo(member('PackageInfo')), folder: 'Demo.pkg' }]
      summarizeDistribution(bytes)
      completeDistribution(bytes, { components, architectures: ['arm64'], texts: new Map() })
    }),
    distribution: target([member('Distribution')], (bytes) =>
      updateDistributionSizes(bytes, new Map([['Demo.pkg', 1]])),
    ),
  }
}

const looksTargets = {
  picture: target(
    [
      encodeTiff([{ width: 1, height: 1, dpi: 144, pixels: Buffer.alloc(4) }]),
      jpegWithDpi(Buffer.from('ffd8ffc0000b080002000201011100ffda0002ffd9', 'hex'), 144),
    ],
    (bytes) => readPicture(bytes, pictureFormatOf(bytes) ?? 'png'),
  ),
  license: target([Buffer.from('{\\rtf1 é {\\b a}}'), Buffer.from('Grüße\r\n')], licenseResources),
}

function withTarChecksums(tar) {
  for (let at = 0; at + 512 <= tar.length; at += 512) {
    const block = tar.subarray(at, at + 512)
    if (block.includes('usta', 257)) withHeaderFields(block, {}).copy(block)
  }
  return tar
}

function tarMember(name, type, data = '', link = '') {
  const member = Buffer.alloc(data.length > 0 ? 1024 : 512)
  const size = data.length.toString(8).padStart(11, '0')
  const fields = {
    0: name,
    100: '0000755',
    124: size,
    136: '1',
    156: type,
    157: link,
    257: 'ustar\x0000',
    512: data,
  }
  for (const [at, text] of Object.entries(fields)) member.write(String(text), Number(at))
  return member
}

async function archiveTargets() {
  const unpacking = () => ({ name: 'a.gz', budget: new UnpackBudget() })
  const pax = encodePax(
    new Map(
      Object.entries({
        path: 'folder/é',
        mtime: '1.5',
        size: '4',
        'SCHILY.xattr.a': 'b',
        'LIBARCHIVE.xattr.c%20': 'ZA',
      }).map(([key, text]) => [key, Buffer.from(text)]),
    ),
  )
  const tar = withTarChecksums(
    Buffer.concat([
      tarMember('folder/', '5'),
      tarMember('pax', 'x', pax),
      tarMember('file', '0', 'text'),
      tarMember('././@LongLink', 'L', 'long\0'),
      tarMember('link', '2', '', 'folder'),
      tarMember('hard', '1', '', 'folder/é'),
      Buffer.alloc(1024),
    ]),
  )
  const gzip = gzipSync('text '.repeat(20))
  const named = Buffer.concat([
    gzip.subarray(0, 10),
    Buffer.from('\x01\0xname\0note\0'),
    gzip.subarray(10),
  ])
  named[3] = 0x1c
  const index = Buffer.from(
    '{"files":{"a":{"files":{"b":{"offset":"0","size":4}}},"c":{"link":"a"}}}',
  )
  const asar = Buffer.concat([
    uint32s(4, index.length + 8, index.length + 4, index.length).swap32(),
    index,
    Buffer.from('text'),
  ])
  const recorded = new Map([['a/b.so', { sha256: Buffer.alloc(32), size: 1 }]])
  return {
    zip: ofSource([bytesOf(await writeZip(smallTree, context))], async (source) =>
      readTree((await openZip(source, context)).tree),
    ),
    tar: target([tar], async (bytes) => {
      const { tree, rewrite } = await openTar(
        bytesSource(withTarChecksums(bytes)),
        context,
        unpacking(),
      )
      readTree(tree)
      await rewrite(tree, context)
    }),
    gzip: ofSource([gzip, named], (source) => openGzip(source, context, unpacking())),
    asar: ofSource([asar], readAsar),
    'apple-double': target([encodeAppleDouble(attributes)], (bytes) => !!parseAppleDouble(bytes)),
    'wheel-record': target(['a/b.so,sha256=AA,1\r\n"c,""d",,\n'], (bytes) =>
      updateWheelRecord(bytes, recorded, 'add'),
    ),
    'jar-manifest': target(
      ['Manifest-Version: 1.0\r\n\r\nName: a\r\n b\r\nSHA-256-Digest: AA\r\n\r\n'],
      jarManifestWithoutDigests,
    ),
    appcast: target(
      [
        `<rss xmlns:s="http://www.andymatuschak.org/xml-namespaces/sparkle"><channel><item>
<s:version>1.0b2</s:version><description><![CDATA[a]]></description><enclosure url="a" s:os="macos"/>
</item></channel></rss><!-- sparkle-signatures:\nedSignature: AAAA\nlength: 1\n-->\n`,
      ],
      (bytes) => {
        const appcast = Appcast.parse(splitSignature(bytes).content)
        const update = { version: '2', url: 'b', date: new Date(0), needsAppleSilicon: true }
        for (const earlier of [appcast.items()[0], undefined])
          appcast.setFile(appcast.put(update, earlier), 1, 'AA')
        appcast.encode()
      },
    ),
    names: target(['folder/é𝒜'], (bytes) => {
      if (!encodeName(decodeName(bytes)).equals(bytes)) throw new Error('A name loses bytes')
    }),
  }
}

export async function makeTargets(fixtures, folder) {
  const authority = await createAuthority(new Date())
  const samples = await signSamples(authority, encodeXmlPlist(entitlements), fixtures, folder)
  return {
    ...codeTargets(samples, fixtures),
    ...keyTargets(authority, samples),
    ...messageTargets,
    ...feedTargets,
    ...imageTargets(samples),
    ...looksTargets,
    ...(await packageTargets(samples)),
    ...(await archiveTargets()),
    ...signedTargets(authority, samples),
  }
}
