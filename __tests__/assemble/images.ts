// Mach-O files with just the load commands that a test names, and a reader of them that shares no
// code with the product. None can be run.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'

const cpus = { arm64: [0x100000c, 0], x86_64: [0x1000007, 3] }
const types = { id: 0xd, loads: 0xc, weak: 0x80000018, rpaths: 0x8000001c }
const page = 16384
export const libSystem = '/usr/lib/libSystem.B.dylib'

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer)
const longs = (...values) => words(...values.flatMap((value) => [value, 0]))
const padded = (text) => Buffer.concat([Buffer.from(text)], 16)

function command(type, ...parts) {
  const body = Buffer.concat(parts)
  const size = Math.ceil((8 + body.length) / 8) * 8
  return Buffer.concat([words(type, size), body], size)
}

function segment(name, offset, size, protection, ...sections) {
  const counts = words(protection, protection, sections.length, 0)
  return command(0x19, padded(name), longs(offset, page, offset, size), counts, ...sections)
}

/**
 * With an `id` it is a dylib. `room` is the free space after its load commands.
 * `version` is the compatibility version of itself and of its imports.
 */
export function image(options = {}) {
  const {
    arch = 'arm64',
    id,
    loads = [],
    weak = [],
    rpaths = [],
    room = 1024,
    minOs = 11,
    version = 0,
  } = options
  const named = (type, path) =>
    command(type, words(24, 2, 0, version << 16), Buffer.from(`${path}\0`))
  const commandsWith = (start) => [
    segment(
      '__TEXT',
      0,
      page,
      5,
      Buffer.concat([padded('__text'), padded('__TEXT'), longs(start, 4), words(start)], 80),
    ),
    segment('__LINKEDIT', page, 16, 1),
    command(0x32, words(1, minOs << 16, 15 << 16, 0)),
    command(0x1b, createHash('md5').update(JSON.stringify(options)).digest()),
    id ? named(types.id, id) : command(0x80000028, longs(start, 0)),
    ...[...loads, libSystem].map((path) => named(types.loads, path)),
    ...weak.map((path) => named(types.weak, path)),
    ...rpaths.map((path) => command(types.rpaths, words(12), Buffer.from(`${path}\0`))),
  ]
  const size = Buffer.concat(commandsWith(0)).length
  const commands = commandsWith(32 + size + room)
  const header = words(0xfeedfacf, ...cpus[arch], id ? 6 : 2, commands.length, size, 0x200085, 0)
  const parts = [header, ...commands, Buffer.alloc(room), Buffer.from('code')]
  return { bytes: Buffer.concat(parts, page + 16), mode: 0o755 }
}

export function universalImage(options) {
  const archs = ['x86_64', 'arm64']
  const slices = archs.map((arch) => image({ ...options, arch }).bytes)
  const table = archs.flatMap((arch, at) => [...cpus[arch], (1 + 2 * at) * page, page + 16, 14])
  const header = Buffer.concat([words(0xcafebabe, 2, ...table).swap32()], page)
  return {
    bytes: Buffer.concat([header, Buffer.concat([slices[0]], 2 * page), slices[1]]),
    mode: 0o755,
  }
}

/** The slices of a file, by architecture. */
export function slicesIn(path) {
  const file = readFileSync(path)
  const isUniversal = file.readUInt32BE(0) === 0xcafebabe
  const slices = Array.from({ length: isUniversal ? file.readUInt32BE(4) : 1 }, (_, index) => {
    if (!isUniversal) return file
    const offset = file.readUInt32BE(16 + 20 * index)
    return file.subarray(offset, offset + file.readUInt32BE(20 + 20 * index))
  })
  const archOf = (slice) =>
    Object.keys(cpus).find((arch) => cpus[arch][0] === slice.readUInt32LE(4))
  return Object.fromEntries(slices.map((slice) => [archOf(slice), slice]))
}

/** The names in a slice's load commands, by their kind. libSystem is left out. */
export function namesIn(slice) {
  const names = { id: [], loads: [], weak: [], rpaths: [] }
  for (let at = 32; at < 32 + slice.readUInt32LE(20); at += slice.readUInt32LE(at + 4)) {
    const kind = Object.keys(types).find((name) => types[name] === slice.readUInt32LE(at))
    const start = kind && at + slice.readUInt32LE(at + 8)
    const name = kind && slice.toString('utf8', start, slice.indexOf(0, start))
    if (name && name !== libSystem) names[kind].push(name)
  }
  return { ...names, id: names.id[0] }
}

export const linkageOf = (path, arch = 'arm64') => namesIn(slicesIn(path)[arch])
