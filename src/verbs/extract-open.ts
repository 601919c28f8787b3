// Opens a container of any kind, by its content.

import type { Context } from '../core/context.js'
import { damaged, MachsealError } from '../core/error.js'
import { readStart } from '../core/source.js'
import { entryAt, fileAt, type Tree } from '../core/tree.js'
import { looksLikeXar, looksLikeZip } from '../formats/magic.js'
import { describeUnreadableImage, looksLikeUdif, unreadableImage } from '../formats/udif/trailer.js'
import type { Preview } from '../kinds/pkg/unpack.js'
import type { DiskTree } from '../system/disk-tree.js'

function unsupported(message: string, hint: string): MachsealError {
  return new MachsealError('unsupported', message, { hint })
}

function notAFile(tree: DiskTree): MachsealError {
  const holds = (path: string): boolean => entryAt(tree, `${tree.name}/${path}`) !== undefined
  if (holds('bands') || /\.sparsebundle$/i.test(tree.name)) {
    return unreadableImage('The disk image is a sparse bundle')
  }
  if (holds('Contents/Archive.bom') || /\.m?pkg$/i.test(tree.name)) {
    return unsupported(
      'It is an old folder-style package, which is not read',
      'Its files are in Contents/Archive.pax.gz, which tar reads. `machseal package` builds a flat package.',
    )
  }
  return unsupported('It is not a file', 'Name a dmg, pkg, xip, zip or ipa.')
}

/** `unread` tells of what the container holds beside `tree`. */
export async function openToExtract(
  input: DiskTree,
  context: Context,
  preview: Preview,
): Promise<{ readonly tree: Tree; readonly unread?: string }> {
  const source = fileAt(input, input.name)?.content
  if (!source) throw notAFile(input)
  const start = readStart(source, 8)
  if (looksLikeXar(start)) {
    const { isXip, openXip } = await import('../kinds/xip/xip.js')
    if (isXip(source)) return { tree: await openXip(source, context, preview) }
    return (await import('../kinds/pkg/reader.js')).openPackage(source, context)
  }
  if (looksLikeZip(start)) return (await import('../kinds/zip/reader.js')).openZip(source, context)
  // An image that is cut short has lost the only mark of its kind.
  if (looksLikeUdif(source) || describeUnreadableImage(source) || /\.dmg$/i.test(input.name)) {
    return (await import('../kinds/dmg/reader.js')).openDiskImage(source, context)
  }
  const [, claimed] = /\.(pkg|xip|zip|ipa)$/i.exec(input.name) ?? []
  if (claimed) throw damaged(`The file does not start as a .${claimed} does`)
  throw unsupported('It is not a dmg, pkg, xip, zip or ipa', 'Check that this is the right file.')
}
