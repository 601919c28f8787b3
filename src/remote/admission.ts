// Checks a job's OIDC token. The issuer and its keys come from the policy, never from the token.

import { createRemoteJWKSet, customFetch, errors, type JWTPayload, jwtVerify } from 'jose'
import * as v from 'valibot'
import { type Context, Retry } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import { limits } from '../core/limits.js'
import { describeTime } from '../pki/trust.js'
import { readJson } from '../system/replies.js'
import { type Policy, type PolicyRule, rulesFor, type TokenClaims } from './policy.js'

const leewaySeconds = 60
/**
 * An older token is refused, whatever its `exp` says. A job fetches its token just before using it.
 */
const oldestSeconds = 600
const keySet = v.object({ keys: v.array(v.looseObject({})) })
const auditedClaims = [
  'repository',
  'repository_id',
  'ref',
  'sha',
  'environment',
  'event_name',
  'job_workflow_ref',
  'actor',
  'run_id',
  'run_attempt',
  'jti',
]

export interface Job {
  /** For the audit log. */
  readonly claims: TokenClaims
  readonly rules: readonly PolicyRule[]
}

/** Why a token was refused. `claims` is set only if the token's signature was valid. */
interface Rejection {
  readonly reason: string
  readonly claims?: TokenClaims
}

/**
 * Makes the function that checks a token. That function throws only if the issuer's keys cannot be
 * fetched.
 */
export function tokenChecker(
  policy: Policy,
  context: Context,
): (token: string, audience: string) => Promise<Job | Rejection> {
  const { issuer, jwks = `${issuer.replace(/\/$/, '')}/.well-known/jwks` } = policy
  // jose keeps the keys for ten minutes, and asks for an unknown one at most every 30 s.
  const keys = createRemoteJWKSet(new URL(jwks), {
    [customFetch]: (url) => fetchKeys(url, context),
  })
  const used = new ExpiringMap<true>(oldestSeconds + 3 * leewaySeconds, context.now)

  return async (token, audience) => {
    let payload: JWTPayload
    try {
      const verified = await jwtVerify(token, keys, {
        issuer,
        audience,
        algorithms: ['RS256'],
        requiredClaims: ['exp', 'jti'],
        maxTokenAge: oldestSeconds,
        clockTolerance: leewaySeconds,
        currentDate: context.now(),
      })
      payload = verified.payload
    } catch (error) {
      if (error instanceof MachsealError) throw error
      return { reason: `The token is not valid: ${faultOf(error, audience, context.now())}` }
    }
    const claims = Object.fromEntries(auditedClaims.map((name) => [name, payload[name]]))
    const rules = rulesFor(policy, payload)
    if (typeof rules === 'string') return { reason: rules, claims }
    if (used.get(String(payload.jti))) return { reason: 'The token has been used before', claims }
    used.set(String(payload.jti), true)
    return { claims, rules }
  }
}

function faultOf(error: unknown, audience: string, now: Date): string {
  const byClock = `by the server’s clock, which says ${describeTime(now)}`
  if (error instanceof errors.JWTExpired) return `it has expired ${byClock}`
  if (error instanceof errors.JWTClaimValidationFailed) {
    if (/^(nbf|iat)$/.test(error.claim) && error.reason === 'check_failed') {
      return `its ${error.claim} is in the future ${byClock}`
    }
    if (error.claim === 'aud') return `its audience is not ${audience}`
    return error.claim === 'iss'
      ? 'it has another issuer'
      : `its ${error.claim} is wrong or missing`
  }
  return 'the issuer did not sign it with RS256'
}

function fetchKeys(url: string, context: Context): Promise<Response> {
  return context.http({
    service: 'The OIDC issuer',
    attempts: 2,
    timeoutSeconds: 5,
    maxBytes: limits.settingsBytes.most,
    request: () => ({ url, method: 'GET' }),
    read({ status, body }): Response | Retry {
      const set = status === 200 && readJson(keySet, body)
      return set ? Response.json(set) : new Retry(`sent no keys (HTTP ${status})`)
    },
  })
}

/** A map that forgets each entry a fixed time after it was set. */
export class ExpiringMap<Value> {
  /** The oldest first. */
  readonly #entries = new Map<string, { readonly value: Value; readonly until: number }>()
  readonly #seconds: number
  readonly #now: () => Date

  constructor(seconds: number, now: () => Date) {
    this.#seconds = seconds
    this.#now = now
  }

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key)
    return entry && entry.until > this.#now().getTime() ? entry.value : undefined
  }

  set(key: string, value: Value): void {
    const now = this.#now().getTime()
    for (const [old, { until }] of this.#entries) {
      if (until > now) break
      this.#entries.delete(old)
    }
    this.#entries.delete(key)
    this.#entries.set(key, { value, until: now + this.#seconds * 1000 })
  }
}
