// Restores the execute permissions in a bundle that has lost them. No seal covers modes.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { defectOf } from '../core/error.js'
import { readStart, type Source } from '../core/source.js'
import { joinPath, pathBelow } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import { runnableMode } from '../kinds/bundle/program.js'
import { isProgramFolder } from '../kinds/item.js'
import type { Repair } from './repair.js'

/**
 * Mends every Mach-O executable, and the scripts in folders that are meant for programs. A script
 * elsewhere may be a template or a module, and libraries load without the permission.
 */
export async function restoreModes(top: string, repair: Repair, folder = top): Promise<void> {
  const { draft, labelOf, isBeforeSigning } = repair
  const holdsPrograms = folder !== top && isProgramFolder(pathBelow(top, folder) ?? '')
  for (const [name, entry] of draft.list(folder)) {
    if (shouldYield()) await yieldToEventLoop(repair.signal)
    const isProgram =
      entry.kind === 'file' &&
      (entry.mode & 0o111) === 0 &&
      ((holdsPrograms && isScript(entry.content)) ||
        (!isBeforeSigning && isMachOExecutable(entry.content)))
    if (!isProgram && entry.kind !== 'directory') continue
    const path = joinPath(folder, name)
    if (repair.isLeftAlone?.(labelOf(path), labelOf(top))) continue
    if (isProgram) {
      draft.put(path, { ...entry, mode: runnableMode(entry.mode) })
      repair.tally.modes++
    } else await restoreModes(top, repair, path)
  }
}

function isScript(content: Source): boolean {
  return readStart(content, 2).toString('latin1') === '#!'
}

function isMachOExecutable(content: Source): boolean {
  try {
    return isMachOCode(content) && parseMachO(content).slices[0].fileType === MH_EXECUTE
  } catch (error) {
    // Whatever comes next reports a damaged file, if it matters there.
    defectOf(error)
    return false
  }
}
