// A run that replaces a file leaves its old hash in each feed that the run does not write. This
// only searches their text, so that a plain release loads none of the feeds' code.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type Finding, finding } from '../../core/finding.js'
import { flag, phrase } from '../../core/phrase.js'
import { withSlashes } from '../../system/windows.js'
import type { Artifact } from '../artifact.js'

const feedName = /^appcast\.xml$|-mac\.yml$|\.json$|\.rb$|sha256|sums(\.txt)?$/i
/** The words without which such a file hashes nothing. */
const hashSign = /edSignature|sha512:|"signature"|^\s*sha256 |^\\?[\da-f]{64} /m
const mostFeedBytes = 4 << 20

export function staleFeedFindings(results: readonly Pick<Artifact, 'target'>[]): Finding[] {
  const outputs = results.flatMap(({ target }) => (target.packedInto ? [] : target.output))
  const written = new Set(outputs.map(({ path }) => path))
  const replaced = outputs.filter(({ path }) => existsSync(path) && statSync(path).isFile())
  const folders = new Map(replaced.map(({ path, label }) => [dirname(path), dirname(label)]))
  return [...folders].flatMap(([folder, label]) => {
    const names = replaced.flatMap(({ path }) => (dirname(path) === folder ? basename(path) : []))
    return feedsIn(folder).flatMap(([feed, text]) => {
      const named = written.has(join(folder, feed)) ? [] : names.filter((one) => isNamed(one, text))
      if (named.length === 0) return []
      const message = `It describes ${named.join(', ')}, which this run replaces, so it will no longer fit`
      const hint = phrase`Write it again with ${flag('feed')} or ${flag('checksums')}, or remove it.`
      return finding('doubtful-feed', withSlashes(join(label, feed)), message, { hint })
    })
  })
}

function feedsIn(folder: string): (readonly [name: string, text: string])[] {
  const names = orElse(() => readdirSync(folder), []).filter((name) => feedName.test(name))
  return names.flatMap((name) => {
    const text = orElse(() => {
      const stats = statSync(join(folder, name))
      return stats.isFile() && stats.size <= mostFeedBytes
        ? readFileSync(join(folder, name), 'utf8')
        : ''
    }, '')
    return hashSign.test(text) ? [[name, text] as const] : []
  })
}

/** What cannot be read is no reason to stop a release that does not need it. */
function orElse<T>(read: () => T, otherwise: T): T {
  try {
    return read()
  } catch {
    return otherwise
  }
}

function isNamed(name: string, text: string): boolean {
  // A cask makes its URL from its version and the values of its `arch`.
  const version = /^ *version "(.*?)"/m.exec(text)?.[1] ?? ''
  const [, ...archs] = /^ *arch +arm: "(.*?)", +intel: "(.*?)"/m.exec(text) ?? ['', '']
  return archs.some((arch) => {
    const filled = text.replaceAll('#{version}', () => version).replaceAll('#{arch}', () => arch)
    const names = new Set(filled.split(/["/\r\n]| {2}| \*|: | #/))
    return names.has(name) || names.has(encodeURIComponent(name))
  })
}
