import { createGunzip } from 'node:zlib'
import { roundUp } from '../../core/bytes.js'
import { type Context, unpackOrDiscard } from '../../core/context.js'
import { draftOfFile } from '../../core/draft.js'
import { damaged, defectOf } from '../../core/error.js'
import { limits } from '../../core/limits.js'
import { readStart, type Source, sliceSource } from '../../core/source.js'
import { fileAt } from '../../core/tree.js'
import { gzipHeader, statedGzipSize } from '../../formats/gzip.js'
import { looksLikeTar, numberAt } from '../../formats/tar.js'
import { inflateThrough, streamChunkBytes } from '../../system/decoding.js'
import { isZlibError, peekDeflated, writeGzip } from '../archive/compression.js'
import { UnpackSpool } from '../archive/spool.js'
import { type Container, startBytes, type UnpackBudget, type UnpackOptions } from '../container.js'
import { openTar } from './archive.js'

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
  const content = await unpackOrDiscard(context, (unpacking) => gunzip(source, budget, unpacking))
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

/**
 * Returns the function to show each chunk of a tar to, before that is written. It follows the sizes
 * in the headers, to tell `output` where the files lie. `openTar` judges those headers later.
 */
function tarFollower(output: UnpackSpool): (chunk: Buffer) => void {
  const header = Buffer.alloc(startBytes)
  let headerAt = 0
  return (chunk) => {
    const [start, end] = [output.size, output.size + chunk.length]
    while (headerAt < end) {
      // A header may lie across chunks.
      chunk.copy(header, Math.max(0, start - headerAt), Math.max(0, headerAt - start))
      const dataAt = headerAt + header.length
      if (dataAt > end) return
      const size = statedFileSize(header)
      if (size !== undefined) output.expectFile(dataAt, size)
      headerAt = dataAt + roundUp(size ?? Number.POSITIVE_INFINITY, header.length)
    }
  }
}

/** Undefined if this is no header, or none that can be right. */
function statedFileSize(header: Buffer): number | undefined {
  try {
    const size = looksLikeTar(header) ? numberAt(header, 'size') : -1
    return size >= 0 && size <= limits.expandedBytes.most ? size : undefined
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

async function gunzip(source: Source, budget: UnpackBudget, context: Context): Promise<Source> {
  budget.spend({ unpacked: 1 })
  const output = new UnpackSpool(context)
  const follow = tarFollower(output)
  const inflater = createGunzip({ chunkSize: streamChunkBytes })
  const statedSize = statedGzipSize(source)
  try {
    for await (const chunk of inflateThrough(inflater, source)) {
      context.signal.throwIfAborted()
      budget.spend({ bytes: chunk.length })
      follow(chunk)
      output.write(chunk)
      const { size } = output
      const isBombLike = size > tellingBytes && size / inflater.bytesWritten > limits.expansion.most
      if (isBombLike) budget.foresee(statedSize - size)
    }
  } catch (error) {
    throw isZlibError(error) ? damaged('The gzip data is corrupt or cut short') : error
  }
  return output.finish()
}
