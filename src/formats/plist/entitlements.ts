import { isDeepStrictEqual } from 'node:util'
import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { encodeDerPlist } from './der.js'
import { parseDictionary } from './parse.js'
import type { PlistDictionary } from './value.js'
import { encodeXmlPlist } from './xml-writer.js'

/** The two forms that a signature holds, without their blob headers. */
export interface Entitlements {
  readonly values: PlistDictionary
  readonly xml: Uint8Array
  readonly der: Uint8Array
}

export function entitlementsOf(values: PlistDictionary): Entitlements {
  return { values, der: encodeDerPlist(values), xml: encodeXmlPlist(values) }
}

/** Clean XML is kept byte for byte, as `codesign` keeps it. Any other form is written anew. */
export function parseEntitlements(fileBytes: Uint8Array): Entitlements {
  enforceLimit('settingsBytes', fileBytes.length)
  let repeats = false
  try {
    const values = parseDictionary(fileBytes, (key, earlier, later) => {
      repeats = true
      if (isDeepStrictEqual(earlier, later)) return
      const message = `The entitlement ${JSON.stringify(key)} is given twice, with different values`
      throw new MachsealError('bad-entitlements', message, { hint: 'Remove one of them.' })
    })
    if (repeats || !isClean(asBuffer(fileBytes).toString('latin1'))) return entitlementsOf(values)
    return { values, xml: fileBytes, der: encodeDerPlist(values) }
  } catch (error) {
    if (!(error instanceof MachsealError) || error.code !== 'bad-plist') throw error
    throw new MachsealError('bad-entitlements', error.message, {
      hint: 'Entitlements are a property list with one <dict>, saved as UTF-8.',
      cause: error,
    })
  }
}

const cleanPrologue =
  /^(?:<\?xml version="1\.0" encoding="(?:UTF|utf)-8"\?>\s*)?(?:<!DOCTYPE plist [\w "/:.-]*>\s*)?<plist version="1\.0">/

const cleanParts =
  /<\/?(?:dict|array|key|string)>|<(?:dict|array|true|false)\/>|<integer>(?:0|-?[1-9]\d*)<\/integer>|<data>[\w+/=\s]*<\/data>|&(?:amp|lt|gt);/g

/**
 * Whether well-formed XML keeps to what CoreFoundation itself writes, apart from order and
 * indentation. AMFI has a reader of its own, which refuses even `<true />` and `&quot;`.
 */
function isClean(xml: string): boolean {
  const prologue = cleanPrologue.exec(xml)?.[0]
  if (prologue === undefined || xml.includes('\r')) return false
  return /^[^<&]*<\/plist>[ \t\n]*$/.test(xml.slice(prologue.length).replace(cleanParts, ''))
}
