import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DOMParser } from '@xmldom/xmldom'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareBundleVersions } from '../../src/formats/bundle-version.js'
import { feed, identitySparkle, package as pack, release, sign } from '../../src/index.js'
import { adHoc, codesOf, offline } from '../support/apple.js'
import { binary, demoTool, fileWith, framework, plist, snapshot } from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { python } from '../support/disk-image.js'
import { acceptance } from '../support/outside.js'
import { releaseSetup } from '../support/releasing.js'
import { runAction, runCli } from '../support/run.js'
import { sparkleKeys, versionedApp } from '../support/sparkle.js'
import { masksIn, shownBy } from '../support/workflow.js'

const namespace = 'http://www.andymatuschak.org/xml-namespaces/sparkle'
const keys = sparkleKeys()
const options = {
  feed: ['sparkle'],
  sparkleKey: keys.secret,
  downloadUrl: 'https://example.com/v{version}',
}
const appOf = (version, info, files) =>
  versionedApp(version, { SUPublicEDKey: keys.publicKey, ...info }, files)
const signedFeeds = { SURequireSignedFeed: true, SUVerifyUpdateBeforeExtraction: true }
const thin = (arch) => ({ 'Contents/MacOS/Demo': binary(`tool-${arch}`) })

function itemsIn(appcast) {
  const document = new DOMParser().parseFromString(readFileSync(appcast, 'utf8'), 'text/xml')
  return [...document.getElementsByTagName('item')].map((item) => {
    const [enclosure] = item.getElementsByTagName('enclosure')
    return {
      ...Object.fromEntries([...item.children].map((one) => [one.localName, one.textContent])),
      url: enclosure.getAttribute('url'),
      length: Number(enclosure.getAttribute('length')),
      signature: enclosure.getAttributeNS(namespace, 'edSignature'),
    }
  })
}

function expectSignedFeed(appcast) {
  const bytes = readFileSync(appcast)
  const block = /<!-- sparkle-signatures:\nedSignature: (.+)\nlength: (\d+)\n-->\n$/
  const [whole, signature, length] = block.exec(bytes.toString())
  expect(Number(length)).toBe(bytes.length - whole.length)
  expect(keys.verifies(bytes.subarray(0, Number(length)), signature)).toBe(true)
  expect(bytes.toString().split('sparkle-signatures')).toHaveLength(2)
}

/** A folder of downloads. `publish` packs an app into it and runs `feed` on that file. */
function site() {
  const folder = tempFolder()
  const appcast = join(folder, 'appcast.xml')
  async function add(app, name = 'Demo.zip') {
    await pack(app, { ...offline, output: join(folder, name) })
    return join(folder, name)
  }
  const run = (path, more) =>
    feed(path, { ...offline, ...options, allow: ['not-stapled'], ...more })
  const publish = async (app, more, name) => run(await add(app, name), more)
  return { folder, appcast, add, run, publish, items: () => itemsIn(appcast) }
}

describe('an item', () => {
  test.each(['zip', 'dmg', 'tar.gz', 'pkg'])('describes and signs a %s', async (format) => {
    const { folder, appcast, publish, items } = site()
    const name = `Dé mo#1.${format}`
    const more = { channel: 'beta', signingTime: '2026-03-01T10:00:00Z' }
    const result = await publish(appOf(2), more, name)
    expect(result).toMatchObject({ ok: true, findings: [], outputs: [appcast] })
    const bytes = readFileSync(join(folder, name))
    expect(items()).toEqual([
      {
        title: '1.2',
        pubDate: 'Sun, 01 Mar 2026 10:00:00 +0000',
        version: '2',
        shortVersionString: '1.2',
        channel: 'beta',
        minimumSystemVersion: '11.0.0',
        enclosure: '',
        url: `https://example.com/v1.2/D%C3%A9%20mo%231.${format}`,
        length: bytes.length,
        signature: keys.sign(bytes),
      },
    ])
  })

  test('keeps release notes as text, however they were saved', async () => {
    const text = '<b>Fast</b> & "é" ]]> </description>\n<!-- sparkle-signatures:\n-->'
    const { appcast, publish, items } = site()
    const saved = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, 'utf16le')
    await publish(appOf(1), { releaseNotes: fileWith('notes.md', saved) })
    await publish(appOf(2), { releaseNotes: fileWith('notes.html', text) })
    expect(items().map(({ description }) => description)).toEqual([text, text])
    expect(readFileSync(appcast, 'utf8').match(/<description[^>]*>/g)).toEqual([
      '<description>',
      '<description sparkle:format="markdown">',
    ])
  })

  test('is one for each version in a folder, and only the newest gets the notes', async () => {
    const { folder, add, run, items } = site()
    await add(appOf(10), 'b.zip')
    await add(appOf(10), 'b.dmg')
    await add(appOf(9), 'c.zip')
    await add(fileWith('README', 'Sources'), 'd.zip')
    await run(folder, { releaseNotes: fileWith('notes', 'New') })
    expect(items().map(({ url, description }) => [url, description])).toEqual([
      ['https://example.com/v1.10/b.dmg', 'New'],
      ['https://example.com/v1.9/c.zip', undefined],
    ])
  })

  test.each([
    ['arm64', 'x86_64'],
    ['x86_64', 'arm64'],
  ])('for Apple silicon comes first, with %s added before %s', async (...order) => {
    const { publish, items } = site()
    const results = []
    for (const arch of order)
      results.push(await publish(appOf(1, {}, thin(arch)), {}, `${arch}.zip`))
    expect(results.map((result) => codesOf(result, 'warning'))).toEqual([[], ['doubtful-feed']])
    expect(items().map(({ hardwareRequirements }) => hardwareRequirements)).toEqual([
      'arm64',
      undefined,
    ])
    await publish(appOf(1))
    expect(items().map(({ url }) => url)).toEqual(['https://example.com/v1.1/Demo.zip'])
  })

  test('for each architecture is refused if the app’s Sparkle cannot choose', async () => {
    const { folder, appcast, add, run } = site()
    const path = 'Contents/Frameworks/Sparkle.framework'
    const info = plist({ CFBundleExecutable: 'Sparkle', CFBundleShortVersionString: '2.6.4' })
    const old = { [path]: framework('Sparkle', { 'Versions/A/Resources/Info.plist': info }) }
    for (const arch of ['arm64', 'x86_64'])
      await add(appOf(1, {}, { ...thin(arch), ...old }), `${arch}.zip`)
    expect(codesOf(await run(folder))).toEqual(['doubtful-feed'])
    expect(existsSync(appcast)).toBe(false)
  })
})

describe('an existing feed', () => {
  const theirs = `<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:s="${namespace}" xmlns:x="urn:x">
<channel><!-- by hand --><x:own a="1"/><item><title>Two</title><s:criticalUpdate/>
<description><![CDATA[<p>Old</p>]]></description>
<enclosure url="https://example.com/old.zip" s:version="2" s:dsaSignature="AA" length="1"/></item>
<item><enclosure url="https://example.com/a.exe" s:os="windows" s:version="3"/></item>
</channel></rss>`

  test('keeps all that is not ours, under its own prefix', async () => {
    const { appcast, publish, items } = site()
    writeFileSync(appcast, `\ufeff${theirs.replaceAll('\n', '\r\n')}`)
    expect((await publish(appOf(3))).findings).toEqual([])
    expect(items().map(({ url }) => url.replace(/.*\//, ''))).toEqual([
      'Demo.zip',
      'old.zip',
      'a.exe',
    ])
    expect(items()[0].signature).toHaveLength(88)
    const text = readFileSync(appcast, 'utf8')
    for (const piece of theirs.split(/\n|(?=<item>)/)) expect(text).toContain(piece)
  })

  test('has the item of the same version rewritten, and the same again a second time', async () => {
    const { folder, appcast, publish, run, items } = site()
    writeFileSync(appcast, theirs)
    await publish(appOf(2))
    const first = readFileSync(appcast, 'utf8')
    expect(items()).toHaveLength(2)
    expect(items()[0]).toMatchObject({
      title: 'Two',
      criticalUpdate: '',
      description: '<p>Old</p>',
    })
    expect(first).not.toMatch(/dsaSignature|old\.zip/)
    await run(folder)
    expect(readFileSync(appcast, 'utf8')).toBe(first)
  })

  test.each([
    ['the same build number', { CFBundleVersion: '1' }],
    ['a build number that differs after a dash', { CFBundleVersion: '1-2' }],
  ])('does not lose its release to one with %s', async (_, info) => {
    const { appcast, publish } = site()
    await publish(appOf(1))
    const before = snapshot(appcast)
    expect(codesOf(await publish(appOf(2, info)))).toEqual(['version-not-higher'])
    expect(snapshot(appcast)).toBe(before)
  })

  test('warns of a lower version, and of a URL that an older item has', async () => {
    const { publish, items } = site()
    await publish(appOf(2), { downloadUrl: 'https://example.com/' })
    const result = await publish(appOf(1), { downloadUrl: 'https://example.com' })
    expect(codesOf(result, 'warning')).toEqual(['doubtful-feed', 'version-not-higher'])
    expect(items().map(({ version }) => version)).toEqual(['2', '1'])
  })

  test.each([
    ['cut short', theirs.slice(0, -20)],
    ['empty', ''],
    ['an error page', '<html><body>404</body></html>'],
    ['not text', randomBytes(100)],
  ])('is refused and kept if it is %s', async (_, content) => {
    const { folder, appcast, add, run } = site()
    const zip = await add(appOf(1))
    writeFileSync(appcast, content)
    const before = snapshot(folder)
    await expect(run(zip)).rejects.toMatchObject({ code: 'damaged', path: appcast })
    expect(snapshot(folder)).toEqual(before)
  })

  test('is not written through a symlink, or over a folder', async () => {
    for (const make of [(path) => symlinkSync(fileWith('a', theirs), path), mkdirSync]) {
      const { appcast, publish } = site()
      make(appcast)
      await expect(publish(appOf(1))).rejects.toMatchObject({ code: 'usage', path: appcast })
    }
  })
})

describe('a signed feed', () => {
  test('is written for an app that asks for one, and stays signed', async () => {
    const { appcast, publish, items } = site()
    await publish(appOf(1, signedFeeds))
    expectSignedFeed(appcast)
    expect((await publish(appOf(2))).findings).toEqual([])
    expectSignedFeed(appcast)
    expect(items()).toHaveLength(2)
  })

  test('is made of an unsigned one with a warning', async () => {
    const { appcast, publish } = site()
    await publish(appOf(1))
    expect(codesOf(await publish(appOf(2, signedFeeds)), 'warning')).toEqual(['doubtful-feed'])
    expectSignedFeed(appcast)
  })

  test.each([
    ['was edited', (text) => text.replace('example.com', 'example.org')],
    ['has other line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['was saved as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['has lost its end', (text) => text.slice(0, -30)],
    ['goes on after its signature', (text) => `${text}<!-- more -->`],
    [
      'has another key’s signature',
      (text) =>
        text.replace(
          /(?<=edSignature: ).*/,
          sparkleKeys().sign(Buffer.from(text.split('<!--')[0])),
        ),
    ],
  ])('is refused and kept if it %s', async (_, change) => {
    const { appcast, publish } = site()
    await publish(appOf(1, signedFeeds))
    writeFileSync(appcast, change(readFileSync(appcast, 'utf8')))
    const before = snapshot(appcast)
    await expect(publish(appOf(2))).rejects.toMatchObject({ code: 'damaged', path: appcast })
    expect(snapshot(appcast)).toBe(before)
  })
})

describe('the key', () => {
  test('signs the same in both forms, however it was saved or pasted', async () => {
    const { add, run, items } = site()
    // More than one piece of the stream.
    const zip = await add(appOf(1, {}, { 'Contents/Resources/data': randomBytes(2_200_000) }))
    const forms = [keys.secret, keys.oldSecret].flatMap((secret) => [
      ` "${secret}"\n`,
      fileWith('key', `${secret}\r\n`),
      fileWith('key.txt', Buffer.from(`\ufeff${secret}`, 'utf16le')),
    ])
    for (const sparkleKey of forms) {
      await run(zip, { sparkleKey })
      expect(items()[0].signature).toBe(keys.sign(readFileSync(zip)))
    }
  })

  test.each([
    ['missing', '', /needs the key/],
    ['cut short', keys.secret.slice(0, 30), /not a Sparkle key/],
    [
      'of two keys',
      keys.oldSecret.slice(0, 88) + sparkleKeys().oldSecret.slice(88),
      /not a Sparkle key/,
    ],
    ['another app’s', sparkleKeys().secret, /does not match the app’s SUPublicEDKey/],
  ])('is refused in a dry run if it is %s', async (_, sparkleKey, message) => {
    const error = await site()
      .publish(appOf(1), { sparkleKey, dryRun: true })
      .catch((one) => one)
    expect(error.message).toMatch(message)
    expect(JSON.stringify([error.message, error])).not.toContain(sparkleKey || keys.secret)
  })

  test('is made for its owner alone, never shown and never replaced', async () => {
    const cwd = tempFolder()
    const made = await runCli(['identity', 'sparkle', '--output', 'key'], { cwd })
    const sparkleKey = join(cwd, 'key')
    const secret = readFileSync(sparkleKey, 'utf8')
    expect(statSync(sparkleKey).mode & 0o777).toBe(0o600)
    expect(made.stdout + made.stderr).not.toContain(secret)
    const { publicKey } = await identitySparkle({ ...offline, sparkleKey })
    expect(made.stdout).toContain(`SUPublicEDKey: ${publicKey}\n`)
    await expect(identitySparkle({ ...offline, output: sparkleKey })).rejects.toThrow()
    expect(readFileSync(sparkleKey, 'utf8')).toBe(secret)
    const result = await site().publish(appOf(1, { SUPublicEDKey: publicKey }), { sparkleKey })
    expect(result).toMatchObject({ ok: true, findings: [] })
  })

  test('is not published as release notes, or in a file that is packed already', async () => {
    const { add, run, publish } = site()
    const releaseNotes = fileWith('notes.md', `Signed with ${keys.secret}`)
    await expect(publish(appOf(1), { releaseNotes })).rejects.toThrow(/holds a private key/)
    const zip = await add(appOf(1, {}, { 'Contents/Resources/key': keys.secret }))
    await expect(run(zip)).rejects.toThrow(/holds a private key/)
  })

  test('is masked by the action', async () => {
    const path = await site().add(appOf(1))
    const inputs = { command: 'feed', path, feed: 'sparkle', 'download-url': options.downloadUrl }
    const run = await runAction({ ...inputs, 'sparkle-key': keys.secret })
    expect(run.status).toBe(0)
    expect(masksIn(run)).toContain(keys.secret)
    expect(shownBy(run)).not.toContain(keys.secret)
  })

  const minisign = `untrusted comment: rsign encrypted secret key\n${randomBytes(158).toString('base64')}\n`
  test.each([
    ['sparkleKey', keys.secret],
    ['sparkleKey', keys.oldSecret],
    ['tauriKey', Buffer.from(minisign).toString('base64')],
    ['tauriKey', minisign],
  ])('is not sealed or packed: %s %#', async (name, secret) => {
    const app = appOf(1, {}, { 'Contents/Resources/.env': `A=1\nKEY="${secret}"\n` })
    const refusal = {
      path: expect.stringMatching(/\.env$/),
      message: expect.stringMatching(/holds a private key/),
    }
    for (const given of [secret, fileWith('key', secret)]) {
      await expect(sign(app, { ...adHoc, [name]: given })).rejects.toMatchObject(refusal)
      await expect(pack(app, { ...offline, format: 'zip', [name]: given })).rejects.toMatchObject(
        refusal,
      )
    }
    expect((await sign(appOf(1), { ...adHoc, [name]: secret })).ok).toBe(true)
  })
})

describe('feed', () => {
  test('warns of a file with no ticket, and of an app with no key', async () => {
    const result = await site().publish(versionedApp(1), { allow: [] })
    expect(codesOf(result, 'warning')).toEqual(['doubtful-feed', 'not-stapled'])
  })

  test('warns of an app that asks for a signed feed in vain', async () => {
    const { findings } = await site().publish(appOf(1, { SURequireSignedFeed: true }))
    expect(findings).toMatchObject([{ message: expect.stringMatching(/BeforeExtraction/) }])
  })

  test('refuses what Sparkle could not update, and a URL that is no folder’s', async () => {
    const { publish, run } = site()
    await expect(run(appOf(1))).rejects.toThrow(/no file here/)
    await expect(publish(demoTool(), {}, 'tool.zip')).rejects.toThrow(/no app/)
    await expect(publish(appOf(1, { CFBundleVersion: undefined }))).rejects.toThrow(/no CFBundleV/)
    await expect(publish(appOf(1), { downloadUrl: undefined })).rejects.toThrow(/will be served/)
    for (const downloadUrl of ['example.com', 'https://a:b@c/', 'https://a/?b', 'https://a/{tag}'])
      await expect(publish(appOf(1), { downloadUrl })).rejects.toThrow(/URL of a folder/)
  })
})

describe('release', () => {
  test('signs the stapled image, and refuses a wrong key before any upload', async () => {
    const { options: real, at, uploaded } = await releaseSetup()
    const all = { ...real, ...options, package: ['zip', 'dmg'], output: at('out/') }
    const wrong = { ...all, sparkleKey: sparkleKeys().secret }
    await expect(release(appOf(1), wrong)).rejects.toThrow(/SUPublicEDKey/)
    expect([uploaded(), existsSync(at('out'))]).toEqual([[], false])
    expect((await release(appOf(1), all)).outputs).toContain(at('out/appcast.xml'))
    const [{ signature }] = itemsIn(at('out/appcast.xml'))
    expect(keys.verifies(readFileSync(at('out/Demo.dmg')), signature)).toBe(true)
  })

  test('keeps a rehearsal’s feed and a real one apart', async () => {
    const { folder, appcast, publish, run, items } = site()
    const rehearsal = { ...offline, ...options, rehearse: true, package: ['zip'], output: folder }
    for (const sparkleKey of [undefined, keys.secret]) {
      const { outputs } = await release(appOf(9, signedFeeds), { ...rehearsal, sparkleKey })
      expect(outputs).toContain(appcast)
      const zip = readFileSync(join(folder, 'Demo.zip'))
      expect(keys.verifies(zip, items()[0].signature)).toBe(false)
    }
    const { findings } = await run(folder, { dryRun: true })
    expect(findings).toMatchObject([{ message: 'A rehearsal signed it' }])
    await publish(appOf(1), {}, 'real.zip')
    expect(items().map(({ version }) => version)).toEqual(['1'])
    const before = snapshot(folder)
    const { outputs } = await runRehearsalElsewhere(rehearsal)
    expect(outputs.filter((path) => path.endsWith('appcast.xml'))).toHaveLength(1)
    expect(snapshot(folder)).toEqual(before)
  })

  async function runRehearsalElsewhere({ output, downloadUrl }) {
    const args = ['--rehearse', '--json', '--package', 'zip', '--feed', 'sparkle']
    const more = ['--download-url', downloadUrl, '--output', output]
    return (
      await runCli(['release', appOf(9), ...args, ...more], { env: { TMPDIR: tempFolder() } })
    ).json
  }
})

describe('versions', () => {
  test('are in Sparkle’s order', () => {
    const rising = [
      '0.9',
      '1.0a1',
      '1.0b2',
      '1.0b10',
      '1.0rc',
      '1.0',
      '1.0 (7)',
      '1.0.1',
      '1.10',
      '20260101120000999',
    ]
    expect(rising.toReversed().sort(compareBundleVersions)).toEqual(rising)
    for (const same of ['1', '1.0.0', '01.0', '1.0-beta'])
      expect(compareBundleVersions('1.0', same)).toBe(0)
  })

  test('have a consistent order, whatever the text', () => {
    const version = fc.string({ unit: fc.constantFrom(...'019.ab -(é'), maxLength: 6 })
    const property = fc.property(version, version, version, (...three) => {
      const [low, , high] = three.sort(compareBundleVersions)
      expect(compareBundleVersions(low, high)).toBeLessThanOrEqual(0)
      expect(compareBundleVersions(low, high) + compareBundleVersions(high, low)).toBe(0)
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

test('Python reads the feed and accepts all its signatures', acceptance, async (t) => {
  const { folder, appcast, publish } = site()
  await publish(appOf(1, signedFeeds), { sparkleKey: keys.oldSecret }, 'Demo 1.zip')
  await publish(
    appOf(2, signedFeeds),
    { releaseNotes: fileWith('a.html', '<p>é &amp; b</p>') },
    'Demo 2.dmg',
  )
  const script = `
import base64, feedparser, os, urllib.parse
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
appcast, folder, public = sys.argv[1:]
key = Ed25519PublicKey.from_public_bytes(base64.b64decode(public))
data = open(appcast, 'rb').read()
content, _, block = data.rpartition(b'<!-- sparkle-signatures:\\n')
key.verify(base64.b64decode(block.split()[1]), content)
feed = feedparser.parse(data)
for entry in feed.entries:
    enclosure = entry.enclosures[0]
    name = urllib.parse.unquote(os.path.basename(enclosure.href))
    file = open(os.path.join(folder, name), 'rb').read()
    assert len(file) == int(enclosure.length) and entry.published_parsed
    key.verify(base64.b64decode(enclosure['sparkle:edsignature']), file)
print(json.dumps([bool(feed.bozo), [[e.sparkle_version, e.get('summary')] for e in feed.entries]]))`
  expect(python(t, script, appcast, folder, keys.publicKey)).toEqual([
    false,
    [
      ['2', '<p>é &amp; b</p>'],
      ['1', null],
    ],
  ])
})
