// Is this folder a bundle? The answer depends on whether the user named it, a result goes into it,
// or a search came upon it.

import { defectOf } from '../../core/error.js'
import { entryAt, fileAt, nameOf, pathBelow, type Tree, underFolder } from '../../core/tree.js'
import { isMachOCode } from '../../formats/macho/macho.js'
import { type RuleMatcher, sealName, signatureFolder } from '../../formats/seal/rules.js'
import type { Place } from '../code.js'
import {
  badBundle,
  hasBundleExtension,
  hasInfoPlist,
  isOldInstaller,
  type Layout,
  readLayout,
  regularFile,
} from './layout.js'

/** For a folder that the user names: it is a bundle if it claims to be one. */
export function isBundleFolder({ tree, path }: Pick<Place, 'tree' | 'path'>): boolean {
  if (entryAt(tree, path)?.kind !== 'directory') return false
  return hasBundleExtension(path) || hasInfoPlist(tree, path)
}

/**
 * The stricter test, for a folder that is written into or packed. A build folder may have a loose
 * Info.plist, so only a bundle's extension or a `Contents/Info.plist` counts.
 */
export function isUnmistakableBundle(path: string, holds: (below: string) => boolean): boolean {
  return hasBundleExtension(path) || holds('Contents/Info.plist')
}

/** The innermost bundle around a place, and its default rules. */
export interface EnclosingBundle {
  readonly layout: Layout
  readonly match: RuleMatcher
}

/**
 * Whether a folder that a search comes upon is to be signed as a bundle. Where Apple's rules expect
 * code, anything that claims to be a bundle is one. Elsewhere it must hold a program or have been
 * sealed before, since templates and bundles of plain resources lie about there.
 */
export function folderRole(
  { tree, path, label }: Place,
  { within, isBundled }: { readonly within?: EnclosingBundle; readonly isBundled?: boolean },
): 'bundle' | 'broken-bundle' | 'folder' {
  // Its code lies in an archive that is not read, so it must not pass for a folder with none.
  if (!isBundled && /\.m?pkg$/i.test(path) && isOldInstaller(tree, path)) return 'bundle'
  // Such a framework cannot be made whole. Its version is then found as a bundle of its own, which
  // is how `codesign` takes the library when that is named.
  if (lacksCurrentLink(tree, path) && holdsNoLinks(tree)) return 'folder'
  const isNamedAsOne = hasBundleExtension(path)
  const hasInfo = hasInfoPlist(tree, path)
  if (!isNamedAsOne && !hasInfo) return 'folder'
  const isAppOrFramework = /\.framework$/i.test(path) || isShapedAsApp(tree, path)
  const isWhereCodeGoes = within
    ? nameOf(path).includes('.') && within.match(pathBelow(within.layout.root, path) ?? '')?.nested
    : isNamedAsOne && !isBundled
  if (isWhereCodeGoes && (hasInfo || isAppOrFramework)) return 'bundle'
  try {
    const layout = readLayout(tree, path, label)
    if (!layout) return isAppOrFramework ? 'broken-bundle' : 'folder'
    const hasProgram = isNamedAsOne
      ? layout.executable !== layout.infoPlist?.path
      : isMachOCode(regularFile(tree, layout.executable).content)
    const isSealed = fileAt(tree, `${layout.root}/${signatureFolder}/${sealName}`)
    return hasProgram || isSealed ? 'bundle' : 'folder'
  } catch (error) {
    defectOf(error)
    return isNamedAsOne ? 'broken-bundle' : 'folder'
  }
}

function lacksCurrentLink(tree: Tree, path: string): boolean {
  if (!/\.framework$/i.test(path) || !entryAt(tree, `${path}/Versions`)) return false
  return entryAt(tree, `${path}/Versions/Current`)?.kind !== 'symlink'
}

/**
 * True for the contents of a wheel or a jar, since pip and Java unpack a symlink as a plain file.
 * The archive's name is no guide: the notary gets each of them as a .zip.
 */
export function holdsNoLinks(archive: Tree): boolean {
  const isOfWheel = (name: string): boolean =>
    name.endsWith('.dist-info') && archive.list(name).has('WHEEL')
  return archive.list('META-INF').has('MANIFEST.MF') || [...archive.list('').keys()].some(isOfWheel)
}

/** The name alone is not enough: .NET keeps its libraries in a folder `Microsoft.NETCore.App`. */
function isShapedAsApp(tree: Tree, path: string): boolean {
  const ownName = /^(.*)\.app$/is.exec(nameOf(path))?.[1]
  if (ownName === undefined) return false
  const parts = ['contents', 'macos', ownName.toLowerCase()]
  return [...tree.list(path).keys()].some((name) => parts.includes(name.toLowerCase()))
}

/** An archive made from inside a bundle has no name for it, so it could not be sealed as one. */
export function requireRootIsNoBundle(archive: Tree, label: string): void {
  const tree = underFolder('root', archive, 0)
  if (folderRole({ tree, path: 'root', label }, {}) !== 'bundle') return
  throw badBundle(
    'The archive holds the inside of a bundle, but not the bundle itself',
    'Pack it from the folder above, as in `zip -ry Demo.zip Demo.app` or `ditto -c -k --keepParent`.',
  )
}
