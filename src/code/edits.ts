import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import { inFile } from '../core/error.js'
import type { Source } from '../core/source.js'
import { fileAt, type Tree } from '../core/tree.js'
import type { Archive, Place } from './code.js'

/** The changes of one stage to an input and to the containers inside it. Nothing is written. */
export class Edits {
  readonly #drafts = new Map<Tree, Draft>()
  readonly #time: number

  /** `time` becomes the modification time of each file that changes. */
  constructor(time: Date) {
    this.#time = time.getTime()
  }

  /** The tree as it is with the edits so far. */
  draftOf(tree: Tree): Draft {
    const draft = this.#drafts.get(tree) ?? new Draft(tree)
    this.#drafts.set(tree, draft)
    return draft
  }

  /** A file that is there keeps its mode and owner. */
  write({ tree, path }: Omit<Place, 'label'>, content: Source): void {
    const draft = this.draftOf(tree)
    const { mode = 0o644, owner } = fileAt(draft, path) ?? {}
    draft.put(path, { kind: 'file', mode, owner, mtime: this.#time, content })
  }

  /** Carries the edits inside an archive to the tree that holds it. */
  async repack(archive: Archive, context: Context): Promise<void> {
    const inside = this.draftOf(archive.container.tree)
    if (inside.changes().length === 0) return
    context.report({ type: 'step', message: `Packing ${archive.label}` })
    this.write(
      archive,
      await inFile(archive.label, () => archive.container.rewrite(inside, context)),
    )
  }
}
