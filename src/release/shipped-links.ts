// Refuses symlinks that will lead nowhere on the Mac, and other entries that cannot be copied.

import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { MachsealError } from '../core/error.js'
import { foldersBelow, joinPath, pathBelow, resolvePath, type Tree } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import type { LabelledItem, TreeItem } from '../kinds/item.js'
import { fileSource } from '../system/files.js'

/** Where an absolute link can lead on every Mac. Anywhere else is a place on the build machine. */
const placesOnMac =
  /^\/((Applications|Library|System|Users\/Shared|Volumes|bin|dev|opt|sbin|usr)|(private\/)?(etc|var(?!\/folders)))(\/|$)/

/** The symlinks of a plain folder that lead to nothing in it. A bundle's own are judged by its seal. */
function* strayLinks(
  { tree, name }: TreeItem,
  folder = name,
): Generator<[path: string, target: string]> {
  if (hasBundleExtension(folder)) return
  const inside: Tree = { list: (directory) => tree.list(joinPath(name, directory)) }
  for (const [child, entry] of tree.list(folder)) {
    const path = joinPath(folder, child)
    if (entry.kind === 'directory') yield* strayLinks({ tree, name }, path)
    if (entry.kind !== 'symlink') continue
    const below = pathBelow(name, path) ?? path
    if (resolvePath(inside, below) === undefined) yield [below, entry.target]
  }
}

function strayLink(path: string, message: string): MachsealError {
  return new MachsealError('unsafe-path', message, {
    path,
    hint: 'Put the file itself there, as `cp -L` does, or remove the link. A link to something that the Mac has needs a full path.',
  })
}

/** For an item that is packed, or copied to another place. */
export function requireWorkingLinks(item: LabelledItem, cwd: string): void {
  for (const [path, target] of strayLinks(item)) {
    const isInBuild = cwd.split('/').length > 2 && target.startsWith(`${cwd}/`)
    if (placesOnMac.test(target) && !isInBuild) continue
    throw strayLink(
      `${item.label}/${path}`,
      `The symlink leads to ${target}, which is not among the files that ship`,
    )
  }
}

/** For a folder that is released where it lies, at `location`. Its links go on working. */
export function requireNoLinkedCode(item: LabelledItem, location: string): void {
  for (const [path, target] of strayLinks(item)) {
    const link = join(location, path)
    if (!existsSync(link) || placesOnMac.test(target)) continue
    const isCode = statSync(link).isFile()
      ? isMachOCode(fileSource(link))
      : hasBundleExtension(target)
    if (isCode)
      throw strayLink(
        `${item.label}/${path}`,
        `The symlink leads to ${target}, which is code that would not be released`,
      )
  }
}

/** For an item that is written to another place. */
export function requireCopyable(item: LabelledItem, cwd: string): void {
  requireWorkingLinks(item, cwd)
  for (const [folder, listing] of foldersBelow(item.tree, item.name)) {
    for (const [name, { kind }] of listing) {
      if (kind !== 'special') continue
      throw new MachsealError('unsupported', 'A device, pipe or socket cannot be written', {
        path: joinPath(item.label, pathBelow(item.name, joinPath(folder, name)) ?? name),
        hint: 'Remove it from the input.',
      })
    }
  }
}
