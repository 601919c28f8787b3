// Code in an Electron archive, which neither signing nor the notary reaches.
import { isExecutable } from '../code/code.js'
import { sliceSignature } from '../code/stored-signature.js'
import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { FileEntry } from '../core/tree.js'
import { readAsar } from '../formats/asar.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { filesBelow } from './file-rules.js'
import { believedTeam, validatesLibraries } from './library-validation.js'
import { isOuter, type Subject } from './scene.js'

export function asarFindings(subject: Subject): Finding[] {
  const { code, parts } = subject
  const claims = parts[0]?.claims
  if (code.kind !== 'bundle' || !isOuter(subject) || !isExecutable(code)) return []
  if (!validatesLibraries(claims)) return []
  const team = believedTeam(claims)
  return filesBelow(code)
    .filter(({ path }) => path.endsWith('.asar'))
    .flatMap(({ label, file }) =>
      foreignModules(file, team).map((path) =>
        finding('code-in-asar', `${label}/${path}`, 'It is not signed by the app’s team'),
      ),
    )
}

function foreignModules(archive: FileEntry, team: string | undefined): string[] {
  try {
    return [...readAsar(archive.content)]
      .filter(([path, content]) => path.endsWith('.node') && isMachOCode(content))
      .filter(([, content]) =>
        parseMachO(content).slices.some(
          (slice) => !team || sliceSignature(slice)?.best.teamId !== team,
        ),
      )
      .map(([path]) => path)
  } catch (error) {
    // Some apps encrypt or scramble theirs, and the notary does not mind.
    defectOf(error)
    return []
  }
}
