// Apps that use Sparkle, and keys that Node makes and checks with none of our code.
import { createHash, generateKeyPairSync, sign, verify } from 'node:crypto'
import { join } from 'node:path'
import { addFiles, appBundle } from './builds.js'
import { tempFolder } from './context.js'

export function sparkleKeys() {
  const pair = generateKeyPairSync('ed25519')
  const { d, x } = pair.privateKey.export({ format: 'jwk' })
  const [seed, point] = [d, x].map((text) => Buffer.from(text, 'base64url'))
  const expanded = createHash('sha512').update(seed).digest()
  expanded[0] &= 248
  expanded[31] = (expanded[31] & 63) | 64
  return {
    secret: seed.toString('base64'),
    oldSecret: Buffer.concat([expanded, point]).toString('base64'),
    publicKey: point.toString('base64'),
    sign: (bytes) => sign(null, bytes, pair.privateKey).toString('base64'),
    verifies: (bytes, signature) =>
      verify(null, bytes, pair.publicKey, Buffer.from(signature, 'base64')),
  }
}

/** Demo.app in a new folder. Version 2 shows as 1.2. An entry that is undefined is left out. */
export function versionedApp(version, info = {}, files = {}) {
  const entries = Object.entries({
    CFBundleVersion: String(version),
    CFBundleShortVersionString: `1.${version}`,
    LSMinimumSystemVersion: '11.0',
    ...info,
  }).filter(([, value]) => value !== undefined)
  const app = appBundle('Demo', files, Object.fromEntries(entries))
  return join(addFiles(tempFolder(), { 'Demo.app': app }), 'Demo.app')
}
