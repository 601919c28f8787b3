import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { credential, type Login } from './login.js'
import { ask, type Call, type Service } from './service.js'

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
  service: Pick<Service, 'name' | 'hint'>,
  call: Pick<Call<unknown>, 'request' | 'clock'>,
  context: Context,
): Promise<Login<string>> {
  const answer = await ask({ ...service, refusal }, { ...call, reply }, context)
  return { value: credential(answer.access_token, context), seconds: answer.expires_in }
}
