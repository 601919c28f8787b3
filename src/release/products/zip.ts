import type { Context } from '../../core/context.js'
import { draftOfFile } from '../../core/draft.js'
import { entryAt, joinPath, nameOf, parentOf, type Tree, walk } from '../../core/tree.js'
import { entryOf, type Item } from '../../kinds/item.js'
import { newItem, writeZip } from '../../kinds/zip/writer.js'
import type { Settings } from '../../options/settings.js'
import { type Builder, isWrapperName, stemOf } from './builder.js'

/** The item as the only top entry. The items of an archive stay at the top, where they were. */
function contentsOf(item: Item): Tree {
  const { tree, name } = item
  if (isWrapperName(name) && entryAt(tree, name)?.kind === 'directory') {
    return { list: (directory) => tree.list(joinPath(name, directory)) }
  }
  const top = new Map([[nameOf(name), entryOf(item)]])
  return {
    list: (directory) => (directory === '' ? top : tree.list(joinPath(parentOf(name), directory))),
  }
}

/** `item` as a zip, named after the archive `origin`. */
export async function zippedItem(item: Item, origin: string, context: Context): Promise<Item> {
  const name = `${stemOf(origin)}.zip`
  const content = await writeZip(contentsOf(item), context)
  const mtime = context.now().getTime()
  return { tree: draftOfFile(name, { mtime, content }), name }
}

export function zipBuilder({ signingTime }: Settings, context: Context): Builder {
  return {
    check(item) {
      for (const [path, entry] of walk(contentsOf(item))) newItem(path, entry)
    },
    build: (item) => writeZip(contentsOf(item), context, { mtime: signingTime?.getTime() }),
  }
}
