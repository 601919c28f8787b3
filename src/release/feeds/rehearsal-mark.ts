// A rehearsal says so at the top of each feed, where the words survive a copy or an upload. It
// replaces no feed without them, and a real run adds to no feed with them.

import { asBuffer } from '../../core/bytes.js'
import { readStart, type Source } from '../../core/source.js'
import type { FeedOptions } from './feed.js'

export const rehearsalMark = 'A machseal rehearsal wrote this file, and a real run replaces it'

/** A comment in XML, YAML, Ruby or a list of checksums, or the key `rehearsal` in JSON. */
const markPattern = new RegExp(`^\\W*(rehearsal": ?")?${rehearsalMark}`, 'm')

export function hasRehearsalMark(content: Source): boolean {
  // Without its zero bytes, ASCII reads the same in UTF-16.
  const start = asBuffer(readStart(content, 4096)).toString('latin1').replaceAll('\0', '')
  return markPattern.test(start)
}

/** For the formats in which a comment starts with `#`. */
export function withRehearsalMark(text: string, { rehearse }: FeedOptions): string {
  return rehearse && !markPattern.test(text) ? `# ${rehearsalMark}\n${text}` : text
}
