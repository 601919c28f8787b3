// A signed tool, app, image and package, and targets that fail if a changed one still verifies.
import { X509Certificate } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { hasErrors } from '../../src/core/finding.js'
import { bytesSource } from '../../src/core/source.js'
import { walk } from '../../src/core/tree.js'
import { isMachOCode, parseMachO } from '../../src/formats/macho/macho.js'
import { codeLimitOf } from '../../src/formats/macho/signature-room.js'
import { decodeSuperBlob } from '../../src/formats/signature/blob.js'
import { locateSignature } from '../../src/formats/udif/trailer.js'
import { heapBytesOf, heapRanges, readXar, storedTocChecksum } from '../../src/formats/xar/toc.js'
import { package as pack, sign } from '../../src/index.js'
import { inspectAll } from '../../src/inspect/describe.js'
import { openCode } from '../../src/kinds/discover.js'
import { appleTrust } from '../../src/pki/trust.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { examineAll, verdictFindings } from '../../src/verify/examine.js'
import { demandFindings } from '../../src/verify/requirement.js'
import { bytesOf, context, file, treeOf } from './memory.js'

export const cmsSlot = 0x10000
const certificatePem = (der) => new X509Certificate(der).toString()
export const pemOf = ({ key, chain }) =>
  key.export({ type: 'pkcs8', format: 'pem' }) + chain.map(certificatePem).join('')

export async function signSamples(authority, entitlements, fixtures, folder) {
  const at = (name) => join(folder, name)
  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/timestamp-reply')
    response.end(authority.answerTimestampQuery(await buffer(request)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  writeFileSync(at('entitlements.plist'), entitlements)
  const options = {
    env: {},
    certificate: [authority.application, authority.installer].map(pemOf),
    appleRoot: [certificatePem(authority.root)],
    timestampUrl: `http://127.0.0.1:${server.address().port}`,
  }
  cpSync(join(fixtures, 'Demo.app'), at('Demo.app'), {
    recursive: true,
    filter: (path) => !path.endsWith('Frameworks'),
  })
  for (const path of ['tool', 'Demo.app/Contents/MacOS/Demo']) {
    cpSync(join(fixtures, 'bin/tool-old'), at(path))
  }
  await sign([at('tool'), at('Demo.app')], { ...options, entitlements: at('entitlements.plist') })
  for (const name of ['Demo.dmg', 'Demo.pkg']) {
    await pack(at('Demo.app'), { env: {}, output: at(name) })
    await sign(at(name), options)
  }
  server.close().closeAllConnections()
  const app = [...walk(diskTree(at('Demo.app')))].filter(([, { content }]) => content)
  return {
    tool: readFileSync(at('tool')),
    image: readFileSync(at('Demo.dmg')),
    installer: readFileSync(at('Demo.pkg')),
    app: Object.fromEntries(app.map(([path, { content }]) => [path, bytesOf(content)])),
  }
}

/** A `Trust` caches every certificate that it parses, so it is replaced now and then. */
export function passingTrust(root) {
  let [trust, uses] = [undefined, 0]
  return () => {
    if (uses++ % 500 === 0) trust = appleTrust([root])
    return trust
  }
}

export const codeLimitIn = (tool) => codeLimitOf(parseMachO(bytesSource(tool)).slices[0])
const boundBlobs = (superBlob) =>
  [...decodeSuperBlob(superBlob)].flatMap(([slot, blob]) => (slot === cmsSlot ? [] : [blob]))

// Each gives the test that a changed file must pass if it verifies. Padding, indexes and the
// unsigned parts of a CMS may change.
const holding = (start, parts) => (bytes) =>
  start.equals(bytes.subarray(0, start.length)) && parts.every((part) => bytes.includes(part))

function keepsFile(original) {
  if (!isMachOCode(bytesSource(original))) return (bytes) => bytes.equals(original)
  const limit = codeLimitIn(original)
  return holding(original.subarray(0, limit), boundBlobs(original.subarray(limit)))
}

function keepsImage(original) {
  const { codeLimit, signature } = locateSignature(bytesSource(original))
  return holding(original.subarray(0, codeLimit), [
    ...boundBlobs(signature),
    original.subarray(-512),
  ])
}

function keepsPackage(original) {
  const xar = readXar(bytesSource(original))
  const members = heapRanges(xar.toc)
    .filter(({ element }) => element.nodeName === 'data')
    .map(({ element }) => bytesOf(heapBytesOf(xar, element)))
  const { stored } = storedTocChecksum(xar)
  return holding(original.subarray(0, 4), [xar.compressedToc, stored, ...members])
}

export function signedTargets({ root, teamId }, { tool, app, image, installer }) {
  const trust = passingTrust(root)
  const options = { trust: async () => trust() }
  const open = (path, files) => {
    const entries = Object.entries(files).map(([name, bytes]) => [name, file(bytes)])
    return openCode({ tree: treeOf(Object.fromEntries(entries)), path, label: path }, context)
  }

  function tampering(path, files, keeps) {
    const names = Object.keys(files)
    const checks = Object.values(files).map(keeps)
    return {
      seeds: Object.values(files),
      mostBytes: 256 << 20,
      async run(bytes, index) {
        const codes = await open(path, { ...files, [names[index]]: bytes })
        const findings = (await examineAll(codes, options, context)).flatMap((top) => [
          ...verdictFindings(top),
          ...demandFindings(top, { teamId }),
        ])
        if (codes[0].kind === 'file' || hasErrors(findings)) return false
        if (!checks[index](bytes)) throw new Error(`A change to ${names[index]} verifies`)
      },
    }
  }

  const inspected = Object.entries({ tool, 'Demo.dmg': image, 'Demo.pkg': installer })
  return {
    'signed-tool': tampering('tool', { tool }, keepsFile),
    'signed-app': tampering('Demo.app', app, keepsFile),
    'signed-image': tampering('Demo.dmg', { 'Demo.dmg': image }, keepsImage),
    'signed-package': tampering('Demo.pkg', { 'Demo.pkg': installer }, keepsPackage),
    inspect: {
      seeds: inspected.map(([, bytes]) => bytes),
      mostBytes: 256 << 20,
      async run(bytes, index) {
        const [path] = inspected[index]
        await inspectAll(await open(path, { [path]: bytes }), options, context)
      },
    },
  }
}
