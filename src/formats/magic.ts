// Recognizes zip and xar files. These tests are kept apart from the readers, which load large
// packages.

import { startsWith } from '../core/bytes.js'

export const xarMagic = 'xar!'

/** True for an installer package and for a XIP, given the first bytes of the file. */
export function looksLikeXar(start: Uint8Array): boolean {
  return startsWith(start, xarMagic)
}

/**
 * A zip starts with its first entry, with its end record if it is empty, or with a jmod's header.
 */
const openings = ['PK\x03\x04', 'PK\x05\x06', 'JM\x01\x00PK\x03\x04']

/** `start` must hold the first 8 bytes. A zip that follows a launcher script is not recognized. */
export function looksLikeZip(start: Uint8Array): boolean {
  return openings.some((opening) => startsWith(start, opening))
}
