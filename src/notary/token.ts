import type { KeyObject } from 'node:crypto'
import { MachsealError } from '../core/error.js'

/** An App Store Connect API key. An individual key has no issuer. */
export interface ApiKey {
  readonly key: KeyObject
  readonly id: string
  readonly issuer?: string
}

// Apple refuses a token from the future, and one that lasts over 20 minutes.
const secondsBefore = 60
const secondsAfter = 600

export function requireUsableKey({ key }: ApiKey): void {
  if (key.type === 'private' && key.asymmetricKeyDetails?.namedCurve === 'prime256v1') return
  throw new MachsealError('bad-credentials', 'The API key is not a P-256 private key', {
    hint: 'Give --api-key the AuthKey_ID.p8 file from App Store Connect, not the signing key.',
  })
}

export async function mintToken({ key, id, issuer }: ApiKey, now: Date): Promise<string> {
  const { SignJWT } = await import('jose/jwt/sign')
  const seconds = Math.floor(now.getTime() / 1000)
  return new SignJWT(issuer ? { iss: issuer } : { sub: 'user' })
    .setProtectedHeader({ alg: 'ES256', kid: id, typ: 'JWT' })
    .setAudience('appstoreconnect-v1')
    .setIssuedAt(seconds - secondsBefore)
    .setExpirationTime(seconds + secondsAfter)
    .sign(key)
}
