// A pax extended header holds records of the form "LENGTH KEY=VALUE\n". LENGTH counts itself.

import { damaged } from '../../core/error.js'
import { decodeName, encodeName } from '../name-bytes.js'

export type PaxRecords = ReadonlyMap<string, Buffer>

export function parsePax(bytes: Buffer): PaxRecords {
  const records = new Map<string, Buffer>()
  for (let rest = bytes; rest.length > 0 && rest[0] !== 0; ) {
    const [lead = '', length] = /^(\d+) /.exec(rest.toString('latin1', 0, 12)) ?? []
    const record = rest.subarray(lead.length, Number(length))
    const equals = record.indexOf('=')
    if (equals < 1 || Number(length) > rest.length || record.at(-1) !== 0x0a) {
      throw damaged('A pax header of the tar is malformed')
    }
    records.set(decodeName(record.subarray(0, equals)), record.subarray(equals + 1, -1))
    rest = rest.subarray(Number(length))
  }
  return records
}

export function encodePax(records: PaxRecords): Buffer {
  return Buffer.concat(
    [...records].flatMap(([key, value]) => {
      const body = Buffer.concat([encodeName(` ${key}=`), value, Buffer.from('\n')])
      const length = body.length + String(body.length + String(body.length).length).length
      return [Buffer.from(String(length)), body]
    }),
  )
}

/** The extended attribute that a record holds, in star's form or in libarchive's. */
export function attributeOf(key: string, value: Buffer): [string, Buffer] | undefined {
  const [, writer, name] = /^(SCHILY|LIBARCHIVE)\.xattr\.(.+)/s.exec(key) ?? []
  if (name === undefined) return undefined
  return [name, writer === 'SCHILY' ? value : Buffer.from(value.toString('latin1'), 'base64')]
}
