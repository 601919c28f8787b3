import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { runProgram, toolCommand } from '../../system/child.js'
import { githubIdToken } from '../github-oidc.js'
import { credential, type Login } from './login.js'
import { accessToken, oauthUrn } from './oauth.js'
import { formRequest } from './service.js'
import { endpoint, textIn, variable } from './settings.js'

const entra = {
  name: 'Microsoft Entra ID',
  hint: 'Check the tenant and client ids, and the application’s secret or federated credential.',
}
const cliHint =
  'In a job, set key-role to TENANT/CLIENT, or run azure/login. Elsewhere run `az login`.'
const cliReply = v.pipe(v.string(), v.parseJson(), v.object({ accessToken: v.string() }))
/** The command hands out a cached token for as long as it has five minutes left. */
const cliSeconds = 300

/** azure/login exports nothing: its session is the Azure command's. */
async function cliLogin(resource: string, context: Context): Promise<Login<string>> {
  const { env, signal } = context
  const lack = (why: string): MachsealError =>
    new MachsealError('bad-credentials', `There are no Azure credentials: ${why}`, {
      hint: cliHint,
    })
  const output = await runProgram({
    ...toolCommand(
      ['az', 'account', 'get-access-token', '--output', 'json', '--resource', resource],
      env,
    ),
    seconds: 60,
    signal,
    hint: cliHint,
  }).catch((error) => {
    throw error instanceof MachsealError ? lack(error.message) : error
  })
  const reply = v.safeParse(cliReply, output.toString())
  if (!reply.success) throw lack('az printed no token')
  return { value: credential(reply.output.accessToken, context), seconds: cliSeconds }
}

async function proof(
  isOidcOnly: boolean,
  context: Context,
): Promise<Record<string, string> | undefined> {
  const secret = !isOidcOnly && variable(context, 'AZURE_CLIENT_SECRET')
  if (secret) return { client_secret: credential(secret, context) }
  const file = variable(context, 'AZURE_FEDERATED_TOKEN_FILE')
  if (!file && !isOidcOnly && !variable(context, 'ACTIONS_ID_TOKEN_REQUEST_URL')) return undefined
  const token = file
    ? textIn(file, context)
    : await githubIdToken('api://AzureADTokenExchange', context)
  return {
    client_assertion_type: `${oauthUrn}client-assertion-type:jwt-bearer`,
    client_assertion: credential(token, context),
  }
}

/** `keyRole` is TENANT/CLIENT. `resource` is such as https://vault.azure.net. */
export async function azureLogin(
  keyRole: string | undefined,
  resource: string,
  context: Context,
): Promise<Login<string>> {
  const [tenant, client] = keyRole?.split('/') ?? [
    variable(context, 'AZURE_TENANT_ID'),
    variable(context, 'AZURE_CLIENT_ID'),
  ]
  if (keyRole && !(tenant && client)) {
    throw new MachsealError('usage', '--key-role is not an Azure tenant and client', {
      hint: 'Write it as TENANT-ID/CLIENT-ID.',
    })
  }
  const authority = endpoint(context, 'AZURE_AUTHORITY_HOST') ?? 'https://login.microsoftonline.com'
  const proved = tenant && client && (await proof(keyRole !== undefined, context))
  if (!proved) return cliLogin(resource, context)
  const url = `${authority}/${encodeURIComponent(tenant)}/oauth2/v2.0/token`
  const fields = {
    grant_type: 'client_credentials',
    client_id: client,
    scope: `${resource}/.default`,
  }
  return accessToken(entra, { request: () => formRequest(url, { ...fields, ...proved }) }, context)
}
