import type { Signer } from '../core/certificate.js'
import type { Identity } from '../core/identity.js'
import type { Timestamper } from '../pki/timestamp.js'

/** A certificate that is fit for its purpose, and all that signing with it takes. */
export interface SigningKey {
  readonly identity: Identity
  readonly signer: Signer
  readonly signingTime: Date
  readonly timestamp?: Timestamper
  /** The user named the server, so even code that usually has no timestamp gets one. */
  readonly isTimestampAsked?: boolean
}

/** Opens each key when it is first asked for. The key for code is undefined when it is ad hoc. */
export interface Keyring {
  forCode(): Promise<SigningKey | undefined>
  forPackages(): Promise<SigningKey>
}
