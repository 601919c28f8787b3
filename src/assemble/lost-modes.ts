// Restores the execute permissions in a bundle that has lost them. No seal covers modes.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import { Draft } from '../core/draft.js'
import { defectOf } from '../core/error.js'
import { readStart, type Source } from '../core/source.js'
import { joinPath, parentOf, pathBelow, walk } from '../core/tree.js'
import { isMachOCode, parseMachO } from '../formats/macho/macho.js'
import { MH_EXECUTE } from '../formats/macho/slice.js'
import { runnableMode } from '../kinds/bundle/program.js'
import { isProgramFolder, type LabelledItem } from '../kinds/item.js'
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
    const needsMode =
      entry.kind === 'file' &&
      (entry.mode & 0o111) === 0 &&
      ((holdsPrograms && isScript(entry.content)) ||
        (!isBeforeSigning && isMachOExecutable(entry.content)))
    if (!needsMode && entry.kind !== 'directory') continue
    const path = joinPath(folder, name)
    if (repair.isLeftAlone?.(labelOf(path), labelOf(top))) continue
    if (needsMode) {
      draft.put(path, { ...entry, mode: runnableMode(entry.mode) })
      repair.tally.modes++
    } else await restoreModes(top, repair, path)
  }
}

/** The same for a plain folder, whose top is meant for programs too. */
export function withRestoredModes(folder: LabelledItem): LabelledItem {
  const draft = new Draft(folder.tree)
  for (const [path, entry] of walk(folder.tree, folder.name)) {
    if (entry.kind !== 'file' || (entry.mode & 0o111) !== 0) continue
    const holdsPrograms = isProgramFolder(pathBelow(folder.name, parentOf(path)) ?? '')
    if ((holdsPrograms && isScript(entry.content)) || isMachOExecutable(entry.content)) {
      draft.put(path, { ...entry, mode: runnableMode(entry.mode) })
    }
  }
  return { ...folder, tree: draft }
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
