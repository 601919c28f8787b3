// Files that only their owner can use. The app works for whoever built or unpacked it, and for no
// other user of that Mac.

import { type Finding, finding } from '../core/finding.js'
import { limits } from '../core/limits.js'
import { readStart } from '../core/source.js'
import { type Entry, entryAt, fileAt, foldersBelow, joinPath, pathBelow } from '../core/tree.js'
import {
  allCode,
  type Code,
  executablePath,
  isExecutable,
  isSignable,
  isSignedContainer,
  type Place,
  placeAt,
} from '../kinds/code.js'
import { isSetId } from '../kinds/item.js'
import { type CheckedCode, isOuter, type RuleInput } from './rule.js'

/** Modes are judged without a look at any signature. */
type Listed = Pick<RuleInput, 'codes' | 'subjects'>

/** What macOS itself leaves on a volume or in a folder, and no app reads. */
const housekeeping =
  /(^|\/)\.(DS_Store|Trashes|fseventsd|Spotlight-V100|journal\w*|HFS\+[^/]*|TemporaryItems|DocumentRevisions-V100)(\/|$)/

function isPrivate(entry: Entry, isProgram: boolean): boolean {
  const { kind, mode } = entry
  if ((kind !== 'file' && kind !== 'directory') || isSetId(entry)) return false
  // A program that no one may run has a finding of its own.
  const needed = kind === 'directory' || (isProgram && mode & 0o111) ? 0o005 : 0o004
  return (mode & needed) !== needed
}

/** The paths at or below `place` that other users cannot use. */
function privatePaths({ tree, path }: Place, inside: readonly Code[]): string[] {
  const programs = new Set(
    allCode(inside).flatMap((code) =>
      isSignable(code) && code.tree === tree && (isExecutable(code) || !code.machO)
        ? [executablePath(code)]
        : [],
    ),
  )
  const own = path === '' ? undefined : entryAt(tree, path)
  const found = own && isPrivate(own, false) ? [path] : []
  for (const [folder, listing] of foldersBelow(tree, path)) {
    for (const [name, entry] of listing) {
      if ((entry.mode & 0o005) === 0o005) continue
      const below = joinPath(folder, name)
      const isProgram = entry.mode & 0o111 ? programs.has(below) : false
      if (isPrivate(entry, isProgram) && !housekeeping.test(below)) found.push(below)
    }
  }
  return found
}

function summary(place: Place, paths: readonly string[], severity: Finding['severity']): Finding[] {
  const [first] = paths
  if (first === undefined) return []
  const more = paths.length > 1 ? ` and ${paths.length - 1} more` : ''
  const message = `Only the owner can use it${more}`
  return [finding('private-file', placeAt(place, first).label, message, { severity })]
}

/** The files of a container that lie in no bundle. Of a package, only those that it installs. */
function looseFindings(code: Code): Finding[] {
  if (!('container' in code) || !code.container) return []
  const place = { tree: code.container.tree, path: '', label: code.label }
  const bundles = code.children.filter(({ kind }) => kind === 'bundle')
  const paths = privatePaths(place, code.children)
    .filter((path) => code.kind !== 'package' || /^([^/]+\/)?Payload\//.test(path))
    .filter((path) => bundles.every((bundle) => pathBelow(bundle.path, path) === undefined))
  return summary(place, paths, 'warning')
}

/**
 * True for an app that a package installs with no script to set its modes. Installer gives the
 * files to root, so not even the user who installed the app can use a private one.
 */
function isInstalledAsItIs({ code, holders }: CheckedCode): boolean {
  const inPayload = /^([^/]+\/)??Payload\/.+\.app$/is.exec(code.path)
  if (holders.at(-1)?.kind !== 'package' || !inPayload) return false
  const info = fileAt(code.tree, `${inPayload[1] ?? ''}PackageInfo`)
  return !!info && !readStart(info.content, limits.xmlBytes.most).includes('<postinstall')
}

function findingsIn(tops: readonly Code[], { subjects }: Listed): Finding[] {
  const wanted = new Set(tops)
  const ofBundles = subjects.flatMap((subject) => {
    const { code, holders } = subject
    if (code.kind !== 'bundle' || !isOuter(subject) || !wanted.has(holders[0] ?? code)) return []
    const severity = isInstalledAsItIs(subject) ? 'error' : 'warning'
    return summary(code, privatePaths(code, [code]), severity)
  })
  return [...ofBundles, ...tops.flatMap(looseFindings)]
}

/** In a disk image or package, whose modes are those that users get. */
export function shippedPermissionFindings(input: RuleInput): Finding[] {
  return findingsIn(input.codes.filter(isSignedContainer), input)
}

/** In a bundle or an archive. If a release packs those, it makes their files readable by all. */
export function unpackedPermissionFindings(input: Listed): Finding[] {
  const others = input.codes.filter((code) => !isSignedContainer(code))
  return findingsIn(others, input)
}
