import { startsWith } from '../core/bytes.js'

export const xarMagic = 'xar!'

/** True for an installer package and for a XIP, given the first bytes of the file. */
export function looksLikeXar(start: Uint8Array): boolean {
  return startsWith(start, xarMagic)
}

/** A first entry, the end of an empty archive, and a jmod's header before its first entry. */
const openings = ['PK\x03\x04', 'PK\x05\x06', 'JM\x01\x00PK\x03\x04']

/** Needs a file's first 8 bytes. A zip behind a launcher script cannot be told from its start. */
export function looksLikeZip(start: Uint8Array): boolean {
  return openings.some((opening) => startsWith(start, opening))
}
