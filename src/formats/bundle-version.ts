// The order of bundle versions, as Sparkle's SUStandardVersionComparator has it. For versions that
// are only numbers, such as those of macOS, every updater agrees with it.

/** After the leading numbers: a run of digits, one separator, or a run of anything else. */
const piecePattern = /\d+|[\p{P}\s]|[^\d\p{P}\s]+/gu

/** Letters mark a version before the release, so they rank below the end: 1.0b1 < 1.0 < 1.0 (5). */
const ranks = { letters: 0, end: 1, separator: 2, number: 3 } as const

function rankOf(piece: string | undefined): number {
  if (piece === undefined) return ranks.end
  if (/^\d/.test(piece)) return ranks.number
  return /^[\p{P}\s]/u.test(piece) ? ranks.separator : ranks.letters
}

/** All from the first dash on is ignored. */
function split(version: string): { numbers: string[]; pieces: string[] } {
  const [, head = '', rest = ''] = /^([\d.]*)([^-]*)/.exec(version) ?? []
  return { numbers: head.split('.'), pieces: rest.match(piecePattern) ?? [] }
}

function order<T extends number | bigint | string>(a: T, b: T): number {
  return Number(a > b) - Number(a < b)
}

/** Negative if `a` is the older, and positive if it is the newer. 1.0 equals 1.0.0 and 1.0-2. */
export function compareBundleVersions(a: string, b: string): number {
  const [left, right] = [split(a), split(b)]
  for (let at = 0; at < Math.max(left.numbers.length, right.numbers.length); at++) {
    const result = order(BigInt(left.numbers[at] ?? 0), BigInt(right.numbers[at] ?? 0))
    if (result !== 0) return result
  }
  for (let at = 0; at < Math.max(left.pieces.length, right.pieces.length); at++) {
    const result = comparePieces(left.pieces[at], right.pieces[at])
    if (result !== 0) return result
  }
  return 0
}

function comparePieces(a: string | undefined, b: string | undefined): number {
  const rank = rankOf(a)
  if (a === undefined || b === undefined || rank !== rankOf(b)) return order(rank, rankOf(b))
  if (rank === ranks.number) return order(BigInt(a), BigInt(b))
  return rank === ranks.letters ? order(a, b) : 0
}
