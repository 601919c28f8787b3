// Rules about the files that are not code: their names, and what they hide.

import { type Finding, finding } from '../core/finding.js'
import { readStart } from '../core/source.js'
import { type FileEntry, foldersBelow, joinPath } from '../core/tree.js'
import { nameFindings } from '../kinds/bundle/names.js'
import { allCode, type Place, placeAt } from '../kinds/code.js'
import { startBytes } from '../kinds/container.js'
import { claimedType } from '../kinds/table.js'
import { isOuter, type Scene, type Subject } from './scene.js'

export function filesNamed(
  isWanted: (name: string) => boolean,
  place: Place,
): { label: string; file: FileEntry }[] {
  return foldersBelow(place.tree, place.path).flatMap(([folder, listing]) => {
    const found: { label: string; file: FileEntry }[] = []
    for (const [name, file] of listing) {
      if (file.kind === 'file' && isWanted(name))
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
    .flatMap((place) => filesNamed((name) => claimedType(name) !== undefined, place))
    .flatMap(({ label, file: { content } }) => {
      const type = claimedType(label)?.type
      if (!type || reported.has(label) || type.detect(readStart(content, startBytes), content))
        return []
      return [finding('wrong-extension', label, `It is named as ${type.noun}, and is not`)]
    })
}

/** A plan has looked at the names already. */
export function sealedNameFindings(subject: Subject): Finding[] {
  const { code, plan } = subject
  return code.kind === 'bundle' && !plan && isOuter(subject) ? nameFindings(code) : []
}
