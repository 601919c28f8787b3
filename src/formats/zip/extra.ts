// A member's extra fields: each is a u16 id, a u16 length and the data.

import yauzl from 'yauzl'
import { timeFields } from './metadata.js'
import { extraField } from './records.js'

export function withoutFields(extra: Buffer, ids: readonly number[]): Buffer {
  const fields = yauzl.parseExtraFields(extra)
  const kept = fields.filter(({ id }) => !ids.includes(id))
  if (kept.length === fields.length) return extra
  return Buffer.concat(kept.map(({ id, data }) => extraField(id, data)))
}

/** A DOS time names no zone. It is read as UTC, so that the result is the same everywhere. */
export function mtimeOf(entry: yauzl.Entry): number {
  const ditto = entry.extraFields.find(({ id }) => id === timeFields.oldUnix)?.data
  if (ditto && ditto.length >= 8) return ditto.readUInt32LE(4) * 1000
  return entry.getLastModDate({ timezone: 'UTC' }).getTime()
}
