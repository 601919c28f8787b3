// Which jobs a signing server admits, and what each may sign. docs/remote-signing.md has the format.

import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { MachsealError } from '../core/error.js'
import { audienceOf, isProtected, quoted } from '../keys/remote/protocol.js'
import type { CodeFacts, PackageFacts } from './proof.js'

const text = v.pipe(v.string('must be text'), v.trim(), v.nonEmpty('must not be empty'))
const oneOrMore = <Item extends v.GenericSchema<string>>(
  item: Item,
): v.GenericSchema<unknown, string[]> =>
  v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(item),
  )
const patterns = oneOrMore(text)
const digits = v.pipe(text, v.digits('must be a whole number'))
const url = v.pipe(
  text,
  v.check((value) => isProtected(value, 'http'), 'must be an https URL, or http on loopback'),
)

function mapping<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `is not a key. The keys are ${Object.keys(entries).join(', ')}`
    return expected === 'Object' ? 'must map keys to values' : 'is missing'
  })
}

const rule = v.pipe(
  mapping({
    repository: v.optional(
      v.pipe(text, v.regex(/^[\w.-]+\/[\w.-]+$/, 'must be one OWNER/NAME, with no *')),
    ),
    repositoryId: v.optional(digits),
    ref: oneOrMore(
      v.pipe(text, v.regex(/^(refs\/|\*$)/, 'must start with refs/, as in refs/tags/v*')),
    ),
    event: oneOrMore(v.pipe(text, v.regex(/^[a-z_]+$/, 'must be the name of an event, with no *'))),
    environment: v.optional(patterns),
    workflow: v.optional(patterns),
    runner: v.optional(patterns),
    identifiers: patterns,
    entitlements: v.optional(patterns),
    packages: v.optional(
      v.pipe(
        v.string('must be true or false'),
        v.toLowerCase(),
        v.picklist(['true', 'false'], 'must be true or false'),
        v.transform((word) => word === 'true'),
      ),
      'false',
    ),
  }),
  v.check((one) => !!(one.repository ?? one.repositoryId), 'needs repository or repositoryId'),
)

const policy = mapping({
  version: v.literal('1', 'must be 1. A later one needs a later machseal'),
  audience: v.optional(
    v.pipe(
      url,
      v.transform((value) => audienceOf(new URL(value))),
    ),
  ),
  issuer: v.optional(url, 'https://token.actions.githubusercontent.com'),
  jwks: v.optional(url),
  requestsPerMinute: v.optional(
    v.pipe(digits, v.transform(Number), v.minValue(1, 'must be 1 or more')),
    '12000',
  ),
  allow: v.nullish(v.array(rule, 'must be a list of rules, each after a dash'), []),
})

export type Policy = v.InferOutput<typeof policy>
export type PolicyRule = Policy['allow'][number]
export type TokenClaims = Readonly<Record<string, unknown>>

/** `document` has every scalar as text. An empty file admits nobody. */
export function parsePolicy(document: unknown): Policy {
  const isEmpty = isDeepStrictEqual(document ?? {}, {})
  const parsed = v.safeParse(policy, isEmpty ? { version: '1' } : document)
  if (parsed.success) return parsed.output
  // A misspelt key is reported both as unknown and as missing. The first is the more useful
  // message.
  const issue =
    parsed.issues.find(({ path }) => path?.[0].key === 'version') ??
    parsed.issues.find(({ expected }) => expected === 'never') ??
    parsed.issues[0]
  const place = v.getDotPath(issue)?.replace(/\.(\d+)/g, '[$1]') ?? 'The policy'
  throw new MachsealError('bad-config', `${place} ${issue.message}`, {
    hint: 'docs/remote-signing.md describes the policy.',
  })
}

/**
 * `*` matches any text. A regular expression is avoided, because a long value could make it slow.
 */
function matches(pattern: string, value: string): boolean {
  const [first = '', ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return value === first
  let at = first.length
  for (const part of rest) {
    const found = value.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return value.startsWith(first) && value.endsWith(last) && at <= value.length - last.length
}

/** If the rule has patterns for a claim, a token without that claim does not match. */
function isAllowed(allowed: readonly string[] | string | undefined, value: unknown): boolean {
  if (allowed === undefined) return true
  return typeof value === 'string' && [allowed].flat().some((pattern) => matches(pattern, value))
}

/** Each claim with the key of a rule that limits it. A refusal names the first claim that fails. */
const conditions: readonly (readonly [
  claim: string,
  key: Exclude<keyof PolicyRule, 'packages'>,
])[] = [
  ['repository', 'repository'],
  ['repository_id', 'repositoryId'],
  ['ref', 'ref'],
  ['event_name', 'event'],
  ['environment', 'environment'],
  ['job_workflow_ref', 'workflow'],
  ['runner_environment', 'runner'],
]

/**
 * The rules that admit a job, or the reason why none does. The reason reveals no value from the
 * policy.
 */
export function rulesFor({ allow }: Policy, claims: TokenClaims): readonly PolicyRule[] | string {
  let rules = allow
  for (const [claim, key] of conditions) {
    const value = claims[claim]
    rules = rules.filter((one) =>
      // GitHub's names ignore case.
      key === 'repository'
        ? isAllowed(one.repository?.toLowerCase(), String(value).toLowerCase())
        : isAllowed(one[key], value),
    )
    if (rules.length === 0)
      return `No rule admits a job whose ${claim} is ${value === undefined ? 'not set' : quoted(value)}`
  }
  return rules
}

/** Why the job may not sign this, or undefined if a single rule allows all of it. */
export function objectionTo(
  facts: CodeFacts | PackageFacts,
  rules: readonly PolicyRule[],
): string | undefined {
  if (facts.kind === 'package') {
    return rules.some(({ packages }) => packages) ? undefined : 'This job may not sign packages'
  }
  const [first, ...others] = rules
    .filter(({ identifiers }) => isAllowed(identifiers, facts.identifier))
    .map(({ entitlements }) =>
      Object.keys(facts.entitlements).filter((key) => !isAllowed(entitlements, key)),
    )
  if (!first) return `This job may not sign the identifier ${quoted(facts.identifier)}`
  if ([first, ...others].some((forbidden) => forbidden.length === 0)) return undefined
  return `This job may not give ${quoted(facts.identifier)} the entitlement ${quoted(first[0])}`
}
