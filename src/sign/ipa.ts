// What is particular to an .ipa: a zip that holds Payload/Name.app.

import { MachsealError } from '../core/error.js'
import type { Archive, Code, Signable } from '../kinds/code.js'

const LC_ENCRYPTION_INFO = 0x21
const LC_ENCRYPTION_INFO_64 = 0x2c
const cryptidOffset = 16

/** SwiftSupport and its like hold Apple's own libraries, which the store wants as Apple signed them. */
export function codeBesidePayload({ children }: Archive): Code[] {
  const isIpa = children.some(({ path }) => /^Payload\/[^/]+\.app$/.test(path))
  return isIpa ? children.filter(({ path }) => !path.startsWith('Payload/')) : []
}

export function requireUnencrypted({ machO }: Signable): void {
  const isEncrypted = machO?.slices
    .flatMap(({ commands }) => commands)
    .filter(({ type }) => type === LC_ENCRYPTION_INFO || type === LC_ENCRYPTION_INFO_64)
    .some(({ fields }) => fields.u32(cryptidOffset) !== 0)
  if (!isEncrypted) return
  const message = 'The App Store has encrypted this code, so it cannot run under another signature'
  throw new MachsealError('unsupported', message, {
    hint: 'Sign the build that Xcode exported, not a download from the store.',
  })
}
