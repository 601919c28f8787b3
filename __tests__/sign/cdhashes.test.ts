// A cdhash covers every field of a CodeDirectory, so these catch a wrong one that our own verifier
// would accept. They come from a build that passes apple-bytes.test.ts, which needs the samples.
// Change one only while that test passes, or when a fixture is linked again.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sign } from '../../src/index.js'
import { filesUnder, signaturesIn } from '../formats/signed-parts.js'
import { adHoc, developerId } from '../support/apple.js'
import { copyOf, demoApp, fixture, framework, plist } from '../support/builds.js'

const pinned = JSON.parse(readFileSync(new URL('cdhashes.json', import.meta.url), 'utf8'))

const granting = (...names) => ({
  entitlements: Object.fromEntries(names.map((name) => [name, true])),
})

/** By name: the fixture, and the settings beside the identity. */
const cases = {
  'an arm64 tool': ['bin/tool-arm64'],
  'an x86_64 tool': ['bin/tool-x86_64'],
  'a universal tool': ['bin/tool-universal'],
  'a tool for macOS 10.9': ['bin/tool-old'],
  'a tool with an Info.plist': ['bin/tool-plist'],
  'a tool for iOS': ['bin/tool-ios'],
  'a library': ['bin/libgreet.dylib'],
  'a plug-in': ['bin/plugin.bundle'],
  'an app': ['Demo.app'],
  'an app with entitlements': ['Demo.app', granting('com.apple.security.cs.allow-jit')],
  'an app with a framework': [() => demoApp({ 'Contents/Frameworks/F.framework': framework('F') })],
  'an identifier': ['bin/tool-arm64', { identifier: 'com.example.other' }],
  'no flags': ['bin/tool-arm64', { flags: 'none' }],
  'several flags': ['bin/tool-arm64', { flags: 'runtime,kill,hard,library-validation' }],
  'a runtime version': ['bin/tool-arm64', { flags: 'runtime', runtimeVersion: '13.1.2' }],
  'small pages': ['bin/tool-arm64', { pageSize: 4096 }],
  'no pages': ['bin/tool-x86_64', { pageSize: 0 }],
  'three digests': ['bin/tool-x86_64', { digest: ['sha1', 'sha256', 'sha384'] }],
  'a requirement': [
    'bin/tool-arm64',
    { identifier: 'a', requirements: 'designated => identifier "a"' },
  ],
  'a launch constraint': [
    'bin/tool-arm64',
    { launchConstraintParent: String(plist({ 'signing-identifier': 'com.example.parent' })) },
  ],
  'entitlements that the kernel reads as flags': [
    'bin/tool-ios',
    granting('get-task-allow', 'dynamic-codesigning'),
  ],
}

const identities = {
  'ad hoc': async () => adHoc,
  'with a team': async () => (await developerId()).signing,
}

const hashByType = { 1: 'sha1', 2: 'sha256', 4: 'sha384' }
const isDirectory = (blob) => blob.readUInt32BE(0) === 0xfade0c02

/** Of each directory of each slice of each file, found without our own readers. */
function cdhashesAt(path) {
  const files = path.endsWith('.app') ? filesUnder(path).sort() : [path]
  return files
    .flatMap((file) => signaturesIn(file))
    .flatMap((blobs) => [...blobs.values()].filter(isDirectory))
    .map((blob) => createHash(hashByType[blob[37]]).update(blob).digest('hex').slice(0, 40))
}

const rows = Object.keys(cases).flatMap((name) => Object.keys(identities).map((how) => [name, how]))

test.for(rows)('%s, signed %s, has its pinned cdhashes', async ([name, how]) => {
  const [source, settings] = cases[name]
  const path = typeof source === 'function' ? source() : copyOf(fixture(source))
  await sign(path, { ...(await identities[how]()), ...settings })
  expect(cdhashesAt(path)).toEqual(pinned[name][how])
})
