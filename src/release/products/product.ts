// A product is a kind of distributable that `package` and `release` can build around an input.

import { basename, posix, resolve } from 'node:path'
import type { Context } from '../../core/context.js'
import { formats } from '../../core/defaults.js'
import { MachsealError } from '../../core/error.js'
import type { Finding } from '../../core/finding.js'
import { readStart, type Source } from '../../core/source.js'
import { entryAt, fileAt, joinPath, nameOf, parentOf, type Tree, walk } from '../../core/tree.js'
import { hasBundleExtension } from '../../kinds/bundle/layout.js'
import { entryOf, renamed, type Times, type TreeItem } from '../../kinds/item.js'
import { extensionPattern, kinds } from '../../kinds/table.js'
import type { Purpose } from '../../pki/trust.js'
import { type DiskTree, diskTree } from '../../system/disk-tree.js'

/** A file or folder that an option names, under the name that the user gave. */
export interface NamedItem extends TreeItem {
  readonly label: string
  readonly source: DiskTree
}

/** An option that was given, with its value or with the file that it names. */
type Choice =
  | readonly [option: string, value: unknown]
  | readonly [option: string, value: undefined, file: NamedItem]

/** One format, with the options of this run read and checked. */
export interface Product {
  /** The key that signs it. Without one, it is not notarized either. */
  readonly signedWith?: Purpose
  /** All that shapes it apart from the input. Receipts hold a digest of these, in this order. */
  readonly choices: readonly Choice[]
  /**
   * Gives the item as this format must store it, if that differs in a way that breaks its
   * signature. That copy is signed again.
   */
  adapt?(item: TreeItem): { readonly item: TreeItem; readonly reason: string } | undefined
  /** Fails on all that `build` would for this item, without compressing anything. */
  check(item: TreeItem): void | Promise<void>
  /** Warnings about defaults that cannot be what the user means. `label` names the result. */
  warnings?(item: TreeItem, label: string): Finding[] | Promise<Finding[]>
  /**
   * What it decides for this item beyond packing it as it is. Receipts hold a digest of these, so
   * that a result which was laid out in another way is not resumed.
   */
  decisions?(item: TreeItem): readonly unknown[]
  /** A folder among its choices, whose code a release signs before it is packed. */
  readonly scripts?: NamedItem
  /** `scripts` takes the place of the product's own. */
  build(item: TreeItem, scripts?: TreeItem): Promise<Source>
}

export type Format = (typeof formats)[number]

export const wrapperExtension = extensionPattern(
  kinds.flatMap((kind) => kind.wrapperExtensions ?? []),
)

/** A zip or tarball stands for what it holds. A jar is a zip too, but is shipped as it is. */
export function isWrapperName(name: string): boolean {
  return wrapperExtension.test(name)
}

/** What a distributable is named after: `Demo.app` and `Demo.app.zip` give `Demo`. */
export function stemOf(name: string): string {
  const unwrapped = name.replace(wrapperExtension, '')
  return hasBundleExtension(unwrapped) ? posix.parse(unwrapped).name : unwrapped
}

export function productName(inputName: string, format: Format): string {
  return `${stemOf(inputName)}.${format}`
}

/** The item as the only top entry. The items of an archive stay at the top, where they were. */
export function archiveRootOf(item: TreeItem): Tree {
  const { tree, name } = item
  if (isWrapperName(name) && entryAt(tree, name)?.kind === 'directory') {
    return { list: (directory) => tree.list(joinPath(name, directory)) }
  }
  const top = new Map([[nameOf(name), entryOf(item)]])
  return {
    list: (directory) => (directory === '' ? top : tree.list(joinPath(parentOf(name), directory))),
  }
}

/** The format that a file's name claims. `.tgz` is another spelling of `.tar.gz`. */
export function formatOfName(name: string): Format | undefined {
  const spelt = name.replace(/\.tgz$/i, '.tar.gz')
  return formats.find((format) => extensionPattern([format]).test(spelt))
}

/** All of it is listed and tried now, so that what cannot be read fails while planning. */
export function namedItem(path: string): NamedItem {
  const source = diskTree(path)
  for (const [, entry] of walk(source)) if (entry.kind === 'file') readStart(entry.content, 1)
  return {
    ...renamed({ tree: source, name: source.name }, basename(resolve(path))),
    label: path,
    source,
  }
}

export function namedFile(path: string): NamedItem & { readonly content: Source } {
  const item = namedItem(path)
  const content = fileAt(item.tree, item.name)?.content
  if (content) return { ...item, content }
  throw new MachsealError('usage', 'It is not a file', { path, hint: 'Name a file.' })
}

/** The choices among `given`, in its order. A named item counts as a file. */
export function choicesOf(given: Readonly<Record<string, unknown>>): Choice[] {
  const isItem = (value: unknown): value is NamedItem =>
    typeof value === 'object' && value !== null && 'source' in value
  return Object.entries(given).flatMap(([option, value]): Choice[] => {
    const values = [value].flat()
    if (values.every(isItem)) return values.map((file) => [option, undefined, file])
    return value === undefined ? [] : [[option, value]]
  })
}

/** With a signing time, nothing in the result tells when it was built. */
export function timesOf({ signingTime }: { readonly signingTime?: Date }, context: Context): Times {
  return { time: signingTime ?? context.now(), clampTimes: signingTime !== undefined }
}
