// Rules about the files that are not code: their names, and what they hide.
import { allCode, type Place, placeAt } from '../code/code.js'
import { nameFindings } from '../code/names.js'
import { type Finding, finding } from '../core/finding.js'
import { readStart, type Source } from '../core/source.js'
import { type FileEntry, walk } from '../core/tree.js'
import { looksLikeGzip } from '../formats/gzip.js'
import { looksLikeTar } from '../formats/tar/header.js'
import { looksLikeUdif } from '../formats/udif/trailer.js'
import { looksLikeXar } from '../formats/xar/magic.js'
import { looksLikeZip } from '../formats/zip/signature.js'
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

export function filesBelow(place: Place): { label: string; path: string; file: FileEntry }[] {
  return [...walk(place.tree, place.path)].flatMap(([path, file]) =>
    file.kind === 'file' ? [{ label: placeAt(place, path).label, path, file }] : [],
  )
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
  return [...codes, ...insides].flatMap(filesBelow).flatMap(({ label, file: { content } }) => {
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
