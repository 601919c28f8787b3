// Finds the code behind one import: where dyld would, elsewhere in the bundle, or in the user's folders.

import { alsoInMacOs, isSystemPath } from '../check/loader.js'
import { MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { parentOf } from '../core/tree.js'
import {
  compatibilityVersionOf,
  rpathsOf,
  splitAnchor,
  versionAskedFor,
} from '../formats/macho/linkage.js'
import { familyOf } from '../formats/macho/platform.js'
import type { BundleImages, MachOImage } from './bundle-images.js'
import { type LibraryFolder, libraryNameOf, problemWith, searchLibrary } from './library-search.js'

/**
 * What fails without a library, from least to most: nothing, since the import is weak; a plug-in or
 * a tool, which may never be used; or the app.
 */
export const needs = { none: 0, part: 1, app: 2 } as const

/** An image that a process loads. */
export interface Load {
  readonly image: MachOImage
  /** The rpaths of the images that led to it, with their anchors filled in. */
  readonly inherited: readonly string[]
  /** One of `needs`. */
  readonly need: number
}

/** Marks a path in the bundle's tree, as against one on a Mac's disk. */
const inTree = '@tree/'

function anchored(path: string, image: MachOImage, program: MachOImage | undefined): string {
  const { anchor, rest } = splitAnchor(path)
  const base = anchor === 'loader' ? image : anchor && program
  return base ? `${inTree}${parentOf(base.path)}${rest}` : path
}

export function anchoredRpaths(image: MachOImage, program: MachOImage | undefined): string[] {
  return rpathsOf(image.slice).map((rpath) => anchored(rpath, image, program))
}

/**
 * Notes in `moved` each import that dyld would not find as it is written. With no folders, it
 * changes nothing and only reports them.
 */
export class ImportSearch {
  /** A line for each weak import that was not found. */
  readonly absent = new Set<string>()
  /** By their text, since an image is followed once for each architecture and program. */
  readonly findings = new Map<string, Finding>()
  /** The first absolute import that each file was taken for, by its label and architecture. */
  readonly #takenFor = new Map<string, string>()
  readonly #images: BundleImages
  readonly #folders: readonly LibraryFolder[]

  constructor(images: BundleImages, folders: readonly LibraryFolder[]) {
    this.#images = images
    this.#folders = folders
  }

  find(path: string, load: Load, program: MachOImage | undefined): MachOImage | undefined {
    const { image, inherited: rpaths, need } = load
    if (isSystemPath(path)) return undefined
    const known = image.moved.get(path)
    if (known) return known
    const family = familyOf(image.slice)
    const below = /^@rpath\/(.*)/s.exec(path)?.[1]
    const under = (folders: readonly string[]): string[] =>
      below === undefined ? [path] : folders.map((folder) => `${folder}/${below}`)
    const tried = under(rpaths).map((one) => anchored(one, image, program))
    const atPath = this.#imagesAt(tried)
    const version = versionAskedFor(image.slice, path)
    // A copy was chosen for its first importer, and may be too old for this one.
    const asWritten = atPath.find(
      ({ slice, origin }) =>
        familyOf(slice) === family && (!origin || compatibilityVersionOf(slice) >= version),
    )
    if (asWritten) return asWritten
    const name = libraryNameOf(path)
    const systemFolders = tried.filter(isSystemPath).map(parentOf)
    // Swift's runtime must come from macOS, and a plug-in's host is not ours to supply.
    if (name.startsWith('libswift') && systemFolders.includes('/usr/lib/swift')) return undefined
    if (!program && path.startsWith('@executable_path/')) return undefined

    const nearby = [
      this.#images.frameworks,
      parentOf(image.path),
      parentOf((program ?? image).path),
    ]
    const shipped = this.#imagesAt(nearby.map((folder) => `${inTree}${folder}/${name}`)).filter(
      (one) => !one.origin && one !== image,
    )
    const isOnlyLooking = this.#folders.length === 0
    let target = shipped.find(
      ({ slice }) =>
        !isOnlyLooking && familyOf(slice) === family && compatibilityVersionOf(slice) >= version,
    )
    const paths = under([...rpathsOf(image.slice), ...rpaths.filter((one) => one.startsWith('/'))])
    const { found, rejection } = target
      ? {}
      : searchLibrary({ path, family, version, paths, origin: image.origin }, this.#folders)
    if (found) target = this.#images.bringIn(found, name)
    if (target) {
      this.#noteUse(path, found?.item.label ?? target.label, image)
      // The copy may lie just where the import leads.
      if (!this.#imagesAt(tried).includes(target) || image.origin) image.moved.set(path, target)
      return target
    }
    const isInMacOs = systemFolders.some(
      (folder) =>
        folder.startsWith('/System/') || (folder === '/usr/lib' && alsoInMacOs.test(name)),
    )
    if (isInMacOs && !rejection) return undefined
    const [other] = [...atPath, ...(isOnlyLooking ? [] : shipped)]
    const problem =
      rejection ?? (other && `${other.label} ${problemWith([other.slice], family, version)}`)
    image.lacksLibrary = true
    if (need === needs.none) {
      this.absent.add(`${image.label} may load ${path}, but ${problem ?? 'that was not found'}`)
      return undefined
    }
    const folders = this.#folders.map((folder) => folder.label).join(', ') || 'the app'
    const message = problem
      ? `It loads ${path}, but ${problem}`
      : `It loads ${path}, which is no part of macOS and is not in ${folders}`
    const hint = phrase`Add a folder that has ${name}, built for macOS on ${family}, with ${flag('libraryPath')}.`
    if (need === needs.app && !isOnlyLooking) {
      throw new MachsealError('not-found', message, { path: image.label, hint })
    }
    const warning = finding('missing-library', image.label, message, { severity: 'warning', hint })
    this.findings.set(`${image.label}: ${message}`, warning)
    return undefined
  }

  /** Two places may have held two versions. Only a folder that has both places tells that they did not. */
  #noteUse(path: string, label: string, { slice }: MachOImage): void {
    if (!path.startsWith('/')) return
    const key = `${label}/${libraryNameOf(path)} ${slice.arch}`
    const earlier = this.#takenFor.get(key) ?? path
    this.#takenFor.set(key, earlier)
    if (earlier === path) return
    const message = `It is taken for both ${earlier} and ${path}`
    this.findings.set(message, finding('ambiguous-library', label, message))
  }

  #imagesAt(paths: readonly string[]): MachOImage[] {
    return paths.flatMap((path) => {
      if (!path.startsWith(inTree)) return []
      const real = this.#images.resolve(path.slice(inTree.length))
      return real === undefined ? [] : this.#images.at(real)
    })
  }
}
