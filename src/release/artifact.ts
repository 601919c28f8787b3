import type { Context } from '../core/context.js'
import { Draft } from '../core/draft.js'
import type { Submission } from '../core/result.js'
import { type Change, entryAt, parentOf } from '../core/tree.js'
import { ResourceCache } from '../kinds/bundle/resource-digests.js'
import { allCode, type Code, isSignedContainer } from '../kinds/code.js'
import type { Container } from '../kinds/container.js'
import { openCode } from '../kinds/discover.js'
import type { Edits } from '../kinds/edits.js'
import type { TreeItem } from '../kinds/item.js'
import { isPlainData } from '../kinds/table.js'
import type { DiskTree } from '../system/disk-tree.js'
import { type Examination, examineAll } from '../verify/examine.js'
import type { VerifyOptions } from '../verify/signature.js'
import { type Location, noCode } from './inputs.js'
import type { Target } from './outputs.js'
import type { Origin } from './resuming/receipt.js'

/** How far an artifact has come at the notary. */
export interface Notarization {
  readonly submission: Submission
  /**
   * `created`: the upload is not complete, so no verdict will come. `live`: it can be resumed.
   * `stapled`: it is accepted, and the artifact has its ticket. `failed`: it will give no ticket.
   */
  readonly stage: 'created' | 'live' | 'stapled' | 'failed'
}

/**
 * One thing that a run works on: an input, or something that it builds. The disk is listed once.
 * Tasks lay their changes over that listing, and nothing is written until the runner places it.
 */
export class Artifact {
  /** Its name in messages: the input, or for a distributable the place that it will take. */
  readonly label: string
  readonly target: Target
  /** It is made only to be packed into its target, and so is never placed itself. */
  readonly isIntermediate: boolean
  /** What it has read from the disk, all of which must be unchanged when it is placed. */
  readonly sources: DiskTree[] = []

  /** Its code needs no more signing. A zip that the run builds has this once it is verified. */
  isSigned = false
  /** Where the signed files lie on disk. Absent while they are only in memory. */
  signedLocation?: Location
  /** What it was signed from, for the receipt. */
  origin?: Origin
  notarization?: Notarization

  #draft = new Draft()
  #name = ''
  /** The real path of the item that the draft lies over, if that is on disk. */
  #basePath?: string
  #opened?: { readonly hasContents: boolean; readonly codes: readonly Code[] }
  readonly #resourceCache = new ResourceCache(isPlainData)
  #examinations?: readonly Examination[]

  constructor(
    target: Target,
    { label, isIntermediate = false }: { label?: string; isIntermediate?: boolean } = {},
  ) {
    this.target = target
    this.label = label ?? (target.format ? target.output : target.input).label
    this.isIntermediate = isIntermediate
  }

  /** Its files, with all the changes so far. */
  get files(): TreeItem {
    return { tree: this.#draft, name: this.#name }
  }

  /** False while the task that builds it has not run. */
  get isFilled(): boolean {
    return this.#name !== ''
  }

  /** Gives it its files, in the place of any that it had. */
  fill({ tree, name }: TreeItem): void {
    this.#draft = new Draft(tree)
    this.#name = name
    this.#basePath = undefined
    this.#forgetCode()
  }

  fillFromDisk(tree: DiskTree): void {
    this.fill({ tree, name: tree.name })
    this.#basePath = tree.path
    this.sources.push(tree)
  }

  /** Becomes what `other` is, with all that is known of its code. */
  takeOver(other: Artifact): void {
    this.#draft = other.#draft
    this.#name = other.#name
    this.#basePath = other.#basePath
    this.#opened = other.#opened
    this.#examinations = other.#examinations
    this.sources.push(...other.sources)
  }

  /** Replaces each of `paths`, and all below it, with what `other` has there. */
  copyIn(other: Artifact, paths: readonly string[]): void {
    this.sources.push(...other.sources)
    for (const path of paths) {
      this.#draft.remove(path)
      this.#draft.copy(other.#draft, path, path)
    }
    this.#forgetCode()
  }

  apply(edits: Edits): void {
    const changes = edits.draftOf(this.#draft).changes()
    for (const { path, entry } of changes) {
      if (entry) this.#draft.put(path, entry)
      else this.#draft.remove(path)
    }
    if (changes.length > 0) this.#forgetCode()
  }

  /** What must change at `path` for it to hold this artifact. Undefined if it is written whole. */
  changesAt(path: string): Change[] | undefined {
    if (path !== this.#basePath) return undefined
    // A folder that is removed or replaced goes in one rename, so it is never left half emptied.
    const isInFolder = (change: Change): boolean =>
      change.path === this.#name ||
      entryAt(this.#draft, parentOf(change.path))?.kind === 'directory'
    return this.#draft.changes().filter(isInFolder)
  }

  /**
   * The code in it, which is searched for again only after the files have changed. Disk images and
   * packages are slow to unpack, so they may come without their contents.
   */
  async codes(context: Context): Promise<readonly Code[]> {
    return this.#opened?.codes ?? this.#search(false, context)
  }

  /** The same, with the code inside every disk image and package. */
  async codesWithContents(context: Context): Promise<readonly Code[]> {
    const opened = this.#opened
    const isWhole = opened && (opened.hasContents || !allCode(opened.codes).some(isSignedContainer))
    return isWhole ? opened.codes : this.#search(true, context)
  }

  async #search(hasContents: boolean, context: Context): Promise<readonly Code[]> {
    const place = { tree: this.#draft, path: this.#name, label: this.label }
    const codes = await openCode(
      place,
      context,
      hasContents ? 'everything' : 'outsides',
      this.#resourceCache,
    )
    if (codes.length === 0) throw noCode(this.label)
    this.#opened = { hasContents, codes }
    return codes
  }

  /** Shows `listener` the small data files of its bundles, as the search for code reads them. */
  onRead(listener: ResourceCache['onRead']): void {
    this.#resourceCache.onRead = listener
  }

  /** If it is an archive that has been searched for code, what it holds. */
  openContainer(): Container | undefined {
    const [whole] = this.#opened?.codes ?? []
    return whole?.kind === 'archive' && whole.path === this.#name ? whole.container : undefined
  }

  /** Verifies its signatures. That of an image or a package covers all that is inside. */
  async examine(verifyOptions: VerifyOptions, context: Context): Promise<readonly Examination[]> {
    this.#examinations ??= await examineAll(await this.codes(context), verifyOptions, context)
    return this.#examinations
  }

  #forgetCode(): void {
    this.#opened = undefined
    this.#examinations = undefined
  }
}
