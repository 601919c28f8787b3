// A XIP is a signed XAR, as a package is, and only its table of contents tells the two apart. A
// search therefore takes it for a package whose contents it cannot read. Only `extract` opens it.

import { looksLikeXar } from '../../formats/magic.js'
import type { SignedContainerKind } from '../kind.js'
import { pkgKind } from '../pkg/kind.js'

export const xipKind: SignedContainerKind = {
  ...pkgKind,
  name: 'xip',
  fileTypes: [{ noun: 'a XIP', extensions: ['xip'], detect: looksLikeXar }],
}
