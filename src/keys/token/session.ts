// Sessions on PKCS#11 tokens, and the keys and certificates that can be read through them.

import { createPublicKey, type KeyObject } from 'node:crypto'
import { enforceLimit } from '../../core/limits.js'
import { oid, readOctets, sequence, wholeElement } from '../../formats/der.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { bitString } from '../../pki/issue.js'
import { signatureOids } from '../../pki/oids.js'
import { asCertificate } from '../certificates.js'
import { CKA, CKR, type Cryptoki, type Handle, tokenFailure, ulongBytes } from './cryptoki.js'
import type { TokenField, TokenUri } from './uri.js'

export const CKO = { CERTIFICATE: 1, PUBLIC_KEY: 2, PRIVATE_KEY: 3 } as const
export const CKF = {
  LOGIN_REQUIRED: 0x4,
  PROTECTED_AUTHENTICATION_PATH: 0x100,
  TOKEN_INITIALIZED: 0x400,
  USER_PIN_FINAL_TRY: 0x20000,
  USER_PIN_LOCKED: 0x40000,
} as const
const CKF_RW_SESSION = 2
const CKF_SERIAL_SESSION = 4
const tokenInfoBytes = 256
const batch = 64

export interface Token {
  readonly cryptoki: Cryptoki
  readonly slot: Handle
  readonly fields: Readonly<Record<TokenField, string>>
  readonly flags: number
  /** True for a YubiKey that is reached through Yubico's module. */
  readonly isYubiKey: boolean
}

export interface TokenSession extends Token {
  readonly handle: Handle
}

/** Attributes by name. Those that are undefined are left out. */
type Template = Partial<Record<keyof typeof CKA, boolean | number | string | Uint8Array>>

/** A template as C functions take it: the array of attributes, and its length. */
export function templateArguments(template: Template): [object[], number] {
  const attributes = Object.entries(template).flatMap(([name, given]) => {
    if (given === undefined) return []
    const value =
      typeof given === 'number'
        ? ulongBytes(given)
        : Buffer.from(typeof given === 'boolean' ? [Number(given)] : given)
    return { type: CKA[name as keyof typeof CKA], value, length: value.length }
  })
  return [attributes, attributes.length]
}

export function mechanism(type: number): object {
  return { type, value: null, length: 0 }
}

/** The tokens that are plugged in and initialized. */
export async function tokensOf(cryptoki: Cryptoki): Promise<Token[]> {
  const count = [0]
  await cryptoki.call('GetSlotList', 1, null, count)
  const slots = new Array<Handle>(count[0] ?? 0).fill(0)
  if (slots.length > 0) await cryptoki.call('GetSlotList', 1, slots, count)
  const tokens: Token[] = []
  for (const slot of slots.slice(0, count[0])) {
    const info = Buffer.alloc(tokenInfoBytes)
    // A reader may hold a card of another kind.
    if ((await cryptoki.attempt('GetTokenInfo', slot, info)) !== 0) continue
    const text = (start: number, end: number): string =>
      info.toString('utf8', start, end).replace(/[ \0]+$/, '')
    const fields = {
      token: text(0, 32),
      manufacturer: text(32, 64),
      model: text(64, 80),
      serial: text(80, 96),
      'slot-id': String(slot),
    }
    const flags = info.readUInt32LE(96)
    const isYubiKey = fields.token.startsWith('YubiKey PIV')
    if (flags & CKF.TOKEN_INITIALIZED) tokens.push({ cryptoki, slot, fields, flags, isYubiKey })
  }
  return tokens
}

export async function openSession(token: Token, access: 'read' | 'write'): Promise<TokenSession> {
  const handle: [Handle] = [0]
  const flags = CKF_SERIAL_SESSION | (access === 'write' ? CKF_RW_SESSION : 0)
  await token.cryptoki.call('OpenSession', token.slot, flags, null, null, handle)
  return { ...token, handle: handle[0] }
}

/**
 * Finds only objects that are stored on the token. This leaves out a YubiKey's attestation
 * certificates.
 */
export async function findObjects(
  { cryptoki, handle }: TokenSession,
  template: Template,
): Promise<Handle[]> {
  await cryptoki.call('FindObjectsInit', handle, ...templateArguments({ ...template, TOKEN: true }))
  const found: Handle[] = []
  for (const count: [number] = [batch]; count[0] > 0; ) {
    const objects = new Array<Handle>(batch).fill(0)
    await cryptoki.call('FindObjects', handle, objects, batch, count)
    found.push(...objects.slice(0, count[0]))
    enforceLimit('tokenObjects', found.length)
  }
  await cryptoki.call('FindObjectsFinal', handle)
  return found
}

/** Undefined if the object has no such attribute, or keeps it secret. */
export async function attributeOf(
  { cryptoki, handle }: TokenSession,
  object: Handle,
  name: keyof typeof CKA,
): Promise<Buffer | undefined> {
  const probe: [{ type: number; value: Buffer | null; length: number }] = [
    { type: CKA[name], value: null, length: 0 },
  ]
  const status = await cryptoki.attempt('GetAttributeValue', handle, object, probe, 1)
  if (status === CKR.ATTRIBUTE_TYPE_INVALID || status === CKR.ATTRIBUTE_SENSITIVE) return undefined
  if (status !== 0) throw tokenFailure('GetAttributeValue', status)
  enforceLimit('settingsBytes', Number(probe[0].length))
  const value = Buffer.alloc(Number(probe[0].length))
  if (value.length === 0) return value
  const request: typeof probe = [{ type: CKA[name], value, length: value.length }]
  await cryptoki.call('GetAttributeValue', handle, object, request, 1)
  return value.subarray(0, Number(request[0].length))
}

/** The id of a YubiKey's built-in key, which signs only attestations. */
const attestationId = Buffer.of(25)

export interface StoredKey {
  readonly object: Handle
  readonly id: Buffer
  readonly publicKey: KeyObject
}

interface StoredCertificate {
  readonly object: Handle
  readonly id: Buffer
  readonly certificate: ParsedCertificate
}

async function idOf(session: TokenSession, object: Handle): Promise<Buffer | undefined> {
  const id = (await attributeOf(session, object, 'ID')) ?? Buffer.alloc(0)
  return session.isYubiKey && id.equals(attestationId) ? undefined : id
}

export async function certificatesOn(
  session: TokenSession,
  withId?: Buffer,
): Promise<StoredCertificate[]> {
  const stored: StoredCertificate[] = []
  for (const object of await findObjects(session, { CLASS: CKO.CERTIFICATE, ID: withId })) {
    const id = await idOf(session, object)
    const der = id && (await attributeOf(session, object, 'VALUE'))
    const certificate = der && asCertificate(der)
    if (certificate) stored.push({ object, id, certificate })
  }
  return stored
}

/**
 * Undefined for a private ECDSA key, which does not store its public point, and for key types that
 * Apple does not accept.
 */
export async function publicKeyIn(
  session: TokenSession,
  object: Handle,
): Promise<KeyObject | undefined> {
  const n = await attributeOf(session, object, 'MODULUS')
  const e = n && (await attributeOf(session, object, 'PUBLIC_EXPONENT'))
  const point = n ? undefined : await attributeOf(session, object, 'EC_POINT')
  const curve = point && (await attributeOf(session, object, 'EC_PARAMS'))
  try {
    if (n && e) {
      const key = { kty: 'RSA', n: n.toString('base64url'), e: e.toString('base64url') }
      return createPublicKey({ key, format: 'jwk' })
    }
    if (!point || !curve) return undefined
    const key = sequence(
      sequence(oid(signatureOids.ec.key), curve),
      bitString(0, readOctets(wholeElement(point))),
    )
    return createPublicKey({ key, format: 'der', type: 'spki' })
  } catch {
    return undefined
  }
}

/**
 * Finds a private key's public key in the public key object or certificate that has the same id.
 */
async function publicHalf(session: TokenSession, id: Buffer): Promise<KeyObject | undefined> {
  const [object] = await findObjects(session, { CLASS: CKO.PUBLIC_KEY, ID: id })
  const stored = object === undefined ? undefined : await publicKeyIn(session, object)
  return stored ?? (await certificatesOn(session, id))[0]?.certificate.publicKey
}

/** A token lists its private keys only after a login. */
export async function keysOn(
  session: TokenSession,
  kind: 'PUBLIC_KEY' | 'PRIVATE_KEY',
  { id, label }: TokenUri,
): Promise<StoredKey[]> {
  const keys: StoredKey[] = []
  for (const object of await findObjects(session, { CLASS: CKO[kind], ID: id, LABEL: label })) {
    const id = await idOf(session, object)
    const publicKey =
      id && ((await publicKeyIn(session, object)) ?? (await publicHalf(session, id)))
    if (publicKey) keys.push({ object, id, publicKey })
  }
  return keys
}
