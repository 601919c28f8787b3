import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { zeroSource } from '../../src/core/source.js'
import { entryAt, fileAt, walk } from '../../src/core/tree.js'
import { decodeBom, nameOnlyFolder } from '../../src/formats/bom/bom.js'
import { checkXarHeap } from '../../src/formats/xar/signature.js'
import { childElement, childText, parseXml } from '../../src/formats/xml.js'
import { packPackage } from '../../src/kinds/pkg/build.js'
import { installFactsOf } from '../../src/kinds/pkg/component.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { testContext } from '../support/context.js'
import { acceptance, sample } from '../support/outside.js'
import {
  bytesOf,
  diskListing,
  expandWithBsdtar,
  fileEntry,
  listing,
  run,
  saved,
  signal,
} from '../support/packages.js'

const context = testContext()
const time = new Date('2020-01-02T03:04:05Z')
const fixture = (path) => join(import.meta.dirname, '../../fixtures', path)
const onDisk = (path) => ({ tree: diskTree(path), name: diskTree(path).name })
const demo = onDisk(fixture('Demo.app'))
const pack = (item, options = {}) => packPackage(item, { time, ...options }, context)

function inMemory(entries) {
  const tree = new Draft()
  for (const [path, entry] of Object.entries(entries)) tree.put(path, entry)
  return { tree, name: Object.keys(entries)[0].split('/')[0] }
}

async function packed(item, options) {
  const { tree } = await openPackage(await pack(item, options), context)
  const folder = [...tree.list('').keys()].find((name) => name.endsWith('.pkg'))
  const read = (path) => bytesOf(fileAt(tree, path).content)
  return {
    tree,
    folder,
    read,
    info: `${read(`${folder}/PackageInfo`)}`,
    distribution: `${read('Distribution')}`,
    bom: decodeBom(read(`${folder}/Bom`)),
    modeOf: (path) => entryAt(tree, `${folder}/${path}`).mode,
  }
}

describe('an app', () => {
  test(
    'comes out of the package whole, for bsdtar, and 7-Zip finds no fault',
    acceptance,
    async (t) => {
      const app = sample(t, 'qviple-app', 'Qviple.app')
      const result = await pack(onDisk(app), { identifier: 'q' })
      const path = saved(result)
      expect(diskListing(join(expandWithBsdtar(t, path), 'q.pkg/Payload/Qviple.app'))).toEqual(
        diskListing(app),
      )
      expect(`${run(t, '7zz', ['t', path])}`).toMatch(/^(?!.*warning).*Everything is Ok/is)
      expect(await checkXarHeap(result, signal)).toEqual([])
    },
  )

  test('goes to /Applications, described by its Info.plist', async () => {
    const { info, distribution, bom } = await packed(demo)
    expect(info).toContain(
      'identifier="com.example.demo" version="1.0.0" install-location="/Applications"',
    )
    expect(info).toContain(
      '<bundle path="./Demo.app" id="com.example.demo" CFBundleShortVersionString="1.0.0" CFBundleVersion="1"/>',
    )
    expect(info).toContain(`numberOfFiles="${bom.size - 1}"`)
    expect(info).toContain('<relocate/>')
    for (const part of [
      '<title>Demo</title>',
      '<os-version min="11.0"/>',
      '>#com.example.demo.pkg<',
      '"arm64,x86_64"',
    ]) {
      expect(distribution).toContain(part)
    }
  })

  test('is owned by root, and leaves the folder that it goes into alone', acceptance, async (t) => {
    const { tree, folder, info, bom } = await packed(demo)
    for (const [, entry] of walk(tree, `${folder}/Payload`))
      expect(entry.owner).toEqual({ uid: 0, gid: 0 })
    expect(bom.get('.')).toEqual(nameOnlyFolder)
    expect(info).toContain('overwrite-permissions="false"')
    const main = 'Demo.app/Contents/MacOS/Demo'
    const { checksum, size, slices } = bom.get(`./${main}`)
    expect(`${run(t, 'cksum', [], { input: readFileSync(fixture(main)) })}`).toBe(
      `${checksum} ${size}\n`,
    )
    expect(slices).toHaveLength(2)
  })

  test('built under any umask can be run by all and changed by none', async () => {
    const tree = new Draft(demo.tree)
    const modes = {
      '': 0o700,
      '/Contents': 0o666,
      '/Contents/MacOS/Demo': 0o700,
      '/Contents/Info.plist': 0o600,
      '/Contents/Resources/greeting.txt': 0o666,
    }
    for (const [path, mode] of Object.entries(modes))
      tree.put(`Demo.app${path}`, { ...entryAt(tree, `Demo.app${path}`), mode })
    const { modeOf } = await packed({ tree, name: 'Demo.app' })
    expect(Object.keys(modes).map((path) => modeOf(`Payload/Demo.app${path}`))).toEqual([
      0o755, 0o775, 0o755, 0o644, 0o664,
    ])
  })
})

test.for([
  ['tool-arm64', 'arm64'],
  ['tool-x86_64', 'x86_64'],
  ['tool-universal', 'arm64,x86_64'],
])('%s goes to /usr/local/bin on %s', async ([name, architectures]) => {
  const item = inMemory({ [`my ${name}`]: fileEntry(readFileSync(fixture(`bin/${name}`))) })
  const { info, distribution, modeOf } = await packed(item)
  expect(info).toContain(`identifier="my-${name}" version="0" install-location="/usr/local/bin"`)
  expect(distribution).toContain(`hostArchitectures="${architectures}"`)
  expect(modeOf(`Payload/my ${name}`)).toBe(0o755)
})

test("a folder's contents are installed, with private files, links and attributes", async () => {
  const attributes = new Map([['com.apple.cs.CodeSignature', Buffer.from('cms')]])
  const item = inMemory({
    'root/etc/key': fileEntry('secret', { mode: 0o600, attributes }),
    'root/link': { kind: 'symlink', mode: 0o755, mtime: 0, target: 'etc/key' },
  })
  const { tree, folder, info, bom } = await packed(item, {
    identifier: 'a',
    installLocation: '/opt/a',
  })
  expect(listing(tree, `${folder}/Payload`)).toEqual(listing(item.tree, 'root'))
  expect(entryAt(tree, `${folder}/Payload/etc/key`).attributes).toEqual(attributes)
  expect(info).toContain('install-location="/opt/a"')
  expect(bom.get('./link')).toMatchObject({ kind: 'symlink', target: 'etc/key', size: 7 })
})

test('the same tree and time give the same bytes, whatever the order and the later times', async () => {
  const build = async (names, mtime, clampTimes) => {
    const item = inMemory(
      Object.fromEntries(names.map((name) => [`root/${name}`, fileEntry(name, { mtime })])),
    )
    return bytesOf(await pack(item, { identifier: 'a', clampTimes }))
  }
  expect(await build(['a', 'b'], 2e12, true)).toEqual(await build(['b', 'a'], 3e12, true))
  expect(await build(['a'], 2e12, false)).not.toEqual(await build(['a'], 3e12, false))
})

test("users' text stays text", async () => {
  const text = `"/><script>a & b</script>]]>'é\t😀`
  const { read, folder } = await packed(demo, {
    identifier: text,
    version: text,
    title: text,
    installLocation: `/opt/${text}`,
  })
  const info = parseXml(read(`${folder}/PackageInfo`), '')
  const distribution = parseXml(read('Distribution'), '')
  expect(
    ['identifier', 'version', 'install-location'].map((name) => info.getAttribute(name)),
  ).toEqual([text, text, `/opt/${text}`])
  expect(childText(distribution, 'title')).toBe(text)
  expect(childElement(distribution, 'script')).toBeUndefined()
})

test('scripts are made executable, and texts are named for their format', async () => {
  const scripts = inMemory({
    's/postinstall': fileEntry('#!/bin/sh\n./lib/helper\n'),
    's/lib/helper': fileEntry('#!/bin/sh\n'),
    's/data': fileEntry('data'),
  })
  const text = (name, content) => ({ name, content: fileEntry(content).content })
  const { info, distribution, modeOf, read } = await packed(demo, {
    scripts,
    license: text('LICENSE', Buffer.from('\ufeff© us', 'utf16le')),
    welcome: text('Hello.RTF', '{\\rtf1}'),
    conclusion: text('done.htm', '<p>'),
  })
  expect(['postinstall', 'lib/helper', 'data'].map((path) => modeOf(`Scripts/${path}`))).toEqual([
    0o755, 0o755, 0o644,
  ])
  expect(info).toMatch(/<scripts>\s*<postinstall file="\.\/postinstall"\/>\s*<\/scripts>/)
  expect(distribution).toMatch(
    /<welcome file="welcome.rtf"\/>\s*<license file="license.txt"\/>\s*<conclusion file="conclusion.html"\/>/,
  )
  expect(`${read('Resources/license.txt')}`).toBe('© us')
})

describe('refuses', () => {
  const script = (content, name = 'preinstall') => ({
    scripts: inMemory({ [`s/${name}`]: fileEntry(content) }),
  })
  const folder = (entry) => inMemory({ 'root/a': entry })
  const outside = inMemory({
    's/preinstall': { kind: 'symlink', mode: 0o755, mtime: 0, target: '../x' },
    x: fileEntry('#!/bin/sh\n'),
  })
  const plugin = inMemory({
    'A.plugin/Contents/Info.plist': fileAt(demo.tree, 'Demo.app/Contents/Info.plist'),
  })
  const nameless = inMemory({
    'A.app/Contents/Info.plist': fileEntry('<plist version="1.0"><dict/></plist>'),
  })
  const cases = {
    'an app with no identifier': [nameless, {}, /Nothing gives .* an identifier.*--pkg-identifier/],
    'a plug-in with no place': [plugin, {}, /--pkg-install-location/],
    'an app with no Info.plist': [
      inMemory({ 'A.app/a': fileEntry('') }),
      {},
      /no Contents\/Info.plist/,
    ],
    'a relative location': [demo, { installLocation: '~/bin' }, /not a full path/],
    'a minimum OS that is no version': [demo, { minimumOs: 'Sonoma' }, /not a version/],
    'a control character': [demo, { title: 'a\x01' }, /XML cannot hold/],
    'a script with CRLF': [demo, script('#!/bin/sh\r\nexit\r\n'), /s\/preinstall.*CRLF/],
    'a script with a byte order mark': [demo, script('\ufeff#!/bin/sh\n'), /byte order mark/],
    'a script with no #!': [demo, script('exit\n'), /no #! line/],
    'a script with an extension': [
      demo,
      script('#!/bin/sh\n', 'postinstall.sh'),
      /without an extension/,
    ],
    'a script that links out of its folder': [demo, { scripts: outside }, /not a file inside/],
    'a pipe': [
      folder({ kind: 'special', mode: 0, mtime: 0 }),
      { identifier: 'a' },
      /root\/a.*pipe/,
    ],
    'a file of 8 GiB': [
      folder({ ...fileEntry(''), content: zeroSource(2 ** 33) }),
      { identifier: 'a' },
      /^a .*8 GiB/,
    ],
  }
  test.for(Object.keys(cases))('%s', async (name) => {
    const [item, options, words] = cases[name]
    const error = await pack(item, options).catch((failure) => failure)
    expect(error.name).toBe('MachsealError')
    expect(`${error.path} ${error.message} ${error.hint}`).toMatch(words)
  })
})

test.for([
  [['Applications/A.app/a', 'usr/local/bin/a'], '/'],
  [['A.app/a', 'README'], '/Applications'],
  [['a', 'b'], '/usr/local/kit'],
  [['bin/a', 'README'], '/usr/local'],
])('a folder of %j installs to %s', ([paths, installLocation]) => {
  const item = inMemory(Object.fromEntries(paths.map((path) => [`kit/${path}`, fileEntry('')])))
  expect(installFactsOf(item)).toMatchObject({ identifier: 'kit', installLocation })
})
