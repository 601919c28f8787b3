// What a lender and a signing server have in common, as a job sees them.
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import type { Identity } from '../../core/identity.js'
import type { Purpose } from '../../pki/trust.js'
import { asCertificate } from '../certificates.js'
import { identityKinds, type KeySource } from '../key-source.js'
import type { Offer } from './protocol.js'

export interface RemoteSigner extends Pick<Identity, 'concurrency' | 'sign'> {
  /** For messages: "The lender". */
  readonly name: string
  readonly offers: readonly Offer[]
}

/** The open connections of each run, found by the run's signal and then by URL. */
const signers = new WeakMap<AbortSignal, Map<string, Promise<RemoteSigner>>>()

/**
 * One session serves the whole run, because a package is signed long after its app and nobody
 * should have to pair twice. The session ends with the run, so closing an identity does nothing.
 */
export async function remoteKeys(
  url: URL,
  purpose: Purpose,
  { signal }: Context,
  connect: () => Promise<RemoteSigner>,
): Promise<KeySource> {
  const ofRun = signers.get(signal) ?? new Map<string, Promise<RemoteSigner>>()
  const connected = ofRun.get(url.href) ?? connect()
  signers.set(signal, ofRun.set(url.href, connected))
  const { name, offers, concurrency, sign } = await connected
  const offer = offers.find((one) => (one.purpose ?? purpose) === purpose)
  if (!offer) {
    const kind = identityKinds[purpose]
    throw new MachsealError('no-identity', `${name} holds no ${kind} identity`, {
      hint: `Give it a Developer ID ${kind} certificate with its key.`,
    })
  }
  const [leaf, ...others] = [offer.certificate, ...offer.chain].map(asCertificate)
  if (!leaf || !others.every((one) => one !== undefined)) {
    throw new MachsealError('signer-failed', `${name} sent a damaged certificate`, {
      hint: 'Check the certificates that it was given.',
    })
  }
  const identity = (chain: readonly Uint8Array[]): Identity => ({
    chain,
    hashes: offer.hashes,
    concurrency,
    sign,
    async close() {},
  })
  return { certificates: [leaf, ...others], keys: [{ publicKey: leaf.publicKey, identity }] }
}
