import { execFileSync } from 'node:child_process'
import { verify } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { addFiles, binary, fileWith } from '../../support/builds.js'
import {
  appOf,
  doubtsOf,
  downloadFolder,
  downloadUrl,
  hashOf,
  tauriKeyPair,
} from '../../support/feeds.js'
import { acceptance, program } from '../../support/outside.js'

const key = tauriKeyPair()
const withUrl = ['--download-url', downloadUrl]
const folder = () =>
  downloadFolder('tauri', [...withUrl, '--tauri-key', fileWith('app.key', key.secretText)])
const manifestIn = (out) => JSON.parse(out.read('latest.json'))
const other = { url: 'https://example.com/a.exe', signature: 'abc', with_elevated_task: true }

/** The trusted comment, if the signature is that of the file. */
function verifiedComment(signature, path, { publicKey } = key) {
  const [, ofFile, comment] = atob(signature).split('\n')
  const digest = Buffer.from(hashOf('blake2b512', path), 'hex')
  return verify(null, digest, publicKey, Buffer.from(ofFile, 'base64').subarray(10)) && comment
}

test('adds each architecture to the feed of its version, and keeps all else', async () => {
  const out = folder()
  const platforms = { 'windows-x86_64': other, 'darwin-aarch64-app': { ...other, url: 'stale' } }
  writeFileSync(out.at('latest.json'), JSON.stringify({ version: 'v1.2.0', own: [1], platforms }))
  const notes = ['--release-notes', fileWith('notes.txt', '"}\\\r\n')]
  await out.feed(await out.add('arm.tar.gz', { arch: 'arm64' }), notes)
  await out.feed(await out.add('intel.tar.gz', { arch: 'x86_64' }))
  const arm = {
    url: 'https://example.com/v1.2.0/arm.tar.gz',
    signature: out.read('arm.tar.gz.sig'),
  }
  expect(manifestIn(out)).toMatchObject({
    version: '1.2.0',
    own: [1],
    notes: '"}\\',
    platforms: {
      'windows-x86_64': other,
      'darwin-aarch64': arm,
      'darwin-aarch64-app': arm,
      'darwin-x86_64': { url: 'https://example.com/v1.2.0/intel.tar.gz' },
    },
  })
  expect(verifiedComment(arm.signature, out.at('arm.tar.gz'))).toMatch(
    /^trusted comment: timestamp:\d+\tfile:arm.tar.gz\tversion:1.2.0$/,
  )
})

test('offers no earlier file under a later version, and never goes back', async () => {
  const out = folder()
  const earlier = { version: '1.0.0', notes: 'Old', platforms: { 'linux-x86_64': other } }
  writeFileSync(out.at('latest.json'), JSON.stringify(earlier))
  const run = await out.feed(await out.add('a.tar.gz'))
  expect(doubtsOf(run)).toEqual([expect.stringContaining('linux-x86_64 were of 1.0.0')])
  const { platforms, notes } = manifestIn(out)
  expect([Object.keys(platforms), notes]).toEqual([['darwin-aarch64', 'darwin-x86_64'], undefined])
  const back = await out.feed(await out.add('b.tar.gz', { version: '1.2.0-rc.1' }))
  expect([back.status, manifestIn(out).version]).toEqual([2, '1.2.0'])
})

test('refuses one URL for two architectures', async () => {
  const out = folder()
  await out.feed(await out.add('a.tar.gz', { arch: 'arm64' }))
  const { json } = await out.feed(await out.add('a.tar.gz', { arch: 'x86_64' }))
  expect(json.error.message).toContain('gives its URL to darwin-aarch64')
})

test.each(['{"version":"1.0.0","platforms":{', '[]', '{"version":"1.0.0","platforms":{"a":{}}}'])(
  'refuses and keeps the feed %s',
  async (text) => {
    const out = folder()
    writeFileSync(out.at('latest.json'), text)
    const { json } = await out.feed(await out.add('a.tar.gz'))
    expect([json.error.code, out.read('latest.json')]).toEqual(['damaged', text])
  },
)

test('takes the key as it is pasted or saved, and never shows it', async () => {
  const locked = tauriKeyPair('open sesame')
  const { secretText, publicText } = locked
  const out = downloadFolder('tauri', withUrl)
  const name = await out.add('a.tar.gz')
  const run = (given, password = 'open sesame') =>
    out.feed(name, [], { MACHSEAL_TAURI_KEY: given, MACHSEAL_TAURI_KEY_PASSWORD: password })
  const saved = fileWith('a.key', Buffer.from(`\ufeff${secretText}\r\n`, 'utf16le'))
  for (const given of [`"${secretText}"\n`, atob(secretText), saved]) {
    expect((await run(given)).status).toBe(0)
    expect(verifiedComment(out.read('a.tar.gz.sig'), out.at(name), locked)).toBeTruthy()
  }
  for (const [given, password, message] of [
    [secretText, 'wrong', 'does not open'],
    [secretText, '', 'has a password'],
    [publicText, '', 'is a public key'],
    [secretText.slice(0, 200), '', 'is not a secret key'],
    ['missing.key', '', 'names no file'],
    ['', '', 'only signed updates'],
  ]) {
    const { json, stdout, stderr } = await run(given, password)
    expect(json.error.message).toContain(message)
    expect(stdout + stderr).not.toContain(secretText.slice(100, 140))
  }
  const env = {
    TAURI_SIGNING_PRIVATE_KEY: secretText,
    TAURI_SIGNING_PRIVATE_KEY_PASSWORD: 'open sesame',
  }
  expect((await out.feed(name, ['--credentials-from', 'tauri'], env)).status).toBe(0)
})

test('refuses a tarball that the updater would unpack wrongly', acceptance, async (test) => {
  const out = folder()
  const cwd = addFiles(dirname(appOf({})), { README: 'Hello' })
  for (const [members, message] of [
    [['./Demo.app'], 'start with ./'],
    [['Demo.app', 'README'], 'nothing but the app'],
  ]) {
    execFileSync(program(test, 'tar'), ['-czf', out.at('a.tar.gz'), ...members], { cwd })
    expect((await out.feed('a.tar.gz')).json.error.message).toContain(message)
  }
  expect(out.has('latest.json')).toBe(false)
})

test('warns if the program holds another public key', async () => {
  const out = folder()
  for (const [{ publicText }, count] of [
    [key, 0],
    [tauriKeyPair(), 1],
  ]) {
    const { bytes, mode } = binary('tool-arm64')
    bytes.write(`${publicText}next string`, bytes.indexOf(Buffer.alloc(1024)) + 512)
    const files = { 'Contents/MacOS/Demo': { bytes, mode } }
    expect(doubtsOf(await out.feed(await out.add('a.tar.gz', { files })))).toHaveLength(count)
  }
})
