import type { Context } from '../../core/context.js'
import { MachsealError } from '../../core/error.js'
import { concatSources, type Source, zeroSource } from '../../core/source.js'
import { walkSorted } from '../../core/tree.js'
import { encodeMember, tarTypes, withHeaderFields } from '../../formats/tar.js'
import { writeGzip } from '../../kinds/archive/compression.js'
import { openToAll, type TreeItem } from '../../kinds/item.js'
import { archiveRootOf, type Product } from './product.js'

/** Two blocks of zeros end a tar. */
const endBytes = 1024

/**
 * Tauri's updater drops the first name of every path, so none starts with `./`. It would unpack a
 * `._` file as a file, which breaks a seal, so extended attributes go into pax records.
 */
function membersOf(item: TreeItem, time: number | undefined): Source[] {
  const block = withHeaderFields(Buffer.alloc(512), {
    magic: 'ustar',
    version: '00',
    uid: 0,
    gid: 0,
  })
  return walkSorted(openToAll(archiveRootOf(item))).flatMap(([path, entry]) => {
    if (entry.kind === 'special') {
      throw new MachsealError('unsupported', 'A device, pipe or socket cannot be packed', {
        path,
        hint: 'Remove it from the input.',
      })
    }
    const description = {
      block,
      type: tarTypes[entry.kind],
      name: entry.kind === 'directory' ? `${path}/` : path,
      linkName: entry.kind === 'symlink' ? entry.target : '',
      mode: entry.mode,
      mtime: time ?? entry.mtime,
      pax: new Map(
        Array.from(entry.attributes ?? [], ([name, value]) => [
          `SCHILY.xattr.${name}`,
          Buffer.from(value),
        ]),
      ),
    }
    return encodeMember(description, entry.kind === 'file' ? entry.content : zeroSource(0))
  })
}

export function tarballProduct(
  { signingTime }: { readonly signingTime?: Date },
  context: Context,
): Product {
  const time = signingTime?.getTime()
  return {
    choices: [],
    check: (item) => void membersOf(item, time),
    build: (item) =>
      writeGzip(concatSources([...membersOf(item, time), zeroSource(endBytes)]), context),
  }
}
