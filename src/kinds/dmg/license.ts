// The agreement that macOS shows before it mounts an image. It is three resources of the image's
// property list: `LPic` maps languages to resource IDs, `STR#` labels the buttons, and `TEXT` or
// `RTF ` is the text.

import { isUtf8 } from 'node:buffer'
import { MachsealError } from '../../core/error.js'
import { decodeText } from '../../core/text.js'
import { uint16s } from '../../formats/fields.js'
import type { PlistDictionary, PlistValue } from '../../formats/plist/value.js'

const resourceId = '5000'
const rtfStart = '{\\rtf'

const labels = [
  'English',
  'Agree',
  'Disagree',
  'Print',
  'Save...',
  'To open this disk image, accept the license with "Agree". If you do not accept it, click "Disagree".',
]

function refuse(message: string, hint = 'Save it as RTF, or as plain text in UTF-8.'): never {
  throw new MachsealError('usage', message, { hint })
}

/**
 * RTF writes a UTF-16 unit as a signed number, followed by a stand-in for old readers. The group
 * keeps the length of that stand-in apart from the one that the document may have set.
 */
function withUnicodeEscapes(rtf: string): Buffer {
  const escaped = (unit: string): string => `\\u${(unit.charCodeAt(0) << 16) >> 16}?`
  return Buffer.from(
    rtf.replace(/[\u0080-\uffff]+/g, (run) => `{\\uc1${run.split('').map(escaped).join('')}}`),
  )
}

function rtfOf(text: string): string {
  const body = text
    .replace(/[\\{}]/g, '\\$&')
    .replaceAll('\t', '\\tab ')
    .replaceAll('\n', '\\par\n')
  return `{\\rtf1\\ansi\\ansicpg1252\\deff0{\\fonttbl{\\f0\\fswiss Helvetica;}}\\f0\\fs24 ${body}}`
}

function requireWholeRtf(rtf: string): void {
  // Raw binary data may hold any brace.
  if (/\\bin\d/.test(rtf)) return
  const braces = rtf.replace(/\\.|[^{}]/gs, '')
  if (braces.replaceAll('}', '').length * 2 > braces.length) refuse('The RTF is cut short')
}

function textOf(file: Buffer): readonly [type: string, data: Buffer] {
  const raw = file.toString('latin1')
  if (/^(%PDF-|PK..[^ -~]|\xd0\xcf)/s.test(raw)) refuse('A disk image cannot show such a document')
  // RTF names its own code page, so bytes that are not UTF-8 can stay as they are.
  const hasCodePage = raw.startsWith(rtfStart) && !isUtf8(file)
  const decoded = hasCodePage ? raw : decodeText(file)
  if (decoded.trimStart().startsWith(rtfStart)) {
    requireWholeRtf(decoded)
    return ['RTF ', hasCodePage ? file : withUnicodeEscapes(decoded.trimStart())]
  }

  // The GNU licences have form feeds between their pages.
  const text = decoded.replace(/\r\n?|[\f\v]/g, '\n')
  if (text.trim() === '') refuse('The licence is empty', 'Name the file that holds its text.')
  if (/[^\t\n -\uffff]/.test(text)) refuse('The licence is not text, or is UTF-16 without a mark')
  if (/^\s*<(!doctype html|html)/i.test(text)) refuse('A disk image cannot show HTML')
  // macOS reads `TEXT` in an old encoding of the language, so only ASCII is safe there.
  return /^[\t\n -~]*$/.test(text)
    ? ['TEXT', Buffer.from(text)]
    : ['RTF ', withUnicodeEscapes(rtfOf(text))]
}

function resource(name: string, data: Buffer): PlistValue {
  return [new Map(Object.entries({ Attributes: '0x0000', Data: data, ID: resourceId, Name: name }))]
}

/** `file` is RTF or plain text. Every language gets this one text, with English buttons. */
export function licenseResources(file: Buffer): PlistDictionary {
  const [type, text] = textOf(file)
  const strings = labels.flatMap((label) => [Buffer.of(label.length), Buffer.from(label)])
  // The default language and the count, then one row: the language, its resource ID less 5000, and
  // whether its characters take two bytes. English is language 0.
  const languages = uint16s(0, 1, 0, 0, 0)
  return new Map([
    ['LPic', resource('', languages)],
    ['STR#', resource('English', Buffer.concat([uint16s(labels.length), ...strings]))],
    [type, resource('English SLA', text)],
  ])
}
