import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { diff, inspect, package as pack, sign } from '../../src/index.js'
import { adHoc, codesOf, developerId, identityPem, offline, standIns } from '../support/apple.js'
import {
  addFiles,
  appBundle,
  binary,
  copyOf,
  demoApp,
  demoTool,
  fileWith,
  flipBit,
  link,
  plist,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { authority } from '../support/notary.js'
import { acceptance } from '../support/outside.js'

async function signed(path, options = adHoc) {
  await sign(path, options)
  return path
}

async function packed(format, item, name = 'Demo') {
  const output = join(tempFolder(), `${name}.${format}`)
  await pack(item, { ...offline, format, output })
  return output
}

async function changes(a, b, options = {}) {
  const { ok, differences } = await diff([a, b], { ...offline, ...options })
  expect(ok).toBe(differences.length === 0)
  return [...new Set(differences.map(({ path, field }) => `${path} ${field}`))]
}

const secondsAgo = (seconds) => new Date(Date.now() - seconds * 1000)

describe('what differs', () => {
  test('an entitlement, by name and slice, with no field that only restates it', async () => {
    const entitlements = fileWith('e.plist', plist({ 'com.example.key': ['x'] }))
    const a = await signed(demoTool('tool-universal'))
    const b = await signed(demoTool('tool-universal'), { ...adHoc, entitlements })
    const { differences } = await diff([a, b], offline)
    expect(differences.filter(({ field }) => field.startsWith('entitlements'))).toEqual(
      ['x86_64', 'arm64'].map((arch) => ({
        path: '.',
        arch,
        field: 'entitlements.com.example.key',
        b: ['x'],
      })),
    )
    expect(differences.filter(({ field }) => /fullHash|^blobs/.test(field))).toEqual([])
  })

  test('seal entries and nested code, by path', async () => {
    const a = demoApp({
      'Contents/Resources/changed': 'a',
      'Contents/Resources/gone': 'a',
      'Contents/Resources/link': link('changed'),
      'Contents/Helpers/H.app': appBundle('H', { 'Contents/Resources/deep': 'a' }),
    })
    const b = demoApp({
      'Contents/Resources/changed': 'b',
      'Contents/Resources/link': link('./changed'),
      'Contents/Helpers/H.app': appBundle('H', { 'Contents/Resources/deep': 'b' }),
      'Contents/Helpers/added': binary('tool-arm64'),
    })
    expect(await changes(await signed(a), await signed(b))).toEqual(
      expect.arrayContaining([
        '. cdhash',
        'Contents/Resources/changed sealed.sha256',
        'Contents/Resources/gone sealed',
        'Contents/Resources/link sealed.symlink',
        'Contents/Helpers/added kind',
        'Contents/Helpers/H.app sealed.cdhash',
        'Contents/Helpers/H.app/Contents/Resources/deep sealed.sha256',
      ]),
    )
  })

  test('signed from unsigned, and a slice that one side lacks, each in one field', async () => {
    const intel = demoTool('tool-x86_64')
    expect(await changes(intel, await signed(copyOf(intel)))).toEqual(['. signature'])
    expect(await changes(intel, demoTool('tool-universal'))).toEqual(['. slice'])
  })

  test('the certificate, even of the same name and team', acceptance, async () => {
    const { signing, trusting } = await developerId()
    const certificate = identityPem((await authority()).issueLeaf('developer-id-application'))
    const a = await signed(demoTool(), signing)
    const b = await signed(demoTool(), { ...signing, certificate })
    expect(await changes(a, b, trusting)).toContain('. cms.certificates')
  })

  test('damage on both sides is not sameness', async () => {
    const path = await signed(demoTool())
    const { part } = await inspect(path, { ...offline, part: 'code-directory' })
    flipBit(path, readFileSync(path).indexOf(Buffer.from(part, 'hex')))
    const result = await diff([path, copyOf(path)], offline)
    expect([result.ok, codesOf(result)]).toEqual([false, ['invalid-signature']])
  })
})

describe('times', () => {
  const app = (text = 'same') =>
    demoApp({
      'Contents/Helpers/H.app': appBundle('H', { 'Contents/Resources/tool': binary('tool-arm64') }),
      'Contents/Resources/R.app': appBundle('R', {
        'Contents/Resources/tool': binary('tool-arm64'),
      }),
      'Contents/Resources/text': text,
    })

  test('are left out, with the seals and cdhashes that follow from them', async () => {
    const { signing, trusting } = await standIns()
    const a = await signed(app(), { ...signing, signingTime: secondsAgo(30) })
    const b = await signed(app(), signing)
    expect(await changes(a, b, trusting)).toEqual([])
    expect(await changes(a, b, { ...trusting, times: true })).toEqual(
      expect.arrayContaining([
        '. cms.attributes.signingTime',
        '. cms.timestamp.serialNumber',
        '. cdhash',
        'Contents/Helpers/H.app/Contents/Resources/tool sealed.sha256',
      ]),
    )
    expect(await changes(a, await signed(app('other'), signing), trusting)).toEqual([
      '. cdhash',
      '. codeDirectories.sha256.specialSlots.resources',
      'Contents/Resources/text sealed.sha256',
    ])
  })

  test('having no timestamp is a difference', async () => {
    const { signing, trusting } = await standIns()
    const a = await signed(demoTool(), signing)
    const b = await signed(demoTool(), { ...signing, timestampUrl: 'none' })
    expect(await changes(a, b, trusting)).toEqual(['. cms.timestamp'])
  })

  test('are left out of a package', acceptance, async () => {
    const { signing, trusting } = await developerId()
    const installerCertificate = identityPem((await authority()).installer)
    const options = { ...signing, installerCertificate, shallow: true }
    const unsigned = await packed('pkg', await signed(demoApp(), signing))
    const a = await signed(copyOf(unsigned), { ...options, signingTime: secondsAgo(30) })
    const b = await signed(copyOf(unsigned), options)
    expect(await changes(a, b, trusting)).toEqual([])
    expect(await changes(a, b, { ...trusting, times: true })).toContain('. cms.signature')
    expect(await changes(a, unsigned, trusting)).toEqual(['. signature'])
  })
})

describe('what is compared with what', () => {
  test('an app under any name, in any container', acceptance, async () => {
    const app = await signed(demoApp())
    const renamed = copyOf(app, 'Other.app')
    const other = await signed(demoApp({ 'Contents/Resources/more': 'x' }))
    const [zip, dmg, pkg] = await Promise.all(['zip', 'dmg', 'pkg'].map((one) => packed(one, app)))
    for (const a of [app, zip, dmg, pkg]) {
      expect(await changes(a, renamed)).toEqual([])
      expect(await changes(other, a)).toContain('Contents/Resources/more sealed')
    }
    expect(await changes(dmg, await packed('zip', renamed))).toEqual([])
    expect(await changes(dmg, pkg)).toEqual([])
    expect(await changes(dmg, await signed(copyOf(dmg), { ...adHoc, shallow: true }))).toEqual([
      '. signature',
    ])
  })

  test('of several items, the one with the same name or identifier', async () => {
    const folder = await signed(
      addFiles(tempFolder(), { 'One.app': appBundle('One'), 'Two.app': appBundle('Two') }),
    )
    expect(await changes(folder, copyOf(join(folder, 'Two.app'), 'Renamed.app'))).toEqual([])
    expect(await changes(folder, copyOf(folder, 'copy'))).toEqual([])
    await expect(diff([folder, demoApp()], offline)).rejects.toMatchObject({ code: 'usage' })
  })

  test('two paths are needed', async () => {
    await expect(diff([demoTool()], offline)).rejects.toThrow('needs two paths')
  })
})
