// What an error says about a name that the user has mistyped.

/** A mistyped name in quotes, unless it could be a piece of a key that landed in the wrong place. */
export function quotedIfSafe(typed: string): string {
  return /^-{0,2}[a-z][\w .-]{0,29}$/i.test(typed) ? `"${typed}"` : '(not shown)'
}

export function didYouMean(typed: string, known: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, '')
  const word = bare(typed.slice(0, 64))
  const [nearest] = known
    .map((name) => ({ name, distance: editDistance(word, bare(name)) }))
    .filter(({ distance }) => distance <= Math.min(2, word.length / 2))
    .sort((a, b) => a.distance - b.distance)
  return nearest && `Did you mean "${nearest.name}"?`
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (const [i, letter] of [...a].entries()) {
    let diagonal = i
    let left = i + 1
    row = row.map((above, j) => {
      if (j > 0) left = Math.min(above + 1, left + 1, diagonal + (letter === b[j - 1] ? 0 : 1))
      diagonal = above
      return left
    })
  }
  return row[b.length] ?? 0
}
