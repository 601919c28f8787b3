// Searches a file as it is, and under the encodings that a key is stored in: base64 with any line
// breaks, quoting or escapes, several layers of it, and UTF-16.
//
// Nothing is parsed. The long runs of base64 digits are joined and decoded, whatever lies between
// them. Ordinary files have few such runs, and most of their bytes are never looked at.

/** Base64 is wrapped at 64 or 76 digits, and at fewer deep inside a property list. */
const shortestLine = 32
/** As in a PEM file that was encoded for a secret, and again for a Kubernetes manifest. */
const mostLayers = 3
/** The line break, indentation and quotes between two lines of base64. */
const widestGap = 80

const largeFileBytes = 256 * 1024

/** The digits of base64 and base64url, and the backslash that starts an escape among them. */
const inRun = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\w+/\\-]/.test(String.fromCharCode(byte))),
)
const wideDashes = Buffer.from('-----', 'utf16le')

function isInRun(bytes: Buffer, index: number): boolean {
  return index < bytes.length && inRun[bytes[index] as number] === 1
}

function endOfRun(bytes: Buffer, start: number): number {
  let end = start
  while (isInRun(bytes, end)) end++
  return end
}

/** Looks at each stretch from its end, since one other byte there rules out all of it. */
function nextLongRun(bytes: Buffer, from: number): number | undefined {
  for (let start = from; start + shortestLine <= bytes.length; ) {
    let index = start + shortestLine - 1
    while (index >= start && isInRun(bytes, index)) index--
    if (index < start) return start
    start = index + 1
  }
  return undefined
}

/** The next run, if it is near. A lone character is no line: it is a + that joins two strings. */
function nextLine(bytes: Buffer, from: number): number | undefined {
  for (let start = from; start < from + widestGap; start++) {
    if (isInRun(bytes, start) && isInRun(bytes, start + 1)) return start
  }
  return undefined
}

/** The digits of every long run, and of the short line that may end it. */
function base64Digits(bytes: Buffer): string {
  let digits = ''
  for (let start = nextLongRun(bytes, 0); start !== undefined; ) {
    const end = endOfRun(bytes, start)
    digits += bytes.toString('latin1', start, end)
    const next = end - start >= shortestLine ? nextLine(bytes, end) : undefined
    start = next ?? nextLongRun(bytes, end)
  }
  if (!digits.includes('\\')) return digits
  return digits.replace(/\\+(u002[bf]|u000[ad]|[rnt])?/gi, (_, escaped = '') => {
    if (/^u002/i.test(escaped)) return /b$/i.test(escaped) ? '+' : '/'
    // An upper-case letter after a backslash is a digit, and the backslash continued a line.
    return /^[RNT]$/.test(escaped) ? escaped : ''
  })
}

/** By its byte order mark, or by the zeros between its first letters. */
function startsAsUtf16(bytes: Buffer): boolean {
  // Nearly every file is ruled out here, before a string is made of it.
  if (bytes[0] !== 0 && bytes[1] !== 0 && (bytes[0] ?? 0) < 0xfe) return false
  const start = bytes.toString('latin1', 0, 9)
  return /^(\xff\xfe|\xfe\xff|\0?([\t-~]\0){4})/.test(start)
}

/**
 * True for the middle of a large binary file, such as WebAssembly, that is embedded as one line of
 * base64. As a file of its own it would not be searched either. Embedded text, such as a source
 * map, is searched at any size.
 */
function isEncodedBinary(bytes: Buffer): boolean {
  const start = bytes.subarray(0, 256)
  if (bytes.length < largeFileBytes || endOfRun(start, 0) < start.length) return false
  const decodesToText = (skipped: number): boolean =>
    Buffer.from(start.toString('latin1', skipped), 'base64').every(
      (byte) => byte >= 0x20 || byte === 0x9 || byte === 0xa || byte === 0xd,
    )
  if ([0, 1, 2, 3].some(decodesToText)) return false
  // The decoder passes over whatever is no digit, so only an unbroken run gives the full length.
  return Buffer.from(bytes.toString('latin1'), 'base64').length === (bytes.length * 3) >> 2
}

/** The first result of `find` for the bytes, or for anything that is encoded in them. */
export function findInEncodings<T>(
  bytes: Buffer,
  find: (decoded: Buffer) => T | undefined,
  layer: number = 0,
): T | undefined {
  const found = find(bytes)
  if (found !== undefined || layer === mostLayers || isEncodedBinary(bytes)) return found
  // Decoded text may start anywhere in its buffer, so there the dashes of PEM are the sign.
  const isUtf16 = startsAsUtf16(bytes) || (layer > 0 && bytes.includes(wideDashes))
  const text = isUtf16
    ? Buffer.from(bytes.toString('latin1').replaceAll('\0', ''), 'latin1')
    : bytes
  const digits = base64Digits(text)
  // Four digits make three bytes, and a key may start at any of the four.
  for (let skipped = 0; skipped < 4 && digits !== ''; skipped++) {
    const inner = findInEncodings(Buffer.from(digits.slice(skipped), 'base64'), find, layer + 1)
    if (inner !== undefined) return inner
  }
  return undefined
}
