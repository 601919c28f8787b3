import type { Context } from '../../core/context.js'
import { walk } from '../../core/tree.js'
import { openToAll } from '../../kinds/item.js'
import { newItem, writeZip } from '../../kinds/zip/writer.js'
import { archiveRootOf, type Product } from './product.js'

export function zipProduct(
  { signingTime }: { readonly signingTime?: Date },
  context: Context,
): Product {
  return {
    choices: [],
    check(item) {
      for (const [path, entry] of walk(archiveRootOf(item))) newItem(path, entry)
    },
    build: (item) =>
      writeZip(openToAll(archiveRootOf(item)), context, { mtime: signingTime?.getTime() }),
  }
}
