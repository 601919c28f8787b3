import * as v from 'valibot'
import { asBuffer } from '../core/bytes.js'
import { type Context, Retry } from '../core/context.js'
import { MachsealError } from '../core/error.js'

const permissionHint =
  "Give the job `permissions: id-token: write`. A fork's pull request cannot have it."
const tokenReply = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ value: v.pipe(v.string(), v.nonEmpty()) }),
)

/** A new OIDC token that says which GitHub job this is. It lives minutes: use it at once. */
export async function githubIdToken(audience: string, context: Context): Promise<string> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: base = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } =
    context.env
  if (!bearer || !/^https?:/.test(base) || !URL.canParse(base)) {
    throw new MachsealError('bad-credentials', 'This run cannot get a GitHub OIDC token', {
      hint: permissionHint,
    })
  }
  context.secret(bearer)
  const url = new URL(base)
  url.searchParams.set('audience', audience)
  const token = await context.http({
    service: 'GitHub’s token service',
    maxBytes: 64 * 1024,
    request: () => ({
      url: url.href,
      method: 'GET',
      headers: { authorization: `Bearer ${bearer}` },
    }),
    read({ status, body }): string | Retry {
      if (status !== 200) {
        throw new MachsealError('bad-credentials', `GitHub gave no OIDC token (HTTP ${status})`, {
          hint: permissionHint,
        })
      }
      const reply = v.safeParse(tokenReply, asBuffer(body).toString())
      return reply.success ? reply.output.value : new Retry('sent no token')
    },
  })
  context.secret(token)
  return token
}
