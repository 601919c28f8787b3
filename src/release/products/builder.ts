// What the builders of the three formats have in common.
import { basename, posix } from 'node:path'
import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { readStart, type Source } from '../../core/source.js'
import { fileAt, walk } from '../../core/tree.js'
import { hasBundleExtension } from '../../kinds/bundle/layout.js'
import type { Item, Times } from '../../kinds/item.js'
import type { Settings } from '../../options/settings.js'
import { diskTree } from '../../system/disk-tree.js'

/** What is particular to a format. */
export interface Builder {
  check(item: Item): void
  build(item: Item): Promise<Source>
}

const wrapperExtension = /(?<=.)\.(zip|tar|tgz|tar\.gz)$/i

/** A zip or tarball stands for what it holds. A jar is a zip too, but is shipped as it is. */
export function isWrapperName(name: string): boolean {
  return wrapperExtension.test(name)
}

/** What a distributable is named after: `Demo.app` and `Demo.app.zip` give `Demo`. */
export function stemOf(name: string): string {
  const unwrapped = name.replace(wrapperExtension, '')
  return hasBundleExtension(unwrapped) ? posix.parse(unwrapped).name : unwrapped
}

/** A file or folder that an option names. It is listed now, before any staging can lie in it. */
export function namedItem(path: string): Item {
  const tree = diskTree(path)
  for (const [, entry] of walk(tree)) if (entry.kind === 'file') readStart(entry.content, 1)
  return { tree, name: tree.name }
}

export function namedFile(path: string): { name: string; content: Source } {
  const tree = diskTree(path)
  const content = fileAt(tree, tree.name)?.content
  if (!content) throw new MachsealError('usage', 'It is not a file', { path, hint: 'Name a file.' })
  readStart(content, 1)
  return { name: basename(path), content }
}

/** With a signing time, nothing in the result tells when it was built. */
export function timesOf({ signingTime }: Settings, context: Context): Times {
  return { time: signingTime ?? context.now(), clampTimes: signingTime !== undefined }
}
