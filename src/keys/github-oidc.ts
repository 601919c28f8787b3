import * as v from 'valibot'
import type { Context, Retry } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { asPrivateUrl } from '../core/url.js'
import { readJson, unreadableReply } from '../system/replies.js'

const permissionHint =
  "Give the job `permissions: id-token: write`. A fork's pull request cannot have it."
const tokenReply = v.object({ value: v.pipe(v.string(), v.nonEmpty()) })

/** A new OIDC token that says which GitHub job this is. It lives minutes: use it at once. */
export async function githubIdToken(audience: string, context: Context): Promise<string> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: base = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer } =
    context.env
  const url = asPrivateUrl(base)
  if (!bearer || !url) {
    throw new MachsealError('bad-credentials', 'This run cannot get a GitHub OIDC token', {
      hint: permissionHint,
    })
  }
  context.secret(bearer)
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
      return readJson(tokenReply, body)?.value ?? unreadableReply
    },
  })
  context.secret(token)
  return token
}
