// What a cask installs from a download: its app, its programs or the package itself.

import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { flag, phrase } from '../../core/phrase.js'
import { readWhole } from '../../core/source.js'
import { entryAt, fileAt, joinPath, nameOf, walk } from '../../core/tree.js'
import { isProgram } from '../../formats/macho/macho.js'
import { isBundleFolder } from '../../kinds/bundle/detection.js'
import type { TreeItem } from '../../kinds/item.js'
import { parseReleaseName } from '../../kinds/pkg/names.js'
import { pathInside } from './downloads.js'
import type { Download } from './feed.js'

export interface Install {
  /** `app`, `binary` or `pkg`. */
  readonly stanza: string
  readonly path: string
  /** The name that it is installed under, if not its own. */
  readonly target?: string
}

export function installsOf(download: Download): Install[] {
  const { fileName, format, facts } = download
  if (format === 'pkg') return [{ stanza: 'pkg', path: fileName }]
  if (facts.app && /\.app$/i.test(facts.app.name)) {
    return [{ stanza: 'app', path: pathInside(download, facts.app.name) }]
  }
  const programs = facts.app ? [] : highestPrograms(facts.item)
  if (programs.length === 0) {
    throw new MachsealError(
      'usage',
      'It holds no single app and no program for a cask to install',
      {
        path: fileName,
        hint: phrase`Let the cask install a package: pass ${flag('package', 'pkg')} alone.`,
      },
    )
  }
  return programs.map((path) => {
    // A lone `tool-1.2.3-arm64` is meant to be run as `tool`.
    const { product } = parseReleaseName(nameOf(path))
    const isRenamed =
      programs.length === 1 &&
      product !== '' &&
      nameOf(path).startsWith(product) &&
      product !== nameOf(path)
    return {
      stanza: 'binary',
      path: pathInside(download, path),
      target: isRenamed ? product : undefined,
    }
  })
}

/** Whether Homebrew will find something at this path once it has opened the download. */
export function holds(download: Download, path: string): boolean {
  if (download.format === 'pkg') return path === download.fileName
  const { tree, name } = download.facts.item
  return [path, joinPath(name, path)].some(
    (inTree) => entryAt(tree, inTree) && pathInside(download, inTree) === path,
  )
}

/** The programs that lie least deep, outside any bundle. Those in a `bin` win over others as deep. */
function highestPrograms({ tree, name }: TreeItem): string[] {
  for (let level = [name]; level.length > 0; ) {
    const programs = level.filter((path) => {
      const file = fileAt(tree, path)
      return file && isProgram(file.content)
    })
    const inBin = programs.filter((path) => /\/bin\/[^/]+$/.test(path))
    if (programs.length > 0) return (inBin.length > 0 ? inBin : programs).sort()
    level = level
      .filter(
        (path) => entryAt(tree, path)?.kind === 'directory' && !isBundleFolder({ tree, path }),
      )
      .flatMap((folder) => Array.from(tree.list(folder).keys(), (inner) => joinPath(folder, inner)))
  }
  return []
}

/** Of each component, which is how Homebrew finds the installed files to remove them. */
export async function packageIdentifiers(download: Download, context: Context): Promise<string[]> {
  const [{ readXar }, { openMembers }, { parseXml }] = await Promise.all([
    import('../../formats/xar/toc.js'),
    import('../../kinds/pkg/unpack.js'),
    import('../../formats/xml.js'),
  ])
  const members = await openMembers(readXar(download.content()), () => true, context)
  return [...walk(members)].flatMap(([path, entry]) => {
    if (entry.kind !== 'file' || nameOf(path) !== 'PackageInfo') return []
    return parseXml(readWhole(entry.content, 'xmlBytes'), path).getAttribute('identifier') ?? []
  })
}
