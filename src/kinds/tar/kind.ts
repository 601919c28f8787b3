// A tar archive, plain or compressed with gzip. A lone compressed file is opened in the same way.

import { MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import { looksLikeGzip } from '../../formats/gzip.js'
import { looksLikeTar } from '../../formats/tar.js'
import { startBytes } from '../container.js'
import type { ArchiveKind } from '../kind.js'

export const tarKind: ArchiveKind = {
  name: 'tar',
  codeKind: 'archive',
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

/** The other ways in which tarballs are compressed, with their first bytes in hex. */
const otherCompressions = [
  { name: 'xz', magic: /^fd377a585a00/ },
  { name: 'bzip2', magic: /^425a683[1-9]/ },
  { name: 'zstd', magic: /^28b52ffd/ },
]

/** The error for a file that the user has named, if its compression is why it cannot be opened. */
export function unsupportedCompression(source: Source, path?: string): MachsealError | undefined {
  const start = readStart(source, startBytes).toString('hex')
  const name = otherCompressions.find(({ magic }) => magic.test(start))?.name
  if (!name) return undefined
  return new MachsealError('unsupported', `It is compressed with ${name}, which is not read`, {
    path,
    hint: `Decompress it first with \`${name} -d\`, or make the archive a .tar.gz or a .zip.`,
  })
}
