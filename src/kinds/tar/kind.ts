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
  async open(source, context, options) {
    return looksLikeGzip(readStart(source, startBytes))
      ? (await import('./gzip.js')).openGzip(source, context, options)
      : (await import('./archive.js')).openTar(source, context, options)
  },
}
