// Sources, trees and a context that touch no disk.
import { Draft } from '../../src/core/draft.js'
import {
  bytesSource,
  patchSource,
  readBytes,
  readStart,
  zeroSource,
} from '../../src/core/source.js'
import { walk } from '../../src/core/tree.js'

export const { signal } = new AbortController()
export const bytesOf = (source) => readBytes(source, 0, source.size)
export const mtime = Date.UTC(2025, 0, 1)
export const file = (content, more) => ({
  kind: 'file',
  mode: 0o755,
  mtime,
  content: bytesSource(Buffer.from(content)),
  ...more,
})

function scratch() {
  const patches = []
  return {
    size: 0,
    write(bytes, offset = this.size) {
      patches.push({ offset, insert: Buffer.from(bytes) })
      this.size = Math.max(this.size, offset + bytes.length)
    },
    discard() {},
    finish(size = this.size) {
      const whole = Buffer.alloc(size)
      for (const { offset, insert } of patches) if (offset < size) insert.copy(whole, offset)
      return bytesSource(whole)
    },
  }
}

export const context = {
  signal,
  env: {},
  now: () => new Date(),
  report() {},
  secret() {},
  scratch,
  // Each use gets a new record, so that no mutation depends on those before it.
  get packed() {
    return { pieces: new Map(), bytes: 0 }
  },
}

export function treeOf(entries) {
  const tree = new Draft()
  for (const [path, entry] of Object.entries(entries)) tree.put(path, entry)
  return tree
}

/** Readers are lazy, so a tree is not parsed until its files are read. */
export function readTree(tree) {
  for (const [, { content }] of walk(tree)) if (content) readStart(content, 4096)
}

/** A disk is mostly zeros. Its other sectors are the seed, and `diskOf` puts them back in place. */
export function sparse(disk, sectorBytes = 512) {
  const offsets = Array.from({ length: disk.size / sectorBytes }, (_, at) => at * sectorBytes)
  const sectorAt = (offset) => readBytes(disk, offset, sectorBytes)
  const filled = offsets.filter((offset) => sectorAt(offset).some(Boolean))
  const diskOf = (bytes) =>
    patchSource(
      zeroSource(disk.size),
      filled.map((offset, index) => {
        const insert = bytes.subarray(index * sectorBytes, (index + 1) * sectorBytes)
        return { offset, remove: insert.length, insert }
      }),
    )
  return { seed: Buffer.concat(filled.map(sectorAt)), diskOf }
}
