import type { Context } from '../../core/context.js'
import { entryAt, joinPath, nameOf, parentOf, type Tree, walk } from '../../core/tree.js'
import { entryOf, openToAll, type TreeItem } from '../../kinds/item.js'
import { newItem, writeZip } from '../../kinds/zip/writer.js'
import { isWrapperName, type Product } from './product.js'

/** The item as the only top entry. The items of an archive stay at the top, where they were. */
function zipRootOf(item: TreeItem): Tree {
  const { tree, name } = item
  if (isWrapperName(name) && entryAt(tree, name)?.kind === 'directory') {
    return { list: (directory) => tree.list(joinPath(name, directory)) }
  }
  const top = new Map([[nameOf(name), entryOf(item)]])
  return {
    list: (directory) => (directory === '' ? top : tree.list(joinPath(parentOf(name), directory))),
  }
}

export function zipProduct(
  { signingTime }: { readonly signingTime?: Date },
  context: Context,
): Product {
  return {
    choices: [],
    check(item) {
      for (const [path, entry] of walk(zipRootOf(item))) newItem(path, entry)
    },
    build: (item) =>
      writeZip(openToAll(zipRootOf(item)), context, { mtime: signingTime?.getTime() }),
  }
}
