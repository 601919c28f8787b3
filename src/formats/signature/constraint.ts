// A launch or library constraint: the blob 0xfade8181 around the DER of
// { ccat: 0, comp: 1, reqs: the user's dictionary, vers: 1 }.
import { encodeDerPlist, parseDerPlist } from '../plist/der.js'
import { parseDictionary } from '../plist/parse.js'
import type { PlistDictionary, PlistValue } from '../plist/value.js'
import { CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, unwrapBlob, wrapBlob } from './blob.js'

/** Each is the name of a slot, and of the option that fills it. */
export const constraintKinds = [
  'launchConstraintSelf',
  'launchConstraintParent',
  'launchConstraintResponsible',
  'libraryConstraint',
] as const

export type ConstraintKind = (typeof constraintKinds)[number]

/** From a property list. One that has the envelope already would, wrapped again, never be met. */
export function compileConstraint(fileBytes: Uint8Array): Buffer {
  const given = parseDictionary(fileBytes)
  const envelope = new Map<string, PlistValue>([
    ['ccat', 0n],
    ['comp', 1n],
    ['reqs', given],
    ['vers', 1n],
  ])
  const whole = given.has('reqs') ? new Map([...envelope, ...given]) : envelope
  return wrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, encodeDerPlist(whole))
}

/** With its envelope. */
export function decodeConstraint(blob: Buffer): PlistDictionary {
  return parseDerPlist(unwrapBlob(CSMAGIC_EMBEDDED_LAUNCH_CONSTRAINT, blob))
}
