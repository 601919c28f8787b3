// The keys that a lender or a signing server signs with, and the audit log of their use.

import { appendFileSync } from 'node:fs'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { flag, phrase } from '../core/phrase.js'
import { type IdentitySettings, identityKinds } from '../keys/key-source.js'
import { schemeOf } from '../keys/material.js'
import { openIdentity } from '../keys/open.js'
import { type Offer, quoted } from '../keys/remote/protocol.js'
import { certificateName, parseCertificate } from '../pki/certificate.js'
import { leafOf } from '../pki/signer.js'
import { hasPurpose, type Purpose } from '../pki/trust.js'
import { withIo } from '../system/files.js'
import { unprovable } from './proof.js'

/**
 * The identity for each purpose, with the one for code first. Each one's certificate is of the
 * right kind for its purpose.
 */
export type HeldKeys = ReadonlyMap<Purpose, Identity>

/** Opens an identity for each purpose that the settings can serve, for as long as `work` runs. */
export async function withHeldKeys<T>(
  settings: IdentitySettings,
  context: Context,
  work: (keys: HeldKeys) => Promise<T>,
): Promise<T> {
  if ([settings.key, settings.installerKey].some(isRelay)) {
    throw new MachsealError('usage', 'The key to sign with cannot itself be a relay', {
      hint: phrase`Name the relay with ${flag('relay')}, and the key with ${flag('certificate')} or ${flag('key')}. Check machseal.yml too.`,
    })
  }
  const isOneSource = !settings.installerKey && !settings.installerCertificate?.length
  const opening = isOneSource ? askingOnce(context) : undefined
  const opened: Identity[] = []
  const keys = new Map<Purpose, Identity>()
  let noIdentityError: unknown
  try {
    for (const purpose of ['code', 'package'] as const) {
      try {
        const identity = await openIdentity(settings, purpose, opening?.[purpose] ?? context)
        opened.push(identity)
        const leaf = parseCertificate(leafOf(identity.chain))
        if (!hasPurpose(leaf, purpose)) continue
        keys.set(purpose, identity)
        const what = purpose === 'code' ? 'Code is' : 'Packages are'
        context.report({ type: 'info', message: `${what} signed as "${certificateName(leaf)}"` })
      } catch (error) {
        const isMissing = error instanceof MachsealError && error.code === 'no-identity'
        if (!isMissing || (purpose === 'package' && !isOneSource)) throw error
        noIdentityError ??= error
      }
    }
    if (keys.size > 0) return await work(keys)
    throw (
      noIdentityError ??
      new MachsealError('unfit-certificate', 'The certificate signs neither code nor packages', {
        hint: 'Use a Developer ID Application or Installer certificate.',
      })
    )
  } finally {
    await Promise.all(opened.map((identity) => identity.close()))
  }
}

function isRelay(key: IdentitySettings['key']): boolean {
  return typeof key === 'string' && /^wss?$/.test(schemeOf(key) ?? '')
}

export function offersOf(keys: HeldKeys): Offer[] {
  return [...keys].map(([purpose, { chain, hashes }]) => ({
    certificate: leafOf(chain),
    chain: chain.slice(1),
    purpose,
    hashes: [...hashes],
  }))
}

export function keyFor(keys: HeldKeys, purpose: Purpose): Identity {
  const identity = keys.get(purpose)
  if (identity) return identity
  throw unprovable(`No ${identityKinds[purpose]} identity is held`)
}

/**
 * Two contexts for opening the same key twice. The second reuses the answers given to the first, so
 * a password is typed only once.
 */
function askingOnce(context: Context): Record<Purpose, Context> {
  const { prompt } = context
  if (!prompt) return { code: context, package: context }
  const answers = new Map<string, string>()
  const record: typeof prompt = async (question, style) => {
    const answer = await prompt(question, style)
    answers.set(question, answer)
    return answer
  }
  const replay: typeof prompt = async (question, style) => {
    const answer = answers.get(question)
    answers.delete(question)
    return answer ?? prompt(question, style)
  }
  return { code: { ...context, prompt: record }, package: { ...context, prompt: replay } }
}

/**
 * Throws if the line cannot be written. A signature is sent only after its line has been written.
 */
export type Audit = (event: 'admitted' | 'signed' | 'refused', details: object) => void

/** One line of JSON for each event. The file is opened each time, so it can be rotated. */
export function auditLog(
  file: string | undefined,
  context: Pick<Context, 'now' | 'report'>,
): Audit {
  const append = (path: string, text: string): void =>
    withIo('write', path, () => appendFileSync(path, text, { mode: 0o600 }))
  if (file !== undefined) append(file, '')
  return (event, details) => {
    const line = quoted({ time: context.now().toISOString(), event, ...details })
    if (file === undefined) context.report({ type: 'notice', message: line })
    else append(file, `${line}\n`)
  }
}
