// Archives hold names as bytes. A byte that is not part of UTF-8 stands in a string as the lone
// surrogate U+DC00 + byte, which no UTF-8 decodes to, so every name comes back as it was.

import { isUtf8 } from 'node:buffer'

const escapeBase = 0xdc00
const escapedByte = /([\udc80-\udcff])/u

export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString()
  let name = ''
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)))
    name += length
      ? bytes.toString('utf8', at, at + length)
      : String.fromCharCode(escapeBase + bytes.readUInt8(at))
    at += length ?? 1
  }
  return name
}

export function encodeName(name: string): Buffer {
  if (name.isWellFormed()) return Buffer.from(name)
  const parts = name
    .split(escapedByte)
    .map((part, index) =>
      index % 2 ? Buffer.of(part.charCodeAt(0) - escapeBase) : Buffer.from(part),
    )
  return Buffer.concat(parts)
}
