// A zip, and the formats that are zips under another name.

import { startsWith } from '../../core/bytes.js'
import { readStart } from '../../core/source.js'
import { looksLikeZip } from '../../formats/magic.js'
import type { ArchiveKind } from '../kind.js'

export const zipKind: ArchiveKind = {
  name: 'zip',
  codeKind: 'archive',
  fileTypes: [
    { noun: 'a zip', extensions: ['zip', 'ipa', 'jar', 'jmod', 'whl'], detect: looksLikeZip },
  ],
  wrapperExtensions: ['zip'],
  // The notary takes a jar or a wheel as the zip that it is. A jmod has a header before its zip.
  notary: { extension: 'zip', takes: (source) => startsWith(readStart(source, 4), 'PK\x03\x04') },
  open: async (...given) => (await import('./reader.js')).openWantedZip(...given),
}
