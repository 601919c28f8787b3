// What may not be among the files that a run seals, packs, uploads or copies: one of its own
// secrets, or a symlink that will lead nowhere on the Mac.

import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { defectOf, MachsealError } from '../core/error.js'
import type { NamedFile } from '../core/identity.js'
import { flag, phrase } from '../core/phrase.js'
import { bytesSource, readBytes, type Source } from '../core/source.js'
import {
  type Entry,
  foldersBelow,
  joinPath,
  nameOf,
  pathBelow,
  resolvePath,
  type Tree,
} from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import type { KeyFinder } from '../keys/finder.js'
import type { IdentitySettings } from '../keys/key-source.js'
import { hasBundleExtension } from '../kinds/bundle/layout.js'
import { allCode, type Code } from '../kinds/code.js'
import { entryOf, type TreeItem } from '../kinds/item.js'
import type { Kind } from '../kinds/kind.js'
import { kindOfFile, openContainer } from '../kinds/table.js'
import { fileSource } from '../system/files.js'

/** An item, with its name in messages. */
export interface LabelledItem extends TreeItem {
  readonly label: string
}

export interface SecretOptions extends IdentitySettings {
  readonly namedFiles?: readonly NamedFile[]
  readonly apiKeyId?: string
}

/** A key is a few kilobytes, in a file of its own or among other settings. */
const mostKeyFileBytes = 256 * 1024
const keyBytes = 16 * 1024
/** These hold other files uncompressed, often a whole project folder, and are searched at any size. */
const plainArchiveName = /\.(asar|tar)$/i
const mostArchiveDepth = 3

/** Refuses files that hold a key or password of this run. */
export interface SecretGuard {
  /** Looks at every file of the item, and into small archives. */
  checkFiles(item: LabelledItem): Promise<void>
  /** Looks at what a signature or an upload takes in: bundles, and the containers that are open. */
  checkCode(codes: readonly Code[]): Promise<void>
}

export function secretGuard(options: SecretOptions, context: Context): SecretGuard {
  const { namedFiles = [], apiKeyId } = options
  // Ad hoc signing must not pay for loading the code that reads keys.
  const hasSecret =
    namedFiles.some(({ isSecret }) => isSecret) ||
    apiKeyId !== undefined ||
    typeof options.key === 'string'
  let loading: Promise<KeyFinder | undefined> | undefined
  function loadFinder(): typeof loading {
    if (hasSecret)
      loading ??= import('../keys/finder.js').then(({ keyFinder }) =>
        keyFinder(namedFiles, options, context),
      )
    return loading
  }
  const seen = new WeakSet<object>()

  async function checkFile(
    content: Source,
    label: string,
    depth: number,
    keys: KeyFinder,
  ): Promise<void> {
    let kind: Kind | undefined
    // The pieces of a large file overlap by more than the length of a key.
    for (
      let offset = 0;
      offset === 0 || offset + keyBytes < content.size;
      offset += mostKeyFileBytes - keyBytes
    ) {
      if (shouldYield()) await yieldToEventLoop(context.signal)
      const bytes = readBytes(content, offset, Math.min(mostKeyFileBytes, content.size - offset))
      const option = keys.optionIn(bytes)
      if (option !== undefined) throw secretFound(label, option)
      if (bytes.length < content.size) continue
      kind = kindOfFile(bytesSource(bytes))
      break
    }
    if (kind?.item !== 'archive' || depth >= mostArchiveDepth) return
    // An archive that cannot be opened is shipped as plain data, here as everywhere.
    const container = await openContainer(kind, nameOf(label), content, context).catch(
      (error: unknown) => void defectOf(error),
    )
    if (container) await checkFolder({ tree: container.tree, name: '', label }, depth + 1, keys)
  }

  async function checkFolder(
    { tree, name, label }: LabelledItem,
    depth: number,
    keys: KeyFinder,
  ): Promise<void> {
    for (const [folder, listing] of foldersBelow(tree, name)) {
      if (seen.has(listing)) continue
      seen.add(listing)
      for (const [child, entry] of listing) {
        if (!mayHoldKey(child, entry, keys)) continue
        await checkFile(
          entry.content,
          joinPath(label, pathBelow(name, joinPath(folder, child)) ?? child),
          depth,
          keys,
        )
      }
    }
  }

  return {
    async checkFiles(item) {
      const finder = await loadFinder()
      if (!finder) return
      const top = entryOf(item)
      if (mayHoldKey(item.name, top, finder)) await checkFile(top.content, item.label, 0, finder)
      await checkFolder(item, 0, finder)
    },
    async checkCode(codes) {
      const finder = await loadFinder()
      if (!finder) return
      // A bundle's files include those of the bundles inside it, which are then passed over.
      for (const code of allCode(codes)) {
        const { label } = code
        if (code.kind === 'bundle')
          await checkFolder({ tree: code.tree, name: code.path, label }, 0, finder)
        else if ('container' in code && code.container)
          await checkFolder({ tree: code.container.tree, name: '', label }, 0, finder)
      }
    },
  }
}

function mayHoldKey(
  name: string,
  entry: Entry,
  { smallestBytes }: KeyFinder,
): entry is Entry & { kind: 'file' } {
  return (
    entry.kind === 'file' &&
    entry.content.size >= smallestBytes &&
    (entry.content.size <= mostKeyFileBytes || plainArchiveName.test(name))
  )
}

function secretFound(path: string, option: string): MachsealError {
  return new MachsealError(
    'usage',
    phrase`It holds a private key or password of this run, from ${flag(option)}, and would be shipped`,
    {
      path,
      hint: 'Move it out of what you release, or name only the build. If it has been published before, revoke the key.',
    },
  )
}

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
