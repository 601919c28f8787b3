// Rules about the files that are not code: their names, and what they hide.

import { type Finding, finding } from '../core/finding.js'
import { readStart, type Source } from '../core/source.js'
import { type FileEntry, foldersBelow, joinPath } from '../core/tree.js'
import { looksLikeGzip } from '../formats/gzip.js'
import { looksLikeXar, looksLikeZip } from '../formats/magic.js'
import { looksLikeTar } from '../formats/tar.js'
import { looksLikeUdif } from '../formats/udif/trailer.js'
import { nameFindings } from '../kinds/bundle/names.js'
import { allCode, type Place, placeAt } from '../kinds/code.js'
import { isOuter, type Scene, type Subject } from './scene.js'

interface Format {
  readonly extensions: RegExp
  readonly name: string
  is(start: Buffer, content: Source): boolean
}

const formats: readonly Format[] = [
  { extensions: /\.(gz|tgz)$/i, name: 'gzip data', is: looksLikeGzip },
  { extensions: /\.(zip|jar|jmod|whl)$/i, name: 'a zip', is: looksLikeZip },
  { extensions: /\.tar$/i, name: 'a tar archive', is: looksLikeTar },
  { extensions: /\.pkg$/i, name: 'a package', is: looksLikeXar },
  { extensions: /\.dmg$/i, name: 'a disk image', is: (_, content) => looksLikeUdif(content) },
]

const anyExtension = new RegExp(formats.map(({ extensions }) => extensions.source).join('|'), 'i')

export function filesNamed(pattern: RegExp, place: Place): { label: string; file: FileEntry }[] {
  return foldersBelow(place.tree, place.path).flatMap(([folder, listing]) => {
    const found: { label: string; file: FileEntry }[] = []
    for (const [name, file] of listing) {
      if (file.kind === 'file' && pattern.test(name))
        found.push({ label: placeAt(place, joinPath(folder, name)).label, file })
    }
    return found
  })
}

/** The notary picks a tool by a file's name, and passes on that tool's complaint. */
export function extensionFindings({ codes }: Scene): Finding[] {
  const all = allCode(codes)
  const reported = new Set(all.flatMap(({ kind, label }) => (kind === 'unreadable' ? [label] : [])))
  const insides = all.flatMap((code) =>
    'container' in code && code.container
      ? [{ tree: code.container.tree, path: '', label: code.label }]
      : [],
  )
  return [...codes, ...insides]
    .flatMap((place) => filesNamed(anyExtension, place))
    .flatMap(({ label, file: { content } }) => {
      const format = formats.find(({ extensions }) => extensions.test(label))
      if (!format || reported.has(label) || format.is(readStart(content, 512), content)) return []
      return [finding('wrong-extension', label, `It is named as ${format.name}, and is not`)]
    })
}

/** A plan has looked at the names already. */
export function sealedNameFindings(subject: Subject): Finding[] {
  const { code, plan } = subject
  return code.kind === 'bundle' && !plan && isOuter(subject) ? nameFindings(code) : []
}
