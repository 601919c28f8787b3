// The list that `sha256sum -c` and `shasum -c` read: on each line a digest, two spaces and a name.
// If the name holds a backslash or a line break, these are escaped and the line starts with a backslash.

import { basename, dirname, relative, resolve } from 'node:path'
import { inFile, MachsealError } from '../../core/error.js'
import { bytesSource, type Source } from '../../core/source.js'
import { withSlashes } from '../../system/windows.js'
import { damagedFeed, feedText } from './earlier-feed.js'
import type { Feed, FeedOptions } from './feed.js'
import { withRehearsalMark } from './rehearsal-mark.js'

interface Line {
  readonly text: string
  /** Absent for a comment. */
  readonly name?: string
}

const escapes: Readonly<Record<string, string>> = { '\\': '\\\\', '\n': '\\n', '\r': '\\r' }
const unescapes = new Map(Object.entries(escapes).map(([plain, escaped]) => [escaped, plain]))

export function checksumLine(sha256: string, name: string): string {
  const escaped = name.replace(/[\\\n\r]/g, (character) => escapes[character] ?? character)
  return `${escaped === name ? '' : '\\'}${sha256}  ${escaped}`
}

export function parseChecksums(content: Source): Line[] {
  const all = feedText(content)
  if (all.includes('-----BEGIN PGP SIGNATURE-----')) {
    throw new MachsealError('usage', 'It is signed, and adding to it would break its signature', {
      hint: 'Add to the list without its signature, and sign it afterwards.',
    })
  }
  return all.split('\n').flatMap((text, index): Line[] => {
    if (text.trim() === '') return []
    if (text.startsWith('#')) return [{ text }]
    const [, isEscaped, name] =
      /^(\\?)[\da-f]{64} [ *]?(.+)$/is.exec(text) ??
      /^(\\?)SHA256 \((.+)\) = [\da-f]{64}$/is.exec(text) ??
      []
    if (name === undefined) throw damagedFeed(`line ${index + 1} is not a SHA-256 with a name`)
    const plain = isEscaped ? name.replace(/\\./g, (pair) => unescapes.get(pair) ?? pair) : name
    return [{ text, name: plain }]
  })
}

/**
 * The names in the list are relative to its folder. Those of other files stay. `feedDigest` gives
 * the SHA-256 of a feed that this run has written, which the list may name too.
 */
export function checksumsFeed(
  path: string,
  options: FeedOptions,
  feedDigest: (path: string) => Promise<Buffer> | undefined,
): Feed {
  const fileName = basename(path)
  const folder = dirname(path)
  return {
    fileNames: () => [fileName],
    async plan(downloads, existing) {
      const content = existing.get(fileName)
      const earlier = content ? inFile(fileName, () => parseChecksums(content)) : []
      // A list cannot hold its own hash.
      const paths = new Set([path, ...downloads.map((download) => download.path)])
      const kept = earlier.filter(({ name }) => !name || !paths.has(resolve(folder, name)))
      return {
        async write() {
          const lines: string[] = []
          for (const { text, name } of kept) {
            const digest = name && (await feedDigest(resolve(folder, name)))
            lines.push(digest ? checksumLine(digest.toString('hex'), name) : text)
          }
          for (const download of downloads) {
            const sha256 = (await download.digest('sha256')).toString('hex')
            lines.push(checksumLine(sha256, withSlashes(relative(folder, download.path))))
          }
          const text = withRehearsalMark(`${lines.join('\n')}\n`, options)
          return new Map([[fileName, bytesSource(Buffer.from(text))]])
        },
      }
    },
  }
}
