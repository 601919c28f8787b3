/** What a Bom says of one path. */
import * as P from 'micro-packed'
import { damaged } from '../../core/error.js'

export interface BomSlice {
  readonly cpuType: number
  readonly cpuSubtype: number
  readonly size: number
  readonly checksum: number
}

export interface BomRecord {
  readonly kind: (typeof kinds)[number]
  /** With the bits of its type. Zero if the record only names the path. */
  readonly mode: number
  readonly uid: number
  readonly gid: number
  /** Seconds since 1970. */
  readonly mtime: number
  readonly size: number
  /** The `cksum` of a file's contents or a symlink's target. */
  readonly checksum: number
  /** Empty but for Mach-O files. */
  readonly slices: readonly BomSlice[]
  readonly target?: string
}

/** By their type number, from 1. */
const kinds = ['file', 'directory', 'symlink', 'special'] as const

const commonBytes = 27
const [nameOnly, allFields, thin, universal] = [0x1, 0xf, 0x1000, 0x2000]

const sliceList = P.array(
  P.U32BE,
  P.struct({ cpuType: P.U32BE, cpuSubtype: P.U32BE, size: P.U32BE, checksum: P.U32BE }),
)

/** The record that `productbuild` gives the folder it installs into, so that it stays as it is. */
export const unsetFolder: BomRecord = {
  kind: 'directory',
  mode: 0,
  uid: 0,
  gid: 0,
  mtime: 0,
  size: 0,
  checksum: 0,
  slices: [],
}

export function encodeRecord(record: BomRecord): Buffer {
  const { kind, slices, target } = record
  const code = slices.length > 1 ? universal : slices.length * thin
  const common = Buffer.alloc(commonBytes)
  common.set([kinds.indexOf(kind) + 1, 1])
  common.writeUInt16BE(record.mode === 0 ? nameOnly : allFields | code, 2)
  common.writeUInt16BE(record.mode, 4)
  common.writeUInt32BE(record.uid, 6)
  common.writeUInt32BE(record.gid, 10)
  common.writeUInt32BE(record.mtime, 14)
  common.writeUInt32BE(record.size % 2 ** 32, 18)
  common.writeUInt8(1, 22)
  common.writeUInt32BE(record.checksum, 23)
  const link = Buffer.from(target === undefined ? '' : `${target}\0`)
  return Buffer.concat([
    common,
    ...(code ? [Buffer.of(1), sliceList.encode([...slices])] : []),
    P.U32BE.encode(link.length),
    link,
    Buffer.alloc({ file: 4, directory: 0, symlink: 8, special: 4 }[kind]),
  ])
}

export function decodeRecord(bytes: Buffer): BomRecord {
  const kind = kinds[(bytes[0] ?? 0) - 1]
  if (!kind || bytes.length < commonBytes) throw damaged('A record of the Bom is damaged')
  const rest = bytes.subarray(commonBytes)
  const isCode = kind === 'file' && bytes.readUInt16BE(2) >= thin
  try {
    return {
      kind,
      mode: bytes.readUInt16BE(4),
      uid: bytes.readUInt32BE(6),
      gid: bytes.readUInt32BE(10),
      mtime: bytes.readUInt32BE(14),
      size: bytes.readUInt32BE(18),
      checksum: bytes.readUInt32BE(23),
      slices: isCode ? sliceList.decode(rest.subarray(1), { allowUnreadBytes: true }) : [],
      ...(kind === 'symlink' && { target: rest.toString('utf8', 4, 3 + rest.readUInt32BE()) }),
    }
  } catch {
    throw damaged('A record of the Bom is cut short')
  }
}
