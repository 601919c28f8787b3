// The sections of publishing.md on feeds, Sparkle and the last release.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'

function withApiKey({ shell, services: { apiKey } }) {
  Object.assign(shell, {
    MACHSEAL_CERTIFICATE: 'id.p12',
    MACHSEAL_API_KEY: 'AuthKey.p8',
    MACHSEAL_API_KEY_ID: apiKey.id,
    MACHSEAL_API_ISSUER: apiKey.issuer,
  })
}

function editInfo(scene, from, to) {
  const path = scene.path('Demo.app/Contents/Info.plist')
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to))
}

const addKey = (scene, output) =>
  editInfo(
    scene,
    '<dict>',
    `<dict><key>SUPublicEDKey</key><string>${/SUPublicEDKey: (\S+)/.exec(output)[1]}</string>`,
  )

export const sparkleExamples = {
  async 'publishing.md#update-feeds'(scene, [release, feed]) {
    withApiKey(scene)
    addKey(scene, await scene.run('machseal identity sparkle --output sparkle.key'))
    scene.add({ 'notes.md': 'It is *faster*.' })
    await scene.sh(release)
    const first = scene.bytes('out/appcast.xml').toString()
    expect(first).toContain('/download/v1.0.0/Demo.dmg')
    await scene.sh(feed)
    const second = scene.bytes('out/appcast.xml').toString()
    expect(second).toBe(first.replace(/url=".*?"/, 'url="https://example.com/1.0.0/Demo.dmg"'))
  },

  async 'publishing.md#sparkle'(scene, [make]) {
    const output = await scene.sh(make)
    const shown = await scene.run('machseal identity sparkle --sparkle-key sparkle.key')
    expect(shown).toContain(/SUPublicEDKey: \S{44}/.exec(output)[0])
  },

  async 'publishing.md#can-users-update'(scene, [commands]) {
    withApiKey(scene)
    cpSync(scene.path('Demo.app'), scene.path('last/Demo.app'), {
      recursive: true,
      verbatimSymlinks: true,
    })
    await scene.run('machseal release last/Demo.app --package dmg')
    await scene.run(scene.take(commands, 'sh'), { status: 1 })
    editInfo(scene, '<string>1</string>', '<string>2</string>')
    await scene.sh(commands)
    await scene.expectReleased('Demo.app')
  },
}
