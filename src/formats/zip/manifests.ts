// META-INF/MANIFEST.MF (the JAR File Specification): sections of "Name: value" lines, each ended by
// an empty line. A line that starts with a space continues the one before it.

import { decodeName, encodeName } from '../fields.js'

const restOfAttribute = String.raw`.*(?:\r?\n .*)*\r?\n`
const digest = new RegExp(String.raw`^[\w-]+-Digest: ${restOfAttribute}`, 'gim')
const bareSection = new RegExp(String.raw`(?<=\n\r?\n)Name: ${restOfAttribute}(?:\r?\n|$)`, 'gi')

/**
 * Removes the digests that jar signing added. A stale digest would make the jar's next signature
 * invalid.
 */
export function jarManifestWithoutDigests(manifest: Buffer): Buffer {
  const text = manifest.toString('latin1')
  return Buffer.from(text.replace(digest, '').replace(bareSection, ''), 'latin1')
}

// A wheel's RECORD is CSV with a row for each file: its path, "sha256=" and its digest in unpadded
// URL-safe base64, and its size. See Python's "Binary distribution format".

export interface WheelFile {
  readonly sha256: Buffer
  readonly size: number
}

/** A quoted path may hold commas and line breaks. */
const rowPattern = /^(?:"((?:[^"]|""){1,65536})"|([^,\r\n]+)),.*(\r?\n|$)/gm

/**
 * Rewrites the rows of `files`, and keeps all other rows byte for byte. A file that maps to
 * undefined loses its row.
 */
export function updateWheelRecord(
  record: Buffer,
  files: ReadonlyMap<string, WheelFile | undefined>,
  unlisted: 'add' | 'leave',
): Buffer {
  const text = decodeName(record)
  const newline = text.includes('\r\n') ? '\r\n' : '\n'
  const pending = new Map(files)
  const rowOf = (path: string): string => {
    const file = files.get(path)
    const field = /[",\r\n]/.test(path) ? `"${path.replaceAll('"', '""')}"` : path
    return file ? `${field},sha256=${file.sha256.toString('base64url')},${file.size}${newline}` : ''
  }
  const updated = text.replace(rowPattern, (row, quoted?: string, plain?: string) => {
    const path = quoted?.replaceAll('""', '"') ?? plain ?? ''
    pending.delete(path)
    return files.has(path) ? rowOf(path) : row
  })
  const added = unlisted === 'add' ? [...pending.keys()].map(rowOf).join('') : ''
  return encodeName(added && /[^\n]$/.test(updated) ? updated + newline + added : updated + added)
}
