// The interface between signing and the places that keep keys: files, clouds, tokens and others.

import type { KeyObject } from 'node:crypto'
import type { Context } from '../core/context.js'
import type { Hash } from '../core/digest.js'
import type { Identity, SignRequest } from '../core/identity.js'
import type { Text } from '../core/phrase.js'
import type { ParsedCertificate } from '../pki/certificate.js'
import type { Purpose } from '../pki/trust.js'

export const allHashes: readonly Hash[] = ['sha1', 'sha256', 'sha384', 'sha512']

/** The word for each purpose in the names of Apple's Developer ID certificates. */
export const identityKinds = { code: 'Application', package: 'Installer' } as const

export interface IdentitySettings {
  readonly certificate?: readonly string[]
  readonly certificatePassword?: string
  readonly key?: string | Identity
  readonly keyPin?: string
  readonly keyRole?: string
  readonly managementKey?: string
  readonly publicKey?: string
  readonly remotePublicKey?: string
  readonly remoteSecret?: string
  readonly remoteTimeout?: number
  readonly identity?: string
  readonly installerCertificate?: readonly string[]
  readonly installerCertificatePassword?: string
  readonly installerKey?: string | Identity
  /** True if a config file that was only found names a cloud key. */
  readonly isCloudKeyUntrusted?: boolean
}

export type SignBytes = (request: Omit<SignRequest, 'subject'>) => Promise<Uint8Array>

/** A private key, wherever it is kept. It is matched to a certificate by its public key. */
export interface AvailableKey {
  readonly publicKey: KeyObject
  /** The value of `--key` that selects exactly this key. */
  readonly uri?: string
  /**
   * Signs any bytes, as a certificate request needs. A remote key lacks it, since it signs only
   * code and packages.
   */
  readonly signBytes?: SignBytes
  /** Only a key from a file or a secret has it. */
  readonly privateKey?: KeyObject
  identity(chain: readonly Uint8Array[]): Identity
}

/** The keys in one place, and the certificates too if it keeps any. */
export interface KeySource {
  readonly certificates: readonly ParsedCertificate[]
  readonly keys: readonly AvailableKey[]
  /** If set, it selects the certificate instead of `--identity`. */
  readonly name?: string
  close?(): Promise<void>
}

/** A request to open the key that a URI names. */
export interface KeyQuery {
  readonly uri: string
  /** The option that gave the URI, such as `--key`, for use in messages. */
  readonly option: Text
  readonly purpose: Purpose
  /** True if the keys will only be listed or described, so nobody should be asked for a PIN. */
  readonly isLooking: boolean
  /**
   * The public keys of the certificates given. They select among the versions of a cloud key, or
   * among several tokens.
   */
  readonly wanted: readonly KeyObject[]
  readonly settings: IdentitySettings
}

export type OpenSource = (query: KeyQuery, context: Context) => Promise<KeySource>

interface KeySigning extends Pick<Identity, 'hashes' | 'concurrency'> {
  readonly sign: SignBytes
  readonly uri?: string
}

export function availableKey(publicKey: KeyObject, { uri, ...signing }: KeySigning): AvailableKey {
  return {
    publicKey,
    uri,
    signBytes: signing.sign,
    identity: (chain) => ({ ...signing, chain, async close(): Promise<void> {} }),
  }
}

/**
 * The types are compared first, because comparing keys of different types leaves an error in
 * OpenSSL that makes a later call fail.
 */
export function isSameKey(left: KeyObject, right: KeyObject): boolean {
  return left.asymmetricKeyType === right.asymmetricKeyType && left.equals(right)
}

export function isWanted(publicKey: KeyObject, { wanted }: Pick<KeyQuery, 'wanted'>): boolean {
  return wanted.some((one) => isSameKey(one, publicKey))
}
