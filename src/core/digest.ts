import { createHash } from 'node:crypto'
import { forEachChunk } from './chunks.js'
import type { Hash } from './identity.js'
import type { Source } from './source.js'

export type { Hash }

export function digest(hash: Hash, bytes: Uint8Array): Buffer {
  return createHash(hash).update(bytes).digest()
}

/** Reads the source once, however many hashes are asked for. */
export async function digestSource<const Hashes extends readonly Hash[]>(
  source: Source,
  hashes: Hashes,
  signal: AbortSignal,
): Promise<{ [Index in keyof Hashes]: Buffer }> {
  const running = hashes.map((hash) => createHash(hash))
  await forEachChunk(source, signal, (chunk) => {
    for (const state of running) state.update(chunk)
  })
  return running.map((state) => state.digest()) as { [Index in keyof Hashes]: Buffer }
}
