// Finds the code in a merged build that some of its Macs cannot load.

import { defectOf } from '../core/error.js'
import { type Finding, finding } from '../core/finding.js'
import type { Source } from '../core/source.js'
import { joinPath } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import type { Half } from './halves.js'
import { membersOf } from './merge-asar.js'
import { namesArchitecture } from './names.js'

export interface ShippedFile {
  /** Below the top of the build. */
  readonly path: string
  /** That of the build. */
  readonly label: string
  readonly content: Source
  /** The halves whose Macs use this file. */
  readonly halves: readonly Half[]
}

/** Libraries, and programs, which have no extension. An archive has too many members to read all. */
const nativeMember = /\.(node|dylib|so)$|(^|\/)[^./]+$/

export function mayHoldCode(path: string, content: Source): boolean {
  return !namesArchitecture(path) && (path.endsWith('.asar') || isMachOCode(content))
}

export function missingSliceFindings(file: ShippedFile): Finding[] {
  const { path, label, content, halves } = file
  if (!mayHoldCode(path, content)) return []
  if (!path.endsWith('.asar')) {
    const present = archsOf(content)
    const lacking =
      present && halves.find(({ archs }) => !archs.some((arch) => present.includes(arch)))
    if (!lacking) return []
    const where = halves.length > 1 ? ', in either build' : ', though its build is for that'
    const message = `It has no ${lacking.archs.join(' or ')} code${where}`
    return [finding('not-universal', joinPath(label, path), message)]
  }
  return [...(membersOf(content) ?? [])].flatMap(([inner, member]) =>
    member.content && nativeMember.test(inner)
      ? missingSliceFindings({ ...file, path: `${path}/${inner}`, content: member.content })
      : [],
  )
}

function archsOf(content: Source): string[] | undefined {
  try {
    return parseMachO(content).slices.map(({ arch }) => arch)
  } catch (error) {
    // Signing reports a damaged file, or passes over it if it is excluded.
    defectOf(error)
    return undefined
  }
}
