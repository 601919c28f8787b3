// What dyld would load for an executable, followed through the files at hand.
import { posix } from 'node:path'
import {
  type FileEntry,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  pathBelow,
  resolvePath,
  type Tree,
} from '../core/tree.js'
import { importsOf, type LinkedLibrary, rpathsOf, splitAnchor } from '../formats/macho/linkage.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { familyOf } from '../formats/macho/platform.js'
import type { Slice } from '../formats/macho/slice.js'
import { executablePath } from '../kinds/code.js'
import type { Part } from '../kinds/description.js'
import type { CheckedCode } from './rule.js'

/** One slice of one file. */
export interface LoadedSlice {
  readonly subject: CheckedCode
  readonly part: Part & { readonly slice: Slice }
}

/** Where a path leads: `inside` or `outside` the app, into macOS, or to the working directory. */
interface SearchPath {
  readonly kind: 'inside' | 'outside' | 'system' | 'relative'
  readonly path: string
  /** The same place in the tree, if it can be looked at. */
  readonly at?: string
}

export interface Link extends LinkedLibrary {
  readonly from: LoadedSlice
  /** The places that dyld looks in, in order, up to the one where it finds the library. */
  readonly tried: readonly SearchPath[]
  readonly found?: LoadedSlice
  /** A file of that name that has no slice for this architecture. */
  readonly misfit?: CheckedCode
  /** True if the library is there, but in a bundle that is too broken to be looked into. */
  readonly isUnexamined?: boolean
}

export interface LoadResult {
  readonly links: readonly Link[]
  /** Each LC_RPATH, as it is written, that leads neither into the bundle nor into macOS. */
  readonly strayRpaths: readonly { readonly from: LoadedSlice; readonly rpath: string }[]
}

/** For code built with an SDK before 2023, dyld falls back on the copy in /usr/lib. */
export const alsoInMacOs = /^lib(swift|(c\+\+|c\+\+abi|iconv|sqlite3|xml2|z)\.)/

export function isSystemPath(path: string): boolean {
  return /^\/(usr\/lib|System|Library\/Apple)(\/|$)/.test(posix.normalize(path))
}

/** The slices that a Mac of today can run. */
export function imagesOf(subject: CheckedCode): LoadedSlice[] {
  return subject.parts.flatMap(({ slice, ...rest }) =>
    slice && ['arm64', 'x86_64'].includes(familyOf(slice))
      ? [{ subject, part: { ...rest, slice } }]
      : [],
  )
}

/** Users move an app as a whole, so only what lies in the outermost bundle stays with it. */
function rootOf({ code, holders }: CheckedCode): string {
  const outermost = [...holders, code].find(
    ({ kind, tree }) => kind === 'bundle' && tree === code.tree,
  )
  return outermost?.path ?? ''
}

/** The file at a path, and what is known of it as code. Undefined if there is no such file. */
type CodeLookup = (
  tree: Tree,
  path: string,
) => { file: FileEntry; subject?: CheckedCode } | undefined

/** Resolves a path as a Mac's disk does, which ignores letter case and Unicode form. */
export function macPathResolver(): (tree: Tree, path: string) => string | undefined {
  const folded = new Map<Tree, Map<string, Map<string, string>>>()
  const fold = (name: string): string => name.normalize('NFD').toLowerCase()

  function actualName(tree: Tree, folder: string, name: string): string {
    if (tree.list(folder).has(name)) return name
    const folders = folded.get(tree) ?? new Map<string, Map<string, string>>()
    const names =
      folders.get(folder) ?? new Map([...tree.list(folder).keys()].map((one) => [fold(one), one]))
    folded.set(tree, folders.set(folder, names))
    return names.get(fold(name)) ?? name
  }

  return (tree, path) => {
    let at: string | undefined = ''
    for (const name of path.split('/')) {
      at = resolvePath(tree, joinPath(at, actualName(tree, at, name)))
      if (at === undefined) return undefined
    }
    return at
  }
}

export function codeLookup(subjects: readonly CheckedCode[]): CodeLookup {
  const byFile = new Map(subjects.map((subject) => [subject.code.file, subject]))
  const resolve = macPathResolver()
  return (tree, path) => {
    const at = resolve(tree, path)
    const file = at === undefined ? undefined : fileAt(tree, at)
    return file && { file, subject: byFile.get(file) }
  }
}

export function folderOf({ subject }: LoadedSlice): string {
  return parentOf(executablePath(subject.code)) || '.'
}

/** Each app with Swift code has this rpath. It holds Swift's libraries, and nothing else. */
function searchedFor(name: string, rpaths: readonly SearchPath[]): readonly SearchPath[] {
  const isSwift = ({ path }: SearchPath): boolean => /^\/usr\/lib\/swift\/?$/.test(path)
  if (!name.startsWith('libswift')) return rpaths.filter((place) => !isSwift(place))
  const index = rpaths.findIndex(isSwift)
  return index < 0 ? rpaths : rpaths.slice(0, index + 1)
}

export function load(main: LoadedSlice, find: CodeLookup): LoadResult {
  const { tree } = main.subject.code
  const root = rootOf(main.subject)

  function locate(path: string, from: LoadedSlice): SearchPath {
    if (path.startsWith('/')) return { kind: isSystemPath(path) ? 'system' : 'outside', path }
    const { anchor, rest } = splitAnchor(path)
    if (!anchor) return { kind: 'relative', path }
    // It is looked up as written, since `..` after a symlink does not undo it.
    const at = `${folderOf(anchor === 'loader' ? from : main)}${rest}`
    const plain = posix.normalize(at)
    if (/^\.\.(\/|$)/.test(plain)) return { kind: 'outside', path }
    return { kind: pathBelow(root, plain) === undefined ? 'outside' : 'inside', path, at }
  }

  function follow(wanted: LinkedLibrary, from: LoadedSlice, rpaths: readonly SearchPath[]): Link {
    const [, below] = /^@rpath\/(.*)/s.exec(wanted.path) ?? []
    const places =
      below === undefined
        ? [locate(wanted.path, from)]
        : searchedFor(nameOf(below), rpaths).map(({ kind, path, at }) => ({
            kind,
            path: `${path.replace(/\/$/, '')}/${below}`,
            at: at && `${at}/${below}`,
          }))
    let misfit: CheckedCode | undefined
    for (const [index, { at }] of places.entries()) {
      const { file, subject } = (at === undefined ? undefined : find(tree, at)) ?? {}
      if (file && !subject && isMachOCode(file.content)) {
        return { ...wanted, from, isUnexamined: true, tried: places.slice(0, index + 1) }
      }
      const found =
        subject &&
        imagesOf(subject).find(({ part }) => familyOf(part.slice) === familyOf(main.part.slice))
      if (found) return { ...wanted, from, found, tried: places.slice(0, index + 1) }
      misfit ??= subject
    }
    return { ...wanted, from, misfit, tried: places }
  }

  const links: Link[] = []
  const strayRpaths: { from: LoadedSlice; rpath: string }[] = []
  const loaded = new Set([main.subject])
  const queue = [{ image: main, inherited: [] as readonly SearchPath[] }]
  for (const { image, inherited } of queue) {
    const own = rpathsOf(image.part.slice).map((rpath) => {
      const place = locate(rpath, image)
      if (place.kind === 'outside') strayRpaths.push({ from: image, rpath })
      return place
    })
    const rpaths = [
      ...new Map([...own, ...inherited].map((place) => [place.at ?? place.path, place])).values(),
    ]
    for (const wanted of importsOf(image.part.slice)) {
      const link = follow(wanted, image, rpaths)
      links.push(link)
      if (!link.found || loaded.has(link.found.subject)) continue
      loaded.add(link.found.subject)
      queue.push({ image: link.found, inherited: rpaths })
    }
  }
  // dyld looks no further for an @rpath name that it has loaded already.
  const known = new Set(
    links.flatMap(({ path, found, isUnexamined }) => (found || isUnexamined ? [path] : [])),
  )
  const isSettled = ({ path, found }: Link): boolean =>
    !found && path.startsWith('@rpath/') && known.has(path)
  return { links: links.filter((link) => !isSettled(link)), strayRpaths }
}
