import type { KeyObject } from 'node:crypto'
import type { Context } from '../core/context.js'
import type { Hash } from '../core/digest.js'
import type { Identity, SignRequest } from '../core/identity.js'
import type { ParsedCertificate } from '../pki/certificate.js'
import type { Purpose } from '../pki/chain-rules.js'

export const allHashes: readonly Hash[] = ['sha1', 'sha256', 'sha384', 'sha512']

/** As Apple names its certificates. */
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
}

export type SignBytes = (request: Omit<SignRequest, 'subject'>) => Promise<Uint8Array>

/** A key wherever it lives. Its public half finds its certificate. */
export interface SigningKey {
  readonly publicKey: KeyObject
  /** What to give as `--key` to get this one alone. */
  readonly uri?: string
  /** For a certificate request. Absent where the holder signs only code and packages. */
  readonly signBytes?: SignBytes
  identity(chain: readonly Uint8Array[]): Identity
}

/** What a place that keeps keys has to offer. Some keep certificates as well. */
export interface KeySource {
  readonly certificates: readonly ParsedCertificate[]
  readonly keys: readonly SigningKey[]
  /** Chooses among the certificates, in the place of `--identity`. */
  readonly name?: string
  close?(): Promise<void>
}

/** A key that is named by a URI, and what is wanted of it. */
export interface KeyQuery {
  readonly uri: string
  /** For messages: `--key`. */
  readonly option: string
  readonly purpose: Purpose
  /** The keys are only to be described, so nobody should be asked for a PIN. */
  readonly isLooking: boolean
  /** The public keys of the certificates given. They pick a key's version, or its token. */
  readonly wanted: readonly KeyObject[]
  readonly settings: IdentitySettings
}

export type OpenSource = (query: KeyQuery, context: Context) => Promise<KeySource>

interface Signing extends Pick<Identity, 'hashes' | 'concurrency'> {
  readonly sign: SignBytes
  readonly uri?: string
}

export function signingKey(publicKey: KeyObject, { uri, ...signing }: Signing): SigningKey {
  return {
    publicKey,
    uri,
    signBytes: signing.sign,
    identity: (chain) => ({ ...signing, chain, async close(): Promise<void> {} }),
  }
}

/** Comparing keys of two types leaves an error behind in OpenSSL, which fails a later call. */
export function isSameKey(left: KeyObject, right: KeyObject): boolean {
  return left.asymmetricKeyType === right.asymmetricKeyType && left.equals(right)
}

export function isWanted(publicKey: KeyObject, { wanted }: Pick<KeyQuery, 'wanted'>): boolean {
  return wanted.some((one) => isSameKey(one, publicKey))
}
