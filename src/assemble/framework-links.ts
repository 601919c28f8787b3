// Restores the symlinks of a Mac framework. It has one real folder, `Versions/V`. `Versions/Current`
// leads to V, and each name at the top leads to its namesake in `Versions/Current`.

import { defectOf, MachsealError } from '../core/error.js'
import { entryAt, fileAt, nameOf, type Tree } from '../core/tree.js'
import { installNameOf } from '../formats/macho/linkage.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { signatureFolder } from '../formats/seal/rules.js'
import { readLayout } from '../kinds/bundle/layout.js'
import {
  type Difference,
  describeDifference,
  firstUnequalPair,
  linkTextOf,
  putLink,
} from './link-remains.js'
import { mustMatchSeal } from './lost-links.js'
import type { Repair } from './repair.js'

/** What frameworks link to beside their library. The last two are Sparkle's. */
const usualLinks = [
  'Resources',
  'Headers',
  'PrivateHeaders',
  'Modules',
  'Libraries',
  'Helpers',
  'Frameworks',
  'PlugIns',
  'XPCServices',
  'Autoupdate',
  'Updater.app',
]

/** These get no link. The first three may lie at the top, and a seal there belongs to no version. */
const neverLinked = ['Versions', '.DS_Store', 'module.map', signatureFolder]

/**
 * Throws if a copy differs from its original, or if nothing tells which version is current. Resolves
 * to true if the links had become text files, since any others in the build then have too.
 */
export async function restoreFrameworkLinks(framework: string, repair: Repair): Promise<boolean> {
  const { draft } = repair
  if (!hasLibraryOrPlist(draft, framework) || mustMatchSeal(framework, repair)) return false
  const currentPath = `${framework}/Versions/Current`
  const current = entryAt(draft, currentPath)
  const version = await findVersion(framework, repair)
  const root = `${framework}/Versions/${version}`

  for (const [name, entry] of [...draft.list(framework)]) {
    if (entry.kind === 'symlink' || neverLinked.includes(name)) continue
    const pair = { copy: `${framework}/${name}`, original: `${root}/${name}` }
    const text = linkTextOf(entry)
    if (text?.replace(/^(\.\/)?Versions\/[^/]+\//, '/') === `/${name}`) {
      putLink(pair.copy, text, repair)
      continue
    }
    // In a framework that has its links, this is a stray file, and strict verification names it.
    if (current?.kind === 'symlink' && !entryAt(draft, pair.original)) continue
    // A wheel may have a file on one side only. Where `Current` was copied, everything was, so a
    // file on one side only is a later change.
    const isWholeCopy = current !== undefined && entryAt(draft, pair.original) !== undefined
    const extras: Difference[] = []
    const difference = await firstUnequalPair(pair, repair, isWholeCopy ? {} : { extras })
    if (difference) throw differingCopies(difference, repair)
    for (const extra of extras) draft.copy(draft, extra.copy, extra.original)
    repair.tally.moved += extras.length
    putLink(pair.copy, `Versions/Current/${name}`, repair)
  }
  if (current?.kind === 'symlink') return false

  // A tool that drops symlinks leaves no `Current`, and no sign of the other links, so the usual ones
  // are made. One that copies them has shown every link at the top, and those are restored above.
  const wereDropped = current === undefined
  for (const name of [
    ...libraryName(root, repair),
    ...(wereDropped ? usualLinks : ['Resources']),
  ]) {
    if (entryAt(draft, `${root}/${name}`) && !entryAt(draft, `${framework}/${name}`))
      putLink(`${framework}/${name}`, `Versions/Current/${name}`, repair)
  }
  // This comes last, so that a run that is killed while it writes leaves the damage recognisable.
  putLink(currentPath, version, repair)
  return current?.kind === 'file'
}

/** False for a template, or a framework of headers, which is only data to the bundle around it. */
function hasLibraryOrPlist(tree: Tree, framework: string): boolean {
  const versions = [...tree.list(`${framework}/Versions`).keys()]
  return versions.some((version) =>
    [stemOf(framework), 'Resources/Info.plist'].some((name) =>
      fileAt(tree, `${framework}/Versions/${version}/${name}`),
    ),
  )
}

function stemOf(framework: string): string {
  return nameOf(framework).replace(/\.[^.]*$/, '')
}

/** The name of the library in a version: that which its Info.plist gives, or the framework's own. */
function libraryName(root: string, { draft, labelOf }: Repair): string[] {
  const ownName = stemOf(root.replace(/\/Versions\/[^/]+$/, ''))
  try {
    const layout = readLayout(draft, root, labelOf(root))
    const named = layout?.executable !== layout?.infoPlist?.path && layout?.executable
    return [named ? nameOf(named) : ownName]
  } catch (error) {
    // Signing reports it, once the framework has its links.
    defectOf(error)
    return [ownName]
  }
}

async function findVersion(framework: string, repair: Repair): Promise<string> {
  const { draft } = repair
  const folder = `${framework}/Versions`
  const currentPath = `${folder}/Current`
  const current = entryAt(draft, currentPath)
  const versions = [...draft.list(folder)].flatMap(([name, { kind }]) =>
    kind === 'directory' && name !== 'Current' ? [name] : [],
  )
  if (current?.kind === 'symlink') return current.target
  if (current?.kind === 'directory') return versionCopiedTo(currentPath, versions, repair)
  if (current) {
    const named = linkTextOf(current)?.replace(/^\.\/|\/$/g, '')
    if (named && versions.includes(named)) return named
    throw unknownVersion(folder, repair)
  }
  const [only, ...others] = versions
  if (only && others.length === 0) return only
  // A copy of the library at the top was made from the current version.
  const named = versionInInstallName(draft, `${framework}/${stemOf(framework)}`)
  if (named && versions.includes(named)) return named
  throw unknownVersion(folder, repair)
}

/** The version that the folder `Current` is a copy of. If it is the only one, it becomes that version. */
async function versionCopiedTo(
  copy: string,
  versions: readonly string[],
  repair: Repair,
): Promise<string> {
  const framework = copy.replace(/\/Versions\/Current$/, '')
  const pathOf = (version: string): string => `${framework}/Versions/${version}`
  const named = versionInInstallName(repair.draft, `${copy}/${stemOf(framework)}`)
  if (versions.length === 0 && named) {
    repair.draft.copy(repair.draft, copy, pathOf(named))
    return named
  }
  let first: Difference | undefined
  // The likeliest version is tried first, so that it is the one that an error names.
  for (const version of versions.toSorted((a, b) => Number(b === named) - Number(a === named))) {
    const difference = await firstUnequalPair({ copy, original: pathOf(version) }, repair)
    if (!difference) return version
    first ??= difference
  }
  throw first ? differingCopies(first, repair) : unknownVersion(`${framework}/Versions`, repair)
}

/** The V in the name by which a library is loaded: `@rpath/Kit.framework/Versions/V/Kit`. */
function versionInInstallName(tree: Tree, library: string): string | undefined {
  const content = fileAt(tree, library)?.content
  try {
    if (!content || !isMachOCode(content)) return undefined
    const name = installNameOf(parseMachO(content).slices[0]) ?? ''
    return /\.framework\/Versions\/(?!Current\/)(\w[^/]*)\/[^/]+$/.exec(name)?.[1]
  } catch (error) {
    defectOf(error)
    return undefined
  }
}

function differingCopies(difference: Difference, repair: Repair): MachsealError {
  const { path, message } = describeDifference(difference, repair)
  return new MachsealError('bad-bundle', message, {
    path,
    hint: 'Copy the right one over the other and run this again, or start from a zip or tar archive that has the symlinks.',
  })
}

function unknownVersion(folder: string, { labelOf }: Repair): MachsealError {
  const message = 'The symlink Current is lost, and nothing tells which version it led to'
  return new MachsealError('bad-bundle', message, {
    path: labelOf(folder),
    hint: 'Make it again, as in `ln -s A Current`, or leave just one version there.',
  })
}
