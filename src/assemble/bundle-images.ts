// The Mach-O slices of a bundle, and the copying of libraries and frameworks into it. A copy has only
// the slices that are loaded, and they may come from a different folder for each architecture.

import { macPathResolver } from '../check/loader.js'
import type { Draft } from '../core/draft.js'
import { inFile, MachsealError } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { flag, phrase } from '../core/phrase.js'
import { type Entry, entryAt, joinPath, nameOf, parentOf, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { familyOf, formatVersion, isForMacOs, parseVersion } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { type PlistDictionary, stringAt } from '../formats/plist/value.js'
import type { LabelledItem } from '../kinds/item.js'
import { type FoundLibrary, type LibraryFolder, sliceFor } from './library-search.js'

/** One slice of one file in the bundle. */
export interface MachOImage {
  /** In the bundle's tree. */
  readonly path: string
  /** The user's own file. */
  readonly label: string
  readonly slice: Slice
  /** For a copy, the folder that it came from. */
  readonly origin?: LibraryFolder
  /** The imports that must be rewritten, with the image that each one means. */
  readonly moved: Map<string, MachOImage>
  /** True if it imports a library that was not found, and can do without. */
  lacksLibrary?: boolean
}

/** What only a compiler needs of a framework, and the signature that editing would break. */
const leftOutOfFrameworks = /^(Headers|PrivateHeaders|Modules|_CodeSignature)(\/|$)|\.(prl|tbd)$/

export class BundleImages {
  readonly draft: Draft
  readonly root: string
  /** The real path of what a Mac finds at `path`. */
  readonly resolve: (path: string) => string | undefined
  readonly frameworks: string
  readonly all: MachOImage[] = []
  /** The labels of what was copied, by its new path. */
  readonly copied = new Map<string, string>()
  readonly #byPath = new Map<string, MachOImage[]>()
  /**
   * The copies by their load commands, which hold the UUID and the size. So one library is copied
   * once, even if it has several names or its symlinks have become files.
   */
  readonly #byHead = new Map<string, MachOImage>()
  /** The files of frameworks that were copied whole. A later architecture may find its code in one. */
  readonly #copiedAsData = new Set<string>()

  constructor(draft: Draft, { name, label }: LabelledItem, frameworks: string) {
    this.draft = draft
    this.root = name
    const resolver = macPathResolver()
    this.resolve = (path) => resolver(draft, path)
    this.frameworks = frameworks
    for (const [path, entry] of walk(draft, name)) {
      const own = label + path.slice(name.length)
      for (const slice of slicesOf(entry, own)) {
        const canRun = isForMacOs(slice) && ['arm64', 'x86_64'].includes(familyOf(slice))
        if (canRun) this.#add({ path, label: own, slice })
      }
    }
  }

  at(path: string): readonly MachOImage[] {
    return this.#byPath.get(path) ?? []
  }

  /** `name` is the one by which the library is imported. */
  bringIn(found: FoundLibrary, name: string): MachOImage {
    const { item, inner, entry, slice } = found
    const identity = slice.head.toString('latin1')
    const known = this.#byHead.get(identity)
    if (known) return known
    const top = `${this.frameworks}/${name.split('/', 1)[0]}`
    const earlier = this.copied.get(top)
    this.copied.set(
      top,
      earlier && earlier !== item.label ? `${earlier} and ${item.label}` : item.label,
    )
    const image = inner
      ? this.#copyFramework(found, top)
      : this.#copySlice(entry, { path: top, label: item.label, slice, origin: item.beside })
    this.#byHead.set(identity, image)
    return image
  }

  /** dyld loads a library that was built for a newer macOS, but its symbols may then be missing. */
  findings(mains: readonly MachOImage[], info: PlistDictionary): Finding[] {
    const stated = parseVersion(stringAt(info, 'LSMinimumSystemVersion') ?? '') ?? 0
    return [...this.#byHead.values()].flatMap(({ label, slice }) => {
      const main = mains.find((one) => familyOf(one.slice) === familyOf(slice))?.slice
      const oldest = Math.max(stated, main?.minOs ?? 0)
      if (oldest === 0 || slice.minOs <= oldest) return []
      const message = `It is built for macOS ${formatVersion(slice.minOs)}, and the app for ${formatVersion(oldest)}`
      return [finding('newer-library', label, message, { arch: slice.arch })]
    })
  }

  #add(parts: Omit<MachOImage, 'moved'>): MachOImage {
    const image = { ...parts, moved: new Map() }
    this.all.push(image)
    this.#byPath.set(image.path, [...this.at(image.path), image])
    return image
  }

  /** The file gets its content when the load commands are written. */
  #copySlice(entry: Entry, parts: Omit<MachOImage, 'moved'>): MachOImage {
    const { path, label, slice } = parts
    const others = this.at(path)
    const rival = others.find((other) => familyOf(other.slice) === familyOf(slice))
    if (rival?.slice.head.equals(slice.head)) return rival
    const isTaken =
      others.length === 0 && entryAt(this.draft, path) && !this.#copiedAsData.has(path)
    if (rival || isTaken) {
      const message = `It and ${rival?.label ?? path} are different files of one name`
      throw new MachsealError('usage', message, {
        path: label,
        hint: phrase`Link all the code against one of them, or leave the other’s folder out of ${flag('libraryPath')}.`,
      })
    }
    // Homebrew's libraries are read-only, which would keep macOS from lifting their quarantine.
    if (others.length === 0) this.draft.put(path, { ...entry, mode: 0o755 })
    return this.#add(parts)
  }

  /**
   * FromHalves the version that is loaded, and makes the symlinks anew. A framework from a wheel has
   * none, and may keep its Resources at the top alone.
   */
  #copyFramework({ item, inner, entry, slice }: FoundLibrary, top: string): MachOImage {
    const { tree, name, beside } = item
    const [, folder = '', version = 'A'] = /^(Versions\/([^/]+))\//.exec(inner) ?? []
    const [from, to] = [joinPath(name, folder), `${top}/Versions/${version}`]
    const hasResources = tree.list(from).has('Resources')
    const files = [
      ...[...walk(tree, from)].map(([path, file]) => ({
        path,
        file,
        below: path.slice(from.length + 1),
      })),
      ...[...(hasResources ? [] : walk(tree, `${name}/Resources`))].map(([path, file]) => ({
        path,
        file,
        below: path.slice(name.length + 1),
      })),
    ].filter(({ below }) => !leftOutOfFrameworks.test(below) && !/^Versions(\/|$)/.test(below))
    const partsOf = (path: string, below: string, own: Slice): Omit<MachOImage, 'moved'> => ({
      path: `${to}/${below}`,
      label: item.label + path.slice(name.length),
      slice: own,
      origin: folderAt(beside, parentOf(path)),
    })
    const binary = `${name}/${inner}`
    const image = this.#copySlice(entry, partsOf(binary, binary.slice(from.length + 1), slice))
    for (const { path, file, below } of files) {
      const own = sliceFor(slicesOf(file, item.label + path.slice(name.length)), slice.arch)
      if (own) this.#copySlice(file, partsOf(path, below, own))
      else if (!entryAt(this.draft, `${to}/${below}`)) {
        this.draft.put(`${to}/${below}`, { ...file, mode: file.mode | 0o200 })
        this.#copiedAsData.add(`${to}/${below}`)
      }
    }
    const link = (path: string, target: string): void => {
      if (entryAt(this.draft, path)) return
      this.draft.put(path, { kind: 'symlink', mode: 0o755, mtime: entry.mtime, target })
    }
    link(`${top}/Versions/Current`, version)
    for (const member of this.draft.list(to).keys()) {
      const isLinked = tree.list(name).has(member) || [nameOf(inner), 'Resources'].includes(member)
      if (isLinked) link(`${top}/${member}`, `Versions/Current/${member}`)
    }
    return image
  }
}

function slicesOf(entry: Entry, label: string): readonly Slice[] {
  if (entry.kind !== 'file' || !isMachOCode(entry.content)) return []
  return inFile(label, () => parseMachO(entry.content)).slices
}

function folderAt(folder: LibraryFolder, path: string): LibraryFolder {
  return { label: joinPath(folder.label, path), open: (below) => folder.open(`${path}/${below}`) }
}
