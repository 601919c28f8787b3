// Recognizes the run's own secrets by their content, so that none is sealed, packed or uploaded.
//
// A private key is known by pieces of its secret numbers. Every unencrypted layout holds these
// bytes, and no certificate or public key does. An encrypted key is also known by its ciphertext.
// A password file or a config file is known only as an exact copy.

import type { KeyObject } from 'node:crypto'
import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { asBuffer, sameBytes } from '../core/bytes.js'
import type { Context } from '../core/context.js'
import type { NamedFile } from '../core/identity.js'
import { flag } from '../core/phrase.js'
import { unquoted, withoutPromptMark } from '../core/text.js'
import { fromBase64, type PemBlock, pastedText, pemBlocks } from '../pki/pem.js'
import { findInEncodings } from './encoded-search.js'
import type { IdentitySettings } from './key-source.js'
import { isDer, pathIn, readKeyFile, schemeOf, unwrap } from './material.js'

export interface KeyFinder {
  /** No smaller file can hold one of the secrets. */
  readonly smallestBytes: number
  /** The option, as the library spells it, whose secret these bytes hold. */
  optionIn(bytes: Buffer): string | undefined
}

type FinderSettings = IdentitySettings & { readonly apiKey?: string; readonly apiKeyId?: string }

/** A file or a text that may hold a secret. */
interface Place extends Omit<NamedFile, 'isSecret'> {
  /** The run has yet to read it, so a pipe there will have a writer. */
  readonly mayBePipe?: boolean
}

interface Pattern {
  readonly option: string
  readonly bytes: Buffer
}

/** Too long to occur by chance, and short enough that one of two lies within a line of PEM. */
const pieceBytes = 16
/** Options whose file is a secret as a whole, whatever it looks like. */
const wholeFileOption = /^config$|File$/
const updateKeyOption = /^(sparkle|tauri)Key$/
const publicLabel = /CERTIFICATE|PUBLIC KEY|PARAMETERS|PKCS7|CRL/

/** By the scheme of a key's URI: the variable that names the file with which it logs in. */
const loginFileVariables = new Map([
  ['awskms', 'AWS_WEB_IDENTITY_TOKEN_FILE'],
  ['azurekms', 'AZURE_FEDERATED_TOKEN_FILE'],
  ['gcpkms', 'GOOGLE_APPLICATION_CREDENTIALS'],
])

/** A fault here is reported by whatever goes on to use the key, with a better message. */
async function unlessItFails<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work()
  } catch {
    return undefined
  }
}

/** The file that holds the login or the PIN for a key that is named by a URI. */
async function loginFileOf(uri: string, { env }: Context): Promise<string | undefined> {
  const scheme = schemeOf(uri) ?? ''
  if (scheme === 'pkcs11') {
    const { parseTokenUri } = await import('./token/uri.js')
    return unlessItFails(() => parseTokenUri(unquoted(uri), flag('key')).pinSource)
  }
  if (scheme === 'hashivault' || scheme === 'openbao') {
    const home = env.HOME || env.USERPROFILE
    return home && join(home, '.vault-token')
  }
  const variable = loginFileVariables.get(scheme)
  return variable && env[variable]?.trim()
}

/** The places that the run will read its keys from, including those that no option names. */
async function placesInUse(settings: FinderSettings, context: Context): Promise<Place[]> {
  const { certificate, key, installerCertificate, installerKey, apiKey } = settings
  const given = { certificate, key, installerCertificate, installerKey, apiKey }
  const places: Place[] = []
  for (const [option, values] of Object.entries(given)) {
    for (const value of [values].flat()) {
      if (typeof value !== 'string') continue
      const path = pathIn(value, context)
      if (path) places.push({ option, path, mayBePipe: true })
      else if (!schemeOf(value)) places.push({ option, content: value })
      else places.push({ option, path: await loginFileOf(value, context) })
    }
  }
  const id = unquoted(settings.apiKeyId ?? '')
  if (id !== '') {
    const { usualApiKeyPaths } = await import('./api-key.js')
    places.push(...usualApiKeyPaths(id, context).map((path) => ({ option: 'apiKey', path })))
  }
  return places
}

/** Never reads a terminal, or a pipe that may have been drained: either would wait for ever. */
function bytesAt({ path, content, mayBePipe }: Place, context: Context): Uint8Array | undefined {
  if (!path) return content === undefined ? undefined : Buffer.from(unquoted(content))
  const stats = statSync(resolve(context.cwd, path))
  return stats.isFile() || (mayBePipe && stats.isFIFO()) ? readKeyFile(path, context) : undefined
}

/** The DER or PEM blocks of a key file. In JSON they are in the fields. */
function blocksIn(bytes: Uint8Array): PemBlock[] {
  const content = unwrap(bytes) ?? bytes
  if (isDer(content)) return [{ label: '', der: content, pem: '' }]
  // rcodesign's file has the key as bare base64. Any other has PEM, which is found where it is.
  const bare = /"private_key"\s*:\s*"([\w+/=\s]+)"/.exec(pastedText(content))?.[1]
  return bare ? blocksIn(Buffer.from(bare)) : pemBlocks(content)
}

/** The last bytes of an RSA key's first prime, or of an elliptic curve key's scalar. */
function secretPiecesOf(key: KeyObject): Buffer[] {
  const { p, d } = key.export({ format: 'jwk' })
  return lastPiecesOf(Buffer.from(p ?? d ?? '', 'base64url'))
}

function lastPiecesOf(secret: Buffer): Buffer[] {
  const pieces = [secret.subarray(-2 * pieceBytes, -pieceBytes), secret.subarray(-pieceBytes)]
  // A toy key that is mostly zeros would be found in every program.
  return pieces.filter((piece) => new Set(piece).size >= pieceBytes / 2)
}

/**
 * Sparkle's key is base64 that starts with the secret. Tauri's is base64 of a comment and a line of
 * base64, which ends in the encrypted key.
 */
function updateKeyPiecesOf(option: string, bytes: Uint8Array): Buffer[] {
  const text = withoutPromptMark(unquoted(pastedText(bytes)))
  const decoded = fromBase64(text)
  if (option === 'sparkleKey') return decoded ? lastPiecesOf(decoded.subarray(0, 32)) : []
  const [, line = ''] = (decoded?.toString() ?? text).split(/\r?\n/)
  return lastPiecesOf(Buffer.from(line, 'base64').subarray(0, -32))
}

/** The bytes by which the keys in a block are known. There are none if it is public. */
async function patternsOf(
  block: PemBlock,
  passwords: readonly (string | undefined)[],
  context: Context,
): Promise<Buffer[]> {
  const { isEncrypted, readBlock, unlocker } = await import('./credentials.js')
  const { asPublicKey } = await import('./certificates.js')
  if (publicLabel.test(block.label) && !isEncrypted(block)) return []
  const whole = block.der.length >= 2 * pieceBytes ? [asBuffer(block.der)] : []
  for (const password of passwords) {
    const unlock = unlocker(password, 'certificatePassword', { secret() {} })
    const patterns = await unlessItFails(async () => {
      const { keys } = await readBlock(block, '', unlock, context)
      if (keys.length === 0) return []
      return [...keys.flatMap(secretPiecesOf), ...(isEncrypted(block) ? whole : [])]
    })
    if (patterns) return patterns
  }
  return asPublicKey(block.der) ? [] : whole
}

/**
 * Learns the secrets of a run, and resolves to undefined if it has none. It asks for no password,
 * contacts nothing, and passes over whatever it cannot read.
 */
export async function keyFinder(
  named: readonly NamedFile[],
  settings: FinderSettings,
  context: Context,
): Promise<KeyFinder | undefined> {
  const places = [...(await placesInUse(settings, context)), ...named.filter((one) => one.isSecret)]
  const passwords = [
    ...new Set([settings.certificatePassword, settings.installerCertificatePassword]),
  ].sort((a, b) => Number(!a) - Number(!b))
  const seen: Uint8Array[] = []
  const wholeFiles: Pattern[] = []
  const patterns: Pattern[] = []

  for (const place of places) {
    const { option, path } = place
    const bytes = await unlessItFails(() => bytesAt(place, context))
    if (!bytes || pastedText(bytes).trim() === '') continue
    if (seen.some((other) => sameBytes(other, bytes))) continue
    seen.push(bytes)
    const blocks = wholeFileOption.test(option) ? [] : await unlessItFails(() => blocksIn(bytes))
    const found = updateKeyOption.test(option) ? updateKeyPiecesOf(option, bytes) : []
    for (const block of blocks ?? []) found.push(...(await patternsOf(block, passwords, context)))
    patterns.push(...found.map((piece) => ({ option, bytes: piece })))
    const isPublic = found.length === 0 && (blocks?.length ?? 0) > 0
    if (path && !isPublic) wholeFiles.push({ option, bytes: asBuffer(bytes) })
  }

  const sizes = [...wholeFiles, ...patterns].map(({ bytes }) => bytes.length)
  if (sizes.length === 0) return undefined
  const patternIn = (bytes: Buffer): Pattern | undefined =>
    patterns.find((pattern) => bytes.includes(pattern.bytes))
  return {
    smallestBytes: Math.min(...sizes),
    optionIn(bytes: Buffer): string | undefined {
      const copy = wholeFiles.find(
        (file) => file.bytes.length === bytes.length && sameBytes(file.bytes, bytes),
      )
      if (copy || patterns.length === 0) return copy?.option
      return findInEncodings(bytes, patternIn)?.option
    },
  }
}
