/**
 * A stapled package ends in a terminator record, the ticket, and a record that gives the ticket's
 * length (package_trailer_t in notarization.cpp).
 */
import * as P from 'micro-packed'
import { sameBytes } from '../../core/bytes.js'
import { enforceLimit, limits } from '../../core/limits.js'
import { type Patch, readBytes, readStart, type Source, sliceSource } from '../../core/source.js'
import { heapEnd, readXar, type Xar } from './toc.js'

const TrailerTypeTerminator = 1
const TrailerTypeTicket = 2
const recordBytes = 16

const packageTrailer = P.struct({
  magic: P.magicBytes(Buffer.from('t8lr')),
  version: P.U16LE,
  type: P.U16LE,
  length: P.U32LE,
  reserved: P.U32LE,
})

function record(type: number, length: number): Uint8Array {
  return packageTrailer.encode({ version: 1, type, length, reserved: 0 })
}

/** All that follows the last range of the heap. Throws if the file ends before that range does. */
export function tailOf({ heap, toc }: Xar): Source {
  const end = heapEnd(toc)
  return sliceSource(heap, end, Math.max(0, heap.size - end))
}

/** The ticket, if `tail` is a well-formed trailer and nothing else. */
export function ticketIn(tail: Source): Uint8Array | undefined {
  const length = tail.size - 2 * recordBytes
  if (length <= 0 || length > limits.ticketBytes.most) return undefined
  const isTrailer =
    sameBytes(readStart(tail, recordBytes), record(TrailerTypeTerminator, 0)) &&
    sameBytes(readBytes(tail, recordBytes + length, recordBytes), record(TrailerTypeTicket, length))
  return isTrailer ? readBytes(tail, recordBytes, length) : undefined
}

/** The trailer takes the place of an old one, or of anything else after the heap. */
export function stapleXar(source: Source, ticket: Uint8Array): Patch[] {
  enforceLimit('ticketBytes', ticket.length)
  const trailer = [
    record(TrailerTypeTerminator, 0),
    ticket,
    record(TrailerTypeTicket, ticket.length),
  ]
  const { size } = tailOf(readXar(source))
  return [{ offset: source.size - size, remove: size, insert: Buffer.concat(trailer) }]
}
