// Rules about the files that are not code: their names, and the code that an Electron archive hides
// from signing.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import { readBytes, readStart, type Source } from '../core/source.js'
import { type FileEntry, foldersBelow, joinPath } from '../core/tree.js'
import { readAsar } from '../formats/asar.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { nameFindings } from '../kinds/bundle/strictness.js'
import { allCode, type Code, isExecutable, type Place, placeAt } from '../kinds/code.js'
import { startBytes } from '../kinds/container.js'
import { sliceSignature } from '../kinds/stored-signature.js'
import { claimedType } from '../kinds/table.js'
import { believedTeam, validatesLibraries } from './launch-rules.js'
import { allClaims, type CheckedCode, isOuter, type RuleInput } from './rule.js'

function filesNamed(
  isWanted: (name: string) => boolean,
  place: Place,
): { label: string; file: FileEntry }[] {
  return [...foldersBelow(place.tree, place.path)].flatMap(([folder, listing]) => {
    const found: { label: string; file: FileEntry }[] = []
    for (const [name, file] of listing) {
      if (file.kind === 'file' && isWanted(name))
        found.push({ label: placeAt(place, joinPath(folder, name)).label, file })
    }
    return found
  })
}

/** The inputs, and the inside of every container in them. */
function placesOf(codes: readonly Code[]): Place[] {
  const insides = allCode(codes).flatMap((code) =>
    'container' in code && code.container
      ? [{ tree: code.container.tree, path: '', label: code.label }]
      : [],
  )
  return [...codes, ...insides]
}

/** A universal file starts as Mach-O code does, whatever its slices are. A thin `.a` does not. */
function isUniversalArchive(content: Source): boolean {
  const start = readStart(content, 20)
  if (start.length < 20 || start.readUInt32BE(0) !== 0xcafebabe) return false
  const first = start.readUInt32BE(16)
  return first + 8 <= content.size && readBytes(content, first, 8).toString() === '!<arch>\n'
}

export function staticLibraryFindings({ codes, subjects }: RuleInput): Finding[] {
  const frameworks = subjects.flatMap(({ code }) =>
    code.kind === 'bundle' && !code.machO ? [code] : [],
  )
  return placesOf(codes)
    .flatMap((place) => filesNamed((name) => name.endsWith('.a'), place))
    .concat(frameworks)
    .filter(({ file }) => isUniversalArchive(file.content))
    .map(({ label }) => finding('static-library', label, 'It is a universal static library'))
}

/** The notary picks a tool by a file's name, and passes on that tool's complaint. */
export function extensionFindings({ codes }: RuleInput): Finding[] {
  const all = allCode(codes)
  const reported = new Set(all.flatMap(({ kind, label }) => (kind === 'unreadable' ? [label] : [])))
  return placesOf(codes)
    .flatMap((place) => filesNamed((name) => claimedType(name) !== undefined, place))
    .flatMap(({ label, file: { content } }) => {
      const type = claimedType(label)?.type
      if (!type || reported.has(label) || type.detect(readStart(content, startBytes), content))
        return []
      return [finding('wrong-extension', label, `It is named as ${type.noun}, and is not`)]
    })
}

/**
 * Checks the file names in a signed bundle. For one that is yet to be signed, the plan has done so.
 */
export function sealedNameFindings(subject: CheckedCode): Finding[] {
  const { code, plan } = subject
  return code.kind === 'bundle' && !plan && isOuter(subject) ? nameFindings(code) : []
}

export function asarFindings(subject: CheckedCode): Finding[] {
  const { code } = subject
  const claims = allClaims(subject).find(validatesLibraries)
  if (code.kind !== 'bundle' || !isOuter(subject) || !isExecutable(code)) return []
  if (!claims) return []
  const team = believedTeam(claims)
  return filesNamed((name) => /\.asar$/i.test(name), code).flatMap(({ label, file }) =>
    foreignModules(file, team).map((path) =>
      finding('code-in-asar', `${label}/${path}`, 'It is not signed by the app’s team'),
    ),
  )
}

function foreignModules(archive: FileEntry, team: string | undefined): string[] {
  try {
    return [...readAsar(archive.content)]
      .filter(([path, content]) => path.endsWith('.node') && isMachOCode(content))
      .filter(([, content]) => !team || !isOfTeam(content, team))
      .map(([path]) => path)
  } catch (error) {
    // Some apps encrypt or scramble theirs, and the notary does not mind.
    defectOf(error)
    return []
  }
}

function isOfTeam(module: Source, team: string): boolean {
  try {
    return parseMachO(module).slices.every((slice) => sliceSignature(slice)?.best.teamId === team)
  } catch (error) {
    defectOf(error)
    return false
  }
}
