// Follows what the code of a bundle loads, as dyld would, and copies in what neither the bundle nor
// macOS has. Each architecture is followed by itself, since its slices may load other libraries.

import { alsoInMacOs, isSystemPath, macPathResolver } from '../check/loader.js'
import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import { nameOf, parentOf, pathBelow } from '../core/tree.js'
import { importsOf, rpathsOf } from '../formats/macho/linkage.js'
import { familyOf } from '../formats/macho/platform.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { readLayout } from '../kinds/bundle/layout.js'
import type { LabelledItem } from '../kinds/item.js'
import type { Assembled } from './assembled.js'
import { BundleImages, type Image } from './library-copies.js'
import { type LibraryFolder, libraryNameOf, problemWith, searchLibrary } from './library-search.js'
import { relink } from './relink.js'

/** An image that a process loads. */
interface Load {
  readonly image: Image
  /** The rpaths of the images that led to it, with their anchors filled in. */
  readonly inherited: readonly string[]
  /** False behind a weak import, and for a plug-in or a tool, which may never be loaded. */
  readonly isRequired: boolean
}

export async function bringInLibraries(
  item: LabelledItem,
  folders: readonly LibraryFolder[],
  context: Context,
): Promise<Assembled> {
  const { tree, name, label } = item
  const layout = isBundleFolder({ tree, path: name })
    ? inFile(label, () => readLayout(tree, name, label))
    : undefined
  if (!layout || layout.style === 'flat') {
    throw new MachsealError('usage', 'Libraries can be brought only into a bundle for macOS', {
      path: label,
      hint: phrase`Make an app of it with the format app, or leave out ${flag('libraryPath')}.`,
    })
  }
  const draft = new Draft(tree)
  const images = new BundleImages(draft, item, `${layout.root}/Frameworks`)
  const search = new ImportSearch(images, folders)
  const mains = images.at(layout.executable)
  const reached = new Set<Image>()

  async function follow(first: Load, program: Image | undefined): Promise<void> {
    const queue = [first]
    const seen = new Map([[first.image, first.isRequired]])
    for (const { image, inherited, isRequired } of queue) {
      if (shouldYield()) await yieldToEventLoop(context.signal)
      reached.add(image)
      const rpaths = [...new Set([...anchoredRpaths(image, program), ...inherited])]
      for (const { path, isWeak } of importsOf(image.slice)) {
        const load = { image, inherited: rpaths, isRequired: isRequired && !isWeak }
        const next = search.find(path, load, program)
        const wasRequired = next && seen.get(next)
        if (!next || wasRequired || wasRequired === load.isRequired) continue
        seen.set(next, load.isRequired)
        queue.push({ ...load, image: next })
      }
    }
  }

  for (const image of mains) {
    await follow({ image, inherited: [], isRequired: true }, isProgram(image) ? image : undefined)
  }
  // The list grows meanwhile, since a framework brings its helpers and plug-ins along.
  for (const image of images.all) {
    if (!isProgram(image) || mains.includes(image)) continue
    const isRequired = nameOf(parentOf(image.path)) === 'MacOS'
    await follow({ image, inherited: [], isRequired }, image)
  }
  for (const image of images.all) {
    if (reached.has(image)) continue
    const main = mains.find(({ slice }) => familyOf(slice) === familyOf(image.slice))
    if (!main && mains.length > 0 && !isProgram(image)) continue
    const program = [image, main].find((one) => one && isProgram(one))
    const inherited = main && program === main ? anchoredRpaths(main, main) : []
    await follow({ image, inherited, isRequired: false }, program)
  }

  const edits = relink(images, mains.some(isProgram))
  const copied = [...images.copied].map(
    ([path, from]) => `Copied ${from} to ${pathBelow(name, path)}`,
  )
  return {
    item: draft.changes().length > 0 ? { ...item, tree: draft } : item,
    notes: [...copied, ...edits, ...search.absent],
    findings: images.findings(mains, layout.info),
  }
}

function isProgram({ slice }: Image): boolean {
  return slice.fileType === MH_EXECUTE
}

/** Marks a path in the bundle's tree, as against one on a Mac's disk. */
const inTree = '@tree/'

function anchored(path: string, image: Image, program: Image | undefined): string {
  const [, anchor, rest] = /^@(executable|loader)_path(\/.*|$)/s.exec(path) ?? []
  const base = anchor === 'loader' ? image : anchor && program
  return base ? `${inTree}${parentOf(base.path)}${rest}` : path
}

function anchoredRpaths(image: Image, program: Image | undefined): string[] {
  return rpathsOf(image.slice).map((rpath) => anchored(rpath, image, program))
}

/** Finds the image behind each import, and notes in `moved` those that dyld would not find. */
class ImportSearch {
  /** A line for each library that was not found, and that the app may do without. */
  readonly absent = new Set<string>()
  readonly #images: BundleImages
  readonly #folders: readonly LibraryFolder[]
  readonly #resolve = macPathResolver()

  constructor(images: BundleImages, folders: readonly LibraryFolder[]) {
    this.#images = images
    this.#folders = folders
  }

  find(path: string, load: Load, program: Image | undefined): Image | undefined {
    const { image, inherited: rpaths, isRequired } = load
    if (isSystemPath(path)) return undefined
    const known = image.moved.get(path)
    if (known) return known
    const family = familyOf(image.slice)
    const below = /^@rpath\/(.*)/s.exec(path)?.[1]
    const under = (folders: readonly string[]): string[] =>
      below === undefined ? [path] : folders.map((folder) => `${folder}/${below}`)
    const tried = under(rpaths).map((one) => anchored(one, image, program))
    const atPath = this.#imagesAt(tried)
    const asWritten = atPath.find(({ slice }) => familyOf(slice) === family)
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
    let target = shipped.find(({ slice }) => familyOf(slice) === family)
    const paths = under([...rpathsOf(image.slice), ...rpaths.filter((one) => one.startsWith('/'))])
    const { found, misfit } = target
      ? {}
      : searchLibrary({ path, family, paths, origin: image.origin }, this.#folders)
    if (found) target = this.#images.bringIn(found, name)
    if (target) {
      image.moved.set(path, target)
      return target
    }
    const isInMacOs = systemFolders.some(
      (folder) =>
        folder.startsWith('/System/') || (folder === '/usr/lib' && alsoInMacOs.test(name)),
    )
    if (isInMacOs && !misfit) return undefined
    const [other] = [...atPath, ...shipped]
    const problem = misfit ?? (other && `${other.label} ${problemWith([other.slice], family)}`)
    if (isRequired) throw this.#notFound(path, image, problem)
    image.lacksLibrary = true
    this.absent.add(`${image.label} may load ${path}, but ${problem ?? 'that was not found'}`)
    return undefined
  }

  #imagesAt(paths: readonly string[]): Image[] {
    return paths.flatMap((path) => {
      if (!path.startsWith(inTree)) return []
      const real = this.#resolve(this.#images.draft, path.slice(inTree.length))
      return real === undefined ? [] : this.#images.at(real)
    })
  }

  #notFound(path: string, { label, slice }: Image, problem: string | undefined): MachsealError {
    const folders = this.#folders.map((folder) => folder.label).join(', ')
    const message = problem
      ? `It loads ${path}, but ${problem}`
      : `It loads ${path}, which is no part of macOS and is not in ${folders}`
    return new MachsealError('not-found', message, {
      path: label,
      hint: phrase`Add a folder that has ${libraryNameOf(path)}, built for macOS on ${familyOf(slice)}, with ${flag('libraryPath')}.`,
    })
  }
}
