import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import { bytesSource, readBytes } from '../../src/core/source.js'
import { walk } from '../../src/core/tree.js'
import { diskTree } from '../../src/system/disk-tree.js'
import { tempFolder } from './context.js'
import { program, sample } from './outside.js'

export const { signal } = new AbortController()
export const bytesOf = (source) => readBytes(source, 0, source.size)
export const sha1 = (bytes) => createHash('sha1').update(bytes).digest()

export const fileEntry = (content, more = {}) => {
  return {
    kind: 'file',
    mode: 0o644,
    mtime: 1e12,
    content: bytesSource(Buffer.from(content)),
    ...more,
  }
}

export const dwtPackage = (t) =>
  sample(t, 'dwt-pkg', 'package/dist/dist/DynamicWebTWAINServiceSetup.pkg')

export function run(t, name, args, options = {}) {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' }
  return execFileSync(program(t, name), args, {
    maxBuffer: 1 << 28,
    stdio: 'pipe',
    env,
    ...options,
  })
}

export function saved(source) {
  const path = join(tempFolder(), 'saved')
  writeFileSync(path, bytesOf(source))
  return path
}

export function folderOf(files) {
  const folder = tempFolder()
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

/** A XAR that bsdtar makes. */
export function xarOf(t, files, options = 'compression=none') {
  const folder = folderOf(files)
  const args = ['-cf', '-', '--format', 'xar', '--options', options, ...readdirSync(folder).sort()]
  const path = join(tempFolder(), 'made.xar')
  run(t, 'bsdtar', args.with(1, path), { cwd: folder })
  return readFileSync(path)
}

/** What `pkgutil --expand-full` does, by bsdtar. Returns the folder. */
export function expandWithBsdtar(t, path) {
  const extract = (archive, folder) =>
    run(t, 'bsdtar', ['-xpf', archive, '--no-xattrs', '-C', folder])
  const folder = tempFolder()
  extract(path, folder)
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!['Payload', 'Scripts'].includes(basename(name))) continue
    const place = join(folder, name)
    renameSync(place, `${place}.cpio`)
    mkdirSync(place)
    extract(`${place}.cpio`, place)
    rmSync(`${place}.cpio`)
  }
  return folder
}

/** Kind, mode and contents by path, for all below `folder`. */
export function listing(tree, folder = '') {
  return Object.fromEntries(
    [...walk(tree, folder)].map(([path, { kind, mode, content, target }]) => [
      path.slice(folder ? folder.length + 1 : 0),
      target ??
        `${kind} ${mode.toString(8)} ${content ? sha1(bytesOf(content)).toString('hex') : ''}`,
    ]),
  )
}

export function diskListing(path) {
  const tree = diskTree(path)
  return listing(tree, tree.name)
}

export const heapStartOf = (xar) => 28 + Number(xar.readBigUInt64BE(8))
export const tocOf = (xar) => inflateSync(xar.subarray(28, heapStartOf(xar))).toString()

/** The XAR with an edited table of contents, whose SHA-1 checksum is right. */
export function withToc(xar, edit) {
  const plain = Buffer.from(edit(tocOf(xar)))
  const compressed = deflateSync(plain)
  const header = Buffer.from(xar.subarray(0, 28))
  header.writeBigUInt64BE(BigInt(compressed.length), 8)
  header.writeBigUInt64BE(BigInt(plain.length), 16)
  return Buffer.concat([header, compressed, sha1(compressed), xar.subarray(heapStartOf(xar) + 20)])
}

/** pbzx around chunks that xz makes. Every third chunk is left raw. */
export function pbzxOf(t, plain, chunkBytes) {
  const u64 = (value) => Buffer.from(value.toString(16).padStart(16, '0'), 'hex')
  const parts = [Buffer.from('pbzx'), u64(chunkBytes)]
  for (let at = 0; at < plain.length; at += chunkBytes) {
    const input = plain.subarray(at, at + chunkBytes)
    const packed = run(t, 'xz', ['-0'], { input })
    const stored = (at / chunkBytes) % 3 === 2 || packed.length >= input.length ? input : packed
    parts.push(u64(input.length), u64(stored.length), stored)
  }
  return Buffer.concat(parts)
}
