import type { Trust } from '../pki/trust.js'

export interface VerifyOptions {
  /** Lazy, so that ad hoc code never loads the PKI. */
  trust(): Promise<Trust>
  readonly hostArch?: string
  readonly isRehearsal?: boolean
  /**
   * How far to look, as `codesign` can: at the signature alone, the executable too, the resources
   * with the signatures of nested code, or all nested code. Without it, also at code that is sealed
   * as data, which only the notary looks at.
   */
  readonly depth?: 'signature' | 'executable' | 'resources' | 'nested'
  /** A signature with no timestamp fails once its certificate has expired. */
  readonly checkExpiration?: boolean
}

export function reachesResources(depth: VerifyOptions['depth']): boolean {
  return depth !== 'signature' && depth !== 'executable'
}
