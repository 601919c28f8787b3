// Keeps a run's own keys and passwords out of the files that it seals, packs, uploads or copies.

import { shouldYield, yieldToEventLoop } from '../core/chunks.js'
import type { Context } from '../core/context.js'
import { defectOf, MachsealError } from '../core/error.js'
import type { NamedFile } from '../core/identity.js'
import { flag, phrase } from '../core/phrase.js'
import { bytesSource, readBytes, type Source } from '../core/source.js'
import { type Entry, foldersBelow, joinPath, nameOf, pathBelow } from '../core/tree.js'
import type { KeyFinder } from '../keys/finder.js'
import type { IdentitySettings } from '../keys/key-source.js'
import { allCode, type Code } from '../kinds/code.js'
import { entryOf, type LabelledItem } from '../kinds/item.js'
import type { Kind } from '../kinds/kind.js'
import { kindOfFile, openContainer } from '../kinds/table.js'
import type { Artifact } from './artifact.js'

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
  /** Looks at the artifact's small files while its code is searched for, which saves a second read. */
  watch(artifact: Artifact): Promise<void>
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
  const seen = new WeakSet<ReadonlyMap<string, Entry>>()
  /** The files that `watch` has found to hold no secret. */
  const cleared = new Set<Source>()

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
    if (kind?.codeKind !== 'archive' || depth >= mostArchiveDepth) return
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
        if (!mayHoldKey(child, entry, keys) || cleared.has(entry.content)) continue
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
    async watch(artifact) {
      const top = entryOf(artifact.files)
      const holdsFiles =
        top.kind === 'file' ? kindOfFile(top.content)?.open : top.kind === 'directory'
      const finder = holdsFiles ? await loadFinder() : undefined
      if (!finder) return
      artifact.onRead((content, bytes) => {
        if (bytes.length >= finder.smallestBytes && finder.optionIn(bytes) === undefined)
          cleared.add(content)
      })
    },
    async checkFiles(item) {
      const finder = await loadFinder()
      if (!finder) return
      const top = entryOf(item)
      if (mayHoldKey(item.name, top, finder)) await checkFile(top.content, item.label, 0, finder)
      await checkFolder(item, 0, finder)
    },
    async checkCode(codes) {
      const folders = allCode(codes).flatMap((code): LabelledItem[] => {
        const { label } = code
        if (code.kind === 'bundle') return [{ tree: code.tree, name: code.path, label }]
        return 'container' in code && code.container
          ? [{ tree: code.container.tree, name: '', label }]
          : []
      })
      // A lone tool takes no other file along, so the keys need not be read for it.
      const finder = folders.length > 0 ? await loadFinder() : undefined
      if (!finder) return
      // A bundle's files include those of the bundles inside it, which are then passed over.
      for (const folder of folders) await checkFolder(folder, 0, finder)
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
