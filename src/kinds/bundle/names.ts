// A seal holds names byte for byte, so a name that a Mac would change breaks it later.

import { type Finding, finding } from '../../core/finding.js'
import { foldersBelow, joinPath } from '../../core/tree.js'
import { isStagingName } from '../../system/staging/folder.js'
import { type Bundle, placeAt } from '../code.js'

export function nameFindings(bundle: Bundle): Finding[] {
  return foldersBelow(bundle.tree, bundle.path).flatMap(([folder, listing]) =>
    folderFindings(listing.keys(), (name) => placeAt(bundle, joinPath(folder, name)).label),
  )
}

function folderFindings(names: Iterable<string>, labelOf: (name: string) => string): Finding[] {
  const findings: Finding[] = []
  const refuse = (name: string, message: string, hint: string): number =>
    findings.push(finding('bad-layout', labelOf(name), message, { hint }))
  const seen = new Map<string, string>()
  for (const name of names) {
    const isAscii = /^[ -~]*$/.test(name)
    const decomposed = isAscii ? name : name.normalize('NFD')
    const folded = decomposed.toLowerCase()
    const twin = seen.get(folded)
    seen.set(folded, name)
    if (twin !== undefined) {
      refuse(name, `A Mac cannot tell its name from “${twin}”`, 'Rename or remove one of the two.')
    } else if (name.startsWith('._')) {
      const message = 'A Mac folds ._ files into attributes, which breaks the seal'
      findings.push(finding('attribute-file', labelOf(name), message))
    } else if (isStagingName(name)) {
      refuse(name, 'A run that was killed left this behind', 'Remove it.')
    } else if (!isAscii && !name.isWellFormed()) {
      refuse(name, 'The name is not UTF-8, so a Mac cannot hold it', 'Rename it.')
    } else if (decomposed !== name) {
      findings.push(finding('unstable-name', labelOf(name), 'A Mac may decompose its accents'))
    }
  }
  return findings
}
