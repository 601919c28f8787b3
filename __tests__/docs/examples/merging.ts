// The section on merging two builds.
import { expect } from 'vitest'
import { appBundle, binary } from '../../support/builds.js'

export const mergingExamples = {
  async 'assembling.md#a-universal-app-from-two'(scene, [releasing, merging]) {
    const half = (arch) => appBundle('Demo', { 'Contents/MacOS/Demo': binary(`tool-${arch}`) })
    scene.add({ 'arm64/Demo.app': half('arm64'), 'x64/Demo.app': half('x86_64') })
    const { id, issuer } = scene.services.apiKey
    Object.assign(scene.shell, {
      MACHSEAL_CERTIFICATE: 'id.p12',
      MACHSEAL_API_KEY: 'AuthKey.p8',
      MACHSEAL_API_KEY_ID: id,
      MACHSEAL_API_ISSUER: issuer,
    })
    const archsOf = async (path) =>
      (await scene.call('inspect', path)).items[0].slices.map(({ arch }) => arch)
    await scene.sh(releasing)
    await scene.expectReleased('dist/Demo.dmg')
    expect(await archsOf('dist/Demo.app')).toEqual(['x86_64', 'arm64'])

    await scene.call('package', 'arm64/Demo.app', { output: scene.path('Demo-arm64.zip') })
    await scene.call('package', 'x64/Demo.app', { output: scene.path('Demo-x64.tar.gz') })
    await scene.sh(merging)
    expect(await archsOf('merged/Demo.app')).toEqual(['x86_64', 'arm64'])
  },
}
