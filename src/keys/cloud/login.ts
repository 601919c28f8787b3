// What the logins to the key services share: masking, renewal and OAuth token requests.
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { type CloudCall, type CloudService, callService } from './service.js'

/** Masks a credential that goes into a header, where only printable ASCII may stand. */
export function maskedCredential(value: string, context: Context): string {
  context.secret(value)
  if (/^[!-~]+$/.test(value)) return value
  const message = 'A cloud credential is empty or holds stray characters'
  throw new MachsealError('bad-credentials', message, {
    hint: 'Copy it again, with no spaces or line breaks.',
  })
}

export interface Login<T> {
  readonly value: T
  /** How long the login lasts. Absent if it cannot be renewed. */
  readonly seconds?: number
}

/**
 * Shares one login among all requests. It is renewed half-way through its lifetime, because a
 * signing server runs for days.
 */
export function renewingLogin<T>(
  logIn: () => Promise<Login<T>>,
  context: Context,
): () => Promise<T> {
  let current: Promise<T> | undefined
  let renewAt = Number.POSITIVE_INFINITY
  async function renew(): Promise<T> {
    const started = context.now().getTime()
    renewAt = Number.POSITIVE_INFINITY
    try {
      const { value, seconds } = await logIn()
      if (seconds) renewAt = started + seconds * 500
      return value
    } catch (error) {
      renewAt = started
      throw error
    }
  }
  return () => {
    if (!current || context.now().getTime() >= renewAt) current = renew()
    return current
  }
}

export const oauthUrn = 'urn:ietf:params:oauth:'

const refusal = v.pipe(
  v.object({ error: v.string(), error_description: v.optional(v.string(), '') }),
  v.transform((body) => ({
    kind: 'denied' as const,
    words: `${body.error} ${body.error_description}`,
  })),
)
const reply = v.object({
  access_token: v.string(),
  expires_in: v.optional(v.pipe(v.unknown(), v.transform(Number)), 300),
})

/** Asks a token endpoint (RFC 6749, section 5) for an access token. */
export async function accessToken(
  service: Pick<CloudService, 'name' | 'hint'>,
  call: Pick<CloudCall<unknown>, 'request' | 'clock'>,
  context: Context,
): Promise<Login<string>> {
  const answer = await callService({ ...service, refusal }, { ...call, reply }, context)
  return { value: maskedCredential(answer.access_token, context), seconds: answer.expires_in }
}
