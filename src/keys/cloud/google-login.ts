// Logs in to Google Cloud: by workload identity, with an access token or a credentials file, or
// through the `gcloud` command.

import { createPrivateKey, type KeyObject } from 'node:crypto'
import * as v from 'valibot'
import type { Context, HttpRequest } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { asPrivateUrl } from '../../core/url.js'
import { serviceClock } from '../../system/replies.js'
import { githubIdToken } from '../github-oidc.js'
import type { IdentitySettings } from '../key-source.js'
import {
  accessToken,
  askVendor,
  cachedTokenSeconds,
  type Login,
  maskedCredential,
  oauthUrn,
  type VendorQuestion,
} from './login.js'
import {
  type CloudService,
  callService,
  endpoint,
  formRequest,
  jsonRequest,
  privateUrl,
  readTextFile,
  variable,
} from './service.js'

const scope = 'https://www.googleapis.com/auth/cloud-platform'
const tokenUrl = 'https://oauth2.googleapis.com/token'
const lifeSeconds = 3600

export const googleRefusal: CloudService['refusal'] = v.pipe(
  v.object({ error: v.object({ status: v.optional(v.string(), ''), message: v.string() }) }),
  v.transform(({ error }) => ({ words: `${error.status} ${error.message}` })),
)

const loginService: CloudService = {
  name: 'Google’s login service',
  hint: 'Check the credentials, and that the workload identity provider admits this repository.',
  refusal: googleRefusal,
}

const externalAccount = v.object({
  type: v.literal('external_account'),
  audience: v.string(),
  subject_token_type: v.string(),
  token_url: v.string(),
  service_account_impersonation_url: v.optional(v.string()),
  credential_source: v.intersect([
    v.union([
      v.object({ file: v.string() }),
      // A source on plain http is a machine's metadata service, which is left to gcloud.
      v.object({
        url: v.pipe(
          v.string(),
          v.check((url) => asPrivateUrl(url) !== undefined),
        ),
        headers: v.optional(v.record(v.string(), v.string()), {}),
      }),
    ]),
    v.object({
      format: v.optional(v.object({ subject_token_field_name: v.optional(v.string()) })),
    }),
  ]),
})
const serviceAccount = v.object({
  type: v.literal('service_account'),
  client_email: v.string(),
  private_key: v.string(),
  token_uri: v.optional(v.string(), tokenUrl),
})
const user = v.object({
  type: v.literal('authorized_user'),
  client_id: v.string(),
  client_secret: v.string(),
  refresh_token: v.string(),
  token_uri: v.optional(v.string(), tokenUrl),
})
const credentialsFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [externalAccount, serviceAccount, user]),
)

const anyCredentialsFile = v.pipe(v.string(), v.parseJson(), v.object({ type: v.string() }))

type Fields = Record<string, string>
type ExternalAccount = v.InferOutput<typeof externalAccount>

function badFile(problem: string): MachsealError {
  return new MachsealError('bad-credentials', `GOOGLE_APPLICATION_CREDENTIALS ${problem}`, {
    hint: 'Name the JSON file that google-github-actions/auth or gcloud writes.',
  })
}

function tokenRequest(url: string, fields: Fields): HttpRequest {
  return formRequest(privateUrl(url, 'Google’s token URL'), fields)
}

function postForToken(url: string, fields: Fields, context: Context): Promise<Login<string>> {
  return accessToken(loginService, { request: () => tokenRequest(url, fields) }, context)
}

/** Exchanges a token of another issuer for an access token (RFC 8693). */
function exchange(
  to: Pick<ExternalAccount, 'token_url' | 'audience' | 'subject_token_type'>,
  token: string,
  context: Context,
): Promise<Login<string>> {
  const fields = {
    grant_type: `${oauthUrn}grant-type:token-exchange`,
    requested_token_type: `${oauthUrn}token-type:access_token`,
    audience: to.audience,
    scope,
    subject_token_type: to.subject_token_type,
    subject_token: maskedCredential(token, context),
  }
  return postForToken(to.token_url, fields, context)
}

async function subjectToken(
  source: ExternalAccount['credential_source'],
  context: Context,
): Promise<string> {
  const field = source.format?.subject_token_field_name
  const reply = field
    ? v.pipe(
        v.string(),
        v.parseJson(),
        v.object({ [field]: v.string() }),
        v.transform((all) => all[field] ?? ''),
      )
    : v.pipe(v.string(), v.trim())
  if ('file' in source) {
    const token = v.safeParse(reply, readTextFile(source.file, context))
    if (token.success) return token.output
    throw badFile('names a token file that holds no token')
  }
  for (const value of Object.values(source.headers)) {
    if (value.startsWith('Bearer ')) context.secret(value.slice('Bearer '.length))
  }
  const request = jsonRequest(source.url, source.headers)
  const service = { ...loginService, name: 'The credential source', parse: String }
  return callService(service, { request: () => request, reply }, context)
}

async function federatedLogin(account: ExternalAccount, context: Context): Promise<Login<string>> {
  const login = await exchange(
    account,
    await subjectToken(account.credential_source, context),
    context,
  )
  if (!account.service_account_impersonation_url) return login
  const url = privateUrl(account.service_account_impersonation_url, 'The impersonation URL')
  const request = jsonRequest(url, { authorization: `Bearer ${login.value}` }, { scope: [scope] })
  const reply = v.object({ accessToken: v.string() })
  const answer = await callService(loginService, { request: () => request, reply }, context)
  return { value: maskedCredential(answer.accessToken, context), seconds: lifeSeconds }
}

function accountKey(pem: string): KeyObject {
  try {
    const key = createPrivateKey(pem)
    if (key.asymmetricKeyType === 'rsa') return key
  } catch {
    // Reported below.
  }
  throw badFile('holds a damaged key')
}

const printDefaultToken = ['gcloud', 'auth', 'application-default', 'print-access-token'] as const
const printAccountToken = ['gcloud', 'auth', 'print-access-token'] as const

async function cliLogin(
  question: Omit<VendorQuestion<string>, 'reply'>,
  settings: IdentitySettings,
  context: Context,
): Promise<Login<string>> {
  const reply = v.pipe(v.string(), v.trim(), v.regex(/^[!-~]+$/))
  const token = await askVendor({ ...question, reply }, settings, context)
  return { value: maskedCredential(token, context), seconds: cachedTokenSeconds }
}

/** The application default credentials, as Google's libraries take them, or else gcloud's account. */
async function defaultLogin(settings: IdentitySettings, context: Context): Promise<Login<string>> {
  const reasons = new Set<string>()
  function failure(why: string): MachsealError {
    const all = [...reasons.add(why)].join('; and ')
    return new MachsealError('bad-credentials', `There are no Google credentials: ${all}`, {
      hint: 'In a job, set key-role to a workload identity provider. Elsewhere run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS.',
    })
  }
  try {
    return await cliLogin({ command: printDefaultToken, failure }, settings, context)
  } catch (error) {
    if (reasons.size === 0) throw error
    return cliLogin({ command: printAccountToken, failure }, settings, context)
  }
}

async function fileLogin(
  path: string,
  settings: IdentitySettings,
  context: Context,
): Promise<Login<string>> {
  if (path.startsWith('{')) {
    context.secret(path)
    throw badFile('holds JSON, not a path')
  }
  const text = readTextFile(path, context)
  if (!v.safeParse(anyCredentialsFile, text).success) throw badFile('is not a credentials file')
  const parsed = v.safeParse(credentialsFile, text)
  if (!parsed.success) {
    // gcloud reads the same variable, and knows the other kinds, such as an impersonated account.
    const failure = (why: string): MachsealError =>
      badFile(`is not a file of a kind that works without gcloud, and ${why}`)
    return cliLogin({ command: printDefaultToken, failure }, settings, context)
  }
  const file = parsed.output
  if (file.type === 'external_account') return federatedLogin(file, context)
  if (file.type === 'authorized_user') {
    const fields = {
      grant_type: 'refresh_token',
      client_id: file.client_id,
      client_secret: maskedCredential(file.client_secret, context),
      refresh_token: maskedCredential(file.refresh_token, context),
    }
    return postForToken(file.token_uri, fields, context)
  }
  const { SignJWT } = await import('jose/jwt/sign')
  const key = accountKey(file.private_key)
  const { client_email: iss, token_uri: aud } = file
  async function request(now: Date): Promise<HttpRequest> {
    const iat = Math.floor(now.getTime() / 1000)
    const jwt = await new SignJWT({ iss, aud, scope, iat, exp: iat + lifeSeconds })
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
      .sign(key)
    return tokenRequest(aud, {
      grant_type: `${oauthUrn}grant-type:jwt-bearer`,
      assertion: maskedCredential(jwt, context),
    })
  }
  return accessToken(loginService, { request, clock: serviceClock(context) }, context)
}

/** `keyRole` is projects/N/locations/global/workloadIdentityPools/POOL/providers/NAME. */
export async function googleLogin(
  settings: IdentitySettings,
  context: Context,
): Promise<Login<string>> {
  const { keyRole: provider } = settings
  if (provider) {
    const audience = `//iam.googleapis.com/${provider}`
    const sts =
      endpoint(context, 'CLOUDSDK_API_ENDPOINT_OVERRIDES_STS') ?? 'https://sts.googleapis.com'
    const to = {
      token_url: `${sts}/v1/token`,
      audience,
      subject_token_type: `${oauthUrn}token-type:jwt`,
    }
    return exchange(to, await githubIdToken(`https:${audience}`, context), context)
  }
  const token = variable(context, 'CLOUDSDK_AUTH_ACCESS_TOKEN', 'GOOGLE_OAUTH_ACCESS_TOKEN')
  if (token) return { value: maskedCredential(token, context) }
  const path = variable(context, 'GOOGLE_APPLICATION_CREDENTIALS')
  return path ? fileLogin(path, settings, context) : defaultLogin(settings, context)
}
