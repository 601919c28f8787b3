import type { Context } from '../core/context.js'
import { MachsealError } from '../core/error.js'
import type { Identity } from '../core/identity.js'
import type { Purpose } from '../pki/chain-rules.js'
import { choose } from './choose.js'
import { openHoldings } from './holdings.js'
import { type IdentitySettings, isSameKey } from './key-source.js'

/** The identity that fits `purpose` best. Its chain is the leaf, then all other certificates given. */
export async function openIdentity(
  settings: IdentitySettings,
  purpose: Purpose,
  context: Context,
): Promise<Identity> {
  const held = await openHoldings(settings, { purpose, isLooking: false }, context)
  const { certificates, keys, option, isInstallerOnly } = held
  const close = async (): Promise<void> => held.close?.()
  try {
    const candidates = certificates.flatMap((certificate) => {
      const key = keys.find(({ publicKey }) => isSameKey(publicKey, certificate.publicKey))
      return key ? [{ ...certificate, key }] : []
    })
    if (candidates.length === 0) throw noPair(certificates.length, keys.length, option)
    const identity = held.name || settings.identity
    const leaf = choose(candidates, { purpose, identity, isInstallerOnly, now: context.now() })
    const others = certificates.map(({ der }) => der).filter((der) => der !== leaf.der)
    return { ...leaf.key.identity([leaf.der, ...others]), close }
  } catch (error) {
    await close()
    throw error
  }
}

function noPair(certificates: number, keys: number, keyOption: string): MachsealError {
  if (certificates === 0 && keys === 0) {
    return new MachsealError('no-identity', 'No signing certificate was given', {
      hint: 'Set --certificate. If a secret gives it, that secret is empty: check its name, and mind that a fork’s pull request gets none. To go without one, release has --rehearse and sign has --ad-hoc.',
    })
  }
  if (certificates === 0) {
    return new MachsealError('no-identity', 'A private key was given, but no certificate', {
      hint: 'Add the .cer file that Apple issued for it with --certificate.',
    })
  }
  if (keys === 0) {
    return new MachsealError('no-identity', 'A certificate was given, but no private key', {
      hint: `Export both as a .p12 from My Certificates in Keychain Access, or set ${keyOption}.`,
    })
  }
  return new MachsealError('bad-credentials', 'The private key matches no certificate given', {
    hint: 'Use the key with which the certificate was requested.',
  })
}
