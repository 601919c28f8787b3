import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { MachsealError } from '../core/error.js'
import { withSlashes } from '../system/windows.js'

/** Leading folders that exist are no pattern, even with a name such as `Program Files (x86)`. */
function splitAtPattern(pattern: string): [folder: string, rest: string] {
  const ends = [...pattern.matchAll(/\/+(?=[^/])/g)].map((run) => run.index + run[0].length)
  const end = ends.findLast((at) => existsSync(pattern.slice(0, at))) ?? 0
  // Only at the start of the whole pattern does `!` negate.
  const rest = end > 0 ? pattern.slice(end).replace(/^!(?!\()/, '\\!') : pattern
  return [pattern.slice(0, end), rest]
}

/** The path itself if it exists, or else what it matches as a glob, in order. Never empty. */
export async function matchesOf(pattern: string): Promise<string[]> {
  if (existsSync(pattern)) return [pattern]
  const { glob, isDynamicPattern } = await import('tinyglobby')
  const [folder, rest] = splitAtPattern(withSlashes(pattern))
  const matches = isDynamicPattern(rest)
    ? await glob(rest, {
        cwd: resolve(folder),
        expandDirectories: false,
        onlyFiles: false,
        followSymbolicLinks: false,
      })
    : []
  // `dist/**` matches dist itself too.
  if (/^\*\*\/?$/.test(rest) && resolve(folder) !== resolve()) matches.push('')
  if (matches.length > 0) return matches.map((match) => withSlashes(join(folder, match))).sort()
  throw new MachsealError('not-found', 'Nothing matches this path', {
    path: pattern,
    hint: `Check the path. It is taken from ${resolve()}.`,
  })
}
