import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile } from '../core/error.js'
import type { Source } from '../core/source.js'
import { entryAt, fileAt, type Metadata, parentOf, type Tree } from '../core/tree.js'
import { isMachOCode } from '../formats/macho/macho.js'
import { finderInfoName, resourceForkName } from '../formats/volume.js'
import type { Archive, Place, SignedContainer } from './code.js'
import { requireNoArchiveSignature } from './zip/manifests.js'

/** The changes of one stage to an input and to the containers inside it. Nothing is written. */
export class Edits {
  readonly #drafts = new Map<Tree, Draft>()
  readonly #time: number

  /**
   * `time` dates each changed file in its tree, and so in archives. On disk, a file that is patched
   * or replaced in place gets the time of writing.
   */
  constructor(time: Date) {
    this.#time = time.getTime()
  }

  /** The tree as it is with the edits so far. */
  draftOf(tree: Tree): Draft {
    const draft = this.#drafts.get(tree) ?? new Draft(tree)
    this.#drafts.set(tree, draft)
    return draft
  }

  /** A file that is there keeps its mode, owner and attributes. A new one takes its folder's owner. */
  write({ tree, path }: Omit<Place, 'label'>, content: Source): void {
    const draft = this.draftOf(tree)
    const old = fileAt(draft, path)
    const mode = old?.mode ?? 0o644
    const attributes = lastingAttributes(old?.attributes, content)
    const owner = ownerAt(draft, path)
    const folder = parentOf(path)
    if (folder !== '' && !entryAt(draft, folder)) {
      draft.put(folder, { kind: 'directory', mode: 0o755, owner, mtime: this.#time })
    }
    draft.put(path, {
      kind: 'file',
      mode,
      owner,
      mtime: this.#time,
      content,
      ...(attributes && { attributes }),
    })
  }

  /** Carries the edits inside a container to the tree that holds it. */
  async repack(holder: Archive | SignedContainer, context: Context): Promise<void> {
    const { container, label } = holder
    const inside = container && this.draftOf(container.tree)
    if (!container || !inside?.changes().length) return
    if (holder.kind === 'archive') {
      requireNoArchiveSignature(inside, label)
      for (const [link, path] of holder.hardLinks) {
        const file = fileAt(inside, path)
        if (file) inside.put(link, file)
      }
    }
    context.report({ type: 'step', message: `Packing ${label}` })
    this.write(holder, await inFile(label, () => container.rewrite(inside, context)))
  }
}

/**
 * A signature in attributes is of the old bytes. And macOS refuses signed Mach-O code that has a
 * resource fork or Finder information.
 */
function lastingAttributes(
  attributes: Metadata['attributes'],
  content: Source,
): Metadata['attributes'] {
  if (!attributes) return undefined
  const refused = isMachOCode(content) ? [resourceForkName, finderInfoName] : []
  const lasting = [...attributes].filter(
    ([name]) => !name.startsWith('com.apple.cs.') && !refused.includes(name),
  )
  // An archive leaves its record of the attributes untouched while they are the same object.
  if (lasting.length === attributes.size) return attributes
  return lasting.length > 0 ? new Map(lasting) : undefined
}

function ownerAt(tree: Tree, path: string): Metadata['owner'] {
  return path === '' ? undefined : (entryAt(tree, path)?.owner ?? ownerAt(tree, parentOf(path)))
}
