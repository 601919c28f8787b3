import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import { type IdentitySettings, identityKinds } from '../keys/key-source.js'
import { openIdentity } from '../keys/open.js'
import type { Offer } from '../keys/remote/signing.js'
import { schemeOf } from '../keys/schemes.js'
import { nameOf, parseCertificate } from '../pki/certificate.js'
import { type Purpose, serves } from '../pki/chain-rules.js'
import { leafOf } from '../pki/signer.js'
import { unprovable } from './subject.js'

/** The identity for code comes first. Each has a certificate that is made for its purpose. */
export type HeldKeys = ReadonlyMap<Purpose, Identity>

/** Opens an identity for each purpose that the settings can serve, for as long as `work` runs. */
export async function withHeldKeys<T>(
  settings: IdentitySettings,
  context: Context,
  work: (keys: HeldKeys) => Promise<T>,
): Promise<T> {
  if ([settings.key, settings.installerKey].some(isRelay)) {
    throw new MachsealError('usage', 'The key to sign with cannot itself be a relay', {
      hint: 'Name the relay with --relay, and the key with --certificate or --key. Check machseal.yml too.',
    })
  }
  const isOneSource = !settings.installerKey && !settings.installerCertificate?.length
  const opening = isOneSource ? askingOnce(context) : undefined
  const opened: Identity[] = []
  const keys = new Map<Purpose, Identity>()
  let lack: unknown
  try {
    for (const purpose of ['code', 'package'] as const) {
      try {
        const identity = await openIdentity(settings, purpose, opening?.[purpose] ?? context)
        opened.push(identity)
        const leaf = parseCertificate(leafOf(identity.chain))
        if (!serves(leaf, purpose)) continue
        keys.set(purpose, identity)
        const what = purpose === 'code' ? 'Code is' : 'Packages are'
        context.report({ type: 'info', message: `${what} signed as "${nameOf(leaf)}"` })
      } catch (error) {
        const isLack = error instanceof MachsealError && error.code === 'no-identity'
        if (!isLack || (purpose === 'package' && !isOneSource)) throw error
        lack ??= error
      }
    }
    if (keys.size > 0) return await work(keys)
    throw (
      lack ??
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

/** The second context gives each answer that the first was last given, once, in place of asking. */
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
