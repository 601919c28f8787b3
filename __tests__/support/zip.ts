import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Draft } from '../../src/core/draft.js'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { walk } from '../../src/core/tree.js'
import { openZip } from '../../src/kinds/zip/reader.js'
import { tempFolder, testContext } from './context.js'
import { program } from './outside.js'

export const mtime = Date.UTC(2024, 1, 29, 12, 34, 57)

export const bytesOf = (source) => readBytes(source, 0, source.size)
export const open = (bytes) => openZip(bytesSource(bytes), testContext())

export function file(content, more = {}) {
  return { kind: 'file', mode: 0o644, mtime, content: bytesSource(Buffer.from(content)), ...more }
}
export const folder = (more = {}) => ({ kind: 'directory', mode: 0o755, mtime, ...more })
export const link = (target) => ({ kind: 'symlink', mode: 0o777, mtime, target })

export function treeOf(entries, base = undefined) {
  const draft = new Draft(base)
  for (const [path, entry] of Object.entries(entries)) {
    if (entry) draft.put(path, entry)
    else draft.remove(path)
  }
  return draft
}

/** Text that deflates, with matches that reach across any block boundary. */
export function prose(size) {
  // The squares repeat after 9973 words.
  const words = Array.from({ length: Math.min(size / 4, 9973) }, (_, index) =>
    ((index * index) % 9973).toString(36),
  )
  return Buffer.alloc(size, words.join(' '))
}

/** A tree as plain data, without its times. */
export function outline(tree) {
  const hash = (source) => createHash('sha256').update(bytesOf(source)).digest('hex')
  return Object.fromEntries(
    [...walk(tree)].map(([path, { kind, mode, content, target, attributes }]) => [
      path,
      target ? { target } : { kind, mode, attributes, hash: content && hash(content) },
    ]),
  )
}

export function save(bytes) {
  const path = join(tempFolder(), 'archive.zip')
  writeFileSync(path, bytes)
  return path
}

export function run(t, name, args, options = {}) {
  return execFileSync(program(t, name), args, { maxBuffer: 1 << 28, ...options }).toString()
}

/** A zip made by Python, from [name, content, ZipInfo fields] for each member. */
export function pythonZip(t, members, comment = '') {
  const script = `
import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w') as archive:
    archive.comment = sys.argv[2].encode()
    for name, content, fields in json.load(sys.stdin):
        info = zipfile.ZipInfo(name, (2020, 1, 2, 3, 4, 6))
        info.compress_type = 0 if name.endswith('/') else 8
        info.external_attr = (0o40755 if name.endswith('/') else 0o100644) << 16
        for key, value in fields.items():
            setattr(info, key, bytes.fromhex(value) if isinstance(value, str) else value)
        archive.writestr(info, bytes.fromhex(content), compresslevel=1)`
  const path = save('')
  const input = JSON.stringify(
    members.map(([name, content = '', fields = {}]) => [
      name,
      Buffer.from(content).toString('hex'),
      fields,
    ]),
  )
  run(t, 'python3', ['-W', 'ignore', '-c', script, path, comment], { input })
  return readFileSync(path)
}

/** The members as Python sees them. It reads each one, so it checks their CRCs. */
export function pythonList(t, bytes) {
  const script = `
import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    print(json.dumps([dict(
        name=info.filename, host=info.create_system, mode=info.external_attr >> 16,
        flags=info.flag_bits, method=info.compress_type, time=info.date_time, crc=info.CRC,
        extra=info.extra.hex(), comment=info.comment.decode(), compressed=info.compress_size,
        size=len(archive.read(info)),
    ) for info in archive.infolist()]))`
  return JSON.parse(run(t, 'python3', ['-c', script, save(bytes)]))
}

export const pythonNames = (t, bytes) => pythonList(t, bytes).map(({ name }) => name)
