// @module-tag acceptance
// The programs that will read our feeds, or that write the same files, judge them.
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { cacheFolder } from '../../../scripts/cache.mjs'
import { bytesSource } from '../../../src/core/source.js'
import { encodeBlockmap } from '../../../src/formats/blockmap.js'
import { addFiles, fileWith } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { downloadFolder, downloadUrl, hashOf } from '../../support/feeds.js'
import { program, sample } from '../../support/outside.js'
import { runNode } from '../../support/run.js'

const modulesOf = (folder) => join(cacheFolder, 'recipes', folder, 'node_modules')
const updaterScript = fileURLToPath(new URL('../../support/electron-updater.cjs', import.meta.url))
const awkward = 'a "b" \'c\' #{exit} #$0 \\ é: 1'

async function builderBlockmap(path) {
  const builder = join(modulesOf('npm'), 'app-builder-lib/out/targets/blockmap/blockmap.js')
  const map = join(tempFolder(), 'map')
  await createRequire(import.meta.url)(builder).buildBlockMap(path, 'gzip', map)
  return readFileSync(map)
}

/** Serves single ranges, and counts the bytes of zips that it sends. */
async function serve(folder) {
  const served = { zipBytes: 0, url: '' }
  const server = createServer(({ url, headers }, response) => {
    const name = decodeURIComponent(new URL(url, served.url).pathname)
    const bytes = readFileSync(join(folder, name))
    const [, from, to] = /(\d+)-(\d+)/.exec(headers.range ?? '') ?? []
    const body = from ? bytes.subarray(Number(from), Number(to) + 1) : bytes
    if (name.endsWith('.zip')) served.zipBytes += body.length
    response.writeHead(from ? 206 : 200, { 'content-length': body.length }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return Object.assign(served, { url: `http://127.0.0.1:${server.address().port}` })
}

test('electron-updater takes the zip of its architecture, and downloads only what changed', async () => {
  const out = downloadFolder('electron')
  const served = await serve(out.folder)
  const config = `provider: generic\nurl: ${served.url}\nuseMultipleRangeRequest: false\nupdaterCacheDirName: cache\n`
  const files = {
    'Contents/Resources/app-update.yml': config,
    'Contents/Resources/data': randomBytes(4 << 20),
  }
  const notes = `2020-01-01\n${awkward}\u0085\u2028\u007f\n\n---\n  x`
  const zipName = (version, arch) => `My Demo-${version}-${arch}.zip`
  for (const version of ['1.0.0', '1.1.0']) {
    for (const arch of ['arm64', 'x86_64']) {
      // One architecture is listed by its URL, and the other by its name.
      const more =
        arch === 'arm64'
          ? ['--download-url', served.url]
          : ['--release-notes', fileWith('notes', notes)]
      const run = await out.feed(
        await out.add(zipName(version, arch), { version, arch, files }),
        more,
      )
      expect(run.status).toBe(0)
    }
  }
  for (const [arch, nodeArch] of [
    ['arm64', 'arm64'],
    ['x86_64', 'x64'],
  ]) {
    const installed = readFileSync(out.at(zipName('1.0.0', arch)))
    const home = addFiles(tempFolder(), { 'app-update.yml': config, 'cache/update.zip': installed })
    served.zipBytes = 0
    const { json, stderr } = await runNode([
      updaterScript,
      modulesOf('updaters'),
      home,
      nodeArch,
      '1.0.0',
    ])
    expect(json?.updateInfo, stderr).toMatchObject({ version: '1.1.0', releaseNotes: notes })
    expect(hashOf('sha256', json.downloadedFile)).toBe(
      hashOf('sha256', out.at(zipName('1.1.0', arch))),
    )
    expect(served.zipBytes).toBeGreaterThan(0)
    expect(served.zipBytes).toBeLessThan(installed.length / 20)
  }
})

test('the blockmap of the Electron zip equals electron-builder’s', async (test) => {
  const out = downloadFolder('electron')
  const zip = await out.add('FiftyOne-arm64.zip', sample(test, 'fiftyone-electron', 'FiftyOne.app'))
  expect((await out.feed(zip)).status).toBe(0)
  expect(readFileSync(out.at(`${zip}.blockmap`)).equals(await builderBlockmap(out.at(zip)))).toBe(
    true,
  )
})

test('so do those of files that end at the edge of a block or a buffer', async () => {
  for (const size of [0, 1, 8191, 8192, 32_768, 32_769, 2 ** 20, 2 ** 20 + 1]) {
    for (const bytes of [Buffer.alloc(size), Buffer.alloc(size, 0xff), randomBytes(size)]) {
      const ours = await encodeBlockmap(bytesSource(bytes), new AbortController().signal)
      const theirs = await builderBlockmap(fileWith('file', bytes))
      expect(String(gunzipSync(ours))).toBe(String(gunzipSync(theirs)))
    }
  }
})

test.for(['', 'pässword 1'])(
  'minisign accepts a signature by a key of Tauri’s, with the password %j',
  async (password, test) => {
    const out = downloadFolder('tauri', ['--download-url', downloadUrl, '--tauri-key', 'app.key'])
    const tauri = join(modulesOf('updaters'), '@tauri-apps/cli/tauri.js')
    const generating = ['signer', 'generate', '--ci', '-w', out.at('app.key'), '-p', password]
    expect((await runNode([tauri, ...generating])).status).toBe(0)
    await out.feed(await out.add('Demo.app.tar.gz'), [], { MACHSEAL_TAURI_KEY_PASSWORD: password })
    const { signature } = JSON.parse(out.read('latest.json')).platforms['darwin-aarch64']
    writeFileSync(out.at('Demo.app.tar.gz.minisig'), atob(signature))
    writeFileSync(out.at('minisign.pub'), atob(out.read('app.key.pub')))
    const minisign = () =>
      String(
        execFileSync(program(test, 'minisign'), ['-VHm', 'Demo.app.tar.gz'], {
          cwd: out.folder,
          stdio: 'pipe',
        }),
      )
    expect(minisign()).toMatch(/Trusted comment: .*\tversion:1\.2\.0\n/)
    await out.add('Demo.app.tar.gz', { version: '1.3.0' })
    expect(minisign).toThrow('verification failed')
  },
)

/** Prints the arguments of each stanza, as a Mac of one kind would see them. */
const caskReader = `
require "json"
$seen = {}
def cask(token) = yield
def arch(both = nil) = both ? $arch = both[ARGV[1].to_sym] : $arch
def version(text = nil) = text ? $version = text : $version
%i[sha256 url name homepage depends_on app pkg uninstall].each do |stanza|
  define_method(stanza) { |value| $seen[stanza] = value }
end
load ARGV[0]
puts JSON.generate($seen)
`

test('Ruby reads a cask’s names and URLs as text', async (test) => {
  const out = downloadFolder('homebrew', ['--download-url', downloadUrl])
  const fileName = (arch) => `${awkward} ${arch}.zip`
  for (const arch of ['arm64', 'x86_64']) {
    expect((await out.feed(await out.add(fileName(arch), { name: awkward, arch }))).status).toBe(0)
  }
  for (const [side, arch] of [
    ['arm', 'arm64'],
    ['intel', 'x86_64'],
  ]) {
    const args = ['-w', '-e', caskReader, out.at('a-b-c-exit-0-e-1.rb'), side]
    expect(JSON.parse(execFileSync(program(test, 'ruby'), args))).toMatchObject({
      name: awkward,
      app: `${awkward}.app`,
      url: `https://example.com/v1.2.0/${encodeURIComponent(fileName(arch))}`,
      sha256: { [side]: hashOf('sha256', out.at(fileName(arch))) },
    })
  }
})

test('sha256sum checks the list, whatever the names', async (test) => {
  const out = downloadFolder(undefined, ['--checksums', 'SUMS'])
  for (const name of [`${awkward}.zip`, 'a\nb.tar.gz', `${awkward}.zip`]) {
    expect((await out.feed(await out.add(name))).status).toBe(0)
  }
  const args = ['--strict', '-c', 'SUMS']
  const said = execFileSync(program(test, 'sha256sum'), args, { cwd: out.folder })
  expect(String(said).match(/: OK$/gm)).toHaveLength(2)
})
