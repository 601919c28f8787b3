// AWS KMS: awskms://[ENDPOINT]/KEY, where KEY is an id, an ARN or alias/NAME.

import { AwsV4Signer } from 'aws4fetch'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import type { Context, HttpRequest } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { parseXml } from '../../formats/xml.js'
import { amzDate, serviceClock } from '../../system/replies.js'
import { githubIdToken } from '../github-oidc.js'
import {
  allHashes,
  availableKey,
  type IdentitySettings,
  type KeyQuery,
  type KeySource,
  type SignBytes,
} from '../key-source.js'
import { askVendor, type Login, maskedCredential, renewingLogin } from './login.js'
import {
  badUri,
  bytesIn,
  type CloudService,
  callService,
  concurrency,
  endpoint,
  formRequest,
  hostUrl,
  publicKeyOf,
  type Refusal,
  readTextFile,
  unfitKey,
  variable,
} from './service.js'

interface AwsCredentials {
  readonly accessKeyId: string
  readonly secretAccessKey: string
  readonly sessionToken?: string
}

/** The shortest session that STS grants. */
const sessionSeconds = 900

/**
 * Domains other than amazonaws.com, by the start of the region's name: China and the European
 * Sovereign Cloud.
 */
const domains = new Map([
  ['cn', 'amazonaws.com.cn'],
  ['eusc', 'amazonaws.eu'],
])

const sts: CloudService = {
  name: 'AWS STS',
  hint: 'Check that the role trusts GitHub’s OIDC provider for this repository and ref.',
  parse(text) {
    const xml = parseXml(Buffer.from(text.trim()), 'The reply')
    const elements = [...xml.getElementsByTagName('*')]
    return Object.fromEntries(elements.map((one) => [one.localName, one.textContent?.trim()]))
  },
  refusal: v.pipe(
    v.object({ Code: v.string(), Message: v.optional(v.string(), '') }),
    v.transform(
      ({ Code, Message }): Refusal => ({
        kind: /^(Throttling|IDPCommunicationError)/.test(Code) ? 'temporary' : 'denied',
        words: `${Code} ${Message}`,
      }),
    ),
  ),
}

/** The URL of an AWS service. The variables that AWS's own tools read can override it. */
export function awsEndpoint(service: 'kms' | 'sts', region: string, context: Context): string {
  const domain = domains.get(region.replace(/-.*/, '')) ?? 'amazonaws.com'
  return (
    endpoint(context, `AWS_ENDPOINT_URL_${service.toUpperCase()}`, 'AWS_ENDPOINT_URL') ??
    `https://${service}.${region}.${domain}`
  )
}

function masked(
  id: string,
  key: string,
  token: string | undefined,
  context: Context,
): AwsCredentials {
  return {
    accessKeyId: maskedCredential(id, context),
    secretAccessKey: maskedCredential(key, context),
    sessionToken: token && maskedCredential(token, context),
  }
}

/** The format of `credential_process`. Credentials with no Expiration last for good. */
const exportedCredentials = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    AccessKeyId: v.string(),
    SecretAccessKey: v.string(),
    SessionToken: v.nullish(v.string()),
    Expiration: v.nullish(v.pipe(v.string(), v.transform(Date.parse), v.number())),
  }),
)
/** Even if this machine's clock is ahead, `aws` is not run anew for every request. */
const shortestLoginSeconds = 60

/** Profiles, single sign-on and a machine's own role are all left to the `aws` command. */
async function cliLogin(
  settings: IdentitySettings,
  context: Context,
): Promise<Login<AwsCredentials>> {
  const { AccessKeyId, SecretAccessKey, SessionToken, Expiration } = await askVendor(
    {
      command: ['aws', 'configure', 'export-credentials', '--format', 'process'],
      reply: exportedCredentials,
      failure: (why) =>
        new MachsealError('bad-credentials', `There are no AWS credentials: ${why}`, {
          hint: phrase`In a job, set ${flag('keyRole')} to a role’s ARN. Elsewhere log in with version 2.9 or later of the AWS CLI, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`,
        }),
    },
    settings,
    context,
  )
  const value = masked(AccessKeyId, SecretAccessKey, SessionToken ?? undefined, context)
  if (!Expiration) return { value }
  const seconds = (Expiration - context.now().getTime()) / 1000
  return { value, seconds: Math.max(seconds, shortestLoginSeconds) }
}

async function awsLogin(
  settings: IdentitySettings,
  region: string,
  context: Context,
): Promise<Login<AwsCredentials>> {
  const { keyRole } = settings
  const id = variable(context, 'AWS_ACCESS_KEY_ID')
  const key = variable(context, 'AWS_SECRET_ACCESS_KEY')
  if (id && key && !keyRole) {
    return { value: masked(id, key, variable(context, 'AWS_SESSION_TOKEN'), context) }
  }
  const role = keyRole ?? variable(context, 'AWS_ROLE_ARN')
  if (!role) return cliLogin(settings, context)
  const url = `${awsEndpoint('sts', region, context)}/`
  const tokenFile = variable(context, 'AWS_WEB_IDENTITY_TOKEN_FILE')
  const token = tokenFile
    ? readTextFile(tokenFile, context)
    : await githubIdToken('sts.amazonaws.com', context)
  const request = formRequest(url, {
    Action: 'AssumeRoleWithWebIdentity',
    Version: '2011-06-15',
    RoleArn: role,
    RoleSessionName: variable(context, 'AWS_ROLE_SESSION_NAME') ?? 'machseal',
    DurationSeconds: String(sessionSeconds),
    WebIdentityToken: maskedCredential(token, context),
  })
  const reply = v.object({
    AccessKeyId: v.string(),
    SecretAccessKey: v.string(),
    SessionToken: v.string(),
  })
  const got = await callService(sts, { request: () => request, reply }, context)
  const value = masked(got.AccessKeyId, got.SecretAccessKey, got.SessionToken, context)
  return { value, seconds: sessionSeconds }
}

const longestRawMessage = 4096

/** KMS answers nearly every error with HTTP 400, so the error's type tells what went wrong. */
function kindOf(type: string): Refusal['kind'] {
  if (/Throttling|LimitExceeded/.test(type)) return 'temporary'
  if (/NotFound|InvalidArn/.test(type)) return 'missing'
  return /AccessDenied|UnrecognizedClient|Signature|Token|RequestExpired/.test(type)
    ? 'denied'
    : undefined
}

const kms: CloudService = {
  name: 'AWS KMS',
  hint: 'Check the credentials, and allow them kms:GetPublicKey and kms:Sign on the key.',
  refusal: v.pipe(
    v.object({
      __type: v.string(),
      message: v.nullish(v.string()),
      Message: v.nullish(v.string()),
    }),
    v.transform(({ __type, message, Message }) => ({
      kind: kindOf(__type),
      words: `${__type} ${message ?? Message ?? ''}`,
    })),
  ),
}

const description = v.object({
  PublicKey: bytesIn('base64'),
  SigningAlgorithms: v.nullish(v.array(v.string()), []),
})

function noRegion(why: string): MachsealError {
  return new MachsealError('usage', `The region of the AWS key is not known: ${why}`, {
    hint: 'Name the key by its ARN, or set AWS_REGION to a name such as us-east-1.',
  })
}

/** The region becomes part of a host's name. */
async function regionOf(
  keyId: string,
  settings: IdentitySettings,
  context: Context,
): Promise<string> {
  const inArn = /^arn:[^:]*:kms:([^:]+):/.exec(keyId)?.[1]
  // A key's URI may come from a config file, and a name such as s3 would lead to a stranger's host.
  if (inArn && !/^[a-z]+(-[a-z]+)+-\d+$/.test(inArn)) throw noRegion('its ARN names none')
  const region =
    inArn ??
    variable(context, 'AWS_REGION', 'AWS_DEFAULT_REGION') ??
    (await askVendor(
      {
        command: ['aws', 'configure', 'get', 'region'],
        reply: v.pipe(v.string(), v.trim()),
        failure: noRegion,
      },
      settings,
      context,
    ))
  if (/^[a-z0-9-]+$/.test(region)) return region
  throw noRegion('what is set is not a region’s name')
}

export async function openAwsKey(query: KeyQuery, context: Context): Promise<KeySource> {
  const [, host, KeyId] = /^awskms:\/\/([^/]*)\/(\S+)$/.exec(query.uri) ?? []
  if (!KeyId || /^(alias$|arn:)/.test(host ?? '')) {
    throw badUri(
      query.option,
      'awskms:///ID, awskms:///ARN or awskms:///alias/NAME, with three slashes.',
    )
  }
  const region = await regionOf(KeyId, query.settings, context)
  const url = `${host ? hostUrl(host, query.option) : awsEndpoint('kms', region, context)}/`
  const login = renewingLogin(() => awsLogin(query.settings, region, context), context)
  const clock = serviceClock(context)
  const cache = new Map<string, ArrayBuffer>()

  async function signed(action: string, fields: object, now: Date): Promise<HttpRequest> {
    const body = JSON.stringify({ KeyId, ...fields })
    const { headers } = await new AwsV4Signer({
      ...(await login()),
      url,
      method: 'POST',
      headers: {
        'content-type': 'application/x-amz-json-1.1',
        'x-amz-target': `TrentService.${action}`,
      },
      body,
      service: 'kms',
      region,
      cache,
      datetime: amzDate(now),
    }).sign()
    return { url, method: 'POST', headers: Object.fromEntries(headers), body }
  }

  const key = await callService(
    kms,
    { request: (now) => signed('GetPublicKey', {}, now), reply: description, clock },
    context,
  )
  const publicKey = publicKeyOf({ key: key.PublicKey, format: 'der', type: 'spki' }, kms)
  const family = publicKey.asymmetricKeyType === 'rsa' ? 'RSASSA_PKCS1_V1_5' : 'ECDSA'
  const algorithmOf = (hash: Hash): string => `${family}_SHA_${hash.slice('sha'.length)}`
  const hashes = allHashes.filter((hash) => key.SigningAlgorithms.includes(algorithmOf(hash)))
  if (hashes.length === 0) throw unfitKey(kms, 'is not for signing')

  const sign: SignBytes = async ({ message, hash, signal }) => {
    // The whole message is sent if it fits, because KMS emulators wrongly hash a digest a second
    // time.
    const isRaw = message.length <= longestRawMessage
    const fields = {
      Message: (isRaw ? asBuffer(message) : digest(hash, message)).toString('base64'),
      MessageType: isRaw ? 'RAW' : 'DIGEST',
      SigningAlgorithm: algorithmOf(hash),
    }
    const reply = v.object({ Signature: bytesIn('base64') })
    const request = (now: Date): Promise<HttpRequest> => signed('Sign', fields, now)
    return (await callService(kms, { request, reply, clock, signal }, context)).Signature
  }
  return { certificates: [], keys: [availableKey(publicKey, { hashes, concurrency, sign })] }
}
