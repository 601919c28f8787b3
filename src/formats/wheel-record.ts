// A wheel's RECORD is CSV with a row for each file: its path, "sha256=" and its digest in unpadded
// URL-safe base64, and its size. See Python's "Binary distribution format".

import { decodeName, encodeName } from './name-bytes.js'

export interface Recorded {
  readonly sha256: Buffer
  readonly size: number
}

/** A quoted path may hold commas and line breaks. */
const rowPattern = /^(?:"((?:[^"]|""){1,65536})"|([^,\r\n]+)),.*(\r?\n|$)/gm

/** Rows of other files keep their bytes. A file that is gone, given as undefined, loses its row. */
export function updateRecord(
  record: Buffer,
  files: ReadonlyMap<string, Recorded | undefined>,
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
