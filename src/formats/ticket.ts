// A notarization ticket. Apple publishes no layout; this is that of stapled ones, little-endian:
//
//   "s8ch", version 1, chain length, body length
//   chain      a DER SEQUENCE of the signer's certificate and its issuer's
//   body       "g8tk", version 2, hash length, count, flags, Unix time; then each type and hash
//   signature  DER ECDSA P-256 with SHA-256 over all the bytes before it, padded with zeros to 72

import { asBuffer, toHex } from '../core/bytes.js'
import { damaged, type MachsealError } from '../core/error.js'
import { enforceLimit } from '../core/limits.js'
import { readUint64LE } from './fields.js'

const hashBytes = 20
const signatureBytes = 72

/** A cdhash, or the checksum of a package's table of contents. */
export interface TicketHash {
  /** 1 for SHA-1, 2 for SHA-256. */
  readonly hashType: 1 | 2
  /** Cut to 20 bytes. */
  readonly hash: Uint8Array
}

interface TicketContents {
  readonly chain: Uint8Array
  readonly issued: Date
  /** The submitted item first, then the code in it. */
  readonly hashes: readonly TicketHash[]
}

export interface Ticket extends TicketContents {
  /** Zero in every ticket seen so far. What the bits mean is not public. */
  readonly flags: number
  /** What the signature covers. */
  readonly signed: Uint8Array
  /** The signature, with the zeros that pad it. */
  readonly signature: Uint8Array
}

const envelopeStart = Buffer.from('s8ch\x01\0\0\0')
const envelopeHeaderBytes = 16
/** The magic, the version and the length of a hash. */
const bodyStart = Buffer.concat([Buffer.from('g8tk'), Buffer.of(2, 0, hashBytes, 0)])
const bodyHeaderBytes = 24
const entryBytes = 1 + hashBytes

function requireHeader(part: Buffer, start: Buffer, headerBytes: number): void {
  if (part.length < headerBytes || !start.equals(part.subarray(0, start.length))) throw notATicket()
}

function notATicket(): MachsealError {
  return damaged('The bytes are not laid out as a notarization ticket')
}

export function parseTicket(bytes: Uint8Array): Ticket {
  enforceLimit('ticketBytes', bytes.length)
  const signed = asBuffer(bytes).subarray(0, -signatureBytes)
  requireHeader(signed, envelopeStart, envelopeHeaderBytes)
  const chainEnd = envelopeHeaderBytes + signed.readUInt32LE(8)
  if (chainEnd + signed.readUInt32LE(12) !== signed.length) throw notATicket()
  const body = signed.subarray(chainEnd)
  requireHeader(body, bodyStart, bodyHeaderBytes)
  if (bodyHeaderBytes + body.readUInt32LE(8) * entryBytes !== body.length) throw notATicket()
  const issued = new Date(readUint64LE(body, 16) * 1000)
  if (Number.isNaN(issued.getTime())) throw damaged('The ticket has an impossible date')
  const hashes: TicketHash[] = []
  for (let at = chainEnd + bodyHeaderBytes; at < signed.length; at += entryBytes) {
    const hashType = bytes[at]
    // Tickets are only ever looked up by SHA-1 or SHA-256, so other types are skipped.
    if (hashType !== 1 && hashType !== 2) continue
    hashes.push({ hashType, hash: bytes.subarray(at + 1, at + entryBytes) })
  }
  const chain = bytes.subarray(envelopeHeaderBytes, chainEnd)
  const flags = body.readUInt32LE(12)
  return { chain, issued, hashes, flags, signed, signature: bytes.subarray(-signatureBytes) }
}

export function encodeTicket(
  { chain, issued, hashes }: TicketContents,
  sign: (signed: Uint8Array) => Uint8Array,
): Buffer {
  const entries = hashes.flatMap(({ hashType, hash }) => [Buffer.of(hashType), hash])
  const body = Buffer.concat([Buffer.concat([bodyStart], bodyHeaderBytes), ...entries])
  body.writeUInt32LE(hashes.length, 8)
  body.writeBigUInt64LE(BigInt(issued.getTime()) / 1000n, 16)
  const signed = Buffer.concat([Buffer.concat([envelopeStart], envelopeHeaderBytes), chain, body])
  signed.writeUInt32LE(chain.length, 8)
  signed.writeUInt32LE(body.length, 12)
  return Buffer.concat([signed, sign(signed)], signed.length + signatureBytes)
}

/** The name under which Apple's ticket service keeps the ticket for a hash. */
export function ticketRecordName({ hashType, hash }: TicketHash): string {
  return `2/${hashType}/${toHex(hash)}`
}
