// AWS KMS: awskms://[ENDPOINT]/KEY, where KEY is an id, an ARN or alias/NAME.

import { AwsV4Signer } from 'aws4fetch'
import * as v from 'valibot'
import { asBuffer } from '../../core/bytes.js'
import type { Context, HttpRequest } from '../../core/context.js'
import { digest, type Hash } from '../../core/digest.js'
import { MachsealError } from '../../core/error.js'
import { amzDate, serviceClock } from '../../system/service-clock.js'
import {
  allHashes,
  type KeyQuery,
  type KeySource,
  type SignBytes,
  signingKey,
} from '../key-source.js'
import { awsEndpoint, awsLogin } from './aws-login.js'
import { renewing } from './login.js'
import {
  ask,
  bytesIn,
  concurrency,
  publicKeyOf,
  type Refusal,
  type Service,
  unfitKey,
} from './service.js'
import { badUri, hostUrl, variable } from './settings.js'

const longestRawMessage = 4096

/** Nearly every error is an HTTP 400. */
function kindOf(type: string): Refusal['kind'] {
  if (/Throttling|LimitExceeded/.test(type)) return 'passing'
  if (/NotFound|InvalidArn/.test(type)) return 'missing'
  return /AccessDenied|UnrecognizedClient|Signature|Token|RequestExpired/.test(type)
    ? 'denied'
    : undefined
}

const kms: Service = {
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

function regionOf(keyId: string, context: Context): string {
  const inArn = /^arn:[^:]*:kms:([^:]+):/.exec(keyId)?.[1]
  const region = inArn ?? variable(context, 'AWS_REGION', 'AWS_DEFAULT_REGION') ?? ''
  if (/^[a-z0-9-]+$/.test(region)) return region
  throw new MachsealError('usage', 'The region of the AWS key is not known', {
    hint: 'Name the key by its ARN, or set AWS_REGION to a name such as us-east-1.',
  })
}

export async function openAwsKey(query: KeyQuery, context: Context): Promise<KeySource> {
  const [, host, KeyId] = /^awskms:\/\/([^/]*)\/(\S+)$/.exec(query.uri) ?? []
  if (!KeyId || /^(alias$|arn:)/.test(host ?? '')) {
    throw badUri(
      query.option,
      'awskms:///ID, awskms:///ARN or awskms:///alias/NAME, with three slashes.',
    )
  }
  const region = regionOf(KeyId, context)
  const url = `${host ? hostUrl(host, query.option) : awsEndpoint('kms', region, context)}/`
  const login = renewing(() => awsLogin(query.settings.keyRole, region, context), context)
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

  const key = await ask(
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
    // The whole message where it fits, since emulators hash a digest a second time.
    const isRaw = message.length <= longestRawMessage
    const fields = {
      Message: (isRaw ? asBuffer(message) : digest(hash, message)).toString('base64'),
      MessageType: isRaw ? 'RAW' : 'DIGEST',
      SigningAlgorithm: algorithmOf(hash),
    }
    const reply = v.object({ Signature: bytesIn('base64') })
    const request = (now: Date): Promise<HttpRequest> => signed('Sign', fields, now)
    return (await ask(kms, { request, reply, clock, signal }, context)).Signature
  }
  return { certificates: [], keys: [signingKey(publicKey, { hashes, concurrency, sign })] }
}
