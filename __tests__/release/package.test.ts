import { existsSync, readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { package as pack, sign, verify } from '../../src/index.js'
import { products } from '../../src/release/packaging.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { addFiles, demoApp, demoTool, fileWith, link, snapshot } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { expectSound, extracted, partitionOf, python, refusal } from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { expandWithBsdtar, folderOf, run } from '../support/packages.js'
import { runAction, runCli } from '../support/run.js'

const env = {}
const text = (...path) => readFileSync(join(...path), 'utf8')

async function packed(input, format, options = {}) {
  const output = join(tempFolder(), `out.${format}`)
  expect(await pack(input, { env, output, ...options })).toEqual({
    ok: true,
    findings: [],
    outputs: [output],
    artifacts: [expect.objectContaining({ path: output, format })],
  })
  return output
}

async function signedApp(files) {
  const app = demoApp(files)
  await sign(app, { env, adHoc: true })
  return app
}

function unzipped(t, zip) {
  const folder = tempFolder()
  run(t, 'unzip', ['-q', zip, '-d', folder])
  return folder
}

const appIn = {
  dmg: (t, file) => join(extracted(t, readFileSync(file), 'Demo'), 'Demo.app'),
  pkg: (t, file) => join(expandWithBsdtar(t, file), 'com.example.demo.pkg/Payload/Demo.app'),
  zip: (t, file) => join(unzipped(t, file), 'Demo.app'),
}

describe.each(Object.keys(appIn))('as a %s', (format) => {
  test('an app comes out of an outside reader whole, and still verifies', acceptance, async (t) => {
    const app = await signedApp({ 'Contents/Resources/alias': link('greeting.txt') })
    const inside = appIn[format](t, await packed(app, format))
    expect(snapshot(inside)).toEqual(snapshot(app))
    expect(await verify(inside, { env })).toMatchObject({ ok: true })
  })

  test('a zip stands for the app in it', acceptance, async (t) => {
    const app = demoApp()
    run(t, 'zip', ['-qry', 'build.zip', 'Demo.app'], { cwd: dirname(app) })
    const file = await packed(join(app, '../build.zip'), format)
    expect(snapshot(appIn[format](t, file))).toEqual(snapshot(app))
  })

  test('SOURCE_DATE_EPOCH makes two builds the same', async () => {
    const build = async (seconds, epoch) => {
      const app = demoApp()
      utimesSync(join(app, 'Contents/Info.plist'), seconds, seconds)
      return snapshot(await packed(app, format, { env: { SOURCE_DATE_EPOCH: epoch } }))
    }
    const first = await build(1.7e9, '1600000000')
    expect(await build(1.8e9, '1600000000')).toBe(first)
    expect(await build(1.7e9, '1500000000')).not.toBe(first)
  })
})

describe('the output', () => {
  test('lies beside the input, or in a folder, under the input’s name', async () => {
    const [app, folder] = [demoApp(), tempFolder()]
    const outputs = async (options) => (await pack(app, { env, ...options })).outputs
    expect(await outputs({ format: 'dmg' })).toEqual([join(app, '../Demo.dmg')])
    expect(await outputs({ format: 'pkg', output: folder })).toEqual([join(folder, 'Demo.pkg')])
    await outputs({ format: 'zip', output: `${folder}/new/` })
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
      'Demo.pkg',
      'new',
      'new/Demo.zip',
    ])
  })

  test.each([
    [{}, /Nothing says what to build/],
    [{ format: 'dmg', output: 'x.pkg' }, /format is dmg, but the output ends in .pkg/],
    [{ output: 'Demo.app/x.dmg' }, /lie inside one/],
    [{ format: 'zip', output: 'Demo.app' }, /format is zip, but the output ends in .app/],
  ])('is refused with %j', async (options, message) => {
    const folder = dirname(demoApp())
    const before = snapshot(folder)
    const output = options.output && join(folder, options.output)
    await expect(pack(join(folder, 'Demo.app'), { env, ...options, output })).rejects.toMatchObject(
      refusal('usage', message),
    )
    expect(snapshot(folder)).toEqual(before)
  })

  test('is of one input only', async () => {
    const folder = folderOf({ a: '', b: '' })
    for (const paths of [`${folder}/*`, [`${folder}/a`, `${folder}/b`]]) {
      await expect(pack(paths, { env, format: 'zip' })).rejects.toThrow(/One path is wanted/)
    }
  })
})

test('the items of a zip stay at the top', acceptance, async (t) => {
  const cwd = folderOf({ 'bin/a': 'a', README: 'b' })
  const items = snapshot(cwd)
  const zip = join(tempFolder(), 'Kit.zip')
  run(t, 'zip', ['-qr', zip, '.'], { cwd })
  expect(snapshot(unzipped(t, await packed(zip, 'zip')))).toEqual(items)
  const image = readFileSync(await packed(zip, 'dmg'))
  expect(snapshot(extracted(t, image, 'Kit'))).toMatchObject(items)
  const product = expandWithBsdtar(t, await packed(zip, 'pkg', { pkgIdentifier: 'kit' }))
  expect(snapshot(join(product, 'kit.pkg/Payload'))).toEqual({
    bin: items.bin,
    share: { doc: { Kit: { README: items.README } } },
  })
  expect(text(product, 'Distribution')).toContain('<title>Kit</title>')
})

test('each flag of a disk image reaches it', acceptance, async (t) => {
  const icon = 'icns\0\0\0\x08'
  const cwd = addFiles(dirname(demoApp()), { 'v.icns': icon, 'b.pdf': '%PDF-', 'Read Me': 'hi' })
  const flags = {
    output: 'out.dmg',
    'volume-name': 'Demo 1.0',
    'volume-icon': 'v.icns',
    background: 'b.pdf',
    'window-size': '700x450',
    'icon-size': '96',
    'icon-position': 'Read Me=30,40',
    'extra-file': 'Read Me',
  }
  const args = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value])
  args.push('--icon-position', 'Demo.app=10,20')
  expect(await runCli(['package', 'Demo.app', ...args], { cwd })).toMatchObject({
    status: 0,
    stdout: 'Output: out.dmg\nOK\n',
  })
  const image = readFileSync(join(cwd, 'out.dmg'))
  expectSound(t, partitionOf(t, image))
  const volume = extracted(t, image, 'Demo 1.0')
  const files = ['.VolumeIcon.icns', '.background/b.pdf', 'Read Me']
  expect(files.map((name) => text(volume, name))).toEqual([icon, '%PDF-', 'hi'])
  const script = `import ds_store
s = ds_store.DSStore.open(sys.argv[1], 'r')
view = s['.']['icvp']
print(json.dumps([s['.']['bwsp']['WindowBounds'], view['iconSize'], view['backgroundType'],
                  s['Read Me']['Iloc'], s['Demo.app']['Iloc']]))`
  expect(python(t, script, join(volume, '.DS_Store'))).toEqual([
    expect.stringContaining('{700, 450}'),
    96,
    2,
    [30, 40],
    [10, 20],
  ])
})

test('each input of a package reaches it through the action', acceptance, async (t) => {
  const texts = { license: 'l.rtf', welcome: 'w.html', readme: 'r.md', conclusion: 'c.txt' }
  const cwd = addFiles(dirname(demoApp()), {
    'scripts/postinstall': '#!/bin/sh\n',
    ...Object.fromEntries(Object.entries(texts).map(([role, name]) => [name, role])),
  })
  const step = await runAction(
    {
      command: 'package',
      path: '*.app',
      format: 'pkg',
      'pkg-identifier': 'org.example.other',
      'pkg-version': '2.5',
      'pkg-title': 'A & B',
      'pkg-install-location': '/opt/demo',
      'pkg-scripts': 'scripts',
      'pkg-minimum-os': '13.1',
      ...Object.fromEntries(Object.entries(texts).map(([role, name]) => [`pkg-${role}`, name])),
    },
    { cwd },
  )
  expect(step).toMatchObject({ status: 0, outputs: { path: 'Demo.pkg' } })
  const product = expandWithBsdtar(t, join(cwd, 'Demo.pkg'))
  const [info, distribution] = ['org.example.other.pkg/PackageInfo', 'Distribution'].map((name) =>
    text(product, name),
  )
  for (const part of ['version="2.5"', 'install-location="/opt/demo"', '<postinstall']) {
    expect(info).toContain(part)
  }
  expect(distribution).toMatch(/<title>A &amp; B<.*min="13.1"/s)
  expect(text(product, 'org.example.other.pkg/Scripts/postinstall')).toBe('#!/bin/sh\n')
  for (const file of ['license.rtf', 'welcome.html', 'readme.txt', 'conclusion.txt']) {
    const [role] = file.split('.')
    expect(distribution).toContain(`<${role} file="${file}"`)
    expect(text(product, 'Resources', file)).toBe(role)
  }
})

test('a tool’s package has its signing identifier', acceptance, async (t) => {
  const tool = demoTool()
  await sign(tool, { env, adHoc: true, identifier: 'com.example.cli' })
  const product = expandWithBsdtar(t, await packed(tool, 'pkg'))
  expect(text(product, 'com.example.cli.pkg/PackageInfo')).toContain('identifier="com.example.cli"')
})

test('a disk image is refused if it would break a seal by decomposing a name', async () => {
  const files = { 'Contents/Resources/caf\u00e9': '' }
  await packed(demoApp(files), 'dmg')
  const sealed = await signedApp(files)
  await packed(sealed, 'pkg')
  const broken = refusal('unsupported', /break the seal/)
  await expect(pack(sealed, { env, format: 'dmg' })).rejects.toMatchObject(broken)
  expect(readdirSync(dirname(sealed))).toEqual(['Demo.app'])
  await expect(packed(demoTool(), 'dmg', { extraFile: sealed })).rejects.toMatchObject(broken)

  const renamed = join(tempFolder(), 'Caf\u00e9.app')
  renameSync(await signedApp(), renamed)
  await packed(renamed, 'dmg')
})

describe('before anything is built', () => {
  test.each([
    ['dmg', () => ({ volumeIcon: fileWith('icon.png', 'png') }), /neither a PNG nor an .icns/],
    ['dmg', () => ({ background: tempFolder() }), /not a file/],
    ['dmg', () => ({ extraFile: [join(tempFolder(), 'gone')] }), /no such file/],
    ['pkg', () => ({ pkgScripts: folderOf({ postinstall: '#!/bin/sh\r\n' }) }), /CRLF/],
    ['pkg', () => ({ pkgLicense: fileWith('LICENSE', Buffer.of(0xa9)) }), /not UTF-8/],
  ])('a packer refuses a bad file: %s %#', async (format, settings, message) => {
    await expect(products[format](settings(), testContext())).rejects.toThrow(message)
  })

  test.for([
    ['dmg', {}, { a: '', A: '' }, /same name on HFS\+/],
    ['dmg', { iconPosition: [['Gone', { x: 1, y: 1 }]] }, { a: '' }, /no "Gone" to place/],
    ['pkg', { pkgInstallLocation: '/usr/../etc' }, { a: '' }, /not a full path/],
    ['pkg', { pkgIdentifier: 'a', pkgTitle: '\x07' }, { a: '' }, /XML cannot hold/],
    ['zip', {}, 'pipe', /device, pipe or socket/],
  ])(
    'a packer refuses a bad item: %s %#',
    acceptance,
    async ([format, settings, files, message], t) => {
      const folder = folderOf(files === 'pipe' ? {} : files)
      if (files === 'pipe') run(t, 'mkfifo', [join(folder, 'pipe')])
      const tree = diskTree(folder)
      const { check } = await products[format](settings, testContext())
      await expect(async () => check({ tree, name: tree.name })).rejects.toThrow(message)
    },
  )

  test.each([{ windowSize: '640' }, { iconPosition: 'Demo.app' }, { pkgMinimumOs: 'Sonoma' }])(
    'the option %j is refused',
    async (options) => {
      const output = join(tempFolder(), 'new/out.dmg')
      await expect(pack(demoApp(), { env, output, ...options })).rejects.toThrow(/must be/)
      expect(existsSync(dirname(output))).toBe(false)
    },
  )
})
