import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { parseDictionary } from '../../src/formats/plist/plist.js'
import { plistFromJson, plistToJson } from '../../src/formats/plist/value.js'
import { notarize, package as pack, release, sign, verify } from '../../src/index.js'
import { allows } from '../../src/kinds/bundle/profile.js'
import { adHoc, codesOf, offline, sliceOf, standIns } from '../support/apple.js'
import { packed, unpacked } from '../support/archives.js'
import { appBundle, binary, copyOf, demoApp, fileWith, flipBit, plist } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { acceptance, sample } from '../support/outside.js'
import { member, profileFor } from '../support/profiles.js'

const push = 'com.apple.developer.aps-environment'
const team = 'com.apple.developer.team-identifier'
const sandbox = 'com.apple.security.app-sandbox'
const infoAt = (path) => plistToJson(parseDictionary(readFileSync(path)))

test.for([
  [['T.*'], ['T.a', 'T.b'], true],
  [['T.*'], ['T.a', 'U.b'], false],
  ['*', ['applinks:example.com'], true],
  [['Production', 'Development'], 'Production', true],
  ['production', 'development', false],
  [false, true, false],
  [true, false, true],
  [{ a: ['x*'] }, { a: ['xy'] }, true],
  [{ a: true }, { b: true }, false],
])('%j allows %j: %s', ([granted, claimed, verdict]) => {
  const values = plistFromJson({ granted, claimed })
  expect(allows(values.get('granted'), values.get('claimed'))).toBe(verdict)
})

describe('a Developer ID app with a profile', () => {
  const id = 'com.example.demo'
  const entitlements = { [push]: 'production' }
  const holder = () => member('developer-id-application')
  const made = async (t, terms, bundleId = id, other = undefined) =>
    profileFor(t, other ?? (await holder()), bundleId, { entitlements, ...terms })
  const asking = async (profile) => ({
    certificate: (await holder()).options.certificate,
    entitlements,
    profile,
  })

  test('is released when all agrees, and rehearsed with any certificate', acceptance, async (t) => {
    const options = { ...(await standIns()).options, ...(await asking(await made(t))) }
    expect(await release(demoApp(), options)).toMatchObject({ ok: true, findings: [] })
    const rehearsal = { ...options, rehearse: true, output: tempFolder() }
    expect(await release(demoApp(), rehearsal)).toMatchObject({ ok: true, findings: [] })
  })

  async function edited(t) {
    const path = await made(t)
    flipBit(path, readFileSync(path).indexOf('2099'))
    return path
  }

  test.for([
    ['expired on 2020-01-01', (t) => made(t, { expires: new Date('2020-01-01') })],
    ['is for iOS', (t) => made(t, { platform: 'iOS' })],
    ['is for com.other.*, not', (t) => made(t, {}, 'com.other.*')],
    ['is of the team OTHER', async (t) => made(t, {}, id, await member('development', 'OTHER'))],
    ['does not list the certificate', async (t) => made(t, {}, id, await member('development'))],
    ['is signed by “Self', async (t) => made(t, { issuer: await member('self-signed') })],
    ['is signed by “Developer ID', async (t) => made(t, { issuer: await holder() })],
    ['made for other content', edited],
    [`does not allow ${push}`, (t) => made(t, { entitlements: { [push]: 'development' } })],
  ])(
    '“%s” is refused in a plan and in a signature, and sign warns',
    acceptance,
    async ([text, make], t) => {
      const { options, signing, notary } = await standIns()
      const [app, asked] = [demoApp(), await asking(await make(t))]
      const message = expect.stringContaining(text)
      const refused = { ok: false, findings: [{ severity: 'error', path: app, message }] }
      expect(await release(app, { ...options, ...asked })).toMatchObject(refused)
      const warned = { ok: true, findings: [{ severity: 'warning', message }] }
      expect(await sign(app, { ...signing, ...asked })).toMatchObject(warned)
      expect(await notarize(app, notary)).toMatchObject(refused)
    },
  )

  test('one that no entitlement calls for is only a warning', async () => {
    const app = demoApp({ 'Contents/embedded.provisionprofile': 'junk' })
    const result = await release(app, (await standIns()).options)
    expect(result).toMatchObject({ ok: true, findings: [{ code: 'unfit-profile' }] })
  })

  test('an app that Apple notarized raises no alarm', acceptance, async (t) => {
    const app = copyOf(sample(t, 'qviple-app', 'Qviple.app'))
    const { notary } = await standIns()
    expect(await notarize(app, { ...notary, wait: false })).toMatchObject({
      ok: true,
      findings: [],
    })
  })
})

describe('an .ipa', () => {
  const groups = 'com.apple.security.application-groups'
  const ios = (id, more) => ({
    'Info.plist': plist({ CFBundleIdentifier: id, CFBundleExecutable: 'run', ...more }),
    run: binary('tool-ios'),
  })
  const below = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]))
  const iosProfile = (t, holder, id, entitlements, prefix = undefined) =>
    profileFor(t, holder, id, { platform: 'iOS', entitlements, prefix })

  /** No timestamp server is named. Any request would end at a proxy that is not there. */
  const nowhere = offline.env.MACHSEAL_TIMESTAMP_URL
  const byDefault = ({ options }) => ({
    ...options,
    env: { HTTP_PROXY: nowhere, HTTPS_PROXY: nowhere },
  })

  /** Signed for development by the team OLD. */
  async function oldIpa(t) {
    const watching = {
      NSExtension: { NSExtensionAttributes: { WKAppBundleIdentifier: 'com.old.app.watch' } },
    }
    const ipa = packed(t, 'A.ipa', {
      ...below('Payload/A.app', ios('com.old.app')),
      ...below('Payload/A.app/PlugIns/Share.appex', ios('com.old.app.share', watching)),
      'Payload/A.app/Frameworks/libkit.dylib': binary('libgreet.dylib'),
      'SwiftSupport/iphoneos/libswift.dylib': binary('libgreet.dylib'),
    })
    const old = await member('development', 'OLD')
    const entitlements = {
      'get-task-allow': true,
      'aps-environment': 'development',
      'keychain-access-groups': ['OLD.shared'],
      'com.apple.developer.healthkit': true,
      [groups]: ['group.old'],
    }
    const profile = await iosProfile(t, old, '*', entitlements)
    expect((await sign(ipa, { ...byDefault(old), profile, entitlements })).findings).toEqual([])
    return ipa
  }

  test('is signed for another team, under another identifier', acceptance, async (t) => {
    const [ipa, holder] = [await oldIpa(t), await member('distribution', 'NEW')]
    const granted = {
      'get-task-allow': false,
      'aps-environment': 'production',
      [groups]: ['group.new'],
    }
    const profile = [
      await iosProfile(t, holder, 'com.new.*', { 'beta-reports-active': true }, 'PREFIX'),
      await iosProfile(t, holder, 'com.new.app', granted),
    ]
    const options = { ...byDefault(holder), profile, bundleId: 'com.new.app' }
    expect((await sign(ipa, options)).findings).toEqual([])

    const result = await verify(ipa, holder.options)
    expect(result.findings).toEqual([])
    expect(sliceOf(result, 'A.app')).toMatchObject({ identifier: 'com.new.app', teamId: 'NEW' })
    expect(sliceOf(result, 'A.app').entitlements).toEqual({
      ...granted,
      'application-identifier': 'NEW.com.new.app',
      'keychain-access-groups': ['NEW.shared'],
      [team]: 'NEW',
    })
    expect(sliceOf(result, 'Share.appex').entitlements).toEqual({
      'application-identifier': 'PREFIX.com.new.app.share',
      'beta-reports-active': true,
      [team]: 'NEW',
    })
    for (const name of ['A.app', 'Share.appex', 'libkit.dylib']) {
      expect(sliceOf(result, name)).toMatchObject({ flags: [], timestamp: undefined })
    }
    const folder = unpacked(t, ipa)
    const extension = join(folder, 'Payload/A.app/PlugIns/Share.appex')
    expect(readFileSync(`${extension}/embedded.mobileprovision`)).toEqual(readFileSync(profile[0]))
    expect(infoAt(`${extension}/Info.plist`).NSExtension.NSExtensionAttributes).toEqual({
      WKAppBundleIdentifier: 'com.new.app.watch',
    })
    const swift = readFileSync(join(folder, 'SwiftSupport/iphoneos/libswift.dylib'))
    expect(swift).toEqual(binary('libgreet.dylib').bytes)
  })

  test('names an extension that is left with the old team’s profile', acceptance, async (t) => {
    const [ipa, holder] = [await oldIpa(t), await member('distribution', 'NEW')]
    const profile = await iosProfile(t, holder, 'com.old.app')
    expect((await sign(ipa, { ...byDefault(holder), profile })).findings).toMatchObject([
      { code: 'unfit-profile', path: expect.stringMatching(/Share.appex$/) },
    ])
    expect(codesOf(await sign(ipa, adHoc), 'warning')).toEqual(['unfit-profile'])
  })

  test(
    'keeps its own profile within its team, and has a timestamp if asked',
    acceptance,
    async (t) => {
      const [ipa, { options }] = [await oldIpa(t), await member('development', 'OLD')]
      const { timestampUrl } = (await standIns()).signing
      const result = await sign(ipa, { ...options, timestampUrl, bundleId: 'com.old.beta' })
      expect(result.findings).toEqual([])
      expect(sliceOf(result, 'A.app')).toMatchObject({
        timestamp: expect.any(String),
        entitlements: { 'application-identifier': 'OLD.com.old.beta', [groups]: ['group.old'] },
      })
    },
  )

  test('needs a profile', acceptance, async (t) => {
    const ipa = packed(t, 'A.ipa', below('Payload/A.app', ios('com.old.app')))
    const result = await sign(ipa, byDefault(await member('development')))
    expect(codesOf(result, 'warning')).toEqual(['missing-profile'])
  })

  test('from the store is refused', acceptance, async (t) => {
    const run = binary('tool-ios')
    const { commands } = parseMachO(bytesSource(run.bytes)).slices[0]
    // The UUID command has the size of LC_ENCRYPTION_INFO_64, and its bytes make a cryptid.
    run.bytes.writeUInt32LE(0x2c, commands.find(({ type }) => type === 0x1b).offset)
    const ipa = packed(t, 'A.ipa', below('Payload/A.app', { ...ios('com.old.app'), run }))
    await expect(sign(ipa, adHoc)).rejects.toThrow(/encrypted/)
  })

  test('--bundle-id takes one app', async () => {
    const options = { ...adHoc, bundleId: 'com.new' }
    for (const paths of [[demoApp(), demoApp()], fileWith('tool', binary('tool-ios'))]) {
      await expect(sign(paths, options)).rejects.toMatchObject({ code: 'usage' })
    }
  })
})

describe('the Mac App Store', () => {
  const inherit = 'com.apple.security.inherit'
  const store = async () => {
    const holder = await member('distribution')
    return { holder, options: { ...holder.options, timestampUrl: 'none' } }
  }

  test('every executable that is not sandboxed is named', async () => {
    const app = demoApp({ 'Contents/XPCServices/X.xpc': appBundle('X') })
    const { options } = await store()
    const named = async (entitlements) =>
      (await sign(app, { ...options, entitlements })).findings.map(({ code, path }) => [code, path])
    const service = ['no-sandbox', `${app}/Contents/XPCServices/X.xpc`]
    expect(await named(undefined)).toEqual([['no-sandbox', app], service])
    expect(await named({ [sandbox]: true })).toEqual([service])
  })

  test(
    'a sandboxed app goes into a package that the installer certificate signs',
    acceptance,
    async (t) => {
      const { holder, options } = await store()
      const [app, output] = [demoApp(), join(tempFolder(), 'Demo.pkg')]
      const profile = await profileFor(t, holder, 'com.example.demo')
      await sign(app, { ...options, profile, entitlements: { [sandbox]: true } })
      await pack(app, { ...offline, format: 'pkg', output })
      const installer = { ...(await member('app-store-installer')).options, timestampUrl: 'none' }
      expect((await sign(output, installer)).findings).toEqual([])
      const result = await verify(output, installer)
      expect(result.findings).toEqual([])
      expect(sliceOf(result, 'Demo.pkg').signature).toBe('app-store-installer')
      expect(sliceOf(result, 'Demo.app')).toMatchObject({
        signature: 'distribution',
        entitlements: { 'com.apple.application-identifier': `${holder.teamId}.com.example.demo` },
      })
    },
  )

  test('an Electron app gets all that it needs beside the sandbox', acceptance, async (t) => {
    const app = copyOf(sample(t, 'fiftyone-electron', 'FiftyOne.app'))
    const { holder, options } = await store()
    const id = infoAt(`${app}/Contents/Info.plist`).CFBundleIdentifier
    const profile = await profileFor(t, holder, id)
    const entitlements = { [sandbox]: true, 'com.apple.security.cs.allow-jit': true }
    const { findings } = await sign(app, { ...options, profile, entitlements })
    expect(findings.filter(({ code }) => code !== 'missing-usage-entitlement')).toEqual([])
    const result = await verify(app, { ...offline, appleRoot: options.appleRoot })
    expect(result.findings).toEqual([])
    expect(sliceOf(result, 'FiftyOne.app').entitlements).toEqual({
      ...entitlements,
      [team]: holder.teamId,
      'com.apple.application-identifier': `${holder.teamId}.${id}`,
      'com.apple.security.application-groups': [`${holder.teamId}.${id}`],
    })
    expect(infoAt(`${app}/Contents/Info.plist`).ElectronTeamID).toBe(holder.teamId)
    expect(sliceOf(result, '(Renderer).app').entitlements).toEqual({
      ...entitlements,
      [inherit]: true,
    })
    expect(sliceOf(result, 'ShipIt').entitlements).toEqual({ [sandbox]: true, [inherit]: true })
  })
})
