import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rubyString, stringIn } from '../../../src/formats/cask.js'
import { addFiles, binary } from '../../support/builds.js'
import { tempFolder } from '../../support/context.js'
import { doubtsOf, downloadFolder, hashOf } from '../../support/feeds.js'

const releases = 'https://github.com/acme/demo/releases/download'
const folder = () => downloadFolder('homebrew', ['--download-url', `${releases}/v{version}`])
const sha256 = (out, name) => hashOf('sha256', out.at(name))
/** Ruby's interpolation. */
const [version, arch] = ['#{version}', '#{arch}']

test.each([
  ['arm64', 'x86_64'],
  ['x86_64', 'arm64'],
])('a job for %s and one for %s end with one cask', async (...order) => {
  const out = folder()
  for (const one of order) {
    const build = { name: 'My Demo', arch: one, info: { LSMinimumSystemVersion: '13.0' } }
    expect((await out.feed(await out.add(`Demo-1.2.0-${one}.dmg`, build))).status).toBe(0)
    expect(out.read('my-demo.rb').includes('arch: :arm64')).toBe(
      one === 'arm64' && one === order[0],
    )
  }
  expect(out.read('my-demo.rb')).toBe(`cask "my-demo" do
  arch arm: "arm64", intel: "x86_64"

  version "1.2.0"
  sha256 arm:   "${sha256(out, 'Demo-1.2.0-arm64.dmg')}",
         intel: "${sha256(out, 'Demo-1.2.0-x86_64.dmg')}"

  url "${releases}/v${version}/Demo-${version}-${arch}.dmg"
  name "My Demo"
  homepage "https://github.com/acme/demo"

  depends_on macos: :ventura

  app "My Demo.app"
end
`)
})

const handWritten = `# typed: strict
cask "demo" do
  arch arm: "arm64", intel: "x64"

  version "1.0"
  sha256 arm:   "${'a'.repeat(64)}",
         intel: "${'b'.repeat(64)}"

  url "https://example.com/${version}-${arch}.zip",
      verified: "example.com/"
  name "Demo"
  desc "It's # ours"

  livecheck do
    url :url

    regex(/href="(\\d+)/)
  end

  app "Demo.app", target: "Acme Demo.app"
  binary "#{appdir}/Demo.app/Contents/MacOS/Demo"

  # What it leaves behind.
  zap trash: [
    "~/Library/Caches/demo",

    "~/.demo",
  ]

  caveats <<~EOS
version "0"
    Don't panic.
  EOS
end
`

test('keeps what its author wrote, and the format that it has used', async () => {
  const out = folder()
  writeFileSync(out.at('demo.rb'), handWritten.replaceAll('\n', '\r\n'))
  const run = await out.feed([await out.add('a.dmg'), await out.add('a.zip')])
  expect([run.status, doubtsOf(run)]).toEqual([0, [expect.stringContaining('verified:')]])
  const top = `  version "1.2.0"\n  sha256 "${sha256(out, 'a.zip')}"\n\n  url "${releases}/v${version}/a.zip",\n      verified: "example.com/"\n`
  expect(out.read('demo.rb').replace('  depends_on macos: :big_sur\n\n', '')).toBe(
    handWritten.replace(/ {2}arch .*?(?= {2}name)/s, top),
  )
})

test('keeps a program that its author linked, and an `arch` that other stanzas use', async () => {
  const out = folder()
  const own = handWritten
    .replace('url :url', `url "https://example.com/${arch}.xml"`)
    .replace('#{appdir}/', '')
  writeFileSync(out.at('demo.rb'), own)
  await out.feed(await out.add('a-arm64.dmg', { arch: 'arm64' }))
  const unfit = await out.feed(await out.add('a-x86_64.dmg', { arch: 'x86_64' }))
  expect(unfit.json.error.message).toContain('use its `arch`')
  await out.feed(await out.add('a-x64.dmg', { arch: 'x86_64' }))
  for (const line of own.match(/^ {2}(arch|app|binary) .*/gm))
    expect(out.read('demo.rb')).toContain(line)
  expect(out.read('demo.rb')).toContain(`/a-${arch}.dmg"`)
})

test('says so when a later version lacks an architecture', async () => {
  const out = folder()
  writeFileSync(out.at('demo.rb'), handWritten)
  const run = await out.feed(await out.add('a.zip', { arch: 'arm64' }))
  expect(doubtsOf(run)).toContainEqual(expect.stringContaining('intel were of 1.0'))
})

test.each([
  ['cut short', handWritten.slice(0, 400), 'damaged'],
  ['with a conflict', handWritten.replace('  name', '<<<<<<< HEAD\n  name'), 'damaged'],
  ['with an open string', handWritten.replace('"Demo"', '"Demo'), 'damaged'],
  ['with an open block', handWritten.replace('  end\n', ''), 'damaged'],
  ['of a later version', handWritten.replace('"1.0"', '"1.10,5"'), 'usage'],
  ['with its URL in a block', handWritten.replace('livecheck', 'on_arm'), 'unsupported'],
])('refuses and keeps a cask %s', async (_, text, code) => {
  const out = folder()
  writeFileSync(out.at('demo.rb'), text)
  const { json } = await out.feed(await out.add('a.zip'))
  expect(json.error).toMatchObject({ code, path: 'demo.rb' })
  expect(out.read('demo.rb')).toBe(text)
})

test('installs a package, and says how to remove it', async () => {
  const out = folder()
  for (const one of ['arm64', 'x86_64'])
    await out.feed(await out.add(`a-${one}.pkg`, { arch: one }))
  expect(out.read('demo.rb')).toContain(
    `  pkg "a-${arch}.pkg"\n\n  uninstall pkgutil: "com.example.demo"\nend\n`,
  )
})

test('links the programs of a tarball, whose folder changes with each release', async () => {
  const out = folder()
  for (const name of ['tool_1.0_arm64', 'tool_2.0_arm64', 'tool_2.0_x86_64']) {
    const program = binary(`tool-${name.slice('tool_1.0_'.length)}`)
    const files = { 'bin/tool': program, 'libexec/helper': program, README: 'Hello' }
    const input = addFiles(join(tempFolder(), name), files)
    expect((await out.feed(await out.add(`${name}.tar.gz`, input))).status).toBe(0)
  }
  expect(out.read('tool.rb').match(/binary .*/g)).toEqual([
    `binary "tool_${version}_${arch}/bin/tool"`,
  ])
})

test('any text comes back from a Ruby string', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'#{}$@"\'\\\n\0u0é') })
  const comesBack = (text) => stringIn(`name ${rubyString(text)}`) === text
  fc.assert(fc.property(texts, comesBack), { seed: 17 })
})
