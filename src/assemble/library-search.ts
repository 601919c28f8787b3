// Finds a library in the user's folders. Its load command has the path where it lay on some Mac, so
// only the end of that path can be expected here.

import { inFile } from '../core/error.js'
import { type FileEntry, fileAt, joinPath, nameOf, resolvePath } from '../core/tree.js'
import { compatibilityVersionOf, installNameOf } from '../formats/macho/linkage.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { familyOf, formatVersion, isForMacOs } from '../formats/macho/platform.js'
import { MH_DYLIB, type Slice } from '../formats/macho/slice.js'
import type { LabelledItem } from '../kinds/item.js'

/** A folder to search, which opens only what is asked of it. */
export interface LibraryFolder {
  readonly label: string
  /** The file or folder at `path`, through any symlinks. `beside` is the folder that it is really in. */
  open(path: string): (LabelledItem & { readonly beside: LibraryFolder }) | undefined
}

export interface FoundLibrary {
  /** The dylib, or the whole of the framework. */
  readonly item: LabelledItem & { readonly beside: LibraryFolder }
  /** The binary's real path in the framework. It is empty for a dylib. */
  readonly inner: string
  readonly entry: FileEntry
  readonly slice: Slice
}

/** The slice that a process of this family loads: arm64e, for one, is no use to arm64. */
export function sliceFor(slices: readonly Slice[], family: string): Slice | undefined {
  return slices.find((slice) => slice.arch === family && isForMacOs(slice))
}

/** Splits a path after its innermost framework. A dylib's path has no second part. */
function splitAtFramework(path: string): [outer: string, inner: string] {
  const [, outer = path, inner = ''] = /^(.*\.framework)\/(.+)$/s.exec(path) ?? []
  return [outer, inner]
}

/** What names a library wherever it lies: `libz.1.dylib`, or `Qt.framework/Versions/A/Qt`. */
export function libraryNameOf(path: string): string {
  const [outer, inner] = splitAtFramework(path)
  return joinPath(nameOf(outer), inner)
}

/** `/opt/lib/libz.dylib` gives `opt/lib/libz.dylib`, `lib/libz.dylib` and `libz.dylib`. */
function endingsOf(path: string): string[] {
  const [outer, inner] = splitAtFramework(path)
  const names = outer.split('/').filter((name) => name !== '' && name !== '.')
  const start = names.findLastIndex((name) => name === '..' || /^@\w*path$/.test(name)) + 1
  return names.slice(start).map((_, at) => joinPath(names.slice(start + at).join('/'), inner))
}

export interface LibraryQuery {
  /** As the load command has it. */
  readonly path: string
  readonly family: string
  /** The lowest compatibility version that will do. */
  readonly version: number
  /** The paths that dyld would try: one for each rpath, or else `path` alone. */
  readonly paths: readonly string[]
  /** Where the importing library was found, if it came from one of the folders. */
  readonly origin?: LibraryFolder
}

/** `rejection` names a file of the right name that cannot serve, and says why. */
export function searchLibrary(
  { path, family, version, paths, origin }: LibraryQuery,
  folders: readonly LibraryFolder[],
): { readonly found?: FoundLibrary; readonly rejection?: string } {
  const name = libraryNameOf(path)
  const endings = [...new Set([...paths.flatMap(endingsOf), ...endingsOf(path), `lib/${name}`])]
  const fromLoader = paths.flatMap((one) => /^@loader_path\/(.+)/s.exec(one)?.[1] ?? [])
  const places = [
    ...fromLoader.map((ending) => ({ folder: origin, ending })),
    ...folders.flatMap((folder) => endings.map((ending) => ({ folder, ending }))),
    { folder: origin, ending: name },
  ]
  const fits: FoundLibrary[] = []
  let rejection: string | undefined
  for (const { folder, ending } of places) {
    const [outer, below] = splitAtFramework(ending)
    const item = folder?.open(outer)
    const real = item && resolvePath(item.tree, joinPath(item.name, below))
    const entry = item && real ? fileAt(item.tree, real) : undefined
    if (!item || !real || !entry) continue
    const label = joinPath(item.label, below)
    const slices = isMachOCode(entry.content)
      ? inFile(label, () => parseMachO(entry.content)).slices
      : []
    const slice = sliceFor(slices, family)
    if (slice?.fileType === MH_DYLIB && compatibilityVersionOf(slice) >= version) {
      fits.push({ item, inner: real.slice(item.name.length + 1), entry, slice })
    } else rejection ??= `${label} ${problemWith(slices, family, version)}`
  }
  // Two libraries may share a file name. An absolute install name tells which one is meant.
  const hasThatInstallName = ({ slice }: FoundLibrary): boolean =>
    path.startsWith('/') && installNameOf(slice) === path
  return { found: fits.find(hasThatInstallName) ?? fits[0], rejection }
}

export function problemWith(slices: readonly Slice[], family: string, version: number): string {
  if (slices[0]?.fileType !== MH_DYLIB) return 'is not a Mach-O library'
  const own = slices.find((slice) => familyOf(slice) === family)
  if (own && !isForMacOs(own)) return 'is not built for macOS'
  if (!own || compatibilityVersionOf(own) >= version) return `has no ${family} slice`
  return `has the compatibility version ${formatVersion(compatibilityVersionOf(own))}, and ${formatVersion(version)} is needed`
}
