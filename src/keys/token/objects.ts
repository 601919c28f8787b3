import { createPublicKey, type KeyObject } from 'node:crypto'
import { readOctets, wholeElement } from '../../pki/ber.js'
import type { ParsedCertificate } from '../../pki/certificate.js'
import { oid, sequence } from '../../pki/der.js'
import { bitString } from '../../pki/issue.js'
import { signatureOids } from '../../pki/oids.js'
import { asCertificate } from '../certificates.js'
import type { Handle } from './cryptoki.js'
import { attributeOf, CKO, findObjects, type Session } from './session.js'
import type { TokenUri } from './uri.js'

/** A YubiKey's own key, which signs nothing but attestations. */
const attestationId = Buffer.of(25)

export interface StoredKey {
  readonly object: Handle
  readonly id: Buffer
  readonly publicKey: KeyObject
}

export interface StoredCertificate {
  readonly object: Handle
  readonly id: Buffer
  readonly certificate: ParsedCertificate
}

async function idOf(session: Session, object: Handle): Promise<Buffer | undefined> {
  const id = (await attributeOf(session, object, 'ID')) ?? Buffer.alloc(0)
  return session.isYubiKey && id.equals(attestationId) ? undefined : id
}

export async function certificatesOn(
  session: Session,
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

/** Undefined for a private ECDSA key, which has no point, and for kinds that Apple does not take. */
export async function publicKeyIn(
  session: Session,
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

/** The objects of one key share an id. */
async function publicHalf(session: Session, id: Buffer): Promise<KeyObject | undefined> {
  const [object] = await findObjects(session, { CLASS: CKO.PUBLIC_KEY, ID: id })
  const stored = object === undefined ? undefined : await publicKeyIn(session, object)
  return stored ?? (await certificatesOn(session, id))[0]?.certificate.publicKey
}

/** Private keys show only after a login. */
export async function keysOn(
  session: Session,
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
