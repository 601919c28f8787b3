// Code in an Electron archive, which neither signing nor the notary reaches.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { Source } from '../core/source.js'
import type { FileEntry } from '../core/tree.js'
import { readAsar } from '../formats/asar.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { isExecutable } from '../kinds/code.js'
import { sliceSignature } from '../kinds/stored-signature.js'
import { filesNamed } from './file-rules.js'
import { believedTeam, validatesLibraries } from './library-validation.js'
import { allClaims, isOuter, type Subject } from './scene.js'

export function asarFindings(subject: Subject): Finding[] {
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
