// The two ways that codesign prints entitlements and constraints.
import { asBuffer, toHex } from '../../core/bytes.js'
import { isArray, isDictionary, type PlistValue } from '../../formats/plist/value.js'
import { safeLine } from '../cli/safe-text.js'

const prologue =
  '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "https://www.apple.com/DTDs/PropertyList-1.0.dtd">'

export function treeLines(value: PlistValue, indent = ''): string[] {
  const inner = `${indent}\t`
  if (isDictionary(value)) {
    const entries = [...value].flatMap(([key, item]) => [
      `${inner}[Key] ${key}`,
      `${inner}[Value]`,
      ...treeLines(item, `${inner}\t`),
    ])
    return [`${indent}[Dict]`, ...entries]
  }
  if (isArray(value))
    return [`${indent}[Array]`, ...value.flatMap((item) => treeLines(item, inner))]
  if (value instanceof Uint8Array) return [`${indent}[Data] ${toHex(value)}`]
  const kind = typeof value === 'boolean' ? 'Bool' : typeof value === 'bigint' ? 'Int' : 'String'
  return [`${indent}[${kind}] ${value}`]
}

/** On one line. */
export function compactXml(value: PlistValue): string {
  return `${prologue}<plist version="1.0">${element(value)}</plist>`
}

function element(value: PlistValue): string {
  if (isDictionary(value)) {
    const entries = [...value].map(([key, item]) => `<key>${escaped(key)}</key>${element(item)}`)
    return `<dict>${entries.join('')}</dict>`
  }
  if (isArray(value)) return `<array>${value.map(element).join('')}</array>`
  if (value instanceof Uint8Array) return `<data>${asBuffer(value).toString('base64')}</data>`
  if (typeof value === 'boolean') return `<${value}/>`
  if (typeof value === 'bigint') return `<integer>${value}</integer>`
  return `<string>${escaped(String(value))}</string>`
}

/** What is unsafe to print becomes a character reference, so the XML still says the same. */
function escaped(text: string): string {
  const marked = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
  return marked
    .split('\\')
    .map((piece) => safeLine(piece).replace(/\\u(\w{4})/g, '&#x$1;'))
    .join('\\')
}
