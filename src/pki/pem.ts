// Reads PEM text, even after a CI secret or an editor has mangled its line breaks.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { MachsealError } from '../core/error.js'

export interface PemBlock {
  readonly label: string
  /** Still encrypted if `pem` has a DEK-Info header. */
  readonly der: Uint8Array
  /** The block with standard line breaks. */
  readonly pem: string
}

const boundary = /-----(BEGIN|END)\s+([A-Z0-9#.\s]{1,64})-----/g
const encryptionHeaders = /^\s*Proc-Type:\s*4,ENCRYPTED\s*DEK-Info:\s*([\w-]+,[0-9A-Fa-f]+)/

/**
 * Text with any literal `\n` turned back into a line break. Bytes that are not UTF-8 are no error,
 * since OpenSSL writes Latin-1 names between the blocks.
 */
export function pastedText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8')
    .decode(bytes)
    .replace(/\\{1,2}[rn]/g, '\n')
}

/** Undefined if the text holds anything but base64 and white space. */
export function fromBase64(text: string): Buffer | undefined {
  const digits = text.replace(/\s+/g, '')
  const isBase64 = digits !== '' && !/[^A-Za-z0-9+/]/.test(digits.replace(/={1,2}$/, ''))
  return isBase64 ? Buffer.from(digits, 'base64') : undefined
}

function damagedPem(problem: string): MachsealError {
  return new MachsealError('bad-credentials', `A PEM block ${problem}`, {
    hint: 'Copy the whole file again, from its BEGIN line to its END line.',
  })
}

function readBlock(label: string, body: string): PemBlock {
  const [headers = '', cipher] = encryptionHeaders.exec(body) ?? []
  const der = fromBase64(body.slice(headers.length))
  if (!der) throw damagedPem('holds something other than base64')
  const lines = [
    `-----BEGIN ${label}-----`,
    ...(cipher ? ['Proc-Type: 4,ENCRYPTED', `DEK-Info: ${cipher}`, ''] : []),
    der.toString('base64').replace(/.{64}(?=.)/g, '$&\n'),
    `-----END ${label}-----\n`,
  ]
  return { label, der, pem: lines.join('\n') }
}

/** The blocks of PEM text (RFC 7468), whatever became of its line breaks. None if it is not PEM. */
export function pemBlocks(bytes: Uint8Array): PemBlock[] {
  const text = pastedText(bytes)
  const blocks: PemBlock[] = []
  let start: number | undefined
  for (const { 0: line, 1: side, 2: label = '', index } of text.matchAll(boundary)) {
    if (side === 'BEGIN') {
      if (start !== undefined) break
      start = index + line.length
    } else {
      if (start === undefined) throw damagedPem('has no BEGIN line')
      blocks.push(readBlock(label.replace(/\s+/g, ' '), text.slice(start, index)))
      start = undefined
    }
  }
  if (start !== undefined) throw damagedPem('has no END line')
  return blocks
}
