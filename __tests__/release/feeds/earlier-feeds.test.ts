// What a run does to the feeds that are in the folder already.

import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Appcast } from '../../../src/formats/appcast.js'
import { compareReleaseVersions } from '../../../src/formats/release-version.js'
import { extract, feed, identitySparkle, package as pack, release } from '../../../src/index.js'
import { staleFeedFindings } from '../../../src/release/feeds/stale-feeds.js'
import { unusedOptionFindings } from '../../../src/release/products/unused-options.js'
import { offline } from '../../support/apple.js'
import { addFiles, binary, fileWith } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { appOf, downloadFolder, downloadUrl, hashOf, tauriKeyPair } from '../../support/feeds.js'
import { acceptance } from '../../support/outside.js'
import { runCli } from '../../support/run.js'
import { sparkleKeys } from '../../support/sparkle.js'

const keys = sparkleKeys()
const info = { SUPublicEDKey: keys.publicKey }
const files = { 'Contents/Resources/app-update.yml': 'provider: generic\n' }
const allFeeds = ['sparkle', 'electron', 'tauri', 'homebrew']
const settings = {
  ...offline,
  downloadUrl,
  sparkleKey: keys.secret,
  tauriKey: tauriKeyPair().secretText,
}
const messagesOf = ({ findings }) => findings.map(({ message }) => message)

function site(...names) {
  const out = downloadFolder()
  return {
    ...out,
    add: (name, version, more) => out.add(name, { version, info, files, ...more }),
    run: (name, more) =>
      feed(out.at(name), { ...settings, feed: names, allow: ['not-stapled'], ...more }),
    items: () =>
      Appcast.parse(Buffer.from(out.read('appcast.xml')))
        .items()
        .map(({ version, channel, element }) => [
          version,
          channel,
          element.getElementsByTagName('description')[0]?.textContent,
        ]),
  }
}

describe('a folder of several versions', () => {
  test('gives the notes to a fix, and leaves the beta as it was', async () => {
    const out = site('sparkle')
    await out.run(await out.add('b.zip', '2.0.0-beta.1'), { channel: 'beta' })
    const [beta] = /<item>.*<\/item>/s.exec(out.read('appcast.xml'))
    await out.add('a.zip', '1.0.1')
    await out.run('', {
      releaseNotes: fileWith('notes', 'Fix'),
      downloadUrl: 'https://example.com/tag',
    })
    expect(out.items()).toEqual([
      ['2.0.0-beta.1', 'beta', undefined],
      ['1.0.1', undefined, 'Fix'],
    ])
    expect(out.read('appcast.xml')).toContain(beta)
    const before = out.read('appcast.xml')
    expect(messagesOf(await out.run('', { channel: 'x' }))).toEqual([
      expect.stringContaining('none gets'),
    ])
    expect(out.read('appcast.xml')).toBe(before)
  })

  test('keeps a second architecture on the channel of its version', async () => {
    const out = site('sparkle')
    await out.run(await out.add('arm.zip', '2.0.0', { arch: 'arm64' }), { channel: 'beta' })
    await out.add('intel.zip', '2.0.0', { arch: 'x86_64' })
    await out.add('a.zip', '1.0.1')
    await out.run('')
    expect(out.items().map(([, channel]) => channel)).toEqual(['beta', 'beta', undefined])
  })

  test('has an older file signed again if it has changed', async () => {
    const out = site('sparkle')
    await out.add('a.zip', '1.0.0')
    await out.add('b.zip', '2.0.0')
    await out.run('')
    await out.add('a.zip', '1.0.0', { files: { 'Contents/Resources/more': 'More' } })
    await out.run('')
    expect(out.read('appcast.xml')).toContain(keys.sign(readFileSync(out.at('a.zip'))))
  })

  test.each([
    ['sparkle', 'zip', /nothing tells which/],
    ['electron', 'zip', /another version/],
    ['tauri', 'tar.gz', /another version/],
    ['homebrew', 'dmg', /another version/],
  ])('does not put its stable release on the beta channel of %s', async (name, format, message) => {
    const out = site(name)
    await out.add(`a.${format}`, '1.0.0')
    await out.add('b.pkg', '2.0.0-beta.1')
    await expect(out.run('', { channel: 'beta' })).rejects.toThrow(message)
  })
})

describe('an appcast', () => {
  test.each([
    ['arm64', 'x86_64'],
    ['x86_64', 'arm64'],
  ])('keeps the URL of %s from %s', async (first, second) => {
    const out = site('sparkle')
    await out.run(await out.add('a.zip', '1.0.0', { arch: first }))
    await expect(out.run(await out.add('a.zip', '1.0.0', { arch: second }))).rejects.toThrow(
      /other architecture/,
    )
  })

  test('stops calling a file a package once it is an app', async () => {
    const out = site('sparkle')
    await out.run(await out.add('a.zip', '1.0.0'))
    const text = out.read('appcast.xml')
    writeFileSync(
      out.at('appcast.xml'),
      text.replace('<enclosure', '$& sparkle:installationType="package"'),
    )
    await out.run('a.zip')
    expect(out.read('appcast.xml')).toBe(text)
    writeFileSync(out.at('appcast.xml'), text.slice(0, -30))
    await expect(out.run('a.zip')).rejects.toThrow(/well-formed XML: (?!Reporting)/)
  })

  test('blames the notes for a form feed', async () => {
    const out = site('sparkle')
    const releaseNotes = fileWith('notes', 'One\r\nTwo\fThree')
    await expect(out.run(await out.add('a.zip'), { releaseNotes })).rejects.toMatchObject({
      path: releaseNotes,
      message: expect.stringMatching(/^Line 2 .*U\+000C/),
    })
  })
})

describe('a cask', () => {
  const caskOf = (version, body) =>
    `cask "demo" do\n  version "${version}"\n  sha256 "0"\n\n  url "https://a/#{version.tr(".", "_")}",\n      user_agent: :fake, header: "A: b"\n\n  ${body.join('\n  ')}\nend\n`

  test('keeps the arguments of its stanzas, and those that only Ruby can read', async () => {
    const out = site('homebrew')
    const kept = [
      'pkg "Demo-#{version.major_minor_patch}.pkg", choices: []',
      'binary "#{staged_path}/demo.wrapper.sh"',
      'zap trash: "#{version.csv.second}"',
    ]
    writeFileSync(out.at('demo.rb'), caskOf('1.0.0,17', kept))
    const result = await out.run(await out.add('Demo-1.2.0.pkg'))
    for (const line of [...kept, '.pkg",\n      user_agent: :fake, header: "A: b"\n'])
      expect(out.read('demo.rb')).toContain(line)
    expect(out.read('demo.rb').match(/^ {2}pkg /gm)).toHaveLength(1)
    expect(messagesOf(result).join()).toMatch(/major_minor.*staged_path.*after a comma/)
  })

  test('follows a file that has moved, and tells of one that is gone', async () => {
    const out = site('homebrew')
    writeFileSync(
      out.at('demo.rb'),
      caskOf('1.0.0', [`app 'Old.app', target: "Acme.app"`, 'binary "gone"']),
    )
    const result = await out.run(await out.add('a.zip'))
    expect(out.read('demo.rb').match(/(app|binary) .*/g)).toEqual([
      'app "Demo.app", target: "Acme.app"',
    ])
    expect(messagesOf(result)).toEqual([expect.stringContaining('binary "gone"')])
  })
})

describe('a rehearsal', () => {
  const feedFiles = ['appcast.xml', 'beta-mac.yml', 'beta.json', 'demo@beta.rb', 'SUMS']
  const rehearse = (out, more) =>
    release(appOf({ version: '9.0.0', files }), {
      ...offline,
      downloadUrl,
      rehearse: true,
      package: ['zip', 'tar.gz'],
      feed: allFeeds,
      channel: 'beta',
      output: out.folder,
      checksums: out.at('SUMS'),
      ...more,
    })

  test('marks each feed once, so that a real run adds to no copy of it', async () => {
    const [first, out] = [site(), site(...allFeeds)]
    await rehearse(first)
    expect(messagesOf(await rehearse(first))).toContainEqual(
      expect.stringContaining('no SUPublicEDKey'),
    )
    for (const name of feedFiles) {
      expect(first.read(name).split('machseal rehearsal')).toHaveLength(2)
      writeFileSync(out.at(name), `\ufeff${first.read(name).replaceAll('\n', '\r\n')}`)
    }
    await out.add('a.zip')
    await out.add('a.tar.gz')
    const { artifacts } = await out.run('', { channel: 'beta', checksums: out.at('SUMS') })
    for (const name of feedFiles) {
      expect(out.read(name)).not.toMatch(/rehearsal|9\.0\.0|Demo\.zip/)
      expect(artifacts).toContainEqual(
        expect.objectContaining({ sha256: hashOf('sha256', out.at(name)) }),
      )
    }
  })

  test('writes checksums that a strict sha256sum takes', acceptance, async () => {
    const out = site()
    await rehearse(out)
    const said = execFileSync('sha256sum', ['-c', '--strict', 'SUMS'], { cwd: out.folder })
    expect(String(said).match(/: OK/g)).toHaveLength(2)
  })

  test('goes elsewhere if a channel of Tauri has a real feed', async () => {
    const out = site()
    writeFileSync(out.at('beta.json'), '{}')
    const args = [
      'release',
      appOf({}),
      '--rehearse',
      '--package',
      'tar.gz',
      '--feed',
      'tauri',
      '--channel',
      'beta',
    ]
    const run = await runCli([...args, '--download-url', downloadUrl, '--output', out.folder], {
      env: { TMPDIR: tempFolder() },
    })
    expect([run.status, readdirSync(out.folder)]).toEqual([0, ['beta.json']])
  })
})

test('a list of checksums follows a feed that the run rewrites', async () => {
  const out = site('sparkle')
  writeFileSync(out.at('SUMS'), `${'0'.repeat(64)}  appcast.xml\n${'0'.repeat(64)}  SUMS\n`)
  await out.run(await out.add('a.zip'), { checksums: out.at('SUMS') })
  const lines = ['appcast.xml', 'a.zip'].map(
    (name) => `${hashOf('sha256', out.at(name))}  ${name}\n`,
  )
  expect(out.read('SUMS')).toBe(lines.join(''))
  expect((await out.run('a.zip')).findings).toMatchObject([{ path: out.at('SUMS') }])
})

test('each feed that names a replaced file is found', async () => {
  const out = site(...allFeeds)
  const names = [await out.add('D (é) 1.2.0.zip'), await out.add('D (é) 1.2.0.tar.gz')]
  await out.run('', { checksums: out.at('SHA256SUMS') })
  const staleBy = (name) =>
    staleFeedFindings([{ target: { output: { label: name, path: out.at(name) } } }])
      .map(({ path }) => path)
      .sort()
  expect(staleBy(names[0])).toEqual(['SHA256SUMS', 'appcast.xml', 'demo.rb', 'latest-mac.yml'])
  expect(staleBy(names[1])).toEqual(['SHA256SUMS', 'latest.json'])
  expect(staleBy(await out.add('1.2.0.zip'))).toEqual([])
})

test.each([
  ['sparkle', 'zip'],
  ['electron', 'zip'],
  ['tauri', 'tar.gz'],
])('another app’s feed for %s gets a warning', async (name, format) => {
  const out = site(name)
  await out.run(await out.add(`Hook-1.${format}`, '1.0.0', { name: 'Hook' }))
  expect(
    messagesOf(await out.run(await out.add(`Hook-2.${format}`, '2.0.0', { name: 'Hook' }))),
  ).toEqual([])
  const result = await out.run(await out.add(`Other-3.${format}`, '3.0.0', { name: 'Other' }))
  expect(messagesOf(result)).toEqual([expect.stringContaining('another app’s feed')])
})

test('a feed of electron-updater that is cut between two lines gets a warning', async () => {
  const out = site('electron')
  await out.run(await out.add('a.zip'))
  writeFileSync(out.at('latest-mac.yml'), out.read('latest-mac.yml').replace(/^path:.*/ms, ''))
  expect(messagesOf(await out.run('a.zip'))).toEqual([expect.stringContaining('cut short')])
})

test('version 0.0.0 gets a warning', async () => {
  const out = site('homebrew')
  expect(messagesOf(await out.run(await out.add('a.zip', '0.0.0')))).toEqual([
    expect.stringContaining('is 0.0.0'),
  ])
})

test('a tarball with ./ names is refused for Tauri in a dry run', acceptance, async () => {
  const out = site('tauri')
  execFileSync('tar', ['czf', out.at('a.tar.gz'), '-C', join(appOf({}), '..'), './Demo.app'])
  await expect(out.run('a.tar.gz', { dryRun: true })).rejects.toThrow(/start with \.\//)
})

test('semantic versions compare their letters and digits as text', () => {
  expect(compareReleaseVersions('1.0.0-beta10', '1.0.0-beta9')).toBe(-1)
  expect(compareReleaseVersions('1.0-beta.10', '1.0.0-beta.9+1')).toBe(1)
})

describe('options', () => {
  test.each(['https://example.com/Demo-1.1.0.dmg', `https://example.com/$${'{version}'}`])(
    '%s is no folder',
    async (url) => {
      await expect(site('sparkle').run('', { downloadUrl: url })).rejects.toThrow(/URL of a folder/)
    },
  )

  test('a key to show and a place for a new one are refused together', async () => {
    const output = join(tempFolder(), 'key')
    await expect(identitySparkle({ ...offline, output, sparkleKey: keys.secret })).rejects.toThrow(
      /would not use/,
    )
  })

  test('a program’s name or feed uses the package version', () => {
    const countFor = (more, label) =>
      unusedOptionFindings({ pkgVersion: '1', ...more }, ['zip'], label).length
    const uses = [{ artifactName: '{version}' }, { feed: ['homebrew'] }, {}]
    expect(uses.map((more) => countFor(more, 'tool'))).toEqual([0, 0, 1])
    expect(countFor(uses[0], 'Demo.app')).toBe(1)
  })

  test('a config file that was only found cannot pack a Retina twin from outside', async () => {
    const cwd = addFiles(tempFolder(), { 'machseal.yml': 'background: a.png\n', 'a.png': 'A' })
    symlinkSync(fileWith('private.png', 'B'), join(cwd, 'a@2x.png'))
    const { json } = await runCli(['package', appOf({}), '--output', 'a.dmg', '--json'], { cwd })
    expect(json.error.message).toMatch(/outside/)
  })
})

test('a product with code for Apple silicon alone does not install on Intel', async () => {
  const out = site()
  await out.add('app.pkg', '1.0.0', { arch: 'arm64' })
  await pack(fileWith('tool', binary('tool-x86_64')), { ...offline, output: out.at('tool.pkg') })
  const to = tempFolder()
  await pack([out.at('app.pkg'), out.at('tool.pkg')], { ...offline, output: join(to, 'all.pkg') })
  await extract(join(to, 'all.pkg'), { ...offline, output: join(to, 'x') })
  expect(readFileSync(join(to, 'x/Distribution'), 'utf8')).toContain('hostArchitectures="arm64"')
})
