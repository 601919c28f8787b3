import type { ApiKey } from '../keys/api-key.js'

// Apple refuses a token from the future, and one that lasts over 20 minutes.
const secondsBefore = 60
const secondsAfter = 600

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
