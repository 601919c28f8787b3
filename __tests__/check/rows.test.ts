// Each known cause of a rejection or a failed launch: once planted, and once left out.
import { createHash, sign as rsaSign } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { bytesSource } from '../../src/core/source.js'
import { decodeBom, encodeBom } from '../../src/formats/bom/bom.js'
import { parseMachO } from '../../src/formats/macho/macho.js'
import { encodeBinaryPlist } from '../../src/formats/plist/plist.js'
import { plistFromJson } from '../../src/formats/plist/value.js'
import { check, package as pack, sign, universal } from '../../src/index.js'
import { adHoc, codesOf, identityPem, offline, standIns } from '../support/apple.js'
import { packed, packedBytes, unpacked } from '../support/archives.js'
import {
  addFiles,
  appBundle,
  binary,
  demoApp,
  demoTool,
  flatBundle,
  flipBit,
  link,
  plist,
} from '../support/builds.js'
import { tempFolder } from '../support/context.js'
import { asarOf, linking } from '../support/linkage.js'
import { authority } from '../support/notary.js'
import { acceptance } from '../support/outside.js'
import { expandWithBsdtar, heapStartOf, run, tocOf } from '../support/packages.js'
import { member, profileFor } from '../support/profiles.js'

const cs = (name) => ({ [`com.apple.security.cs.${name}`]: true })
const noValidation = { entitlements: cs('disable-library-validation') }
const greet = ['load', '@rpath/libgreet.dylib']
const frameworks = ['rpath', '@executable_path/../Frameworks']
const library = 'Contents/Frameworks/libgreet.dylib'

const app = (files = {}, info = {}) => appBundle('A', files, info)(join(tempFolder(), 'A.app'))
const appLinking = (commands, files = {}) =>
  app({
    'Contents/MacOS/A': linking('tool-arm64', ...commands),
    [library]: binary('libgreet.dylib'),
    ...files,
  })

/** What a row has to work with. `signed` uses a Developer ID and a timestamp, and gives the path. */
async function workshop(t) {
  const { signing, trusting } = await standIns()
  const pki = await authority()
  const identities = { ...signing, installerCertificate: identityPem(pki.installer) }
  const signed = async (path, options = {}) => {
    await sign(path, { ...identities, ...options })
    return path
  }
  const as = async (kind, team) => ({ certificate: (await member(kind, team)).options.certificate })
  const built = async (format, item) => {
    const output = join(tempFolder(), `Demo.${format}`)
    const naming = { pkgIdentifier: 'com.example.a', pkgVersion: '1', pkgInstallLocation: '/opt/a' }
    await pack(item ?? (await signed(demoApp())), { ...offline, ...naming, format, output })
    return output
  }
  return { t, pki, trusting, signed, as, built }
}

/** A package of a signed app, taken apart, changed and put together again by bsdtar. */
async function repackaged({ t, built }, change) {
  const original = await built('pkg')
  const folder = unpacked(t, original)
  const name = readdirSync(folder).find((name) => name.endsWith('.pkg'))
  change(join(folder, name), () => join(expandWithBsdtar(t, original), name, 'Payload'))
  const path = join(tempFolder(), 'Demo.pkg')
  const args = [
    '-cf',
    path,
    '--format',
    'xar',
    '--options',
    'compression=none',
    'Distribution',
    name,
  ]
  run(t, 'bsdtar', args, { cwd: folder })
  return path
}

/** Signs a package's table afresh with RSA alone, as the oldest tools do. */
function withoutCms(path, { installer }, hash) {
  const xar = readFileSync(path)
  const [checksumBytes, oldFieldBytes] = [hash === 'sha1' ? 20 : 32, 20 + 256 + 9216]
  const moved = (at) =>
    at <= 20 ? Math.min(at * 2, checksumBytes) : at - oldFieldBytes + checksumBytes + 256
  const plain = Buffer.from(
    tocOf(xar)
      .replace(/<x-signature.*<\/x-signature>/s, '')
      .replace(/<offset>(\d+)</g, (_, at) => `<offset>${moved(Number(at))}<`)
      .replace(
        /<checksum style="sha1">(.*?)>20</s,
        `<checksum style="${hash}">$1>${checksumBytes}<`,
      ),
  )
  const toc = deflateSync(plain)
  const header = Buffer.from(xar.subarray(0, 28))
  header.writeBigUInt64BE(BigInt(toc.length), 8)
  header.writeBigUInt64BE(BigInt(plain.length), 16)
  header.writeUInt32BE(hash === 'sha1' ? 1 : 3, 24)
  const heap = [createHash(hash).update(toc).digest(), rsaSign(hash, toc, installer.key)]
  writeFileSync(
    path,
    Buffer.concat([header, toc, ...heap, xar.subarray(heapStartOf(xar) + oldFieldBytes)]),
  )
  return path
}

/** An ad hoc tool whose XML entitlements give way to `bytes`, with the hash in its directory. */
async function withEmbedded(bytes) {
  const path = demoTool()
  const entitlements = { ...cs('allow-jit'), 'com.apple.security.padding': 'x'.repeat(99) }
  await sign(path, { ...adHoc, entitlements })
  const file = readFileSync(path)
  const { offset } = parseMachO(bytesSource(file)).slices[0].signatureRange
  const at = file.indexOf(Buffer.from('fade7171', 'hex'), offset)
  const hashOf = () =>
    createHash('sha256')
      .update(file.subarray(at, at + file.readUInt32BE(at + 4)))
      .digest()
  const slot = file.indexOf(hashOf(), offset)
  file.writeUInt32BE(8 + bytes.length, at + 4)
  file.set(bytes, at + 8)
  file.set(hashOf(), slot)
  writeFileSync(path, file)
  return path
}
const jitXml = plist(cs('allow-jit'))
const adHocCodes = ['not-developer-id', 'no-timestamp', 'no-hardened-runtime', 'bare-tool']
const embedding = (defect) => [(_, bad) => withEmbedded(bad ? defect : jitXml), adHocCodes]

function kext() {
  const { bytes } = binary('plugin.bundle')
  bytes.writeUInt32LE(11, 12)
  return appBundle('K', { 'Contents/MacOS/K': bytes })(join(tempFolder(), 'K.kext'))
}

const damage = (path) => writeFileSync(path, readFileSync(path).fill(0xff, 1000, 1100))

const inResources = (name, make) => async (w, bad) =>
  w.signed(app({ [`Contents/Resources/${name}`]: await make(w, bad) }))

/** An app that is signed around a container, which stays as `make` left it. */
const hiding = (name, make) => async (w, bad) =>
  w.signed(app({ [`Contents/Resources/${name}`]: await make(w, bad) }), { exclude: name })
const toolIf = async (w, isSigned) =>
  isSigned ? w.signed(demoTool('tool-x86_64')) : demoTool('tool-x86_64')
const hidingIn = (name) =>
  hiding(name, async (w, bad) =>
    packedBytes(w.t, name, { tool: readFileSync(await toolIf(w, !bad)) }),
  )

/** [what, code, severity, (workshop, isPlanted) => path, the codes that both twins have] */
const rejections = [
  ['unsigned code', 'unsigned', 'error', (w, bad) => toolIf(w, !bad), ['bare-tool']],
  [
    'an unsigned package',
    'unsigned',
    'error',
    async (w, bad) => (bad ? w.built('pkg') : w.signed(await w.built('pkg'))),
  ],
  ['unsigned code in a jar in an app', 'unsigned', 'error', hidingIn('x.jar')],
  ['unsigned code in a tarball in an app', 'unsigned', 'error', hidingIn('x.tgz')],
  ['unsigned code in a zip by another name', 'unsigned', 'error', hidingIn('x.data')],
  [
    'unsigned code in a disk image in an app',
    'unsigned',
    'error',
    hiding('x.dmg', async (w, bad) => readFileSync(await w.built('dmg', await toolIf(w, !bad)))),
  ],
  [
    'unsigned code in a nameless disk image in a jar',
    'unsigned',
    'error',
    hiding('x.jar', async (w, bad) =>
      packedBytes(w.t, 'x.jar', {
        blob: readFileSync(await w.built('dmg', await toolIf(w, !bad))),
      }),
    ),
  ],
  [
    'an unsigned package in an app',
    'unsigned',
    'error',
    hiding('x.pkg', async (w, bad) =>
      readFileSync(bad ? await w.built('pkg') : await w.signed(await w.built('pkg'))),
    ),
  ],
  [
    'code changed after signing',
    'invalid-signature',
    'error',
    async (w, bad) => {
      const path = await w.signed(appLinking([]))
      if (bad) flipBit(`${path}/Contents/MacOS/A`, 5000)
      return path
    },
  ],
  [
    'a resource changed after signing',
    'file-modified',
    'error',
    async (w, bad) =>
      addFiles(await w.signed(demoApp()), bad ? { 'Contents/Resources/greeting.txt': 'x' } : {}),
  ],
  [
    'a stray beside Contents',
    'bad-layout',
    'error',
    async (w, bad) => addFiles(await w.signed(demoApp()), { [bad ? 'README' : '.DS_Store']: 'x' }),
  ],
  [
    'symlinks that a zip flattened',
    'file-modified',
    'error',
    async (w, bad) => {
      const cwd = join(
        await w.signed(demoApp({ 'Contents/Resources/hi': link('greeting.txt') })),
        '..',
      )
      run(w.t, 'zip', [bad ? '-qr' : '-qry', 'Demo.zip', 'Demo.app'], { cwd })
      return join(cwd, 'Demo.zip')
    },
  ],
  [
    'a development certificate',
    'not-developer-id',
    'error',
    async (w, bad) => w.signed(demoApp(), bad ? await w.as('development') : {}),
  ],
  [
    'a store installer certificate',
    'not-developer-id',
    'error',
    async (w, bad) =>
      w.signed(
        await w.built('pkg'),
        bad ? { installerCertificate: (await w.as('app-store-installer')).certificate } : {},
      ),
  ],
  [
    'a kext under a plain Developer ID',
    'no-kext-certificate',
    'error',
    async (w, bad) => w.signed(kext(), bad ? await w.as('developer-id-application') : {}),
  ],
  [
    'no timestamp',
    'no-timestamp',
    'error',
    (w, bad) => w.signed(demoApp(), bad ? { timestampUrl: 'none' } : {}),
  ],
  [
    'no hardened runtime',
    'no-hardened-runtime',
    'error',
    (w, bad) => w.signed(demoApp(), bad ? { flags: 'none' } : {}),
  ],
  [
    'the debug entitlement, with library validation',
    'debug-entitlement',
    'error',
    (w, bad) =>
      w.signed(demoApp(), {
        entitlements: {
          'com.apple.security.get-task-allow': true,
          ...(!bad && noValidation.entitlements),
        },
      }),
  ],
  [
    'an SDK before 10.9',
    'old-sdk',
    'error',
    inResources('tool', (_, bad) => binary(bad ? 'tool-ancient' : 'tool-old')),
  ],
  [
    'SHA-1 alone',
    'weak-digest',
    'error',
    (w, bad) => w.signed(app(), { digest: bad ? 'sha1' : 'sha1,sha256' }),
  ],
  [
    'binary entitlements',
    'bad-entitlements',
    'error',
    ...embedding(encodeBinaryPlist(plistFromJson(cs('allow-jit')))),
  ],
  [
    'entitlements with a BOM',
    'bad-entitlements',
    'error',
    ...embedding(Buffer.from(`\ufeff${jitXml}`)),
  ],
  ['malformed entitlements', 'bad-entitlements', 'error', ...embedding(jitXml.subarray(0, -20))],
  [
    'entitlements that are not ASCII',
    'bad-entitlements',
    'error',
    (w, bad) =>
      w.signed(app(), {
        entitlements: { 'com.apple.security.application-groups': [bad ? 'T.café' : 'T.cafe'] },
      }),
  ],
  [
    'a zip with no code',
    'no-code',
    'error',
    async (w, bad) =>
      w
        .signed(await w.built('zip'))
        .then((path) => (bad ? packed(w.t, 'a.zip', { notes: 'x' }) : path)),
  ],
  [
    'an iOS app',
    'no-code',
    'error',
    async (w, bad) =>
      bad
        ? w.signed(packed(w.t, 'a.ipa', { 'Payload/A.app': flatBundle('A', 'tool-ios') }), {
            flags: 'runtime',
          })
        : w.built('zip'),
    ['missing-profile'],
  ],
  [
    'a package of data',
    'no-code',
    'warning',
    async (w, bad) =>
      w.signed(await w.built('pkg', bad ? addFiles(tempFolder(), { notes: 'x' }) : undefined)),
  ],
  [
    'an encrypted archive',
    'unreadable-archive',
    'warning',
    inResources('x.zip', (w, bad) =>
      packedBytes(w.t, 'x.zip', { tool: binary('tool-arm64') }, [
        'zip',
        '-qr',
        ...(bad ? ['-P', 'word'] : []),
      ]),
    ),
  ],
  [
    'a damaged disk image in an app',
    'unreadable-archive',
    'warning',
    inResources('x.dmg', async (w, bad) => {
      const path = await w.built('dmg')
      if (bad) damage(path)
      return readFileSync(path)
    }),
  ],
  [
    'a malformed Distribution',
    'bad-package',
    'error',
    async (w, bad) =>
      w.signed(
        await repackaged(
          w,
          (folder) => bad && writeFileSync(`${folder}/../Distribution`, '<a><b></a>'),
        ),
      ),
  ],
  [
    'cpio names without ./',
    'bad-package',
    'error',
    async (w, bad) =>
      w.signed(
        await repackaged(w, (folder, payload) =>
          run(
            w.t,
            'bsdtar',
            ['-czf', `${folder}/Payload`, '--format', 'odc', bad ? 'Demo.app' : '.'],
            { cwd: payload() },
          ),
        ),
      ),
  ],
  [
    'a Bom that leaves a file out',
    'bad-package',
    'warning',
    async (w, bad) =>
      w.signed(
        await repackaged(w, (folder) => {
          const bom = [...decodeBom(readFileSync(`${folder}/Bom`))]
          const kept = bom.filter(([name]) => !bad || !name.endsWith('greeting.txt'))
          writeFileSync(`${folder}/Bom`, encodeBom(new Map(kept)))
        }),
      ),
  ],
  [
    'a SHA-256 xar',
    'bad-package',
    'warning',
    async (w, bad) =>
      withoutCms(await w.signed(await w.built('pkg')), w.pki, bad ? 'sha256' : 'sha1'),
    ['no-cms-signature'],
  ],
  [
    'a package with no CMS signature',
    'no-cms-signature',
    'warning',
    async (w, bad) => {
      const path = await w.signed(await w.built('pkg'))
      return bad ? withoutCms(path, w.pki, 'sha1') : path
    },
  ],
  [
    'an extension that lies',
    'wrong-extension',
    'warning',
    inResources('x.gz', (_, bad) => (bad ? 'text' : gzipSync('text'))),
  ],
  [
    'a damaged disk image',
    'damaged-file',
    'error',
    async (w, bad) => {
      const path = await w.built('dmg')
      if (bad) damage(path)
      return path
    },
    ['unsigned-image'],
  ],
]

const groups = { entitlements: { 'keychain-access-groups': ['TEAM000001.a'] } }
const ofAnotherTeam = (name) => async (w, bad) => {
  const path = appLinking([frameworks, greet], {
    'Contents/PlugIns/plugin.bundle': binary('plugin.bundle'),
  })
  await w.signed(path)
  await w.signed(`${path}/${name}`, await w.as('developer-id-application', 'OTHER00001'))
  return w.signed(path, { shallow: true, ...(!bad && noValidation) })
}
const usage = (key, entitlement) => (w, bad) =>
  w.signed(
    app({}, { [key]: 'Why' }),
    bad ? {} : { entitlements: { [`com.apple.security.${entitlement}`]: true } },
  )
const linked = (planted, clean, options) => (w, bad) =>
  w.signed(appLinking(bad ? planted : clean), options)

const failures = [
  [
    'a restricted entitlement with no profile',
    'missing-profile',
    'error',
    async (w, bad) => {
      const holder = await member('developer-id-application')
      const profile = bad ? undefined : await profileFor(w.t, holder, 'com.example.A')
      return w.signed(app(), { ...groups, profile, certificate: holder.options.certificate })
    },
  ],
  [
    'a restricted entitlement in the second slice alone',
    'missing-profile',
    'error',
    async (w, bad) => {
      const output = join(tempFolder(), 'tool')
      const thin = [await toolIf(w, true), await w.signed(demoTool(), bad ? groups : {})]
      await universal(thin, { ...offline, output })
      return output
    },
    ['bare-tool'],
  ],
  [
    'a library behind a symlink and `..`',
    'missing-library',
    'error',
    (w, bad) =>
      w.signed(
        appLinking([['load', '@loader_path/../Resources/in/../libgreet.dylib']], {
          'Contents/Resources/in': link(bad ? '../MacOS' : '../Frameworks/data'),
          'Contents/Frameworks/data/x': binary('libgreet.dylib'),
        }),
      ),
  ],
  [
    'a library that is named in another Unicode form',
    'missing-library',
    'error',
    (w, bad) =>
      w.signed(
        appLinking([frameworks, ['load', bad ? '@rpath/e.dylib' : '@rpath/\u00e9.dylib']], {
          'Contents/Frameworks/e\u0301.dylib': binary('libgreet.dylib'),
        }),
      ),
  ],
  [
    'a plug-in that lost the library beside it',
    'missing-library',
    'warning',
    (w, bad) => {
      const module = linking('tool-arm64', ['load', '@loader_path/.dylibs/libgreet.dylib'])
      module.bytes.writeUInt32LE(8, 12)
      const beside = `Contents/Resources/${bad ? '' : '.dylibs/'}libgreet.dylib`
      return w.signed(
        app({ 'Contents/Resources/a.so': module, [beside]: binary('libgreet.dylib') }),
      )
    },
  ],
  [
    'a damaged native module in an asar',
    'code-in-asar',
    'warning',
    inResources('app.asar', (_, bad) =>
      asarOf({ 'mac.node': bad ? binary('plugin.bundle').bytes.subarray(0, 200) : null }),
    ),
  ],
  [
    'an entitlement that nobody knows',
    'unknown-entitlement',
    'warning',
    (w, bad) =>
      w.signed(app(), {
        entitlements: bad ? { 'com.apple.secruity.cs.allow-jit': true } : cs('allow-jit'),
      }),
  ],
  ['a linked library of another team', 'library-validation', 'error', ofAnotherTeam(library)],
  [
    'a plug-in of another team',
    'library-validation',
    'warning',
    ofAnotherTeam('Contents/PlugIns/plugin.bundle'),
  ],
  [
    'a native module in an asar',
    'code-in-asar',
    'warning',
    inResources('app.asar', (_, bad) =>
      asarOf({
        'win.node': Buffer.alloc(64, 'MZ'),
        'mac.node': bad ? binary('plugin.bundle').bytes : null,
      }),
    ),
  ],
  [
    'an engine with no JIT',
    'missing-jit-entitlement',
    'error',
    (w, bad) =>
      w.signed(
        appLinking([['load', '@loader_path/../Frameworks/libjli.dylib']], {
          'Contents/Frameworks/libjli.dylib': binary('libgreet.dylib'),
        }),
        bad ? { preset: 'none', flags: 'runtime' } : {},
      ),
  ],
  [
    'a search that starts outside the app',
    'dangling-path',
    'error',
    linked(
      [['rpath', '/Users/me/build'], frameworks, greet],
      [['rpath', '/usr/lib/swift'], frameworks, greet],
      noValidation,
    ),
  ],
  [
    'an rpath that leads outside, and is not reached',
    'dangling-path',
    'warning',
    (w, bad) =>
      w.signed(
        appLinking([frameworks, ['rpath', '@loader_path/../../..'], greet]),
        bad ? noValidation : {},
      ),
  ],
  [
    'a library beside the app, unless a package installs both',
    'dangling-path',
    'error',
    async (w, bad) => {
      const files = {
        'Contents/MacOS/A': linking('tool-arm64', ['rpath', '@loader_path/../../../'], greet),
      }
      const folder = addFiles(tempFolder(), {
        'A.app': appBundle('A', files),
        'libgreet.dylib': binary('libgreet.dylib'),
      })
      await w.signed(folder, noValidation)
      return bad ? folder : w.signed(await w.built('pkg', folder))
    },
  ],
  [
    'a relative import',
    'relative-import',
    'error',
    linked([['load', 'libgreet.dylib']], [['load', '@loader_path/../Frameworks/libgreet.dylib']]),
  ],
  [
    'a relative rpath',
    'relative-import',
    'error',
    linked([['rpath', '../Frameworks'], greet], [frameworks, greet]),
  ],
  [
    'an import that no rpath reaches',
    'missing-library',
    'error',
    linked([['rpath', '/usr/lib/swift'], greet], [['weak', greet[1]]]),
  ],
  [
    'an import of an import',
    'missing-library',
    'error',
    (w, bad) =>
      w.signed(
        appLinking([frameworks, greet], {
          [library]: linking('libgreet.dylib', ['load', '@rpath/Inner.dylib']),
          [`Contents/${bad ? 'Resources' : 'Frameworks'}/inner.dylib`]: binary('libgreet.dylib'),
        }),
      ),
  ],
  [
    'a library that lacks the architecture',
    'missing-library',
    'error',
    (w, bad) =>
      w.signed(
        appLinking([], {
          'Contents/MacOS/A': linking(bad ? 'tool-x86_64' : 'tool-arm64', frameworks, greet),
        }),
      ),
  ],
  [
    'a library of the build machine',
    'missing-library',
    'warning',
    linked([['load', '/opt/homebrew/lib/libz.1.dylib']], [['load', '/usr/lib/libz.1.dylib']]),
  ],
  [
    'a plug-in that links one',
    'missing-library',
    'warning',
    inResources('a.node', (_, bad) =>
      linking('plugin.bundle', [
        'load',
        bad ? '/opt/homebrew/lib/liba.dylib' : '@rpath/liba.dylib',
      ]),
    ),
  ],
  [
    'DYLD_ variables',
    'ignored-environment',
    'warning',
    (w, bad) =>
      w.signed(
        app({}, { LSEnvironment: { DYLD_LIBRARY_PATH: 'lib' } }),
        bad ? {} : { entitlements: cs('allow-dyld-environment-variables') },
      ),
  ],
  [
    'a composed name',
    'unstable-name',
    'warning',
    (w, bad) =>
      w.signed(app({ [`Contents/Resources/${'é'.normalize(bad ? 'NFC' : 'NFD')}`]: 'x' })),
  ],
  [
    'a ._ file',
    'attribute-file',
    'error',
    async (w, bad) =>
      addFiles(await w.signed(app()), { [`Contents/Resources/${bad ? '._' : ''}a`]: 'x' }),
    ['file-added'],
  ],
  [
    'the camera',
    'missing-usage-entitlement',
    'warning',
    usage('NSCameraUsageDescription', 'device.camera'),
  ],
  [
    'the microphone',
    'missing-usage-entitlement',
    'warning',
    usage('NSMicrophoneUsageDescription', 'device.audio-input'),
  ],
  [
    'Apple events',
    'missing-usage-entitlement',
    'warning',
    usage('NSAppleEventsUsageDescription', 'automation.apple-events'),
  ],
  [
    'an unsigned disk image',
    'unsigned-image',
    'warning',
    async (w, bad) => (bad ? w.built('dmg') : w.signed(await w.built('dmg'))),
  ],
  [
    'a bare tool',
    'bare-tool',
    'warning',
    async (w, bad) => {
      const tool = await w.signed(demoTool())
      return bad ? tool : w.signed(await w.built('pkg', tool))
    },
  ],
  [
    '16 KiB pages on Intel',
    'bad-page-size',
    'error',
    (w, bad) => w.signed(bad ? app() : appLinking([]), { pageSize: 16384 }),
  ],
  [
    'one hash over all',
    'bad-page-size',
    'error',
    (w, bad) => w.signed(app(), { pageSize: bad ? 0 : 4096 }),
  ],
  [
    'a lost execute permission',
    'not-executable',
    'error',
    async (w, bad) => {
      const path = await w.signed(app())
      chmodSync(`${path}/Contents/MacOS/A`, bad ? 0o644 : 0o755)
      return path
    },
  ],
]

/** Another program makes the inputs of these rows: zip, tar, bsdtar or OpenSSL. */
const madeOutside = new Set([
  'unsigned code in a jar in an app',
  'unsigned code in a tarball in an app',
  'unsigned code in a zip by another name',
  'unsigned code in a nameless disk image in a jar',
  'symlinks that a zip flattened',
  'a zip with no code',
  'an iOS app',
  'an encrypted archive',
  'a malformed Distribution',
  'cpio names without ./',
  'a Bom that leaves a file out',
  'a restricted entitlement with no profile',
])

async function expectOnlyWhenPlanted([, code, severity, make, common = []], t) {
  const w = await workshop(t)
  const told = async (isPlanted) => {
    const result = await check(await make(w, isPlanted), { ...w.trusting, for: 'notary' })
    expect(result.ok).toBe(codesOf(result).length === 0)
    const own = result.findings.filter((found) => !common.includes(found.code))
    return [...new Set(own.map((found) => `${found.severity} ${found.code}`))]
  }
  expect([await told(true), await told(false)]).toEqual([[`${severity} ${code}`], []])
}

describe.for([
  ['what the notary says', rejections],
  ['what fails on a Mac', failures],
])('%s', ([, rows]) => {
  const quick = rows.filter(([what]) => !madeOutside.has(what))
  const others = rows.filter(([what]) => madeOutside.has(what))
  test.for(quick)('%s: %s, %s', expectOnlyWhenPlanted)
  test.for(others)('%s: %s, %s', acceptance, expectOnlyWhenPlanted)
})

test('the search for a library of Swift ends in macOS', async (t) => {
  const w = await workshop(t)
  const swift = ['rpath', '/usr/lib/swift']
  const toolchain = ['rpath', '/Applications/Xcode.app/swift']
  const errorsWith = async (...rpaths) => {
    const path = appLinking([...rpaths, ['load', '@rpath/libswiftCore.dylib']])
    return codesOf(await check(await w.signed(path, noValidation), w.trusting))
  }
  expect(await errorsWith(swift, toolchain)).toEqual([])
  expect(await errorsWith(toolchain, swift)).toEqual(['dangling-path'])
})

test('a weak import from outside the app is only a warning', async (t) => {
  const w = await workshop(t)
  const path = appLinking([['weak', '/Library/Frameworks/Driver.framework/Driver']])
  const result = await check(await w.signed(path, noValidation), w.trusting)
  expect([codesOf(result), codesOf(result, 'warning')]).toEqual([[], ['dangling-path']])
})
