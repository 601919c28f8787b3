import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { encodeDerPlist } from '../../src/formats/plist/entitlements.js'
import { plistFromJson } from '../../src/formats/plist/value.js'
import { decodeSuperBlob, encodeSuperBlob, wrapBlob } from '../../src/formats/signature/blob.js'
import { encodeCodeDirectory } from '../../src/formats/signature/code-directory.js'
import { parseSignature } from '../../src/formats/signature/signature.js'
import { inspect, package as pack, release, sign, verify } from '../../src/index.js'
import { adHoc, codesOf, developerId, offline, standIns } from '../support/apple.js'
import {
  addFiles,
  appBundle,
  demoApp,
  demoTool,
  fileWith,
  flipBit,
  plist,
  snapshot,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, program, sample } from '../support/outside.js'
import { member, profileFor } from '../support/profiles.js'
import { sweep } from '../support/sweeps.js'

const node = (t) => sample(t, 'node-arm64', 'package/bin/node')
const dwt = (t) => sample(t, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg')
const jit = { 'com.apple.security.cs.allow-jit': true }
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

async function partOf(path, part, options = {}) {
  return Buffer.from((await inspect(path, { ...offline, part, ...options })).part, 'hex')
}

async function signedTool(name = 'tool-arm64') {
  const { signing, trusting } = await developerId()
  const path = demoTool(name)
  await sign(path, { ...signing, entitlements: fileWith('e.plist', plist(jit)) })
  return { path, trusting }
}

describe('what Apple’s tools signed', () => {
  test.for([
    ['node-arm64', 'package/bin/node'],
    ['qviple-app', 'Qviple.app'],
    ['osxfuse', ''],
    ['rollup-arm64', 'package'],
  ])('%s has the items that verify gives it', acceptance, async ([id, inside], t) => {
    const path = sample(t, id, inside)
    const byPath = ({ items }) => items.toSorted((a, b) => a.path.localeCompare(b.path))
    const result = await inspect(path, offline)
    expect(result).toMatchObject({ ok: true, verified: false, findings: [] })
    const verified = JSON.parse(JSON.stringify(byPath(await verify(path, offline))))
    expect(byPath(result)).toMatchObject(verified)
  })

  test(
    'OpenSSL verifies the CMS over the CodeDirectory, and reads the rest',
    acceptance,
    async (t) => {
      const path = node(t)
      const folder = `${tempFolder()}/`
      const file = async (part) =>
        (await inspect(path, { ...offline, part, output: folder })).outputs[0]
      const openssl = (...args) =>
        execFileSync(program(t, 'openssl'), args, { stdio: 'pipe', maxBuffer: 1e7 }).toString()
      const cms = ['-inform', 'DER', '-in', await file('cms'), '-binary', '-noverify']
      openssl('cms', '-verify', ...cms, '-content', await file('code-directory'))
      const { details } = (await inspect(path, offline)).items[0].slices[0]
      const leaf = openssl(
        'x509',
        '-in',
        await file('certificates'),
        '-noout',
        '-subject',
        '-serial',
      )
      expect(leaf).toContain('Node.js Foundation')
      expect(leaf.toLowerCase()).toContain(`serial=${details.cms.certificates[0].serialNumber}`)
      const token = openssl('ts', '-reply', '-token_in', '-in', await file('timestamp'), '-text')
      expect(new Date(/Time stamp: (.*)/.exec(token)[1]).toISOString()).toBe(
        details.cms.timestamp.time,
      )
      expect(token.toLowerCase()).toContain(`0x${details.cms.timestamp.serialNumber}`)
      expect(sha256(await partOf(path, 'requirements'))).toBe(
        details.codeDirectories.sha256.specialSlots.requirements,
      )
      expect(details.machO).toMatchObject({ platform: 'macOS', minOs: '13.5.0', sdk: '15.5.0' })
      expect(details.requirements.designated).toMatch(/^identifier node and anchor apple generic/)
    },
  )

  test(
    'a package shows its ticket, and writes out its table of contents',
    acceptance,
    async (t) => {
      const [item] = (await inspect(dwt(t), offline)).items
      expect(item).toMatchObject({ stapled: true, details: { ticket: { listsItem: true } } })
      expect(item.slices).toMatchObject([
        { signature: 'developer-id-installer', teamId: 'W6PESGXW9M' },
      ])
      expect(String(await partOf(dwt(t), 'toc'))).toMatch(/^<\?xml.*<x-signature style="CMS">/s)
      expect(String(await partOf(dwt(t), 'ticket'))).toMatch(/^s8ch/)
    },
  )
})

describe('what it describes', () => {
  test('unsigned code is no error', async () => {
    const result = await inspect([demoTool('tool-x86_64'), fileWith('notes.txt', 'text')], offline)
    expect(result).toMatchObject({ ok: true, findings: [] })
    expect(result.items.flatMap(({ slices }) => slices).some((one) => one.signature)).toBe(false)
  })

  test('a change to the code or its resources is not seen, since nothing is verified', async () => {
    const app = demoApp({ 'Contents/Resources/notes.txt': 'one' })
    await sign(app, adHoc)
    const before = await inspect(app, offline)
    addFiles(app, { 'Contents/Resources/notes.txt': 'two' })
    flipBit(join(app, before.items[0].details.bundle.executable), 20_000)
    expect(await inspect(app, offline)).toEqual(before)
    expect((await verify(app, offline)).ok).toBe(false)
  })

  test('a provisioning profile, or that it cannot be read', acceptance, async (t) => {
    const holder = await member('development')
    const profile = readFileSync(await profileFor(t, holder, 'com.example.*'))
    const inspected = (bytes) =>
      inspect(demoApp({ 'Contents/embedded.provisionprofile': bytes }), offline)
    expect((await inspected(profile)).items[0].details.profile).toMatchObject({
      bundleId: 'com.example.*',
      teamId: holder.teamId,
      expires: '2099-01-01T00:00:00.000Z',
      certificates: [sha256(holder.credentials.chain[0])],
    })
    expect(codesOf(await inspected('text'))).toEqual(['damaged-file'])
  })

  test('a constraint, but no blob that the CodeDirectory does not bind', async () => {
    const path = demoTool()
    await sign(path, adHoc)
    const constraint = { reqs: { 'team-identifier': 'ABCDE12345' }, vers: 1 }
    const der = encodeDerPlist(plistFromJson(constraint))
    const blob = wrapBlob(0xfade8181, der)
    const [bytes, old] = [readFileSync(path), await partOf(path, 'signature')]
    const { best } = parseSignature(decodeSuperBlob(old))
    const directory = encodeCodeDirectory(best, 'sha256', new Map([[9, blob]]), best.pageHashes)
    const blobs = new Map([[0, directory]]).set(8, blob).set(9, blob)
    encodeSuperBlob(blobs).copy(bytes, bytes.indexOf(old))
    writeFileSync(path, bytes)
    const { details } = (await inspect(path, offline)).items[0].slices[0]
    expect(details.constraints).toEqual({ launchConstraintParent: constraint })
    expect(details.ignoredBlobs).toEqual(['launchConstraintSelf'])
    expect(await partOf(path, 'launch-constraint-parent')).toEqual(der)
  })

  test('a released disk image has its ticket, and so has the app in it', acceptance, async () => {
    const { options, trusting } = await standIns()
    const output = `${tempFolder()}/`
    await release(demoApp(), { ...options, package: ['dmg'], output })
    const [image, app] = (await inspect(`${output}Demo.dmg`, trusting)).items
    expect(app).toMatchObject({ parent: image.path, kind: 'bundle' })
    for (const { stapled, details, slices } of [image, app]) {
      expect([stapled, details.ticket.listsItem]).toEqual([true, true])
      expect(slices[0].details.cms.timestamp).toMatchObject({ apple: true })
    }
    expect(await partOf(image.path, 'ticket', { nested: 'Demo.app' })).toEqual(
      readFileSync(`${output}Demo.app/Contents/CodeResources`),
    )
  })
})

describe('choosing a part', () => {
  test('by slice', async () => {
    const { path } = await signedTool('tool-universal')
    for (const { arch, cdhash } of (await inspect(path, offline)).items[0].slices) {
      expect(sha256(await partOf(path, 'code-directory', { arch })).slice(0, 40)).toBe(cdhash)
    }
    expect(await partOf(path, 'cms')).toEqual(await partOf(path, 'cms', { arch: 'arm64' }))
    expect(await partOf(path, 'entitlements')).toEqual(plist(jit))
    await expect(partOf(path, 'cms', { arch: 'ppc' })).rejects.toMatchObject({
      code: 'not-found',
      hint: 'It has: x86_64, arm64.',
    })
    await expect(partOf(path, 'toc')).rejects.toMatchObject({
      hint: expect.stringContaining('code-directory, cms, certificates'),
    })
  })

  test('by the end of a nested path, through a zip', async () => {
    const app = demoApp({
      'Contents/Helpers/One.app': appBundle('One', { 'Contents/Helpers/X.app': appBundle('X') }),
      'Contents/Helpers/Two.app': appBundle('Two', { 'Contents/Helpers/X.app': appBundle('X') }),
    })
    await sign(app, adHoc)
    const [zip] = (await pack(app, { ...offline, format: 'zip' })).outputs
    const sealOf = (path) => readFileSync(join(app, path, 'Contents/_CodeSignature/CodeResources'))
    expect(await partOf(zip, 'seal')).toEqual(sealOf(''))
    expect(await partOf(zip, 'seal', { nested: 'Two.app/' })).toEqual(
      sealOf('Contents/Helpers/Two.app'),
    )
    await expect(inspect(zip, { ...offline, nested: 'X.app' })).rejects.toThrow('matches 2 items')
    await expect(inspect(zip, { ...offline, nested: 'wo.app' })).rejects.toThrow('no code at')
  })

  test('the output can neither replace the input nor lie inside it', async () => {
    const app = demoApp()
    await sign(app, adHoc)
    const before = snapshot(dirname(app))
    for (const output of [app, join(app, 'Contents/Info.plist')]) {
      await expect(partOf(app, 'seal', { output })).rejects.toMatchObject({ code: 'usage' })
    }
    expect(snapshot(dirname(app))).toEqual(before)
  })

  test('a certificate that is also a secret of the run comes out whole', async () => {
    const { path } = await signedTool()
    const { signing } = await developerId()
    expect(await partOf(path, 'certificates', signing)).toEqual(await partOf(path, 'certificates'))
  })
})

describe('a damaged signature', () => {
  async function damagedAt(part, offset) {
    const { path, trusting } = await signedTool()
    flipBit(path, readFileSync(path).indexOf(await partOf(path, part)) + offset)
    const result = await inspect(path, trusting)
    expect([result.ok, codesOf(result)]).toEqual([false, ['invalid-signature']])
    return { slice: result.items[0].slices[0], message: result.findings[0].message }
  }
  const signer = { signature: 'developer-id-application' }

  test.for([
    ['signature', 4, 'The list of blobs', { ...signer, identifier: 'tool', entitlements: jit }],
    ['signature', 8, 'The list of blobs', { ...signer, identifier: 'tool', entitlements: jit }],
    ['code-directory', 8, 'The main CodeDirectory', { ...signer, entitlements: jit }],
    ['der-entitlements', 0, 'The blob derEntitlements', { ...signer, entitlements: jit }],
    ['requirements', 20, 'The requirements', { ...signer, entitlements: jit }],
    ['cms', 0, 'The CMS signature', { ...signer, identifier: 'tool' }],
  ])('in %s at %i is named, and the rest is shown', async ([part, offset, what, rest]) => {
    const { slice, message } = await damagedAt(part, offset)
    expect(message).toContain(`${what} cannot be read`)
    expect(slice).toMatchObject({ ...rest, damaged: true })
  })

  test('a universal file that is cut short shows the slices that are left', async () => {
    const { path, trusting } = await signedTool('tool-universal')
    const [whole, last] = (await inspect(path, trusting)).items[0].slices
    truncateSync(path, readFileSync(path).indexOf(await partOf(path, 'cms')) + 10)
    const result = await inspect(path, trusting)
    expect(codesOf(result)).toEqual(['damaged-file', 'invalid-signature'])
    expect(result.items[0].slices).toMatchObject([whole, { cdhash: last.cdhash, damaged: true }])
  })

  test('a broken or lost seal and a broken ticket are named', async () => {
    const app = demoApp()
    await sign(app, adHoc)
    const seal = 'Contents/_CodeSignature/CodeResources'
    addFiles(app, { [seal]: '<plist>', 'Contents/CodeResources': 's8ch' })
    const result = await inspect(app, offline)
    expect(codesOf(result)).toEqual(['damaged-file', 'invalid-ticket'])
    expect(result.items[0].slices[0].signature).toBe('ad-hoc')
    rmSync(join(app, seal))
    expect((await inspect(app, offline)).findings[0].message).toContain('seal was signed')
  })

  sweep('is never a crash', 150, async (numRuns) => {
    const { signing, trusting } = await standIns()
    const path = demoTool()
    await sign(path, { ...signing, entitlements: fileWith('e.plist', plist(jit)) })
    const [bytes, signature] = [readFileSync(path), await partOf(path, 'signature')]
    const place = fc.oneof(fc.nat(400), fc.nat(signature.length - 1))
    const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 })
    const property = fc.asyncProperty(edits, async (list) => {
      const copy = Buffer.from(bytes)
      for (const [offset, value] of list) copy[bytes.indexOf(signature) + offset] = value
      writeFileSync(path, copy)
      const { ok, items } = await inspect(path, trusting)
      expect(items[0].slices[0].damaged).toBe(ok ? undefined : true)
    })
    await fc.assert(property, { seed: 5, numRuns })
  })
})
