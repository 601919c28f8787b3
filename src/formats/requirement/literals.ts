// The two kinds of value that have a notation of their own in a requirement.

/** The content of a DER OID. Undefined if the text is no OID. */
export function encodeOid(dotted: string): Buffer | undefined {
  if (!/^(?:[01]\.[1-3]?\d|2\.\d{1,40})(?:\.\d{1,40}){0,62}$/.test(dotted)) return undefined
  const [first = 0n, second = 0n, ...rest] = dotted.split('.').map(BigInt)
  return Buffer.from([first * 40n + second, ...rest].flatMap(base128))
}

function base128(arc: bigint): number[] {
  const digits = [Number(arc & 127n)]
  for (let rest = arc >> 7n; rest > 0n; rest >>= 7n) digits.unshift(Number(rest & 127n) | 128)
  return digits
}

/** Undefined unless `encodeOid` gives the same bytes back. */
export function decodeOid(bytes: Uint8Array): string | undefined {
  const longest = 64 * 20
  const arcs = []
  let arc = 0n
  for (const byte of bytes.subarray(0, longest)) {
    arc = (arc << 7n) | BigInt(byte & 127)
    if (byte >= 128) continue
    arcs.push(arc)
    arc = 0n
  }
  const [joined = 0n, ...rest] = arcs
  const first = joined < 80n ? joined / 40n : 2n
  const dotted = [first, joined - first * 40n, ...rest].join('.')
  return encodeOid(dotted)?.equals(bytes) ? dotted : undefined
}

/** `YYYYMMDDHHMMSSZ`. */
export function formatTimestamp(date: Date): string {
  return date.toISOString().replace(/[-T:]|\.\d+/g, '')
}

export function parseTimestamp(text: string): Date | undefined {
  const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/
  if (!parts.test(text)) return undefined
  const date = new Date(text.replace(parts, '$1-$2-$3T$4:$5:$6Z'))
  return !Number.isNaN(date.getTime()) && formatTimestamp(date) === text ? date : undefined
}
