import { type KeyObject, verify } from 'node:crypto'
import * as v from 'valibot'
import { readJson } from '../system/replies.js'

const longestLifeSeconds = 20 * 60

/**
 * Checks a bearer token as App Store Connect documents it, with no code in common with the client.
 * The one key passes as a team key, with its issuer, and as an individual key, without.
 */
export function isAuthorized(
  authorization: string | undefined,
  { key, id, issuer }: { readonly key: KeyObject; readonly id: string; readonly issuer: string },
  now: Date,
): boolean {
  const [, head = '', body = '', signature = ''] =
    /^Bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/.exec(authorization ?? '') ?? []
  const decode = (text: string): Buffer => Buffer.from(text, 'base64url')
  const absent = v.optional(v.never())
  const common = { aud: v.literal('appstoreconnect-v1'), iat: v.number(), exp: v.number() }
  const header = v.object({ alg: v.literal('ES256'), kid: v.literal(id), typ: v.literal('JWT') })
  const teamClaims = v.object({ ...common, iss: v.literal(issuer), sub: absent })
  const individualClaims = v.object({ ...common, iss: absent, sub: v.literal('user') })
  const claims = readJson(v.union([teamClaims, individualClaims]), decode(body))
  if (!claims || !readJson(header, decode(head))) return false
  const seconds = now.getTime() / 1000
  const signed = Buffer.from(`${head}.${body}`)
  return (
    claims.iat <= seconds &&
    seconds < claims.exp &&
    claims.exp - claims.iat <= longestLifeSeconds &&
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, decode(signature))
  )
}
