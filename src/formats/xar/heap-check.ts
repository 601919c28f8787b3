import { forEachChunk } from '../../core/chunks.js'
import { MachsealError } from '../../core/error.js'
import { enforceExpansion } from '../../core/limits.js'
import { type Source, sliceSource } from '../../core/source.js'
import { checksumIn, hasChecksum, requireIntactToc } from './checksums.js'
import { memberElements } from './members.js'
import { signatureElements } from './signature.js'
import { bytesOf, headerBytes, heapRanges, readXar, type Xar } from './toc.js'
import { tailOf, ticketIn } from './trailer.js'
import { childOf, type Element } from './xml.js'

async function isZeros(source: Source, signal: AbortSignal): Promise<boolean> {
  let zeros = true
  await forEachChunk(source, signal, (chunk) => {
    zeros &&= !chunk.some(Boolean)
  })
  return zeros
}

async function* problemsIn(xar: Xar, signal: AbortSignal): AsyncGenerator<string> {
  if (xar.headerSize !== headerBytes) yield 'The header has extra bytes that nothing covers'
  requireIntactToc(xar)
  const { rsa, cms } = signatureElements(xar.toc)
  const seals = [childOf(xar.toc, 'checksum'), rsa, cms]
  const paths = new Map([...memberElements(xar.toc)].map(([path, element]) => [element, path]))
  const describe = (element: Element): string => {
    const path = element.parentElement && paths.get(element.parentElement)
    if (!path) return `The <${element.nodeName}> field`
    return element.nodeName === 'ea' ? `An extended attribute of ${path}` : `The member ${path}`
  }

  let [end, hashed] = [0, 0]
  for (const { element, offset, length } of heapRanges(xar.toc)) {
    if (offset + length > xar.heap.size) {
      yield `${describe(element)} lies past the end of the file`
      return
    }
    if (offset > end && !(await isZeros(sliceSource(xar.heap, end, offset - end), signal))) {
      yield `${offset - end} bytes at ${end} of the heap belong to no member`
    }
    end = Math.max(end, offset + length)
    if (length === 0 || seals.includes(element)) continue
    // Ranges may overlap, so a small file could ask for any amount of hashing.
    hashed += length
    enforceExpansion(xar.source.size, hashed)
    const checksum = checksumIn(element, 'archived-checksum')
    if (!checksum) yield `${describe(element)} has no checksum`
    else if (!(await hasChecksum(bytesOf(xar, element), checksum, signal))) {
      yield `${describe(element)} does not match its checksum`
    }
  }
  const tail = tailOf(xar)
  if (tail.size > 0 && !ticketIn(tail)) {
    yield `${tail.size} bytes that are not a stapled ticket follow the end of the package`
  }
}

/**
 * Says where the table's checksum fails to vouch for the rest of the file. With no problems, only
 * the two signature fields and the ticket itself are left for the caller to check.
 */
export async function checkXarHeap(source: Source, signal: AbortSignal): Promise<string[]> {
  const problems: string[] = []
  try {
    for await (const problem of problemsIn(readXar(source), signal)) problems.push(problem)
  } catch (error) {
    if (!(error instanceof MachsealError && error.code === 'damaged')) throw error
    problems.push(error.message)
  }
  return problems
}
