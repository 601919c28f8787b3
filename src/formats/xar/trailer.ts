/**
 * A stapled package ends in a terminator record, the ticket, and a record that gives the ticket's
 * length (package_trailer_t in notarization.cpp).
 */
import * as P from 'micro-packed'
import { sameBytes } from '../../core/bytes.js'
import { MachsealError } from '../../core/error.js'
import { enforceLimit, limits } from '../../core/limits.js'
import { type Patch, readBytes, readStart, type Source, sliceSource } from '../../core/source.js'
import { heapEnd, readXar, type Xar } from './toc.js'

const TrailerMagic = Buffer.from('t8lr')
const TrailerTypeTerminator = 1
const TrailerTypeTicket = 2
const recordBytes = 16

const packageTrailer = P.struct({
  magic: P.magicBytes(TrailerMagic),
  version: P.U16LE,
  type: P.U16LE,
  length: P.U32LE,
  reserved: P.U32LE,
})

function record(type: number, length: number): Uint8Array {
  return packageTrailer.encode({ version: 1, type, length, reserved: 0 })
}

/** All that follows the last range of the heap. */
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

/** An old trailer may go, even a damaged one. Other bytes may be somebody's data. */
export function replaceTail(xar: Xar, insert: Uint8Array): Patch {
  const tail = tailOf(xar)
  const offset = xar.source.size - tail.size
  if (tail.size === 0 || TrailerMagic.equals(readStart(tail, TrailerMagic.length))) {
    return { offset, remove: tail.size, insert }
  }
  throw new MachsealError('appended-data', `${tail.size} bytes follow the end of the package`, {
    hint: `No signature can cover them. Cut the file to ${offset} bytes, or build it again.`,
  })
}

export function stapleXar(source: Source, ticket: Uint8Array): Patch[] {
  enforceLimit('ticketBytes', ticket.length)
  const trailer = [
    record(TrailerTypeTerminator, 0),
    ticket,
    record(TrailerTypeTicket, ticket.length),
  ]
  return [replaceTail(readXar(source), Buffer.concat(trailer))]
}
