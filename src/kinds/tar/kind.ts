// A tar archive, plain or compressed with gzip. A lone compressed file is opened in the same way.

import { readStart } from '../../core/source.js'
import { looksLikeGzip } from '../../formats/gzip.js'
import { looksLikeTar } from '../../formats/tar.js'
import { startBytes } from '../container.js'
import type { ArchiveKind } from '../kind.js'

export const tarKind: ArchiveKind = {
  name: 'tar',
  item: 'archive',
  fileTypes: [
    { noun: 'gzip data', extensions: ['gz', 'tgz'], detect: looksLikeGzip },
    { noun: 'a tar archive', extensions: ['tar'], detect: looksLikeTar },
  ],
  wrapperExtensions: ['tar', 'tgz', 'tar.gz'],
  async open(source, context, unpacking) {
    return looksLikeGzip(readStart(source, startBytes))
      ? (await import('./gzip.js')).openGzip(source, context, unpacking)
      : (await import('./archive.js')).openTar(source, context, unpacking)
  },
}
