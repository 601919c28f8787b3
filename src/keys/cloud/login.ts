// What the logins to the key services share: masking, renewal, OAuth token requests, and asking a
// vendor's own command.
import * as v from 'valibot'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { runProgram, toolCommand } from '../../system/child.js'
import type { IdentitySettings } from '../key-source.js'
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

/** `az` and `gcloud` print a cached token as long as it has five minutes left. */
export const cachedTokenSeconds = 300

export interface VendorQuestion<T> {
  readonly command: readonly [string, ...string[]]
  /** Reads what the command prints. */
  readonly reply: v.GenericSchema<string, T>
  /** Makes the error for a command that is missing, fails or prints something else. */
  failure(why: string): MachsealError
}

/**
 * Asks a vendor's own command, which knows every kind of login that the vendor has. What it prints
 * is a secret, so no error quotes it.
 */
export async function askVendor<T>(
  { command, reply, failure }: VendorQuestion<T>,
  { isCloudKeyUntrusted }: IdentitySettings,
  { env, cwd, signal, report }: Context,
): Promise<T> {
  const [name] = command
  if (isCloudKeyUntrusted) {
    const message = `This key needs ${name} to be run, which a config file that was only found may not ask for`
    throw new MachsealError('bad-config', message, {
      hint: phrase`If you trust that file, name it with ${flag('config')} or MACHSEAL_CONFIG. Or give the key as ${flag('key')}.`,
    })
  }
  report({ type: 'detail', message: `Running ${command.join(' ')}` })
  let output: Buffer
  try {
    output = await runProgram({ ...toolCommand(command, env), cwd, seconds: 60, signal, hint: '' })
  } catch (error) {
    signal.throwIfAborted()
    throw error instanceof MachsealError ? failure(error.message) : error
  }
  const answer = v.safeParse(reply, output.toString())
  if (answer.success) return answer.output
  throw failure(`${name} printed something else than was asked for`)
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
