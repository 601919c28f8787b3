// The pages on each command and format.
import { cpSync, readdirSync } from 'node:fs'
import { PNG } from 'pngjs'
import { expect } from 'vitest'
import { identityPem } from '../../support/apple.js'
import { appBundle, binary, link, plist, snapshot } from '../../support/builds.js'
import { program, sample } from '../../support/outside.js'
import { member, profileFor } from '../../support/profiles.js'
import { runWorkflow } from '../runner.js'
import { p12Of, script } from '../scene.js'

const jit = { 'com.apple.security.cs.allow-jit': true }
const sandbox = { 'com.apple.security.app-sandbox': true }

function withApiKey({ shell, services: { apiKey } }) {
  Object.assign(shell, {
    MACHSEAL_API_KEY: 'AuthKey.p8',
    MACHSEAL_API_KEY_ID: apiKey.id,
    MACHSEAL_API_ISSUER: apiKey.issuer,
  })
}

async function pack(scene, format) {
  await scene.call('package', 'Demo.app', { format })
  if (format === 'dmg') return scene.sign('Demo.dmg')
  scene.add({ 'installer.p12': p12Of(scene.t, scene.pki.installer) })
  return scene.sign('Demo.pkg', { installerCertificate: scene.path('installer.p12') })
}

function zip(scene, name, folder) {
  return scene.run(`'${program(scene.t, 'zip')}' -qr ${name} ${folder}`)
}

function iosBundle(folder, name, identifier) {
  return {
    [`${folder}/Info.plist`]: plist({
      CFBundleIdentifier: identifier,
      CFBundleExecutable: name,
      CFBundlePackageType: 'APPL',
    }),
    [`${folder}/${name}`]: binary('tool-ios'),
  }
}

const png = PNG.sync.write(new PNG({ width: 640, height: 400 }))

export const stageExamples = {
  async 'signing.md#rules-for-nested-code'(scene, [config]) {
    scene.config(config)
    scene.add({
      'app.entitlements': plist(sandbox),
      'Demo.app/Contents/Frameworks/Demo Helper (GPU).app': appBundle('gpu'),
      'Demo.app/Contents/XPCServices/Worker.xpc': appBundle('worker'),
      'Demo.app/Contents/Resources/vendor/tool': binary('tool-arm64'),
    })
    const vendor = () => snapshot(scene.path('Demo.app/Contents/Resources/vendor'))
    const before = vendor()
    await scene.run('machseal sign Demo.app --certificate id.p12')
    const signed = (ending) => scene.expectSigned('Demo.app', { ending })
    expect((await signed('Demo.app')).entitlements).toEqual(sandbox)
    expect((await signed('(GPU).app')).entitlements).toEqual(jit)
    expect((await signed('.xpc')).flags).toEqual(['kill', 'runtime'])
    expect(vendor()).toEqual(before)
  },

  async 'notarizing.md#resuming'(scene, [commands]) {
    withApiKey(scene)
    await scene.run(
      'machseal release Demo.app --certificate id.p12 --no-wait --receipt receipt.json',
    )
    await scene.sh(commands, { ' ID': ` ${scene.services.submissions[0].id}` })
    expect(scene.services.submissions).toHaveLength(1)
    await scene.expectReleased('Demo.app')
  },

  async 'notarizing.md#checking'(scene, [command]) {
    await pack(scene, 'dmg')
    expect(await scene.sh(command)).toMatch(/^OK$/m)
  },

  async 'notarizing.md#allowing-a-finding'(scene, [command, config]) {
    const other = await member('developer-id-application', 'OTHERTEAM0')
    scene.add({
      'Demo.app/Contents/PlugIns/plugin.bundle': binary('plugin.bundle'),
      'Demo.app/Contents/Info.plist': plist({
        CFBundleIdentifier: 'com.example.demo',
        CFBundleExecutable: 'Demo',
        CFBundlePackageType: 'APPL',
        NSCameraUsageDescription: 'To scan',
      }),
    })
    const { certificate } = other.options
    await scene.sign('Demo.app/Contents/PlugIns/plugin.bundle', { certificate })
    await scene.sign('Demo.app', { exclude: 'plugin.bundle' })
    const { findings } = await scene.call('check', 'Demo.app')
    expect(new Set(findings.map(({ code }) => code))).toEqual(
      new Set(['library-validation', 'missing-usage-entitlement']),
    )
    expect(await scene.sh(command)).toMatch(/^OK$/m)
    scene.config(config)
    expect(await scene.run('machseal check Demo.app')).toMatch(/^OK$/m)
  },

  async 'packaging.md#packaging'(scene, [commands]) {
    await scene.sh(commands)
    for (const [path, kind] of [
      ['Demo.dmg', 'disk-image'],
      ['out/tool.pkg', 'package'],
    ])
      expect((await scene.call('inspect', path)).items[0].kind).toBe(kind)
  },

  async 'packaging.md#disk-images'(scene, [config]) {
    scene.config(config)
    scene.add({ 'art/volume.icns': 'icns\0\0\0\x08', 'art/window.png': png, 'README.txt': 'Hello' })
    scene.add({ 'LICENSE.txt': 'Be kind.' })
    await scene.run('machseal package Demo.app --format dmg')
    await scene.call('extract', 'Demo.dmg', { output: scene.path('files') })
    expect(readdirSync(scene.path('files'))).toEqual(
      expect.arrayContaining(['.VolumeIcon.icns', 'Applications', 'Demo.app', 'README.txt']),
    )
  },

  async 'packaging.md#several-components'(scene, [commands]) {
    withApiKey(scene)
    scene.shell.MACHSEAL_CERTIFICATE = 'id.p12'
    scene.shell.MACHSEAL_INSTALLER_CERTIFICATE = identityPem(scene.pki.installer)
    scene.add({ 'setup/postinstall': '#!/bin/sh\n' })
    await scene.sh(commands)
    await scene.expectSigned('Suite.pkg', { stapled: true, ending: 'Payload/tool' })
  },

  async 'packaging.md#your-own-distribution'(scene, [xml, command]) {
    scene.add({ 'Distribution.xml': scene.take(xml, 'xml'), 'Resources/license.txt': 'Be kind.' })
    await scene.call('package', 'Demo.app', { output: scene.path('parts/app.pkg') })
    await scene.call('package', 'tool', { output: scene.path('parts/tool.pkg') })
    await scene.sh(command)
    await scene.call('extract', 'Suite.pkg', { output: scene.path('files') })
    expect(readdirSync(scene.path('files'))).toHaveLength(4)
    expect(readdirSync(scene.path('files/Resources'))).toEqual(['license.txt'])
  },

  async 'packaging.md#extracting'(scene, [command]) {
    await scene.call('package', 'Demo.app', { format: 'dmg' })
    await scene.sh(command)
    expect(snapshot(scene.path('files/Demo.app'))).toEqual(snapshot(scene.path('Demo.app')))
  },

  async 'packaging.md#code-inside-archives'(scene, [commands]) {
    withApiKey(scene)
    scene.shell.MACHSEAL_CERTIFICATE = 'id.p12'
    scene.add({ 'greet/libgreet.dylib': binary('libgreet.dylib') })
    await scene.run('mkdir dist && tar -czf tool-darwin-arm64.tar.gz tool')
    await zip(scene, 'dist/greet.whl', 'greet')
    await scene.sh(commands)
    await scene.expectSigned('tool-darwin-arm64.tar.gz')
    await scene.expectSigned('dist/greet.whl')
  },

  async 'signing.md#signing-an-ipa-for-another-team'(scene, [command]) {
    const { t } = scene
    const holder = await member('distribution')
    const profile = async (id) => link(await profileFor(t, holder, id, { platform: 'iOS' }))
    scene.add({
      ...iosBundle('Payload/App.app', 'App', 'org.old.app'),
      ...iosBundle('Payload/App.app/PlugIns/Share.appex', 'Share', 'org.old.app.share'),
      'distribution.p12': p12Of(t, holder.credentials),
      'app.mobileprovision': await profile('com.example.app'),
      'share.mobileprovision': await profile('com.example.app.share'),
    })
    await zip(scene, 'App.ipa', 'Payload')
    expect(await scene.sh(command)).toMatch(/^OK$/m)
    const { entitlements } = await scene.expectSigned('App.ipa', { ending: '.appex' })
    expect(entitlements['application-identifier']).toBe(`${holder.teamId}.com.example.app.share`)
  },

  async 'signing.md#the-mac-app-store'(scene, [commands]) {
    const { t } = scene
    const [holder, installer] = [await member('distribution'), await member('app-store-installer')]
    scene.add({
      'apple-distribution.p12': p12Of(t, holder.credentials),
      'mac-installer-distribution.p12': p12Of(t, installer.credentials),
      'store.provisionprofile': link(await profileFor(t, holder, 'com.example.demo')),
      'sandbox.plist': plist(sandbox),
    })
    await scene.sh(commands)
    expect((await scene.expectSigned('Demo.pkg')).signature).toBe('app-store-installer')
    const { entitlements } = await scene.expectSigned('Demo.pkg', { ending: 'Demo.app' })
    expect(entitlements).toMatchObject(sandbox)
  },

  async 'inspecting.md#inspect'(scene, [session]) {
    cpSync(sample(scene.t, 'node-arm64', 'package/bin/node'), scene.path('node'))
    await scene.session(session)
  },

  async 'inspecting.md#raw-parts'(scene, [commands]) {
    await scene.sign('tool')
    await scene.sign('Demo.app', { entitlements: jit })
    await pack(scene, 'dmg')
    await pack(scene, 'pkg')
    expect(await scene.sh(commands)).toMatch(/Subject: .*Developer ID Installer/)
    expect(String(scene.bytes('app.plist'))).toContain('allow-jit')
    expect(await scene.run('openssl pkcs7 -inform DER -in cms.der -print_certs')).toContain(
      'Developer ID Application',
    )
  },

  async 'inspecting.md#diff'(scene, [session]) {
    await scene.run('mkdir old new && cp -R Demo.app old && cp -R Demo.app new')
    scene.add({ 'old/Demo.app/Contents/Resources/notes.txt': 'Notes' })
    await scene.call('sign', 'old/Demo.app', { adHoc: true })
    await scene.call('sign', 'new/Demo.app', { adHoc: true, entitlements: jit })
    await scene.session(session, 1)
  },

  async 'codesign.md#the-codesign-stand-in'(scene, [commands]) {
    expect(await scene.sh(commands)).toMatch(/valid on disk.*Signature=adhoc/s)
  },

  async 'codesign.md#putting-it-on-the-path'(scene, [workflow, install, linking]) {
    scene.add({ 'build.sh': script('codesign --deep -fs "Developer ID" dist/Demo.app') })
    await runWorkflow(scene, workflow)
    await scene.expectSigned('dist/Demo.app')

    // Neither may change this machine.
    scene.install({ npm: script(''), sudo: script('echo "$*"') })
    await scene.sh(install)
    scene.shell.PATH = `${scene.machine.HOME}/.local/bin:${scene.machine.PATH}`
    expect(await scene.sh(linking)).toMatch(/\.local\/bin\/codesign \/usr\/bin\/codesign$/m)
  },
}
