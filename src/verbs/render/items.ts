import type { Item, Result, SliceSummary } from '../../core/result.js'

export function signerText({ signature, authorities, damaged }: SliceSummary): string {
  const name = authorities?.[0] ?? 'an unnamed certificate'
  if (signature === undefined) return damaged ? 'signer unreadable' : 'not signed'
  if (signature === 'ad-hoc') return 'signed ad hoc'
  if (signature === 'linker') return 'signed ad hoc by the linker'
  return signature === 'self-signed'
    ? `self-signed by ${name} (its root is not Apple’s)`
    : `signed by ${name}`
}

/** What the user named, and the outermost code in an archive that they named. */
export function topItems(items: readonly Item[]): Item[] {
  const archives = new Set<string>()
  return items.filter(({ path, kind, parent }) => {
    const isTop = parent === undefined || archives.has(parent)
    if (isTop && kind === 'archive') archives.add(path)
    return isTop
  })
}

/** The path of every error, and of everything that holds one. */
function pathsWithErrors({ findings }: Result): Set<string> {
  const paths = new Set<string>()
  for (const { severity, path } of findings) {
    if (severity !== 'error') continue
    paths.add(path)
    for (const { index } of path.matchAll(/\//g)) paths.add(path.slice(0, index))
  }
  return paths
}

/** Says who signed an item of `result`, in a few words. */
export function itemDescriber(result: Result): (item: Item) => string {
  const faulty = pathsWithErrors(result)
  // An app keeps its own ticket once it is copied out of an image that has none.
  const holdsStapled = new Set(
    result.items?.flatMap(({ parent, stapled }) => (stapled ? [parent] : [])),
  )
  return ({ path, kind, slices, stapled, notarized }) => {
    const [signer = kind === 'archive' ? kind : 'not signed', other] = new Set(
      slices.map(signerText),
    )
    return [
      other ? slices.map((slice) => `${slice.arch} ${signerText(slice)}`).join(', ') : signer,
      slices.length > 0 && slices.every(({ timestamp }) => timestamp) && 'timestamped',
      notarized && 'notarized',
      stapled && 'stapled',
      faulty.has(path) && 'with errors',
      !stapled && kind === 'disk-image' && holdsStapled.has(path) && 'but its app is stapled',
      result.rehearsal && 'rehearsal only',
    ]
      .filter(Boolean)
      .join(', ')
  }
}
