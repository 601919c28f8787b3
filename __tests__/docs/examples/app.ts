// Making an app, and bringing in its libraries.
import { rmSync } from 'node:fs'
import { expect } from 'vitest'
import { image, slicesIn, universalImage } from '../../assemble/images.js'
import { png } from '../../assemble/making.js'
import { binary } from '../../support/builds.js'

function withCredentials({ shell, services: { apiKey } }) {
  Object.assign(shell, {
    MACHSEAL_CERTIFICATE: 'id.p12',
    MACHSEAL_API_KEY: 'AuthKey.p8',
    MACHSEAL_API_KEY_ID: apiKey.id,
    MACHSEAL_API_ISSUER: apiKey.issuer,
  })
}

export const appExamples = {
  async 'assembling.md#an-app-from-a-program'(scene, [commands]) {
    withCredentials(scene)
    rmSync(scene.path('Demo.app'), { recursive: true })
    scene.add({ demo: binary('tool-universal'), 'icon.png': png(64) })
    await scene.sh(commands)
    await scene.expectReleased('Demo.app')
    await scene.expectReleased('Demo.dmg')
  },

  async 'assembling.md#libraries'(scene, [commands]) {
    withCredentials(scene)
    const id = '/opt/homebrew/lib/libsound.dylib'
    scene.add({
      'Demo.app/Contents/MacOS/Demo': universalImage({ loads: [id] }),
      'libs/arm64/libsound.dylib': image({ id }),
      'libs/x86_64/libsound.dylib': image({ id, arch: 'x86_64' }),
    })
    await scene.sh(commands)
    await scene.expectReleased('Demo.app')
    const copy = scene.path('Demo.app/Contents/Frameworks/libsound.dylib')
    expect(Object.keys(slicesIn(copy))).toEqual(['x86_64', 'arm64'])
  },
}
