import { asBuffer } from '../../core/bytes.js'
import { isArray, isDictionary, type PlistDictionary, type PlistValue } from './value.js'

const prologue = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`

/** Text becomes bytes in pieces of this size: a large seal as one string is slow to collect. */
const pieceLength = 16 * 1024

/** The bytes that CoreFoundation writes, which signatures hash. */
export function encodeXmlPlist(root: PlistValue): Buffer {
  const pieces: Buffer[] = []
  let text = prologue

  function dictionary(entries: PlistDictionary, indent: string): void {
    const inner = `${indent}\t`
    text += `${indent}<dict>\n`
    for (const key of [...entries.keys()].sort()) {
      text += `${inner}<key>${escaped(key)}</key>\n`
      element(entries.get(key) as PlistValue, inner)
    }
    text += `${indent}</dict>\n`
  }

  function array(items: readonly PlistValue[], indent: string): void {
    text += `${indent}<array>\n`
    for (const item of items) element(item, `${indent}\t`)
    text += `${indent}</array>\n`
  }

  function element(value: PlistValue, indent: string): void {
    if (isDictionary(value)) {
      if (value.size > 0) dictionary(value, indent)
      else text += `${indent}<dict/>\n`
    } else if (isArray(value)) {
      if (value.length > 0) array(value, indent)
      else text += `${indent}<array/>\n`
    } else if (value instanceof Uint8Array) {
      text += `${indent}<data>\n${base64Lines(value, indent)}${indent}</data>\n`
    } else text += `${indent}${scalar(value)}\n`
    if (text.length < pieceLength) return
    pieces.push(Buffer.from(text))
    text = ''
  }

  element(root, '')
  return Buffer.concat([...pieces, Buffer.from(`${text}</plist>\n`)])
}

/** Lines are 76 columns wide, where a tab takes 8 and at most 8 tabs are written. */
function base64Lines(bytes: Uint8Array, indent: string): string {
  const margin = indent.slice(0, 8)
  const width = 76 - 8 * margin.length
  const text = (Buffer.isBuffer(bytes) ? bytes : asBuffer(bytes)).toString('base64')
  let lines = ''
  for (let at = 0; at < text.length; at += width)
    lines += `${margin}${text.slice(at, at + width)}\n`
  return lines
}

function scalar(value: string | boolean | bigint | number | Date): string {
  if (typeof value === 'string') return `<string>${escaped(value)}</string>`
  if (typeof value === 'boolean') return `<${value}/>`
  if (typeof value === 'bigint') return `<integer>${value}</integer>`
  if (typeof value === 'number') return `<real>${real(value)}</real>`
  return `<date>${value.toISOString().replace(/\.\d+/, '')}</date>`
}

function escaped(text: string): string {
  if (!/[&<>]/.test(text)) return text
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
}

/** C's `%.17g`, but for CFNumber's own spelling of zero and of what is not finite. */
function real(value: number): string {
  if (Number.isNaN(value)) return 'nan'
  if (!Number.isFinite(value)) return value > 0 ? '+infinity' : '-infinity'
  if (value === 0) return '0.0'
  const [digits = '', power] = value.toExponential(16).split('e')
  const exponent = Number(power)
  if (exponent >= -4 && exponent < 17) return trimFraction(value.toPrecision(17))
  const magnitude = String(Math.abs(exponent)).padStart(2, '0')
  return `${trimFraction(digits)}e${exponent < 0 ? '-' : '+'}${magnitude}`
}

function trimFraction(digits: string): string {
  return digits.includes('.') ? digits.replace(/\.?0*$/, '') : digits
}
