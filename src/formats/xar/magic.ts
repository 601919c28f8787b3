export const xarMagic = 'xar!'

/** True for an installer package and for a XIP, given the first bytes of the file. */
export function looksLikeXar(start: Uint8Array): boolean {
  return String.fromCharCode(...start.subarray(0, 4)) === xarMagic
}
