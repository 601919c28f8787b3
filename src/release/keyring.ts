import { isDeveloperId } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Finding } from '../core/finding.js'
import type { Identity } from '../core/identity.js'
import { flag, phrase } from '../core/phrase.js'
import { type IdentitySettings, identityKinds } from '../keys/key-source.js'
import type { Purpose } from '../pki/trust.js'
import type { Keyring, SigningKey } from '../sign/options.js'
import type { VerifyOptions } from '../verify/signature.js'

export interface KeySettings extends IdentitySettings {
  readonly adHoc?: boolean
  readonly dryRun?: boolean
  readonly preset?: 'auto' | 'none'
  readonly timestampUrl?: string
  readonly signingTime?: Date
}

export interface RunKeyring extends Keyring {
  /** For the notary, only a Developer ID will do, and whatever is unfit to ship is refused. */
  readonly isForNotary: boolean
  /**
   * The key for a purpose that has not come up yet, so that a plan can fail early or compare it.
   * Undefined in a dry run for a key that is held elsewhere, which is not contacted only for this.
   */
  openEarly(purpose: Purpose): Promise<SigningKey | undefined>
  /** Warnings about the keys that have been opened. */
  readonly findings: readonly Finding[]
}

interface KeyUse extends Pick<RunKeyring, 'isForNotary'>, VerifyOptions {
  /**
   * Whether only a Developer ID signature gets a timestamp. If this is set, the timestamp URL only
   * names the server.
   */
  readonly timestampsOnlyDeveloperId?: boolean
}

/** The keys of a run. Each is opened at most once, and all are closed at the end. */
export async function withKeyring<T>(
  settings: KeySettings,
  { isForNotary, trust, timestampsOnlyDeveloperId }: KeyUse,
  context: Context,
  work: (keyring: RunKeyring) => Promise<T>,
): Promise<T> {
  const opened: Identity[] = []
  const findings: Finding[] = []
  const keys: Partial<Record<Purpose, Promise<SigningKey>>> = {}

  async function open(purpose: Purpose): Promise<SigningKey> {
    const [{ openIdentity }, { describeSigner, requireUsableSigner }, timestamps] =
      await Promise.all([
        import('../keys/open.js'),
        import('../pki/signer.js'),
        import('../pki/timestamp.js'),
      ])
    const identity = await openIdentity(settings, purpose, context)
    opened.push(identity)
    const signer = describeSigner(identity.chain, await trust(), context.now())
    const warnings = requireUsableSigner(signer, purpose, context.now())
    if (isForNotary && !isDeveloperId(signer)) throw notForNotary(purpose, `“${signer.name}”`)
    findings.push(...warnings)
    // Plain `codesign` asks for a timestamp only with a Developer ID.
    const { preset, timestampUrl } = settings
    const isPlain = timestampsOnlyDeveloperId ?? (preset === 'none' && timestampUrl === undefined)
    const isWanted = !isPlain || isDeveloperId(signer)
    const url = isWanted ? (timestampUrl ?? timestamps.appleTimestampUrl) : 'none'
    const service = { url, trust: await trust(), demandApple: signer.kind !== 'self-signed' }
    const timestamp = url === 'none' ? undefined : timestamps.timestamper(service, context)
    const signingTime = settings.signingTime ?? context.now()
    const isTimestampAsked = !(timestampsOnlyDeveloperId ?? timestampUrl === undefined)
    return { identity, signer, timestamp, isTimestampAsked, signingTime }
  }

  function keyFor(purpose: Purpose): Promise<SigningKey> {
    const key = keys[purpose] ?? open(purpose)
    keys[purpose] = key
    return key
  }

  if (isForNotary && settings.adHoc) throw notForNotary('code', 'an ad hoc signature')
  try {
    return await work({
      isForNotary,
      findings,
      async openEarly(purpose) {
        const { schemeOf } = await import('../keys/material.js')
        const hasOwn =
          purpose === 'package' && (settings.installerCertificate || settings.installerKey)
        const key = hasOwn ? settings.installerKey : settings.key
        const isElsewhere = typeof key === 'string' && schemeOf(key) !== undefined
        return settings.dryRun && isElsewhere && !keys[purpose] ? undefined : keyFor(purpose)
      },
      forCode: async () => (settings.adHoc ? undefined : keyFor('code')),
      async forPackages() {
        if (!settings.adHoc || settings.installerCertificate || settings.installerKey)
          return keyFor('package')
        throw new MachsealError('usage', 'A package cannot be signed ad hoc', {
          hint: phrase`Give an Installer certificate with ${flag('installerCertificate')}, or leave the package unsigned.`,
        })
      },
    })
  } finally {
    for (const identity of opened) await identity.close()
  }
}

function notForNotary(purpose: Purpose, what: string): MachsealError {
  const message = `The notary takes only a Developer ID ${identityKinds[purpose]} certificate from Apple, not ${what}`
  return new MachsealError('unfit-certificate', message, {
    hint: phrase`Give one with ${flag('certificate')}. To try a release without one, use ${flag('rehearse')}; to sign only, use \`machseal sign\`.`,
  })
}
