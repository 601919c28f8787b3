import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom'
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { githubIdToken } from '../github-oidc.js'
import { credential, type Login } from './login.js'
import { ask, formRequest, type Refusal, type Service } from './service.js'
import { endpoint, textIn, variable } from './settings.js'

export interface AwsCredentials {
  readonly accessKeyId: string
  readonly secretAccessKey: string
  readonly sessionToken?: string
}

/** The shortest that STS grants. */
const sessionSeconds = 900

/** By the start of a region's name: China, and the European Sovereign Cloud. */
const domains = new Map([
  ['cn', 'amazonaws.com.cn'],
  ['eusc', 'amazonaws.eu'],
])

const sts: Service = {
  name: 'AWS STS',
  hint: 'Check that the role trusts GitHub’s OIDC provider for this repository and ref.',
  parse(text) {
    const xml = new DOMParser({ onError: onErrorStopParsing }).parseFromString(
      text.trim(),
      'text/xml',
    )
    const elements = [...xml.getElementsByTagName('*')]
    return Object.fromEntries(elements.map((one) => [one.localName, one.textContent?.trim()]))
  },
  refusal: v.pipe(
    v.object({ Code: v.string(), Message: v.optional(v.string(), '') }),
    v.transform(
      ({ Code, Message }): Refusal => ({
        kind: /^(Throttling|IDPCommunicationError)/.test(Code) ? 'passing' : 'denied',
        words: `${Code} ${Message}`,
      }),
    ),
  ),
}

/** Where a service of AWS is, by the variables that its own tools read. */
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
    accessKeyId: credential(id, context),
    secretAccessKey: credential(key, context),
    sessionToken: token && credential(token, context),
  }
}

export async function awsLogin(
  keyRole: string | undefined,
  region: string,
  context: Context,
): Promise<Login<AwsCredentials>> {
  const id = variable(context, 'AWS_ACCESS_KEY_ID')
  const key = variable(context, 'AWS_SECRET_ACCESS_KEY')
  if (id && key && !keyRole) {
    return { value: masked(id, key, variable(context, 'AWS_SESSION_TOKEN'), context) }
  }
  const role = keyRole ?? variable(context, 'AWS_ROLE_ARN')
  if (!role) {
    throw new MachsealError('bad-credentials', 'There are no AWS credentials', {
      hint: 'In a job, set key-role to a role’s ARN. Elsewhere set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, as `aws configure export-credentials --format env` prints them.',
    })
  }
  const url = `${awsEndpoint('sts', region, context)}/`
  const tokenFile = variable(context, 'AWS_WEB_IDENTITY_TOKEN_FILE')
  const token = tokenFile
    ? textIn(tokenFile, context)
    : await githubIdToken('sts.amazonaws.com', context)
  const request = formRequest(url, {
    Action: 'AssumeRoleWithWebIdentity',
    Version: '2011-06-15',
    RoleArn: role,
    RoleSessionName: variable(context, 'AWS_ROLE_SESSION_NAME') ?? 'machseal',
    DurationSeconds: String(sessionSeconds),
    WebIdentityToken: credential(token, context),
  })
  const reply = v.object({
    AccessKeyId: v.string(),
    SecretAccessKey: v.string(),
    SessionToken: v.string(),
  })
  const got = await ask(sts, { request: () => request, reply }, context)
  const value = masked(got.AccessKeyId, got.SecretAccessKey, got.SessionToken, context)
  return { value, seconds: sessionSeconds }
}
