// The sections of publishing.md on checksums and on the feeds of Electron, Tauri and Homebrew.
import { expect } from 'vitest'
import { parse } from 'yaml'
import { hashOf, tauriKeyPair } from '../../support/feeds.js'

function withCredentials({ shell, services: { apiKey } }) {
  Object.assign(shell, {
    MACHSEAL_CERTIFICATE: 'id.p12',
    MACHSEAL_API_KEY: 'AuthKey.p8',
    MACHSEAL_API_KEY_ID: apiKey.id,
    MACHSEAL_API_ISSUER: apiKey.issuer,
  })
}

export const feedExamples = {
  async 'publishing.md#checksums'(scene, [release]) {
    withCredentials(scene)
    await scene.sh(release)
    const lines = ['Demo.dmg', 'Demo.zip'].map(
      (name) => `${hashOf('sha256', scene.path(`out/${name}`))}  ${name}\n`,
    )
    expect(String(scene.bytes('out/SHA256SUMS'))).toBe(lines.join(''))
  },

  async 'publishing.md#electron-updater'(scene, [release]) {
    withCredentials(scene)
    await scene.sh(release)
    const url = 'Demo-1.0.0-universal.zip'
    const sha512 = hashOf('sha512', scene.path(`out/${url}`), 'base64')
    expect(parse(String(scene.bytes('out/latest-mac.yml'))).files).toMatchObject([{ url, sha512 }])
  },

  async 'publishing.md#tauri'(scene, [release]) {
    withCredentials(scene)
    scene.add({ 'tauri.key': tauriKeyPair().secretText })
    await scene.sh(release)
    expect(JSON.parse(scene.bytes('out/latest.json')).platforms['darwin-aarch64']).toEqual({
      url: 'https://example.com/1.0.0/Demo.tar.gz',
      signature: String(scene.bytes('out/Demo.tar.gz.sig')),
    })
  },

  async 'publishing.md#homebrew'(scene, [release]) {
    withCredentials(scene)
    await scene.sh(release)
    const sha256 = hashOf('sha256', scene.path('out/Demo.dmg'))
    expect(String(scene.bytes('out/demo.rb'))).toContain(`sha256 "${sha256}"`)
  },
}
