import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Draft } from '../../src/core/draft.js'
import { MachsealError } from '../../src/core/error.js'
import { bytesSource } from '../../src/core/source.js'
import { fileAt, walk } from '../../src/core/tree.js'
import { completeDistribution, summarizeDistribution } from '../../src/formats/distribution.js'
import { writeXar } from '../../src/formats/xar/members.js'
import { package as pack, release, verify } from '../../src/index.js'
import { openPackage } from '../../src/kinds/pkg/reader.js'
import { addFiles, demoApp, demoTool, fileWith, link } from '../support/builds.js'
import { tempFolder, testContext } from '../support/context.js'
import { python } from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { bytesOf, dwtPackage, fileEntry, run, signal } from '../support/packages.js'
import { releaseSetup } from '../support/releasing.js'

const env = {}

/** A folder with pkgs/App.pkg and pkgs/Tool.pkg, which are products of one component each. */
async function project(files = {}) {
  const cwd = addFiles(tempFolder(), files)
  await pack(demoApp(), { env, output: join(cwd, 'pkgs/App.pkg'), pkgIdentifier: 'ex.app' })
  const tool = { pkgIdentifier: 'ex.tool', pkgVersion: '2.1', pkgMinimumOs: '13.2' }
  await pack(demoTool(), { env, output: join(cwd, 'pkgs/Tool.pkg'), ...tool })
  return cwd
}

async function xar(files) {
  const draft = new Draft()
  for (const [path, text] of Object.entries(files)) draft.put(path, fileEntry(text))
  return { bytes: bytesOf(await writeXar(draft.changes(), new Date(0), signal)) }
}

async function opened(path) {
  const { tree } = await openPackage(bytesSource(readFileSync(path)), testContext())
  const text = (name) => bytesOf(fileAt(tree, name).content).toString()
  return {
    tree,
    text,
    distribution: text('Distribution'),
    paths: [...walk(tree)].map(([one]) => one),
  }
}

async function packed(cwd, inputs, options = {}) {
  const at = (path) => join(cwd, path)
  const paths = ['pkgDistribution', 'pkgLicense', 'pkgScripts']
    .filter((name) => options[name])
    .map((name) => [name, at(options[name])])
  const settings = { env, output: at('Suite.pkg'), ...options, ...Object.fromEntries(paths) }
  const { findings } = await pack([inputs].flat().map(at), settings)
  return { findings, ...(await opened(join(cwd, 'Suite.pkg'))) }
}

const linesOf = (xml) => [...xml.matchAll(/<line choice="(.*?)"/g)].map(([, choice]) => choice)
const info = (id, more = '') => `<pkg-info identifier="${id}" version="3" ${more}/>`

describe('several packages', () => {
  test('become one product, in the order given', async () => {
    const restart = info('ex.driver', 'postinstall-action="restart"')
    const cwd = await project({ 'my driver.pkg': await xar({ PackageInfo: restart }) })
    const inputs = ['pkgs/Tool.pkg', 'my driver.pkg', 'pkgs/App.pkg']
    const { distribution, paths, findings } = await packed(cwd, inputs)
    expect(findings).toEqual([])
    expect(linesOf(distribution)).toEqual(['default', 'ex.tool', 'ex.driver', 'ex.app'])
    for (const part of [
      '<title>Suite</title>',
      '<os-version min="13.2"/>',
      'version="3" onConclusion="RequireRestart" installKBytes="0">#my%20driver.pkg<',
      '<bundle path="Demo.app"',
    ])
      expect(distribution).toContain(part)
    expect(paths).toEqual(
      expect.arrayContaining([
        'ex.tool.pkg/Payload/tool',
        'my driver.pkg/PackageInfo',
        'ex.app.pkg/Payload/Demo.app/Contents/Info.plist',
      ]),
    )
  })

  test('in a folder are joined, unless they have a place to be installed', async () => {
    const cwd = await project({ 'pkgs/.DS_Store': '' })
    expect(linesOf((await packed(cwd, 'pkgs')).distribution)).toEqual([
      'default',
      'ex.app',
      'ex.tool',
    ])
    const { paths } = await packed(cwd, 'pkgs', { pkgInstallLocation: '/opt/cache' })
    expect(paths).toContain('pkgs.pkg/Payload/App.pkg')
  })

  const product = (choice, more = '') =>
    xar({
      'a.pkg/PackageInfo': info('ex.other'),
      Distribution: `<installer-gui-script>${more}<choices-outline><line choice="c"/></choices-outline>
        <choice id="c" ${choice}><pkg-ref id="a">#a.pkg</pkg-ref></choice></installer-gui-script>`,
    })

  test('say what a product loses of its Distribution', async () => {
    const cwd = await project({ 'pkgs/Other.pkg': await product('', '<license file="l.rtf"/>') })
    expect((await packed(cwd, 'pkgs')).findings).toMatchObject([
      { code: 'dropped-distribution', message: expect.stringMatching(/Other.pkg.*: license$/) },
    ])
  })

  test.each([
    [async () => ({ 'pkgs/README': 'Hello' }), /"README" is no package/],
    [async () => ({ 'pkgs/Bad.pkg': 'version https://git-lfs' }), /not a flat package/],
    [async () => ({ 'pkgs/Old.pkg/Contents/Info.plist': '' }), /not a flat package/],
    [async () => ({ 'pkgs/B.pkg': await xar({ PackageInfo: info('ex.app') }) }), /both hold/],
    [async () => ({ 'pkgs/B.pkg': await product('selected="isArm()"') }), /decides what/],
    [async () => ({ 'pkgs/B.pkg': await product('customLocation="/opt"') }), /decides what/],
  ])('are refused while planning if the result would be wrong: %#', async (files, message) => {
    const cwd = await project(await files())
    await expect(packed(cwd, 'pkgs', { dryRun: true })).rejects.toThrow(message)
  })

  test('are refused if one is damaged', async () => {
    const cwd = await project()
    const bytes = readFileSync(join(cwd, 'pkgs/App.pkg'))
    bytes[bytes.length >> 1] ^= 1
    writeFileSync(join(cwd, 'pkgs/App.pkg'), bytes)
    await expect(packed(cwd, 'pkgs')).rejects.toMatchObject({ code: 'damaged' })
  })

  test('in a folder are released as one product, with their code signed', async () => {
    const cwd = await project()
    const { options, uploaded } = await releaseSetup()
    const settings = { ...options, output: join(cwd, 'out/'), package: 'pkg' }
    expect(await release(join(cwd, 'pkgs'), settings)).toMatchObject({ ok: true })
    expect(uploaded()).toContain('pkgs.pkg')
    const { ok, items } = await verify(join(cwd, 'out/pkgs.pkg'), options)
    expect(ok).toBe(true)
    expect(items[0]).toMatchObject({
      slices: [{ signature: 'developer-id-installer' }],
      stapled: true,
    })
    const inside = JSON.stringify(items)
    expect(inside).toContain('ex.tool.pkg/Payload/tool')
    expect(inside).toContain('ex.app.pkg/Payload/Demo.app')
    expect(inside).not.toMatch(/"(ad-hoc|linker)"/)
  })
})

describe('an own Distribution', () => {
  const own = `<?xml version="1.0" encoding="utf-8"?>
<installer-gui-script minSpecVersion="2">
  <title>Mine &amp; yours</title>
  <license file="terms.rtf"/>
  <background file="side.png"/>
  <script><![CDATA[function ok() { return 1 < 2 }]]></script>
  <choices-outline><line choice="one"/><line choice="two"/></choices-outline>
  <choice id="one"><pkg-ref id="main"/></choice>
  <choice id="two" start_selected="false"><pkg-ref id="ex.tool"/></choice>
  <pkg-ref id="main" version="0">App.pkg</pkg-ref>
  <pkg-ref id="ex.tool" version="0" installKBytes="0">file:./tool-component.pkg</pkg-ref>
</installer-gui-script>`
  const files = (xml = own) => ({
    'Distribution.xml': xml,
    'Resources/en.lproj/terms.rtf': 'en',
    'Resources/de.lproj/terms.rtf': 'de',
    'Resources/de.lproj/Localizable.strings': '',
    'Resources/private.txt': '',
    'side.png': 'png',
  })
  const pkgDistribution = 'Distribution.xml'

  test('is completed, and brings only the files that it shows', async () => {
    const cwd = await project(files())
    const { distribution, paths, text } = await packed(cwd, 'pkgs', { pkgDistribution })
    const size = (id) => /installKBytes="\d+"/.exec(text(`${id}.pkg/PackageInfo`))
    for (const part of [
      '<title>Mine &amp; yours</title>',
      '<![CDATA[function ok() { return 1 < 2 }]]>',
      `<pkg-ref id="ex.tool" version="2.1" ${size('ex.tool')}>#ex.tool.pkg</pkg-ref>`,
      `${size('ex.app')}>#ex.app.pkg</pkg-ref>`,
      '<pkg-ref id="main" packageIdentifier="ex.app"',
      'hostArchitectures="arm64',
    ])
      expect(distribution).toContain(part)
    expect(paths.filter((path) => /^Resources\/.*\.(?!lproj)\w+$/.test(path)).sort()).toEqual([
      'Resources/de.lproj/Localizable.strings',
      'Resources/de.lproj/terms.rtf',
      'Resources/en.lproj/terms.rtf',
      'Resources/side.png',
    ])
  })

  test('gives the same product however it was saved', async () => {
    const windows = Buffer.from(
      `\ufeff${own.replace('utf-8', 'UTF-16').replaceAll('\n', '\r\n')}`,
      'utf16le',
    )
    const made = async (xml) =>
      (await packed(await project(files(xml)), 'pkgs', { pkgDistribution })).distribution
    expect((await made({ bytes: windows })).replace('UTF-8', 'utf-8')).toBe(await made(own))
  })

  test('serves an app too, and options take the place of its own texts', async () => {
    const xml = own.replace(/<line choice="two"\/>|.*ex\.tool.*/g, '').replace('App.', 'Demo.')
    const cwd = addFiles(dirname(demoApp()), { ...files(xml), LICENSE: 'Mine' })
    const options = { pkgDistribution, pkgLicense: 'LICENSE', pkgTitle: '<T>', pkgMinimumOs: '12' }
    const { distribution, text } = await packed(cwd, 'Demo.app', options)
    expect(distribution.match(/<title>.*|<license.*|<os-version.*/g)).toEqual([
      '<title>&lt;T&gt;</title>',
      '<license file="license.txt"/>',
      '<os-version min="12"/>',
    ])
    expect(text('Resources/license.txt')).toBe('Mine')
  })

  test.each([
    ['App.pkg<', 'Gone.pkg<', /pkg-ref "main" to Gone.pkg matches no component/],
    ['<line choice="two"/>', '', /never installs ex.tool.pkg/],
    ['choice="two"', 'choice="three"', /no choice "three"/],
    ['side.png', 'gone.png', /"gone.png", which is not there/],
    ['side.png', '../side.png', /no name in its Resources/],
    ['side.png', 'link.png', /leaves the project/],
    ['</title>', '', /not well-formed/],
    [/installer-gui-script/g, 'plist', /not a Distribution/],
  ])('is refused with %s as %s', async (from, to, message) => {
    const outside = { 'link.png': link(fileWith('secret', 'secret')) }
    const cwd = await project({ ...files(own.replace(from, to)), ...outside })
    await expect(packed(cwd, 'pkgs', { pkgDistribution, dryRun: true })).rejects.toThrow(message)
  })

  test('that is damaged gives XML or an error of ours', () => {
    const components = ['ex.app', 'ex.tool'].map((identifier) => {
      return { identifier, folder: 'App.pkg', version: '1', installKBytes: 1, bundles: [] }
    })
    const product = { components, architectures: ['arm64'], texts: new Map() }
    const words = own
      .replace('"main"', '"ex.app"')
      .replace('"main"', '"ex.app"')
      .split(/(?=[ <])/)
    const property = fc.property(fc.array(fc.nat(words.length), { maxLength: 3 }), (gone) => {
      const bytes = Buffer.from(words.filter((_, at) => !gone.includes(at)).join(''))
      try {
        const { installed } = summarizeDistribution(completeDistribution(bytes, product))
        expect(installed.map(({ folder }) => folder)).toEqual(['App.pkg', 'App.pkg'])
      } catch (error) {
        expect(error).toBeInstanceOf(MachsealError)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })

  test('is completed as productbuild completed it', acceptance, async (t) => {
    const [theirs, ours] = [tempFolder(), tempFolder()]
    const unpack = (path, folder) => run(t, 'bsdtar', ['--no-xattrs', '-xf', path, '-C', folder])
    unpack(dwtPackage(t), theirs)
    const source = readFileSync(join(theirs, 'Distribution'), 'utf8')
      .replace(/ packageIdentifier=.*?>#/, '>')
      .replace(/<pkg-ref[^>]*>\s*<bundle-version\/>\s*<\/pkg-ref>/, '')
    expect(source).not.toMatch(/installKBytes|bundle-version/)
    writeFileSync(join(theirs, 'source.xml'), source)
    copyFileSync(dwtPackage(t), join(theirs, 'in.pkg'))
    await packed(theirs, 'in.pkg', { pkgDistribution: 'source.xml' })
    run(t, '7zz', ['t', join(theirs, 'Suite.pkg')])
    unpack(join(theirs, 'Suite.pkg'), ours)

    const canonical = `from xml.etree.ElementTree import canonicalize
print(json.dumps(canonicalize(from_file=sys.argv[1], strip_text=True, exclude_attrs=['hostArchitectures'])))`
    const xml = (folder) => python(t, canonical, join(folder, 'Distribution'))
    expect(xml(ours)).toBe(xml(theirs))
    expect(readdirSync(ours)).toHaveLength(3)
    for (const name of ['Resources', 'DynamicWebTWAINServiceSetup.pkg'])
      run(t, 'diff', ['-r', join(ours, name), join(theirs, name)])
  })
})

test('a package of only scripts has no payload, and can be released', async () => {
  const cwd = addFiles(tempFolder(), { 'scripts/postinstall': '#!/bin/sh\n' })
  const { paths, text, findings } = await packed(cwd, [], {
    pkgScripts: 'scripts',
    pkgIdentifier: 'ex.setup',
  })
  expect(findings).toEqual([])
  expect(paths.sort()).toEqual([
    'Distribution',
    'ex.setup.pkg',
    'ex.setup.pkg/PackageInfo',
    'ex.setup.pkg/Scripts',
    'ex.setup.pkg/Scripts/postinstall',
  ])
  expect(text('ex.setup.pkg/PackageInfo')).toContain('<postinstall file="./postinstall"/>')
  expect(text('ex.setup.pkg/PackageInfo')).not.toContain('<payload')
  const { options } = await releaseSetup()
  expect(await release(join(cwd, 'Suite.pkg'), options)).toMatchObject({ ok: true })
})
