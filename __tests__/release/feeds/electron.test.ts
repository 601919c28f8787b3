import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { compareReleaseVersions } from '../../../src/formats/release-version.js'
import { fileWith } from '../../support/builds.js'
import { doubtsOf, downloadFolder, downloadUrl, hashOf } from '../../support/feeds.js'

const withConfig = (text = 'provider: generic\n') => ({ 'Contents/Resources/app-update.yml': text })
const [arm, intel] = ['arm64', 'x86_64'].map((arch) => ({ arch, files: withConfig() }))
const feedName = 'latest-mac.yml'
const urlsIn = (out) => parse(out.read(feedName)).files.map(({ url }) => url)

test('a job for each architecture ends with one feed, which keeps unknown keys', async () => {
  const out = downloadFolder('electron')
  const notes = fileWith('notes.md', '---\nversion: 9 # "x"\n\t*a: !!b\n')
  await out.add('Demo arm64.zip', { ...arm, info: { LSMinimumSystemVersion: '13.3' } })
  await out.add('Demo-arm64.dmg', arm)
  await out.feed(['Demo-arm64.dmg', 'Demo arm64.zip'], ['--release-notes', notes])
  writeFileSync(out.at(feedName), `\ufeff# Ours\r\nstagingPercentage: 10\r\n${out.read(feedName)}`)
  const run = await out.feed(await out.add('Demo#x64.zip', intel))
  expect([run.status, doubtsOf(run)]).toEqual([0, []])
  const sha512 = hashOf('sha512', out.at('Demo#x64.zip'), 'base64')
  expect(parse(out.read(feedName))).toMatchObject({
    version: '1.2.0',
    files: [
      { url: 'Demo%23x64.zip', sha512 },
      { url: 'Demo%20arm64.zip' },
      { url: 'Demo-arm64.dmg' },
    ],
    path: 'Demo%23x64.zip',
    sha512,
    stagingPercentage: 10,
    minimumSystemVersion: '22.3.0',
    releaseNotes: '---\nversion: 9 # "x"\n\t*a: !!b',
  })
  expect(out.read(feedName)).toContain('# Ours')
  expect(['Demo#x64.zip.blockmap', 'Demo arm64.zip.blockmap'].every(out.has)).toBe(true)
})

test('a later version replaces the entries, and an earlier one is refused', async () => {
  const out = downloadFolder('electron', ['--download-url', downloadUrl])
  const old = [await out.add('old-arm64.zip', arm), await out.add('old.zip', intel)]
  await out.feed(old, ['--release-notes', fileWith('notes.txt', 'Old news')])
  const later = await out.feed(await out.add('new.zip', { ...intel, version: '1.10' }))
  expect(doubtsOf(later)).toEqual([expect.stringContaining('old-arm64.zip were of 1.2.0')])
  expect(urlsIn(out)).toEqual(['https://example.com/v1.10/new.zip'])
  const text = out.read(feedName)
  expect(text).toContain('version: "1.10.0"')
  expect(text).not.toContain('Old news')
  const earlier = await out.feed(old)
  expect([earlier.status, out.read(feedName)]).toEqual([2, text])
  expect(earlier.json.error.message).toContain('later than 1.2.0')
})

test.each([
  ['an Intel build that says arm64', [['a-arm64.zip', intel]]],
  ['a universal build that says arm64', [['a-arm64.zip', {}]]],
  [
    'an arm64 build that does not say so',
    [
      ['a.zip', intel],
      ['a-aarch64.zip', arm],
    ],
  ],
  [
    'the same in the other order',
    [
      ['a.zip', arm],
      ['a-x64.zip', intel],
    ],
  ],
  [
    'one name for both',
    [
      ['a.zip', arm],
      ['a.zip', intel],
    ],
  ],
  [
    'an arm64 build after a universal release',
    [
      ['a.zip', {}],
      ['a.zip', { ...arm, version: '2' }],
    ],
  ],
])('refuses %s', async (_, jobs) => {
  const out = downloadFolder('electron')
  const runs = []
  for (const [name, build] of jobs) runs.push(await out.feed(await out.add(name, build)))
  expect(runs.map(({ status }) => status)).toEqual([...jobs.slice(1).map(() => 0), 2])
  expect(runs.at(-1).json.error.hint).toContain('{arch}')
})

test('follows the provider and the channel that the app has', async () => {
  const out = downloadFolder('electron', ['--download-url', downloadUrl])
  const files = withConfig('provider: github\nchannel: beta\n')
  await out.feed(await out.add('a.zip', { files }))
  expect([out.has(feedName), parse(out.read('beta-mac.yml')).path]).toEqual([false, 'a.zip'])
  const renamed = await out.feed(await out.add('a b.zip', { files }))
  expect(renamed.json.error.message).toContain('GitHub renames')
})

test.each([
  ['version: 1.2.0\nfiles: [', 'damaged'],
  ['<html>Not found</html>', 'damaged'],
  ['', 'damaged'],
  ['version: 1.2.0\nfiles:\n  - url: a.zip\n', 'damaged'],
  ['version: 1.2.0\nfiles: []\nsignature: abc\n', 'unsupported'],
])('refuses and keeps the feed %j', async (text, code) => {
  const out = downloadFolder('electron')
  writeFileSync(out.at(feedName), text)
  const { json } = await out.feed(await out.add('a.zip'))
  expect(json.error).toMatchObject({ code, path: feedName })
  expect([out.read(feedName), out.has('a.zip.blockmap')]).toEqual([text, false])
})

test.each([
  [{ files: withConfig('updateManifestPublicKey: abc\n') }, 'only a signed feed'],
  [{ version: '1.2.3.4' }, 'cannot read the version'],
])('refuses an app whose updater could not use the feed', async (build, message) => {
  const out = downloadFolder('electron')
  expect((await out.feed(await out.add('a.zip', build))).json.error.message).toContain(message)
})

test('orders versions as semver.org does', () => {
  const suffixes = [
    '-alpha',
    '-alpha.1',
    '-alpha.beta',
    '-beta',
    '-beta.2',
    '-beta.11',
    '-rc.1',
    '',
  ]
  const rising = [...suffixes.map((end) => `1.0.0${end}`), '1.1b2', '1.1b10', 'v1.1', '1.10.0']
  for (const [at, left] of rising.entries()) {
    const orders = rising.map((right) => compareReleaseVersions(left, right))
    expect(orders).toEqual(rising.map((_, other) => Math.sign(at - other)))
  }
})
