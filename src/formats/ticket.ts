// A notarization ticket. Apple publishes no layout; this is that of stapled ones, little-endian:
//
//   "s8ch", version 1, chain length, body length
//   chain      a DER SEQUENCE of the signer's certificate and its issuer's
//   body       "g8tk", version 2, hash length, count, flags, Unix time; then each type and hash
//   signature  DER ECDSA P-256 with SHA-256 over all the bytes before it, padded with zeros to 72

import * as P from 'micro-packed'
import { toHex } from '../core/bytes.js'
import { damaged } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'

const hashBytes = 20
const signatureBytes = 72

/** A cdhash, or the checksum of a package's table of contents. */
export interface TicketHash {
  /** 1 for SHA-1, 2 for SHA-256. */
  readonly hashType: 1 | 2
  /** Cut to 20 bytes. */
  readonly hash: Uint8Array
}

export interface TicketContents {
  readonly chain: Uint8Array
  readonly issued: Date
  /** The submitted item first, then the code in it. */
  readonly hashes: readonly TicketHash[]
}

export interface Ticket extends TicketContents {
  /** What the signature covers. */
  readonly signed: Uint8Array
  /** With its padding. */
  readonly signature: Uint8Array
}

const envelope = P.struct({
  magic: P.magicBytes('s8ch'),
  version: P.magic(P.U32LE, 1),
  chainLength: P.U32LE,
  bodyLength: P.U32LE,
  chain: P.bytes('chainLength'),
  body: P.bytes('bodyLength'),
})

const body = P.struct({
  magic: P.magicBytes('g8tk'),
  version: P.magic(P.U16LE, 2),
  hashLength: P.magic(P.U16LE, hashBytes),
  count: P.U32LE,
  flags: P.U32LE,
  seconds: P.U64LE,
  entries: P.array('count', P.struct({ hashType: P.U8, hash: P.bytes(hashBytes) })),
})

export function parseTicket(bytes: Uint8Array): Ticket {
  enforceLimit('ticketBytes', bytes.length)
  const signed = bytes.subarray(0, -signatureBytes)
  const outer = decode(envelope, signed)
  const { seconds, entries } = decode(body, outer.body)
  const issued = new Date(Number(seconds) * 1000)
  if (Number.isNaN(issued.getTime())) throw damaged('The ticket has an impossible date')
  return {
    chain: outer.chain,
    issued,
    // A hash of another type can match nothing that is looked up.
    hashes: entries.filter((entry): entry is typeof entry & TicketHash =>
      [1, 2].includes(entry.hashType),
    ),
    signed,
    signature: bytes.subarray(-signatureBytes),
  }
}

export function encodeTicket(
  { chain, issued, hashes }: TicketContents,
  sign: (signed: Uint8Array) => Uint8Array,
): Buffer {
  const seconds = BigInt(issued.getTime()) / 1000n
  const inner = body.encode({ count: hashes.length, flags: 0, seconds, entries: [...hashes] })
  const lengths = { chainLength: chain.length, bodyLength: inner.length }
  const signed = envelope.encode({ ...lengths, chain, body: inner })
  return Buffer.concat([signed, sign(signed)], signed.length + signatureBytes)
}

/** The name under which Apple's ticket service keeps the ticket for a hash. */
export function ticketRecordName({ hashType, hash }: TicketHash): string {
  return `2/${hashType}/${toHex(hash)}`
}

function decode<T>(layout: P.CoderType<T>, bytes: Uint8Array): T {
  try {
    return layout.decode(bytes)
  } catch {
    throw damaged('The bytes are not laid out as a notarization ticket')
  }
}
