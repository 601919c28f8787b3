import { createHash, generateKeyPairSync, randomBytes, scryptSync } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { package as buildPackage } from '../../src/index.js'
import { addFiles, appBundle, binary, plist } from './builds.js'
import { tempFolder } from './context.js'
import { runCli } from './run.js'

export const downloadUrl = 'https://example.com/v{version}'

export const hashOf = (hash, path, encoding = 'hex') =>
  createHash(hash).update(readFileSync(path)).digest(encoding)

export function appOf({ name = 'Demo', version = '1.2.0', arch = 'universal', files, info }) {
  const keys = { CFBundleIdentifier: 'com.example.demo', CFBundleExecutable: 'Demo' }
  const bundle = appBundle('Demo', {
    'Contents/Info.plist': plist({
      ...keys,
      CFBundlePackageType: 'APPL',
      CFBundleShortVersionString: version,
      CFBundleVersion: version,
      ...info,
    }),
    'Contents/MacOS/Demo': binary(`tool-${arch}`),
    ...files,
  })
  return join(addFiles(tempFolder(), { [`${name}.app`]: bundle }), `${name}.app`)
}

/** A folder of downloads. `add` packs a build into it, and `feed` describes the named files. */
export function downloadFolder(feedName, fixed = []) {
  const folder = tempFolder()
  const at = (name) => join(folder, name)
  return {
    folder,
    at,
    has: (name) => existsSync(at(name)),
    read: (name) => readFileSync(at(name), 'utf8'),
    async add(name, build = {}) {
      await buildPackage(typeof build === 'string' ? build : appOf(build), { output: at(name) })
      return name
    },
    feed(names, more = [], env = {}) {
      const asked = feedName ? ['--feed', feedName] : []
      const args = ['feed', ...[names].flat(), ...asked, ...fixed, ...more, '--json']
      return runCli([...args, '--allow', 'not-stapled'], { cwd: folder, env })
    },
  }
}

export const doubtsOf = ({ json }) =>
  json.findings.filter(({ code }) => code === 'doubtful-feed').map(({ message }) => message)

/** A key in Tauri's form, with a cheap scrypt. Its checksum is zeros, so minisign would refuse it. */
export function tauriKeyPair(password = '') {
  const pair = generateKeyPairSync('ed25519')
  const { d, x } = pair.privateKey.export({ format: 'jwk' })
  const [id, salt, point] = [randomBytes(8), randomBytes(32), Buffer.from(x, 'base64url')]
  const plain = Buffer.concat([id, Buffer.from(d, 'base64url'), point, Buffer.alloc(32)])
  const stream = scryptSync(password, salt, plain.length, { N: 1024, r: 8, p: 1 })
  const limits = Buffer.alloc(16)
  limits.writeBigUInt64LE(32_768n)
  limits.writeBigUInt64LE(2n ** 24n, 8)
  const wrap = (comment, ...parts) =>
    btoa(`untrusted comment: ${comment}\n${Buffer.concat(parts).toString('base64')}\n`)
  const encrypted = plain.map((byte, at) => byte ^ stream[at])
  return {
    publicKey: pair.publicKey,
    secretText: wrap('rsign encrypted secret key', Buffer.from('EdScB2'), salt, limits, encrypted),
    publicText: wrap('minisign public key: 0123456789ABCDEF', Buffer.from('Ed'), id, point),
  }
}
