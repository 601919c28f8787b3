import { readFileSync } from 'node:fs'
import { fixture } from './builds.js'

const types = { load: 0xc, weak: 0x80000018, rpath: 0x8000001c }

function command(type, path) {
  const start = type === 'rpath' ? 12 : 24
  const bytes = Buffer.alloc(Math.ceil((start + path.length + 1) / 8) * 8)
  for (const [index, word] of [types[type], bytes.length, start].entries())
    bytes.writeUInt32LE(word, index * 4)
  bytes.write(path, start)
  return bytes
}

/**
 * A thin fixture with more load commands, each `[type, path]`, for `addFiles`. They take the place
 * of the start of its code, which no test runs: the linker leaves too little room for them.
 */
export function linking(name, ...commands) {
  const bytes = readFileSync(fixture(`bin/${name}`))
  const end = 32 + bytes.readUInt32LE(20)
  const added = Buffer.concat(commands.map(([type, path]) => command(type, path)))
  bytes.fill(0, end, end + added.length + 16).set(added, end)
  for (let at = 32; at < end; at += bytes.readUInt32LE(at + 4)) {
    const sections = bytes.readUInt32LE(at) === 0x19 ? bytes.readUInt32LE(at + 64) : 0
    for (let index = 0; index < sections; index++) {
      const offset = at + 72 + index * 80 + 48
      bytes.writeUInt32LE(Math.max(bytes.readUInt32LE(offset), end + added.length + 16), offset)
    }
  }
  bytes.writeUInt32LE(bytes.readUInt32LE(16) + commands.length, 16)
  bytes.writeUInt32LE(bytes.readUInt32LE(20) + added.length, 20)
  return { bytes, mode: 0o755 }
}

/** An Electron archive of `files`, by name. One that is null was left unpacked. */
export function asarOf(files) {
  let offset = 0
  const entries = Object.entries(files).map(([name, bytes]) => {
    if (!bytes) return [name, { size: 1, unpacked: true }]
    offset += bytes.length
    return [name, { size: bytes.length, offset: String(offset - bytes.length) }]
  })
  const json = JSON.stringify({ files: { build: { files: Object.fromEntries(entries) } } })
  const padded = Buffer.alloc(Math.ceil(json.length / 4) * 4)
  padded.write(json)
  const words = Uint32Array.of(4, padded.length + 8, padded.length + 4, json.length)
  return Buffer.concat([Buffer.from(words.buffer), padded, ...Object.values(files).filter(Boolean)])
}
