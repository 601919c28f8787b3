// Where a bundle keeps its parts, as CFBundle and Apple's bundlediskrep.cpp decide it.
import type { AppleError } from '../../core/error.js'
import { inFile, MachsealError } from '../../core/error.js'
import { readWhole } from '../../core/source.js'
import {
  entryAt,
  type FileEntry,
  fileAt,
  joinPath,
  nameOf,
  parentOf,
  resolvePath,
  type Tree,
} from '../../core/tree.js'
import { parseDictionary } from '../../formats/plist/plist.js'
import { type PlistDictionary, stringAt } from '../../formats/plist/value.js'

/** All paths are from the root of the tree. */
export interface Layout {
  readonly style: 'contents' | 'versioned' | 'flat'
  /** The folder that holds `_CodeSignature`. */
  readonly root: string
  /** What the default rules are made from: `Resources/`, or nothing. */
  readonly resources: string
  readonly infoPlist?: { readonly path: string; readonly bytes: Buffer }
  readonly info: PlistDictionary
  /** The Info.plist stands in where there is no executable. */
  readonly executable: string
  /** Set if macOS looks for the executable under a name that differs from its own in case alone. */
  readonly miscasedName?: string
}

export const lostLinksHint =
  'Its symlinks were probably lost in a copy, as with actions/upload-artifact, npm, pip or `zip` without -y. `machseal sign` and `release` repair that, unless they are told to leave the code as it is or to use no preset. If it lies in a disk image, a package or an archive inside an app, sign it before it is packed.'

const bundleExtensions =
  /\.(app|appex|bundle|component|dext|driver|framework|fs|kext|mdimporter|plugin|prefPane|qlgenerator|saver|systemextension|vst3?|xcframework|xpc)$/i

export function hasBundleExtension(path: string): boolean {
  return bundleExtensions.test(path)
}

export function badBundle(message: string, hint: string, appleError?: AppleError): MachsealError {
  return new MachsealError('bad-bundle', message, { hint, appleError })
}

/** macOS finds these names in any letter case and Unicode form. */
function findName(tree: Tree, directory: string, wanted: string): string | undefined {
  const listing = tree.list(directory)
  if (listing.has(wanted)) return joinPath(directory, wanted)
  const folded = wanted.normalize('NFD').toLowerCase()
  const isAscii = /^[ -~]*$/.test(wanted)
  for (const name of listing.keys()) {
    // Every folder of an app is searched for an Info.plist, so most names must be passed over fast.
    if (isAscii && name.length !== folded.length) continue
    if (name.normalize('NFD').toLowerCase() === folded) return joinPath(directory, name)
  }
  return undefined
}

function findFolder(tree: Tree, directory: string, wanted: string): string | undefined {
  const path = findName(tree, directory, wanted)
  const resolved = path && resolvePath(tree, path)
  return resolved && entryAt(tree, resolved)?.kind === 'directory' ? resolved : undefined
}

function findInfoPlist(tree: Tree, directory: string | undefined): string | undefined {
  if (directory === undefined) return undefined
  return findName(tree, directory, 'Info-macos.plist') ?? findName(tree, directory, 'Info.plist')
}

export function hasInfoPlist(tree: Tree, path: string): boolean {
  const folders = ['Contents', 'Resources'].map((name) => findFolder(tree, path, name))
  const current = resolvePath(tree, `${path}/Versions/Current/Resources`)
  return [path, ...folders, current].some((folder) => findInfoPlist(tree, folder))
}

function currentVersion(tree: Tree, path: string): string | undefined {
  const versions = joinPath(path, 'Versions')
  const current = entryAt(tree, `${versions}/Current`)
  if (!current && !(entryAt(tree, versions) && /\.framework$/i.test(path))) return undefined
  const version = findFolder(tree, versions, 'Current')
  if (current?.kind === 'symlink' && version && parentOf(version) === versions) return version
  throw badBundle(
    'The framework has no symlink Versions/Current to a version',
    lostLinksHint,
    'errSecCSAmbiguousBundleFormat',
  )
}

type Folders = Pick<Layout, 'style' | 'root' | 'resources'> & {
  readonly infoFolder: string
  readonly executableFolders: readonly string[]
}

function findFolders(tree: Tree, path: string): Folders {
  const contents = findFolder(tree, path, 'Contents')
  if (contents) {
    const executableFolders = [`${contents}/MacOS`, contents, path]
    const deep = { root: contents, resources: 'Resources/', infoFolder: contents }
    return { style: 'contents', ...deep, executableFolders }
  }
  if (entryAt(tree, `${path}/Support Files`)) {
    throw badBundle('The bundle has the obsolete “Support Files” layout', 'Use a Contents folder.')
  }
  const version = currentVersion(tree, path)
  const root = version ?? path
  const style = version ? 'versioned' : 'flat'
  const resources = findFolder(tree, root, 'Resources')
  if (!resources) {
    const executableFolders = [`${root}/MacOS`, root]
    return { style, root, resources: '', infoFolder: root, executableFolders }
  }
  if (findInfoPlist(tree, root) && !findInfoPlist(tree, resources)) {
    throw badBundle(
      `macOS looks for the Info.plist in the folder “${nameOf(resources)}”, because of its name`,
      'Rename that folder, or move the Info.plist into it.',
    )
  }
  return { style, root, resources: 'Resources/', infoFolder: resources, executableFolders: [root] }
}

function findExecutable(tree: Tree, folders: readonly string[], name: string): string | undefined {
  for (const folder of folders) {
    const parent = resolvePath(tree, parentOf(`${folder}/${name}`))
    const path = parent === undefined ? undefined : findName(tree, parent, nameOf(name))
    if (path !== undefined && entryAt(tree, path)?.kind !== 'directory') return path
  }
  return undefined
}

export function isOldInstaller(tree: Tree, path: string): boolean {
  const contents = tree.list(`${path}/Contents`)
  return ['Archive.bom', 'distribution.dist'].some((name) => contents.has(name))
}

/** Undefined if the folder has neither an Info.plist nor an executable. */
export function readLayout(tree: Tree, path: string, label: string): Layout | undefined {
  const { infoFolder, executableFolders, ...folders } = findFolders(tree, path)
  const labelOf = (inner: string): string => label + inner.slice(path.length)
  const infoPath = findInfoPlist(tree, infoFolder)
  const { infoPlist, info } = infoPath
    ? inFile(labelOf(infoPath), () => readInfoPlist(tree, infoPath))
    : { infoPlist: undefined, info: new Map() }
  if (info.has('IFMajorVersion') || isOldInstaller(tree, path)) {
    const message = 'It is an old-style package, a folder that can be neither signed nor notarized'
    throw new MachsealError('unsupported', message, {
      hint: 'Build a flat package of its files, with `machseal package` or pkgbuild.',
    })
  }
  if (info.has('MainHTML')) {
    throw new MachsealError('unsupported', 'Widgets are obsolete', { hint: 'Ship an app.' })
  }
  // A version is a bundle of its own to macOS, so it is the version that lends its name.
  const ownName = nameOf(folders.style === 'versioned' ? folders.root : path).replace(
    /\.[^.]*$/,
    '',
  )
  const name = stringAt(info, 'CFBundleExecutable') || ownName
  const executable = findExecutable(tree, executableFolders, name) ?? infoPath
  if (executable === undefined) return undefined
  inFile(labelOf(executable), () => regularFile(tree, executable))
  const isMiscased =
    executable !== infoPath && nameOf(executable).normalize('NFD') !== nameOf(name).normalize('NFD')
  return { ...folders, infoPlist, info, executable, ...(isMiscased && { miscasedName: name }) }
}

export function regularFile(tree: Tree, path: string): FileEntry {
  const file = fileAt(tree, path)
  if (file) return file
  throw badBundle(
    'A bundle’s executable and Info.plist must be regular files',
    'Put the file itself there, not a symlink.',
    'errSecCSRegularFile',
  )
}

function readInfoPlist(tree: Tree, path: string): Pick<Layout, 'infoPlist' | 'info'> {
  const bytes = readWhole(regularFile(tree, path).content, 'plistBytes')
  return { infoPlist: { path, bytes }, info: parseDictionary(bytes) }
}
