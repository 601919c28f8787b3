import type { Trust } from '../pki/trust.js'

export interface VerifyOptions {
  /** Lazy, so that ad hoc code never loads the PKI. */
  trust(): Promise<Trust>
  readonly hostArch?: string
  readonly isRehearsal?: boolean
}
