// What is packed must install, and every user must be able to use it.

import { chmodSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { bytesSource } from '../../src/core/source.js'
import { entryAt, fileAt, walk } from '../../src/core/tree.js'
import { decodeBom } from '../../src/formats/bom/bom.js'
import { check, package as pack, release, sign, unsign, verify } from '../../src/index.js'
import { openDiskImage } from '../../src/kinds/dmg/reader.js'
import { Edits } from '../../src/kinds/edits.js'
import { packPackage } from '../../src/kinds/pkg/build.js'
import { parseReleaseName } from '../../src/kinds/pkg/names.js'
import { installedPath } from '../../src/kinds/pkg/places.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { writeZip } from '../../src/kinds/zip/writer.js'
import { packageProduct } from '../../src/release/products/pkg.js'
import { fileSource } from '../../src/system/files.js'
import { itemDescriber } from '../../src/verbs/render/items.js'
import { offline } from '../support/apple.js'
import { addFiles, binary, demoApp, fileWith, fixture, plist, snapshot } from '../support/builds.js'
import { testContext } from '../support/context.js'
import { bytesOf, fileEntry } from '../support/packages.js'
import { releaseSetup } from '../support/releasing.js'

const context = testContext()
const time = new Date('2020-01-02T03:04:05Z')
const toolBytes = readFileSync(fixture('bin/tool-arm64'))
const tool = (mode = 0o755) => fileEntry(toolBytes, { mode })
const text = (mode = 0o644) => fileEntry('text', { mode })
const info = (id, mode = 0o644) =>
  fileEntry(plist({ CFBundleIdentifier: id, CFBundleShortVersionString: '2.0' }), { mode })
const codesOf = ({ findings }) => findings.map(({ severity, code }) => `${severity} ${code}`)

function folder(name, entries) {
  const tree = new Draft()
  for (const [path, entry] of Object.entries(entries)) tree.put(`${name}/${path}`, entry)
  return { tree, name }
}

/** What a package puts on a Mac: the mode of each file, or the target of each link. */
async function opened(source) {
  const container = await openPackage(source, context)
  const { tree } = container
  const component = [...tree.list('').keys()].find((name) => name.endsWith('.pkg'))
  const read = (name) => bytesOf(fileAt(tree, `${component}/${name}`).content)
  const packageInfo = `${read('PackageInfo')}`
  const [, location] = /install-location="(.*?)"/.exec(packageInfo)
  const payload = `${component}/Payload`
  const [files, folders] = [{}, {}]
  for (const [path, entry] of walk(tree, payload)) {
    const into = entry.kind === 'directory' ? folders : files
    into[installedPath(location, path.slice(payload.length))] = entry.target ?? entry.mode
  }
  return { container, component, read, packageInfo, files, folders }
}
const installed = async (item, options) =>
  opened(await packPackage(item, { time, ...options }, context))

test.for([
  ['acme_1.2.3_darwin_all.tar.gz', 'acme', '1.2.3'],
  ['ripgrep-14.1.0-aarch64-apple-darwin', 'ripgrep', '14.1.0'],
  ['node-v20.1.0-darwin-arm64.tgz', 'node', '20.1.0'],
  ['acme-darwin-arm64-2.0.0-rc.1.zip', 'acme', '2.0.0-rc.1'],
  ['acme_Darwin_x86_64.tar.gz', 'acme', undefined],
  ['acme-3fa9c1d', 'acme', undefined],
  ['mac-cleanup-1.0', 'mac-cleanup', '1.0'],
  ['darwin-arm64', '', undefined],
  ['k9s', 'k9s', undefined],
  ['python3.12.1', 'python3.12.1', undefined],
])('%s is the product %j', ([name, product, version]) => {
  expect(parseReleaseName(name)).toEqual({ product, version })
})

describe('a folder', () => {
  test.for([
    [
      'that is a Unix prefix',
      { 'bin/kit': tool(), 'share/man/man1/kit.1': text(), '.DS_Store': text(), LICENSE: text() },
      {
        '/usr/local/bin/kit': 0o755,
        '/usr/local/share/man/man1/kit.1': 0o644,
        '/usr/local/share/doc/kit/LICENSE': 0o644,
      },
    ],
    [
      'of a tool and its documents',
      { kit: tool(0o644), 'README.md': text(0o600), 'completions/kit.bash': text() },
      {
        '/usr/local/bin/kit': 0o755,
        '/usr/local/share/doc/kit/README.md': 0o644,
        '/usr/local/share/doc/kit/completions/kit.bash': 0o644,
      },
    ],
    [
      'of a tool and files that it may need',
      { kit: tool(), 'lib/data': text() },
      {
        '/usr/local/bin/kit': '../kit/kit',
        '/usr/local/kit/kit': 0o755,
        '/usr/local/kit/lib/data': 0o644,
      },
    ],
    [
      'with bin and folders of its own',
      { 'bin/kit': tool(), 'conf/a': text() },
      {
        '/usr/local/bin/kit': '../kit/bin/kit',
        '/usr/local/kit/bin/kit': 0o755,
        '/usr/local/kit/conf/a': 0o644,
      },
    ],
    [
      'that is the root of a disk',
      {
        'Library/LaunchDaemons/a.plist': text(0o664),
        'Library/LaunchAgents/a.plist': text(0o600),
        'Library/PrivilegedHelperTools/a': tool(0o770),
        'Library/Kit/secret': text(0o600),
        'Library/Kit/setuid': tool(0o4750),
        'Library/Kit/.svn/entries': text(),
        'private/etc/sudoers.d/kit': text(0o440),
      },
      {
        '/Library/LaunchDaemons/a.plist': 0o644,
        '/Library/LaunchAgents/a.plist': 0o644,
        '/Library/PrivilegedHelperTools/a': 0o755,
        '/Library/Kit/secret': 0o600,
        '/Library/Kit/setuid': 0o4750,
        '/private/etc/sudoers.d/kit': 0o440,
      },
    ],
    [
      'that was built under umask 077',
      { 'Library/Kit/data': text(0o600), 'etc/key': text(0o600) },
      { '/Library/Kit/data': 0o600, '/etc/key': 0o600 },
    ],
  ])('%s installs in the right places', async ([, entries, expected]) => {
    const { files, packageInfo } = await installed(folder('kit-1.0-darwin', entries))
    expect(files).toEqual(expected)
    expect(packageInfo).toContain('identifier="kit" version="1.0"')
  })

  test('has each of its bundles listed and opened up, and no seal broken', async () => {
    const { files, folders, packageInfo } = await installed(
      folder('root', {
        'Applications/A.app/Contents/Info.plist': info('a', 0o600),
        'Applications/A.app/Contents/_CodeSignature/CodeResources': fileEntry('\\.DS_Store$'),
        'Applications/A.app/Contents/Resources/CVS/Root': text(),
        'Applications/A.app/Contents/Resources/.DS_Store': text(),
        'Applications/A.app/Contents/PlugIns/C.appex/Contents/Info.plist': info('c'),
        'Library/Audio': { kind: 'directory', mode: 0o700, mtime: 0 },
        'Library/Audio/B.component/Contents/Info.plist': info('b', 0o600),
        'Library/Audio/B.component/Contents/_CodeSignature/CodeResources': text(),
        'Library/Audio/B.component/Contents/.DS_Store': text(),
      }),
    )
    expect(packageInfo).toContain('<bundle path="./Library/Audio/B.component" id="b"')
    expect(packageInfo).toMatch(/<upgrade-bundle>\s*<bundle id="a"\/>\s*<bundle id="b"\/>\s*<\/up/)
    expect([new Set(Object.values(files)), folders['/Library/Audio']]).toEqual([
      new Set([0o644]),
      0o755,
    ])
    expect(Object.keys(files).filter((path) => /CVS|DS_Store/.test(path))).toEqual([
      '/Applications/A.app/Contents/Resources/CVS/Root',
      '/Library/Audio/B.component/Contents/.DS_Store',
    ])
  })

  test.for([
    [{ 'usr/bin/a': tool() }, undefined, '/usr/bin/a'],
    [{ 'Library/a': text(), README: text() }, undefined, '/README'],
    [{ 'bin/a': tool() }, '/', '/bin/a'],
    [{ a: tool() }, '/System/Library/Extensions', '/System/Library/Extensions/a'],
    [{ a: tool() }, '/usr/localized', '/usr/localized/a'],
  ])('is refused the system volume: %#', async ([entries, installLocation, path]) => {
    await expect(installed(folder('kit', entries), { installLocation })).rejects.toThrow(
      `"${path}" on the system volume`,
    )
  })

  test('named root gets a warning, until it has an identifier', async () => {
    const { at, folder: top } = await releaseSetup()
    addFiles(top, { 'root/usr/local/bin/a': binary('tool-arm64') })
    const options = { ...offline, format: 'pkg' }
    expect(codesOf(await pack(at('root'), options))).toEqual(['warning doubtful-default'])
    expect(codesOf(await pack(at('root'), { ...options, pkgIdentifier: 'a.b' }))).toEqual([])
  })
})

test('a receipt holds the layout of a folder, which stapling does not change', () => {
  const { decisions } = packageProduct({}, context)
  const app = { 'A.app/Contents/Info.plist': info('a') }
  const unstapled = decisions(folder('kit', app))
  expect(unstapled[0]).toMatchObject({ identifier: 'kit', installLocation: '/Applications' })
  const stapled = folder('kit', { ...app, 'A.app/Contents/CodeResources': text() })
  expect(decisions(stapled)).toEqual(unstapled)
  expect(decisions(folder('A.app', { 'Contents/Info.plist': info('a') }))).toEqual([])
})

test('a lone tool takes its version from its archive', async () => {
  const zip = await writeZip(draftOf({ acme: tool() }), context)
  const input = fileWith('acme_1.2.3_darwin.zip', bytesOf(zip))
  const { outputs } = await pack(input, { ...offline, format: 'pkg' })
  const { files, packageInfo } = await opened(fileSource(outputs[0]))
  expect(files).toEqual({ '/usr/local/bin/acme': 0o755 })
  expect(packageInfo).toContain('version="1.2.3"')
})

function draftOf(entries, base) {
  const draft = new Draft(base)
  for (const [path, entry] of Object.entries(entries)) draft.put(path, entry)
  return draft
}

test('check says what any package cannot install', async () => {
  const { container, component } = await installed(folder('kit', { 'Library/a': text() }))
  const faults = {
    [`${component}/Payload/usr/bin/a`]: text(),
    [`${component}/Payload/Library/LaunchDaemons/a.plist`]: text(0o664),
  }
  const distribution = `${bytesOf(fileAt(container.tree, 'Distribution').content)}`
  async function found(edit) {
    const tree = draftOf({ ...faults, Distribution: fileEntry(edit(distribution)) }, container.tree)
    const path = fileWith('a.pkg', bytesOf(await container.rewrite(tree, context)))
    return codesOf(await check(path, offline)).filter((code) => /volume|launchd/.test(code))
  }
  expect(await found((xml) => xml)).toEqual(['error system-volume', 'error bad-launchd-mode'])
  expect(await found((xml) => xml.replace('visible=', 'selected="isOld()" visible='))).toEqual([
    'warning system-volume',
    'warning bad-launchd-mode',
  ])
  const home = '<domains enable_currentUserHome="true" enable_localSystem="false"/><title>'
  expect(await found((xml) => xml.replace('<title>', home))).toEqual([])
})

test('the Bom record of a ._ file has 31 bytes and flags 1', async () => {
  const attributes = new Map([['user.note', Buffer.from('a')]])
  const { read } = await installed(folder('kit', { 'Library/a': fileEntry('a', { attributes }) }))
  const bytes = read('Bom')
  const index = bytes.readUInt32BE(16) + 4
  const block = (number) => {
    const start = bytes.readUInt32BE(index + 8 * number)
    return bytes.subarray(start, start + bytes.readUInt32BE(index + 8 * number + 4))
  }
  let key = 1
  while (!block(key).subarray(4).equals(Buffer.from('._a\0'))) key++
  expect([block(key - 1).length, block(key - 1).readUInt16BE(2)]).toEqual([31, 1])
  expect(decodeBom(bytes).get('./Library/._a')).toMatchObject({
    mode: 0o100644,
    mtime: 0,
    size: 0,
    isCompanion: true,
  })
})

test('an edited file keeps its attributes, but for those that would break its signature', () => {
  const names = ['com.apple.ResourceFork', 'user.note', 'com.apple.cs.CodeDirectory']
  const attributes = new Map(names.map((name) => [name, Buffer.from('a')]))
  const after = (bytes) => {
    const tree = draftOf({ a: fileEntry('', { attributes }) })
    const edits = new Edits(time)
    edits.write({ tree, path: 'a' }, bytesSource(bytes))
    return [...entryAt(edits.draftOf(tree), 'a').attributes.keys()]
  }
  expect(after(Buffer.from('xar!'))).toEqual(['com.apple.ResourceFork', 'user.note'])
  expect(after(toolBytes)).toEqual(['user.note'])
})

test('every user can read and run what an image and a zip hold, and its seal stands', async () => {
  const app = demoApp()
  await sign(app, { ...offline, adHoc: true })
  const modes = { '': 0o700, '/Contents/Info.plist': 0o600, '/Contents/MacOS/Demo': 0o700 }
  for (const [path, mode] of Object.entries(modes)) chmodSync(app + path, mode)
  for (const [format, open] of Object.entries({ dmg: openDiskImage, zip: openZip })) {
    const [output] = (await pack(app, { ...offline, format })).outputs
    const { tree } = await open(fileSource(output), context)
    expect(Object.keys(modes).map((path) => entryAt(tree, `Demo.app${path}`).mode)).toEqual([
      0o755, 0o644, 0o755,
    ])
    const { findings } = await verify(output, offline)
    expect(findings.filter(({ path }) => path !== output)).toEqual([])
  }
})

describe('code in the scripts', () => {
  async function setUp() {
    const setup = await releaseSetup()
    const files = { 's/postinstall': '#!/bin/sh\n./helper\n', 's/helper': binary('tool-arm64') }
    addFiles(setup.folder, files)
    const more = { package: 'pkg', pkgScripts: setup.at('s'), output: setup.at('out') }
    return { ...setup, more: { ...more, receipt: setup.at('receipt.json') } }
  }

  test('is planned, signed in a copy, and resumed', async () => {
    const { app, at, options, keyless, more, uploaded } = await setUp()
    const before = snapshot(at('s'))
    const { plan } = await release(app, { ...options, ...more, dryRun: true })
    expect(plan.steps.map(({ path }) => path)).toContain(at('s/helper'))
    const first = await release(app, { ...options, ...more })
    expect([first.ok, first.findings, snapshot(at('s'))]).toEqual([true, [], before])
    const { items } = await verify(at('out/Demo.pkg'), { appleRoot: options.appleRoot })
    const helper = items.find(({ path }) => path.endsWith('Scripts/helper'))
    expect(helper.slices[0].authorities[0]).toMatch(/^Developer ID Application/)
    expect((await release(app, { ...keyless, ...more })).ok).toBe(true)
    expect(uploaded()).toHaveLength(2)
  })

  test('that cannot be signed stops the run before any upload', async () => {
    const { app, folder: top, options, more, uploaded } = await setUp()
    addFiles(top, { 's/helper': toolBytes.subarray(0, 200) })
    await expect(release(app, { ...options, ...more })).rejects.toMatchObject({ code: 'damaged' })
    expect(uploaded()).toEqual([])
  })
})

test('helpers that are named for their launchd labels get identifiers of their own', async () => {
  const path = fileWith('org.example.updater', toolBytes)
  await unsign(path, offline)
  const { items } = await sign(path, { ...offline, adHoc: true })
  expect(items[0].slices[0].identifier).toBe('org.example.updater')
})

test('an old-style package in a zip is called so', async () => {
  const old = { 'A.pkg/Contents/Archive.bom': text(), 'A.pkg/Contents/Info.plist': info('a') }
  const path = fileWith('A.zip', bytesOf(await writeZip(draftOf(old), context)))
  expect((await check(path, offline)).findings[0].message).toContain('old-style package')
})

test('an image with no ticket is said to hold a stapled app', () => {
  const image = { path: 'A.dmg', kind: 'disk-image', slices: [] }
  const app = { path: 'A.dmg/A.app', kind: 'bundle', slices: [], parent: 'A.dmg' }
  const line = (stapled) =>
    itemDescriber({ findings: [], items: [image, { ...app, stapled }] })(image)
  expect([line(true), line(false)]).toEqual(['not signed, but its app is stapled', 'not signed'])
})
