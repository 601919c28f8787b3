// What only Apple can tell: is this very code notarized, and is its certificate revoked?

import { toHex } from '../core/bytes.js'
import { isDeveloperId, type Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { parseTicket, ticketRecordName } from '../formats/ticket.js'
import { type Code, isSignable } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import { responderOf } from '../pki/certificate.js'
import { askResponder, type OcspStatus } from '../pki/ocsp.js'
import { describeTime } from '../pki/trust.js'
import { type Examination, flatten } from '../verify/examine.js'
import { ticketProblems, type VerifyOptions } from '../verify/signature.js'
import { returnIfOutage } from './service.js'
import { findTicket } from './tickets.js'

interface OnlineSettings {
  readonly ticketUrl?: string
  readonly ocspUrl?: string
}

interface OnlineVerdict {
  readonly findings: readonly Finding[]
  /** Whether each top item is notarized, by its label. It lacks those that got no answer. */
  readonly notarized: ReadonlyMap<string, boolean>
  /** The failure of each service that left questions unanswered. */
  readonly outages: readonly MachsealError[]
}

interface Asking extends OnlineSettings {
  readonly verifyOptions: VerifyOptions
  readonly context: Context
}

/** Both services are asked even if one fails, since the other may already settle the matter. */
export async function askApple(
  examinations: readonly Examination[],
  { ticketUrl, ocspUrl }: OnlineSettings,
  verifyOptions: VerifyOptions,
  context: Context,
): Promise<OnlineVerdict> {
  const asking = { ticketUrl, ocspUrl, verifyOptions, context }
  const items = topExaminations(examinations)
  const findings: Finding[] = []
  const notarized = new Map<string, boolean>()

  async function askForTickets(): Promise<void> {
    for (const item of items) {
      context.report({ type: 'step', message: `Asking for the ticket of ${item.code.label}` })
      const found = await inFile(item.code.label, () => ticketFindings(item, asking))
      notarized.set(item.code.label, !found.some(({ code }) => code === 'not-notarized'))
      findings.push(...found)
    }
  }

  async function askForRevocations(): Promise<void> {
    const statuses = new Map<string, OcspStatus | undefined>()
    for (const item of items) {
      for (const [key, signed] of signersIn(item)) {
        if (!statuses.has(key)) statuses.set(key, await statusOf(signed.signer, asking))
        findings.push(...revocationFindings(signed, statuses.get(key)))
      }
    }
  }

  const outages: MachsealError[] = []
  for (const ask of [askForTickets, askForRevocations]) {
    await ask().catch((error: unknown) => outages.push(returnIfOutage(error)))
  }
  return { findings, notarized, outages }
}

/** What the user ships. Nested code needs no ticket of its own, because these seal it. */
function topExaminations(examinations: readonly Examination[]): Examination[] {
  return examinations.flatMap((one) =>
    one.code.kind === 'archive' ? topExaminations(one.children) : [one],
  )
}

async function ticketFindings({ code, parts }: Examination, asking: Asking): Promise<Finding[]> {
  if (!isSignable(code)) {
    const hint = 'Unpack it yourself, and verify the code in it.'
    const message = 'It cannot be opened, so Apple cannot be asked about it'
    return [finding('not-notarized', code.label, message, { hint })]
  }
  // Slices can be joined after notarizing, so each is looked up. The notary lists only those that a
  // Mac of today can run.
  const modern = parts.filter(({ slice }) => !slice || /^(arm64|x86_64)/.test(slice.arch))
  const findings: Finding[] = []
  for (const part of modern.length > 0 ? modern : parts) {
    findings.push(...(await partFindings(code, part, asking)))
  }
  return findings
}

async function partFindings(
  { label }: Code,
  part: Part,
  { ticketUrl, verifyOptions, context }: Asking,
): Promise<Finding[]> {
  const { ticketHash, claims, slice } = part
  const details = { arch: slice?.arch }
  const missing = (message: string): Finding[] => [
    finding('not-notarized', label, message, details),
  ]
  if (!ticketHash) return missing('It has no signature that Apple could have a ticket for')
  const ticket = await findTicket(ticketHash, { ticketUrl }, context)
  if (!ticket) return missing(`Apple has no ticket for this code (${ticketRecordName(ticketHash)})`)
  const [problem] = await ticketProblems(ticket, [part], verifyOptions)
  if (problem !== undefined) {
    const message = `The ticket service sent a ticket that cannot be used. ${problem}`
    const hint = phrase`Check any proxy, ${flag('ticketUrl')} and ${flag('appleRoot')}.`
    throw new MachsealError('service-failed', message, { hint })
  }
  // A cdhash does not cover the certificate, so another signature can be put around notarized code.
  if (!isDeveloperId(claims?.signer)) {
    return missing('Apple has a ticket for its hash, but it has no Developer ID signature')
  }
  const { flags } = parseTicket(ticket)
  const message = `Its ticket has the flags 0x${flags.toString(16)}`
  return flags === 0 ? [] : [finding('flagged-ticket', label, message, details)]
}

interface Signed {
  readonly label: string
  readonly signer: Signer
  readonly timestamp?: Date
}

/**
 * Each certificate of Apple's in an item, with the outermost code that it signed. Anyone can make
 * another kind of certificate name any address, so those are never looked up.
 */
function signersIn(item: Examination): Map<string, Signed> {
  const signers = new Map<string, Signed>()
  for (const { code, parts } of flatten([item])) {
    for (const { signer, timestamp } of parts.flatMap(({ claims }) => claims ?? [])) {
      const [leaf] = signer?.chain ?? []
      if (!signer || !leaf || signer.kind === 'self-signed') continue
      const key = toHex(leaf.der)
      if (!signers.has(key)) {
        signers.set(key, { label: code.label, signer, timestamp: timestamp?.time })
      }
    }
  }
  return signers
}

/** Undefined if there is no responder to ask. */
async function statusOf(
  { chain, name }: Signer,
  { ocspUrl, verifyOptions, context }: Asking,
): Promise<OcspStatus | undefined> {
  const trust = await verifyOptions.trust()
  const [certificate, issuer = certificate] = chain.map(({ der }) => trust.parse(der))
  if (!certificate || !issuer) throw new Error(`${name} has no chain`)
  const url = ocspUrl ?? responderOf(certificate)
  if (url === undefined) return undefined
  context.report({ type: 'step', message: `Asking whether “${name}” is revoked` })
  return askResponder(url, { certificate, issuer }, context)
}

function revocationFindings(
  { label, signer, timestamp }: Signed,
  status: OcspStatus | undefined,
): Finding[] {
  const certificate = `The certificate “${signer.name}”`
  if (!status) {
    return [finding('revocation-unknown', label, `${certificate} names no OCSP responder`)]
  }
  if (!status.revoked) return []
  const signed = timestamp ? `was timestamped on ${describeTime(timestamp)}` : 'has no timestamp'
  const message = `${certificate} was revoked on ${describeTime(status.at)}. The signature ${signed}`
  return [finding('certificate-revoked', label, message)]
}
