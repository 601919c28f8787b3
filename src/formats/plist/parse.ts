import { asBuffer } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit } from '../../core/limits.js'
import { decodeText } from '../../core/text.js'
import { readBinaryPlist } from './binary-reader.js'
import { readOpenStepPlist } from './openstep-reader.js'
import { badPlist, type OnRepeat } from './reading.js'
import { isDictionary, type PlistDictionary, type PlistValue } from './value.js'
import { readXmlPlist } from './xml-reader.js'

/** Reads an XML, binary or OpenStep property list. */
export function parsePlist(bytes: Uint8Array, onRepeat?: OnRepeat): PlistValue {
  enforceLimit('plistBytes', bytes.length)
  const buffer = asBuffer(bytes)
  if (buffer.toString('latin1', 0, 7) === 'bplist0') return readBinaryPlist(buffer, onRepeat)
  const text = textOf(bytes)
  const first = /\S/.exec(text)?.[0]
  if (first === undefined) throw badPlist('The property list is empty')
  return first === '<' ? readXmlPlist(text, onRepeat) : readOpenStepPlist(text, onRepeat)
}

export function parseDictionary(bytes: Uint8Array, onRepeat?: OnRepeat): PlistDictionary {
  const value = parsePlist(bytes, onRepeat)
  if (!isDictionary(value)) throw badPlist('The property list is not a dictionary')
  return value
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes)
  } catch (cause) {
    throw new MachsealError('bad-plist', 'The property list is neither binary nor UTF-8 text', {
      hint: 'Save it as UTF-8.',
      cause,
    })
  }
}
