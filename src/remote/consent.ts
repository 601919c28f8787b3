// What the person who lends a key is shown and asked. Any text that comes from the job is quoted.
import type { Context } from '../core/context.js'
import { quoted } from '../keys/remote/protocol.js'
import type { RequestFacts } from './proof.js'

export interface Consent {
  toPairing(code: string, isAuthenticated: boolean): Promise<boolean>
  /** The caller must wait for one answer before asking again. */
  toSigning(facts: RequestFacts): Promise<boolean>
}

/** Without a `prompt`, it shows the same details and agrees to everything. */
export function consentOf({ prompt, report }: Pick<Context, 'prompt' | 'report'>): Consent {
  const show = (message: string): void => report({ type: 'notice', message })
  /**
   * An answer of "all" covers one kind of request only. Agreeing to all code must not cover
   * unproved requests.
   */
  const agreedKinds = new Set<RequestFacts['kind']>()
  const ask = async (question: string): Promise<string> =>
    prompt ? (await prompt(question, 'shown')).trim().toLowerCase() : 'y'
  return {
    async toPairing(code, isAuthenticated) {
      show(`Paired. The pairing code is ${code}`)
      if (isAuthenticated) return true
      show('Anyone can make a join string for a public key. A machseal job logs the same code.')
      return /^y(es)?$/.test(await ask('Is this your job? [y/N]'))
    },
    async toSigning(facts) {
      show(describe(facts).join('\n'))
      if (agreedKinds.has(facts.kind)) return true
      const answer = await ask(
        `Sign ${titleOf(facts)}? [y]es, [N]o, or [a]ll ${plurals[facts.kind]} of this run:`,
      )
      if (/^a(ll)?$/.test(answer)) agreedKinds.add(facts.kind)
      return /^(y(es)?|a(ll)?)$/.test(answer)
    },
  }
}

const plurals = { code: 'code', package: 'packages', unproved: 'requests' } as const

/**
 * A short name for the question, in case a long list of entitlements has pushed the details off the
 * screen.
 */
function titleOf(facts: RequestFacts): string {
  if (facts.kind === 'unproved') return 'it unseen'
  if (facts.kind === 'package') return `the package ${facts.checksum}`
  return `${quoted(facts.identifier)} (entitlements: ${Object.keys(facts.entitlements).length})`
}

function describe(facts: RequestFacts): string[] {
  if (facts.kind === 'unproved') {
    return [
      'Warning: the other end cannot show what it wants signed. It could be anything.',
      `SHA-256 of the message: ${facts.digest}`,
    ]
  }
  if (facts.kind === 'package') {
    return [
      `A package, which the job calls ${quoted(facts.path)}`,
      `Checksum:     ${facts.checksum}`,
      `Members:      ${quoted(facts.members)}`,
    ]
  }
  const entitlements = Object.entries(facts.entitlements)
  return [
    `Code, which the job calls ${quoted(facts.path)}`,
    `Identifier:   ${quoted(facts.identifier)}`,
    `Team:         ${facts.teamId === undefined ? 'none' : quoted(facts.teamId)}`,
    `CDHash:       ${facts.cdhash}`,
    `Flags:        ${facts.flags.join(', ') || 'none'}`,
    `Entitlements:${entitlements.length === 0 ? ' none' : ''}`,
    ...entitlements.map(([key, value]) => `  ${quoted(key)}: ${quoted(value)}`),
  ]
}
