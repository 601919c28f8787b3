// Targets for the feeds that a release adds to, and for Tauri's keys.

import { bytesSource } from '../../src/core/source.js'
import { encodeCask } from '../../src/formats/cask.js'
import { isSecretKey, openSecretKey, parsePublicKey } from '../../src/formats/minisign.js'
import { buildIn, withBuilds } from '../../src/release/feeds/cask-builds.js'
import { parseChecksums } from '../../src/release/feeds/checksums.js'
import { parseManifest as parseElectronFeed } from '../../src/release/feeds/electron.js'
import { readCask } from '../../src/release/feeds/homebrew.js'
import { parseManifest as parseTauriFeed } from '../../src/release/feeds/tauri.js'

const target = (seed, run) => ({
  seeds: [Buffer.from(seed)],
  run: (bytes) => run(bytesSource(bytes), bytes),
})

const cask = `cask "a" do
  arch arm: "arm64", intel: 'x64'
  version "1.0"
  sha256 arm:   "aa",
         intel: "bb"
  url "https://example.com/#{version}/a-#{arch}.dmg"
  livecheck do
    url :url
  end
  app "A\\u00e9.app", target: "B.app" # A comment
  caveats <<~EOS
    Text
  EOS
end
`

const secretKey = Buffer.concat([Buffer.from('EdScB2'), Buffer.alloc(152)])

export const feedTargets = {
  cask: target(cask, (source) => {
    const read = readCask(source)
    const builds = { arm: buildIn(read, 'arm'), intel: buildIn(read, 'intel') }
    encodeCask(withBuilds(read, '2', builds).cask)
  }),
  checksums: target(
    `# A\n\\${'a'.repeat(64)} *a\\nb\nSHA256 (c) = ${'b'.repeat(64)}\n`,
    parseChecksums,
  ),
  'electron-feed': target(
    "version: 1.0.0-b.1\nfiles:\n  - url: a%20b.zip # arm64\n    sha512: AA\nreleaseNotes: |\n  a\nb: ['c']\n",
    (source) => parseElectronFeed(source).document.toString(),
  ),
  'tauri-feed': target(
    '{"version":"1.0.0","platforms":{"a":{"url":"b","signature":"c"}}}',
    parseTauriFeed,
  ),
  'tauri-key': target(secretKey, (_, bytes) => {
    // A real key may ask for seconds of scrypt, so only cheap costs and those past the limit stay.
    const text = Buffer.from(bytes.map((byte, at) => (at === 40 || at === 41 ? 0 : byte))).toString(
      'base64',
    )
    return isSecretKey(text) ? openSecretKey(text, '') : parsePublicKey(text)
  }),
}
