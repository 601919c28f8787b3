// Follows what the code of a bundle loads, as dyld would, and copies in what neither the bundle nor
// macOS has. Each architecture is followed by itself, since its slices may load other libraries.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { nameOf, parentOf, pathBelow } from '../core/tree.js'
import { importsOf } from '../formats/macho/linkage.js'
import { familyOf } from '../formats/macho/platform.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import { isBundleFolder } from '../kinds/bundle/detection.js'
import { type Layout, readLayout } from '../kinds/bundle/layout.js'
import type { LabelledItem } from '../kinds/item.js'
import type { Assembled } from './assembled.js'
import { BundleImages, type MachOImage } from './bundle-images.js'
import { anchoredRpaths, ImportSearch, type Load, needs } from './import-search.js'
import type { LibraryFolder } from './library-search.js'
import { relink } from './relink.js'
import type { RepairOptions } from './repair.js'

/** Qt loads this plug-in at launch, and stops if it cannot. */
const qtPlatformPlugIn = /\/platforms\/libqcocoa\.dylib$/
const qtGuiLibrary = /\/(QtGui|libQt\dGui[.\d]*dylib)$/

/** `isLeftAlone` is as for a repair: such code keeps its signature, so it is never edited. */
export async function bringInLibraries(
  item: LabelledItem,
  folders: readonly LibraryFolder[],
  context: Context,
  { isLeftAlone }: RepairOptions = {},
): Promise<Assembled> {
  const { name, label } = item
  const { layout, images, search, mains } = await followImports(item, folders, context)
  const edits = relink(images, mains.some(isExecutableImage), (path) => {
    const top = path === layout.executable ? undefined : label
    return isLeftAlone?.(top ? label + path.slice(name.length) : label, top) === true
  })
  const copied = [...images.copied].map(
    ([path, from]) => `Copied ${from} to ${pathBelow(name, path)}`,
  )
  return {
    item: images.draft.changes().length > 0 ? { ...item, tree: images.draft } : item,
    notes: [...copied, ...edits, ...search.absent],
    findings: [
      ...search.findings.values(),
      ...images.findings(mains, layout.info),
      ...qtFindings(images, label),
    ],
  }
}

/** A warning for each library that the bundle, as it is, would not find. */
export async function missingLibraries(item: LabelledItem, context: Context): Promise<Finding[]> {
  const { search } = await followImports(item, [], context)
  return [...search.findings.values()]
}

function qtFindings({ all }: BundleImages, label: string): Finding[] {
  const gui = all.find(({ path }) => qtGuiLibrary.test(path))
  if (!gui || all.some(({ path }) => nameOf(parentOf(path)) === 'platforms')) return []
  return [finding('missing-plugin', label, `It has ${nameOf(gui.path)}, and no platform plug-in`)]
}

interface Followed {
  readonly layout: Layout
  readonly images: BundleImages
  readonly search: ImportSearch
  /** The slices of the bundle's main executable. */
  readonly mains: readonly MachOImage[]
}

async function followImports(
  item: LabelledItem,
  folders: readonly LibraryFolder[],
  context: Context,
): Promise<Followed> {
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
  const images = new BundleImages(new Draft(tree), item, `${layout.root}/Frameworks`)
  const search = new ImportSearch(images, folders)
  const mains = images.at(layout.executable)
  const reached = new Set<MachOImage>()
  // A process loads each library once, however many of its plug-ins ask for it.
  const needsByProgram = new Map<MachOImage | undefined, Map<MachOImage, number>>()

  async function follow(first: Load, program: MachOImage | undefined): Promise<void> {
    const queue = [first]
    const seen = needsByProgram.get(program) ?? new Map<MachOImage, number>()
    needsByProgram.set(program, seen.set(first.image, first.need))
    for (const { image, inherited, need } of queue) {
      if (shouldYield()) await yieldToEventLoop(context.signal)
      reached.add(image)
      const rpaths = [...new Set([...anchoredRpaths(image, program), ...inherited])]
      for (const { path, isWeak } of importsOf(image.slice)) {
        const load = { image, inherited: rpaths, need: isWeak ? needs.none : need }
        const next = search.find(path, load, program)
        if (!next || (seen.get(next) ?? -1) >= load.need) continue
        seen.set(next, load.need)
        queue.push({ ...load, image: next })
      }
    }
  }

  for (const image of mains) {
    await follow(
      { image, inherited: [], need: needs.app },
      isExecutableImage(image) ? image : undefined,
    )
  }
  // The list grows meanwhile, since a framework brings its helpers and plug-ins along.
  for (const image of images.all) {
    if (!isExecutableImage(image) || mains.includes(image)) continue
    const need = nameOf(parentOf(image.path)) === 'MacOS' ? needs.app : needs.part
    await follow({ image, inherited: [], need }, image)
  }
  for (const image of images.all) {
    if (reached.has(image)) continue
    const main = mains.find(({ slice }) => familyOf(slice) === familyOf(image.slice))
    if (!main && mains.length > 0 && !isExecutableImage(image)) continue
    const program = [image, main].find((one) => one && isExecutableImage(one))
    const inherited = main && program === main ? anchoredRpaths(main, main) : []
    const need = qtPlatformPlugIn.test(image.path) ? needs.app : needs.part
    await follow({ image, inherited, need }, program)
  }
  return { layout, images, search, mains }
}

function isExecutableImage({ slice }: MachOImage): boolean {
  return slice.fileType === MH_EXECUTE
}
