import type { Signer } from '../core/certificate.js'
import type { Context } from '../core/context.js'
import type { Finding } from '../core/finding.js'
import type { Session } from '../sign/signature.js'
import type { VerifyOptions } from '../verify/options.js'
import type { Settings } from './options/settings.js'

/** Who signs, and how. Ad hoc, it has no signer and makes no CMS signature. */
export interface SigningKey extends Pick<Session, 'signCms'> {
  readonly signer?: Signer
  readonly timestamp: boolean
  /** Warnings about the certificate. */
  readonly findings: readonly Finding[]
}

/** With `timestampsOnlyDeveloperId`, the timestamp URL names a server without asking for its use. */
export async function withSigningKey<T>(
  settings: Settings & { readonly timestampsOnlyDeveloperId?: boolean },
  verifying: VerifyOptions,
  context: Context,
  work: (key: SigningKey) => Promise<T>,
): Promise<T> {
  if (settings.adHoc) return work({ timestamp: false, findings: [] })
  const [{ openIdentity }, { describeSigner, requireFit }, { signCodeDirectories }, timestamps] =
    await Promise.all([
      import('../identity/open.js'),
      import('../pki/signer.js'),
      import('../pki/cms-sign.js'),
      import('../pki/timestamp.js'),
    ])
  const identity = await openIdentity(settings, 'code', context)
  try {
    const trust = await verifying.trust()
    const signer = describeSigner(identity.chain, trust)
    const findings = requireFit(signer, 'code', context.now())
    const signingTime = settings.signingTime ?? context.now()
    // Plain `codesign` asks for a timestamp only with a Developer ID.
    const { preset, timestampUrl, timestampsOnlyDeveloperId } = settings
    const isPlain = timestampsOnlyDeveloperId ?? (preset === 'none' && timestampUrl === undefined)
    const isWanted = !isPlain || signer.kind === 'developer-id-application'
    const url = isWanted ? (timestampUrl ?? timestamps.appleTimestampUrl) : 'none'
    const timestamp =
      url === 'none'
        ? undefined
        : timestamps.timestamper(
            { url, trust, demandApple: signer.kind !== 'self-signed' },
            context,
          )
    const { signal } = context
    return await work({
      signer,
      findings,
      timestamp: timestamp !== undefined,
      signCms: (directories, subject) =>
        signCodeDirectories({
          identity,
          signer,
          subject,
          directories,
          signingTime,
          timestamp,
          signal,
        }),
    })
  } finally {
    await identity.close()
  }
}
