// Rewrites the load commands of a bundle's code, so that it finds the libraries that were brought in
// and looks nowhere on the machine that built it.

import { posix } from 'node:path'
import { isSystemPath } from '../check/loader.js'
import { inFile, MachsealError } from '../core/error.js'
import { flag, phrase } from '../core/phrase.js'
import type { Source } from '../core/source.js'
import { entryAt, fileAt, parentOf, pathBelow, resolvePath } from '../core/tree.js'
import {
  installNameOf,
  linkedLibraries,
  rpathsOf,
  splitAnchor,
  withLinkage,
} from '../formats/macho/linkage.js'
import { fileOfSlices, parseMachO } from '../formats/macho/macho.js'
import { requireEditable } from '../formats/macho/signature-room.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import type { BundleImages, MachOImage } from './bundle-images.js'

/**
 * Puts the edited files into the draft, and returns a line for each that the bundle had before.
 * Without `hasProgram` the bundle is a plug-in, whose `@executable_path` we cannot know.
 */
export function relink(
  images: BundleImages,
  hasProgram: boolean,
  isLeftAlone: (path: string) => boolean,
): string[] {
  const { draft, all } = images
  const programs = all.filter(({ slice }) => slice.fileType === MH_EXECUTE)
  const programFolders = hasProgram ? [...new Set(programs.map(({ path }) => parentOf(path)))] : []
  const notes: string[] = []
  for (const path of new Set(all.map((image) => image.path))) {
    const [file, own] = [fileAt(draft, path), images.at(path)]
    if (isLeftAlone(path)) {
      for (const image of own) requireNoEdit(image)
      continue
    }
    const edited = own.map((image) => ({
      ...image.slice,
      source: inFile(image.label, () => relinked(image, images, programFolders)),
    }))
    const shipped = own.find(({ origin }) => !origin)
    const isSame = own.every(
      ({ slice, origin }, at) => !origin && slice.source === edited[at]?.source,
    )
    if (!file || isSame) continue
    const machO = shipped && parseMachO(file.content)
    if (machO) {
      inFile(shipped.label, () => requireEditable(machO))
      notes.push(`Changed where ${pathBelow(images.root, path)} looks for its libraries`)
    }
    // A slice that no Mac of today runs is kept as it is.
    const kept = machO?.slices.filter(({ arch }) => !edited.some((one) => one.arch === arch)) ?? []
    draft.put(path, { ...file, content: fileOfSlices([...edited, ...kept]) })
  }
  return notes
}

/** Code that keeps its signature must keep every byte. A dead rpath does no harm there. */
function requireNoEdit({ label, moved, origin }: MachOImage): void {
  const [path] = moved.keys()
  if (path === undefined && !origin) return
  const change = origin ? 'It must be copied into the app' : `Its import of ${path} must be changed`
  throw new MachsealError('usage', `${change}, but it would not be signed again`, {
    path: label,
    hint: phrase`Have it signed: take it out of ${flag('exclude')}, and leave out ${flag('shallow')}.`,
  })
}

/** The rpaths that lead somewhere, each with its folder if that is in the bundle and is certain. */
function liveRpaths(
  image: MachOImage,
  { draft, root, resolve }: BundleImages,
  programFolders: readonly string[],
): Map<string, string | undefined> {
  const folderAt = (path: string): string | undefined => {
    const real = resolve(path)
    const isInside = real !== undefined && pathBelow(root, real) !== undefined
    return isInside && entryAt(draft, real)?.kind === 'directory' ? real : undefined
  }
  const live = new Map<string, string | undefined>()
  const folders = new Set<string>()
  for (const rpath of rpathsOf(image.slice)) {
    const { anchor, rest } = splitAnchor(rpath)
    if (!anchor) {
      // A weak import is how an app uses a driver's framework if the user has installed it.
      const isForDriver = image.lacksLibrary && rpath.startsWith('/Library/')
      if (isSystemPath(rpath) || isForDriver) live.set(rpath, undefined)
    } else if (anchor === 'loader' || image.slice.fileType === MH_EXECUTE) {
      const folder = folderAt(`${parentOf(image.path)}${rest}`)
      if (folder === undefined || folders.has(folder)) continue
      folders.add(folder)
      live.set(rpath, folder)
    } else if (programFolders.length === 0 || programFolders.some((one) => folderAt(one + rest))) {
      live.set(rpath, undefined)
    }
  }
  return live
}

/**
 * Imports through `@rpath` are the shortest, but an rpath takes room too. Where the header lacks
 * that, each import gets its own path from `@loader_path`.
 */
function relinked(
  image: MachOImage,
  images: BundleImages,
  programFolders: readonly string[],
): Source {
  const { slice, moved, path, origin } = image
  const { frameworks, draft } = images
  const live = liveRpaths(image, images, programFolders)
  const anchor = slice.fileType === MH_EXECUTE ? '@executable_path' : '@loader_path'
  const from = (start: string, target: string): string =>
    [start, posix.relative(`/${parentOf(path)}`, `/${target}`)].filter(Boolean).join('/')
  const direct = (target: MachOImage): string => from('@loader_path', target.path)
  const throughRpath = (target: MachOImage): string => {
    const below = pathBelow(frameworks, target.path)
    const hides = (folder: string | undefined): boolean =>
      folder !== undefined && folder !== frameworks && !!resolvePath(draft, `${folder}/${below}`)
    return below === undefined || [...live.values()].some(hides)
      ? direct(target)
      : `@rpath/${below}`
  }
  const needsRpath =
    ![...live.values()].includes(frameworks) &&
    [...moved.values()].some((target) => throughRpath(target) !== direct(target))
  const rpaths = [...live.keys()]
  const installName = origin ? `@rpath/${pathBelow(frameworks, path)}` : installNameOf(slice)
  const source =
    withLinkage(slice, {
      installName,
      imports: importsWith(image, throughRpath),
      rpaths: needsRpath ? [...rpaths, from(anchor, frameworks)] : rpaths,
    }) ??
    withLinkage(slice, { installName, imports: importsWith(image, direct), rpaths }) ??
    // dyld loads a library by its path, whatever its own name is.
    withLinkage(slice, { imports: importsWith(image, direct), rpaths })
  if (source) return source
  throw new MachsealError('no-header-room', 'There is no room for the new paths of its libraries', {
    hint: 'Link it again with -headerpad_max_install_names.',
  })
}

/**
 * dyld refuses a name that is imported twice, and no import can be removed. So where two of them
 * mean one library, the second spells the same path in another way.
 */
function importsWith(
  { slice, moved }: MachOImage,
  nameFor: (target: MachOImage) => string,
): string[] {
  const imports = linkedLibraries(slice)
  const taken = new Set(imports.filter((path) => !moved.has(path)))
  return imports.map((path) => {
    const target = moved.get(path)
    if (!target) return path
    let name = nameFor(target)
    while (taken.has(name)) name = name.replace('/', '/./')
    taken.add(name)
    return name
  })
}
