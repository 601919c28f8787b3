import { createGunzip } from 'node:zlib'
import type { Context } from '../../core/context.js'
import { draftOfFile } from '../../core/draft.js'
import { damaged } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { readStart, type Source, sliceSource } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import { gzipHeader, statedGzipSize } from '../../formats/gzip.js'
import { looksLikeTar } from '../../formats/tar.js'
import {
  inflateThrough,
  isZlibError,
  peekDeflated,
  streamChunkBytes,
  writeGzip,
} from '../archive/compression.js'
import { type Container, startBytes, type UnpackBudget, type UnpackOptions } from '../container.js'
import { openTar } from './archive.js'

const zeros = Buffer.alloc(streamChunkBytes)
/**
 * Once this much has been unpacked at a suspicious ratio, the size in the trailer is used to refuse
 * a bomb early.
 */
const tellingBytes = 64 << 20

/** A compressed tar is one archive. Anything else is a lone file, named as `gunzip` names it. */
export async function openGzip(
  source: Source,
  context: Context,
  options: UnpackOptions,
): Promise<Container | undefined> {
  const { budget, wants } = options
  const name = /^(.*[^.].*)\.gz$/is.exec(options.name)?.[1] ?? options.name
  const header = gzipHeader(source)
  const start = peekDeflated(sliceSource(source, header.size, source.size - header.size))
  // An empty first member says nothing of those that follow it.
  if (wants && start?.length && !wants({ path: name, peek: () => start })) return undefined
  const content = await gunzip(source, budget, context)
  const inner = looksLikeTar(readStart(content, startBytes))
    ? await openTar(content, context, options)
    : loneFile(name, content)
  return {
    tree: inner.tree,
    rewrite: async (tree, context) =>
      writeGzip(await inner.rewrite(tree, context), context, header),
  }
}

function loneFile(name: string, content: Source): Container {
  // gzip stores no mode: that is up to whoever unpacks it.
  const tree = draftOfFile(name, { mode: 0o755, content })
  return { tree, rewrite: async (changed) => fileAt(changed, name)?.content ?? content }
}

async function gunzip(source: Source, budget: UnpackBudget, context: Context): Promise<Source> {
  budget.spend({ unpacked: 1 })
  const sink = context.scratch()
  const inflater = createGunzip({ chunkSize: streamChunkBytes })
  const statedSize = statedGzipSize(source)
  let size = 0
  await inflateThrough(inflater, source, context.signal, (chunk) => {
    budget.spend({ bytes: chunk.length })
    // Zeros become a hole, so that a bomb of them fills no disk before it is refused.
    if (!chunk.equals(zeros.subarray(0, chunk.length))) sink.write(chunk, size)
    size += chunk.length
    const isBombLike = size > tellingBytes && size / inflater.bytesWritten > limits.expansion.most
    if (isBombLike) budget.foresee(statedSize - size)
  }).catch((error: unknown) => {
    sink.finish(0)
    throw isZlibError(error) ? damaged('The gzip data is corrupt or cut short') : error
  })
  return sink.finish(size)
}
